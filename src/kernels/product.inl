/* Batches of products. */
#include "kernels/product.h"

static void mat4_mul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    for (size_t i = 0; i < count; i++) mat4_product(out + i, a + i, b + i);
}

static void mat4_premul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    const xq_mat4 left = xq_load_mat4(a);
    for (size_t i = 0; i < count; i++) mat4_product_with(out + i, &left, b + i);
}
