#include "base/affine.h"
#include "dispatch/dispatch.h"
#include "math/lanes.h"

#include "kernels/four_lanes.h"

#include "kernels/affine3.h"

#include <xform/affine3.h>

XF_INLINE void store_rows(xf_affine3 *out, const quad rows[3]) {
    XF_UNROLL
    for (size_t r = 0; r < 3; r++) quad_store(out->m + 4 * r, rows[r]);
}

xf_affine3 xf_affine3_identity(void) {
    xf_affine3 m;
    store_rows(&m, (const quad[]){unit_quad(0), unit_quad(1), unit_quad(2)});
    return m;
}

void xf_affine3_mul(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b) { affine3_product(out, a, b); }

void xf_affine3_mul_batch(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b, size_t count) {
    kernels()->affine3_mul(out, a, b, count);
}

static XF_COLD xf_status invert_precisely(xf_affine3 *out, const xf_affine3 *m) {
    return xfi_precise_affine3_inverse(out, m) ? XF_OK : XF_ERR_SINGULAR;
}

xf_status xf_affine3_inverse(xf_affine3 *out, const xf_affine3 *m) {
    quad rows[3] = {quad_load(m->m), quad_load(m->m + 4), quad_load(m->m + 8)};
    if (!invert_affine3(rows)) return invert_precisely(out, m);
    store_rows(out, rows);
    return XF_OK;
}

size_t xf_affine3_inverse_batch(xf_affine3 *out, bool *ok, const xf_affine3 *m, size_t count) {
    return kernels()->affine3_inverse(out, ok, m, count);
}

xf_affine3 xf_affine3_from_mat4(const xf_mat4 *m) {
    xf_affine3 rows;
    xq_copy_top_rows(rows.m, m->m, 1);
    return rows;
}

void xf_affine3_from_mat4_batch(xf_affine3 *out, const xf_mat4 *m, size_t count) {
    kernels()->affine3_from_mat4(out, m, count);
}

xf_mat4 xf_mat4_from_affine3(const xf_affine3 *m) {
    xf_mat4 full;
    xq_copy_from_top_rows(full.m, m->m, 1);
    return full;
}

void xf_mat4_from_affine3_batch(xf_mat4 *out, const xf_affine3 *m, size_t count) {
    kernels()->mat4_from_affine3(out, m, count);
}
