/* Batches of products. */
#include "kernels/product.h"

static void mat4_mul_one(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b) {
    if (XQ_QUADS == 1) {
        mat4_product(out, a, b);
        return;
    }
    const xq_mat4 left = xq_load_mat4(a);
    XF_UNROLL
    for (size_t k = 0; k < 16; k += 4 * (size_t)XQ_QUADS)
        xq_store(out->m + k, xq_transform(&left, xq_load_fresh(b->m + k)));
}

static void mat4_mul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    for (size_t i = 0; i < count; i++) mat4_product(out + i, a + i, b + i);
}

static void mat4_premul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    const xq_mat4 left = xq_load_folded(a);
    for (size_t i = 0; i < count; i++) {
        XF_UNROLL
        for (size_t k = 0; k < 16; k += 4 * XQ_QUADS)
            xq_store(out[i].m + k, xq_transform_folded(&left, xq_load(b[i].m + k)));
    }
}
