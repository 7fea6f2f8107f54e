/* Inverses of xf_affine3 over x4 (four_lanes.h or four_vectors.h), and products with a row in each quad. */
#ifndef XF_KERNELS_AFFINE3_H
#define XF_KERNELS_AFFINE3_H

#include <xform/types.h>

#include "kernels/inverse.h"

/* As invert_affine_rows(), and with its bits, for the three rows of an xf_affine3. */
XF_INLINE uint32_t invert_affine3(x4 rows[3]) {
    x4 m[4] = {rows[0], rows[1], rows[2], x4_set(0, 0, 0, 1)};
    const uint32_t trusted = invert_affine_rows(m);
    x4_transpose(m);
    XF_UNROLL
    for (size_t r = 0; r < 3; r++) rows[r] = m[r];
    return trusted;
}

/* Rows of a * b, given those rows of a and, beside each, the rows of its b. The sum is ordered as in product.h. */
XF_INLINE xq affine3_product_rows(xq a, const xq b[3]) {
    const xq xy = xq_add(xq_mul(XQ_SPLAT(a, 0), b[0]), xq_mul(XQ_SPLAT(a, 1), b[1]));
    return xq_add(xy, xq_add(xq_mul(XQ_SPLAT(a, 2), b[2]), xq_only_w(a)));
}

/* Multiplies XQ_QUADS pairs, whose rows fill three vectors. A vector's rows belong to at most two items. */
XF_INLINE void affine3_products(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b) {
    xq products[3];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        const size_t row = XQ_QUADS * k, first = row / 3, last = (row + XQ_QUADS - 1) / 3;
        xq right[3];
        XF_UNROLL
        for (size_t r = 0; r < 3; r++)
            right[r] = first == last ? xq_load_repeated(b[first].m + 4 * r)
                                     : xq_load_of_two_twelves((const float *)(b + first) + 4 * r, 3 * last - row);
        products[k] = affine3_product_rows(xq_load((const float *)a + 4 * row), right);
    }
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xq_store((float *)out + 4 * XQ_QUADS * k, products[k]);
}

XF_INLINE void affine3_product(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b) {
    const xq right[3] = {xq_load_repeated(b->m), xq_load_repeated(b->m + 4), xq_load_repeated(b->m + 8)};
    XF_UNROLL
    for (size_t r = 0; r < 3; r += XQ_QUADS) {
        const size_t floats = 4 * (3 - r < XQ_QUADS ? 3 - r : XQ_QUADS);
        xq_store_floats(out->m + 4 * r, affine3_product_rows(xq_load_floats(a->m + 4 * r, floats), right), floats);
    }
}

#endif
