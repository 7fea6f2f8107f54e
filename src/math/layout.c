#include "math/lanes.h"

#include <xform/layout.h>

XF_INLINE void transpose(float out[16], const float in[16]) {
    store_transposed(out, quad_load(in), quad_load(in + 4), quad_load(in + 8), quad_load(in + 12));
}

xf_mat4 xf_mat4_from_row_major(const float rows[16]) {
    xf_mat4 m;
    transpose(m.m, rows);
    return m;
}

void xf_mat4_to_row_major(float rows[16], const xf_mat4 *m) { transpose(rows, m->m); }

XF_INLINE xf_mat3 pack_columns(const float e[12]) {
    const quad x = quad_load(e), y = quad_load(e + 4), z = quad_load(e + 8), middle = XV_SHUFFLE(x, y, 2, 2, 0, 0);
    xf_mat3 m;
    quad_store(m.m, XV_SHUFFLE(x, middle, 0, 1, 0, 2));
    quad_store(m.m + 4, XV_SHUFFLE(y, z, 1, 2, 0, 1));
    m.m[8] = e[10];
    return m;
}

xf_mat3 xf_mat3_from_mat4(const xf_mat4 *m) { return pack_columns(m->m); }

xf_mat3 xf_mat3_from_std140(const xf_mat3_std140 *m) { return pack_columns(m->m); }

XF_INLINE void pad_columns(float out[12], const xf_mat3 *m) {
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) quad_store(out + 4 * k, quad_load3((const unsigned char *)(m->m + 3 * k)));
}

xf_mat4 xf_mat4_from_mat3(const xf_mat3 *m) {
    xf_mat4 padded;
    pad_columns(padded.m, m);
    quad_store(padded.m + 12, unit_quad(3));
    return padded;
}

xf_mat3_std140 xf_mat3_to_std140(const xf_mat3 *m) {
    xf_mat3_std140 padded;
    pad_columns(padded.m, m);
    return padded;
}
