/* Products, inverses and normal matrices: the single calls, and the entry points of the kernels. */
#include <string.h>
#include <xform/xform.h>

#include "base/normals.h"
#include "base/precise.h"
#include "dispatch/baseline.h"
#include "dispatch/dispatch.h"
#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/product.h"

/* Of the single calls, only this and the general inverse have enough work to repay a dispatch. */
void xf_mat4_mul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b) { kernels()->mat4_mul_one(out, a, b); }

XF_INLINE xf_status invert(xf_mat4 *out, const xf_mat4 *m, bool affine) {
    xq_mat4 result = xq_load_mat4(m);
    xv_transpose(result.column);
    if (XF_UNLIKELY(!(affine ? invert_affine_rows(result.column) : invert_rows(result.column))))
        return xfi_precise_inverse_status(out, m);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) xq_store(out->m + 4 * k, result.column[k]);
    return XF_OK;
}

static XF_NOINLINE xf_status narrow_inverse(xf_mat4 *out, const xf_mat4 *m) { return invert(out, m, false); }

xf_status xf_mat4_inverse(xf_mat4 *out, const xf_mat4 *m) {
    const xfi_kernels *table = kernels();
    return table->wide_inverse ? table->wide_inverse(out, m) : narrow_inverse(out, m);
}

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

static xf_status normal_matrix_std140(xf_mat3_std140 *out, const xf_mat4 *m) {
    xq_mat4 result = xq_load_mat4(m);
    if (XF_UNLIKELY(!invert_for_normals(result.column)))
        return xfi_precise_normal_matrix(out->m, 4, m) ? XF_OK : XF_ERR_SINGULAR;
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) quad_store(out->m + 4 * k, result.column[k]);
    return XF_OK;
}

/* How many items at the end of a batch are left to the single call: so few would cost a kernel a whole block. */
static size_t odd_items(size_t count) { return count % 16 <= 3 ? count % 16 : 0; }

static size_t note_failure(void *out, size_t size, bool *ok, size_t i, xf_status status) {
    if (ok) ok[i] = status == XF_OK;
    if (status != XF_OK) memset(out, 0, size);
    return status != XF_OK;
}

void xf_mat4_mul_batch(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    kernels()->mat4_mul(out, a, b, count);
}

size_t xf_mat4_inverse_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    size_t i = count - odd_items(count), failures = i ? kernels()->mat4_inverse(out, ok, m, i) : 0;
    for (; i < count; i++) failures += note_failure(out + i, sizeof *out, ok, i, xf_mat4_inverse(out + i, m + i));
    return failures;
}

size_t xf_mat4_inverse_affine_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    size_t i = count - odd_items(count), failures = i ? kernels()->mat4_inverse_affine(out, ok, m, i) : 0;
    for (; i < count; i++)
        failures += note_failure(out + i, sizeof *out, ok, i, xf_mat4_inverse_affine(out + i, m + i));
    return failures;
}

size_t xf_mat4_normal_matrix_batch(xf_mat3 *out, bool *ok, const xf_mat4 *m, size_t count) {
    size_t i = count - odd_items(count), failures = i ? kernels()->mat4_normal_matrix(out, ok, m, i) : 0;
    for (; i < count; i++) failures += note_failure(out + i, sizeof *out, ok, i, xf_mat4_normal_matrix(out + i, m + i));
    return failures;
}

size_t xf_mat4_normal_matrix_std140_batch(xf_mat3_std140 *out, bool *ok, const xf_mat4 *m, size_t count) {
    size_t i = count - odd_items(count), failures = i ? kernels()->mat4_normal_matrix_std140(out, ok, m, i) : 0;
    for (; i < count; i++) failures += note_failure(out + i, sizeof *out, ok, i, normal_matrix_std140(out + i, m + i));
    return failures;
}

void xf_mat4_premul_batch(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    if (count) kernels()->mat4_premul(out, a, b, count);
}

void xf_mat4_from_trs_batch(xf_mat4 *out, const xf_trs *trs, size_t count) {
    size_t i = count - odd_items(count);
    if (i) kernels()->mat4_from_trs(out, trs, i);
    for (; i < count; i++) out[i] = xf_mat4_from_trs(trs + i);
}
