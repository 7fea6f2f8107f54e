/* Single forms of the kernels that fill a 128-bit vector with one item. */
#include <xform/xform.h>

#include "base/normals.h"
#include "base/precise.h"
#include "dispatch/baseline.h"
#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/product.h"

void xf_mat4_mul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b) { mat4_product(out, a, b); }

static XF_COLD xf_status invert_precisely(xf_mat4 *out, const xf_mat4 *m) {
    return xfi_precise_inverse(out, m) ? XF_OK : XF_ERR_SINGULAR;
}

XF_INLINE xf_status invert(xf_mat4 *out, const xf_mat4 *m, bool affine) {
    xq_mat4 result = xq_load_mat4(m);
    xv_transpose(result.column);
    if (!(affine ? invert_affine_rows(result.column) : invert_rows(result.column))) return invert_precisely(out, m);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) xq_store(out->m + 4 * k, result.column[k]);
    return XF_OK;
}

xf_status xf_mat4_inverse(xf_mat4 *out, const xf_mat4 *m) { return invert(out, m, false); }

xf_status xf_mat4_inverse_affine(xf_mat4 *out, const xf_mat4 *m) {
    return XF_LIKELY(mat4_is_affine(m)) ? invert(out, m, true) : xf_mat4_inverse(out, m);
}

xf_status xf_mat4_normal_matrix(xf_mat3 *out, const xf_mat4 *m) {
    xq_mat4 result = xq_load_mat4(m);
    if (XF_UNLIKELY(!invert_for_normals(result.column)))
        return xfi_precise_normal_matrix(out->m, 3, m) ? XF_OK : XF_ERR_SINGULAR;
    quad_store(out->m, result.column[0]); /* each column covers the spare float of the one before */
    quad_store(out->m + 3, result.column[1]);
    quad_store3((unsigned char *)(out->m + 6), result.column[2]);
    return XF_OK;
}
