/* Batches of xf_affine3. */
#include "base/affine.h"
#include "kernels/four_vectors.h"

#include "kernels/affine3.h"
#include "kernels/lanes.h"

static void affine3_mul(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b, size_t count) {
    size_t i = 0;
    for (; i + XQ_QUADS <= count; i += XQ_QUADS) affine3_products(out + i, a + i, b + i);
    for (; i < count; i++) affine3_product(out + i, a + i, b + i);
}

XF_INLINE size_t affine3_inverse_block(xf_affine3 *out, bool *ok, const xf_affine3 *m, size_t n) {
    if (XQ_QUADS > 1 && n == XV_LANES) prefetch_after(m, n * sizeof *m), prefetch_after(out, n * sizeof *out);
    xv f[12];
    xv_load_dealt(f, m->m, 12, 12, n);
    x4 rows[3];
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) rows[k / 4].v[k % 4] = f[k];
    const uint32_t doubtful = dealt_items(dealt_lanes(n) & ~invert_affine3(rows));
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) f[k] = rows[k / 4].v[k % 4];

    xf_affine3 kept[XV_LANES];
    keep_lanes(kept, m, sizeof *m, doubtful);
    xv_store_dealt(out->m, f, 12, 12, n);
    if (ok) store_flags(ok, UINT32_MAX, n);
    return XF_UNLIKELY(doubtful) ? xfi_precise_affine3_inverse_lanes(out, ok, kept, doubtful) : 0;
}

static size_t affine3_inverse(xf_affine3 *out, bool *ok, const xf_affine3 *m, size_t count) {
    size_t failures = 0;
    XF_FOR_BLOCKS(i, n, count, XV_LANES, failures += affine3_inverse_block(out + i, flags_from(ok, i), m + i, n));
    return failures;
}

static void affine3_from_mat4(xf_affine3 *out, const xf_mat4 *m, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, xq_copy_top_rows((float *)(out + i), (const float *)(m + i), n));
}

static void mat4_from_affine3(xf_mat4 *out, const xf_affine3 *m, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, xq_copy_from_top_rows((float *)(out + i), (const float *)(m + i), n));
}
