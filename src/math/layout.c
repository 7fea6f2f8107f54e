#include <string.h>
#include <xform/layout.h>
#include <xform/mat4.h>

xf_mat4 xf_mat4_from_row_major(const float rows[16]) {
    xf_mat4 transposed, m;
    memcpy(transposed.m, rows, sizeof transposed.m);
    xf_mat4_transpose(&m, &transposed);
    return m;
}

void xf_mat4_to_row_major(float rows[16], const xf_mat4 *m) {
    xf_mat4 transposed;
    xf_mat4_transpose(&transposed, m);
    memcpy(rows, transposed.m, sizeof transposed.m);
}

static xf_mat3 pack_columns(const float e[12]) {
    return (xf_mat3){{e[0], e[1], e[2], e[4], e[5], e[6], e[8], e[9], e[10]}};
}

xf_mat3 xf_mat3_from_mat4(const xf_mat4 *m) { return pack_columns(m->m); }

xf_mat3 xf_mat3_from_std140(const xf_mat3_std140 *m) { return pack_columns(m->m); }

xf_mat4 xf_mat4_from_mat3(const xf_mat3 *m) {
    const float *e = m->m;
    return (xf_mat4){{e[0], e[1], e[2], 0, e[3], e[4], e[5], 0, e[6], e[7], e[8], 0, 0, 0, 0, 1}};
}

xf_mat3_std140 xf_mat3_to_std140(const xf_mat3 *m) {
    const float *e = m->m;
    return (xf_mat3_std140){{e[0], e[1], e[2], 0, e[3], e[4], e[5], 0, e[6], e[7], e[8], 0}};
}
