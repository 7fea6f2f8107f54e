/* Products and inverses of the compact affine types, over x4 (four_lanes.h or four_vectors.h) and quads. */
#ifndef XF_KERNELS_AFFINE_H
#define XF_KERNELS_AFFINE_H

#include <xform/types.h>

#include "kernels/inverse.h"

/* (a, b, c, d) and (tx, ty, unused, unused) */
typedef struct x4_affine2 {
    x4 linear, translation;
} x4_affine2;

/* In the first two values. */
XF_INLINE x4 affine2_turn(x4 linear, x4 v) {
    const x4 terms = x4_mul(linear, X4_SWIZZLE(v, 0, 0, 1, 1));
    return x4_add(terms, x4_zwxy(terms));
}

XF_INLINE x4 affine2_apply(x4_affine2 m, x4 point) { return x4_add(affine2_turn(m.linear, point), m.translation); }

XF_INLINE x4_affine2 affine2_product(x4_affine2 a, x4_affine2 b) {
    const x4 by_x = x4_mul(X4_SWIZZLE(a.linear, 0, 1, 0, 1), X4_SWIZZLE(b.linear, 0, 0, 2, 2));
    const x4 by_y = x4_mul(X4_SWIZZLE(a.linear, 2, 3, 2, 3), X4_SWIZZLE(b.linear, 1, 1, 3, 3));
    return (x4_affine2){x4_add(by_x, by_y), affine2_apply(a, b.translation)};
}

/* Returns a bit for each item whose inverse can be trusted, as those of inverse.h do: its determinant keeps 2^-14 of
 * its terms and lies between 2^-48 and 2^48. An entry that overflows spoils the translation, so that is tested too. */
XF_INLINE uint32_t invert_affine2(x4_affine2 *m) {
    const x4 zero = x4_fill(xv_set(0)), diagonals = x4_mul(m->linear, x4_wzyx(m->linear));
    const xv ad = x4_first(diagonals), bc = x4_first(x4_yxwz(diagonals)), determinant = xv_sub(ad, bc);
    const x4 adjugate = x4_add(x4_mul(X4_SWIZZLE(m->linear, 3, 1, 2, 0), x4_set(1, -1, -1, 1)), zero); /* no -0 */
    m->linear = x4_mul(adjugate, x4_fill(xv_div(xv_set(1), determinant)));
    m->translation = x4_sub(zero, affine2_turn(m->linear, m->translation));

    const xv size = xv_abs(determinant), moved = x4_first(x4_add(m->translation, x4_yxwz(m->translation)));
    const xm is_clear = xv_less(xv_add(xv_abs(xv_add(ad, bc)), xv_set(0x1p-34F)), xv_mul(size, xv_set(0x1p14F)));
    return x4_all(xm_and(is_clear, xv_less(xv_add(size, xv_abs(moved)), xv_set(0x1p48F))));
}

/* The same for the three rows of an xf_affine3, with the bits of xf_mat4_inverse_affine(). */
XF_INLINE uint32_t invert_affine3(x4 rows[3]) {
    x4 m[4] = {rows[0], rows[1], rows[2], x4_set(0, 0, 0, 1)};
    x4_transpose(m);
    const uint32_t trusted = invert_affine(m);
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
                                     : xq_load_two(b[first].m + 4 * r, b[last].m + 4 * r, 3 * last - row);
        products[k] = affine3_product_rows(xq_load((const float *)a + 4 * row), right);
    }
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xq_store((float *)out + 4 * XQ_QUADS * k, products[k]);
}

/* How many of an xf_affine3's rows a vector holds, if row r is its first. */
XF_INLINE size_t affine3_rows_from(size_t r) { return 3 - r < XQ_QUADS ? 3 - r : XQ_QUADS; }

XF_INLINE void affine3_product(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b) {
    const xq right[3] = {xq_load_repeated(b->m), xq_load_repeated(b->m + 4), xq_load_repeated(b->m + 8)};
    XF_UNROLL
    for (size_t r = 0; r < 3; r += XQ_QUADS) {
        const size_t n = affine3_rows_from(r);
        xq_store_quads(out->m + 4 * r, affine3_product_rows(xq_load_quads(a->m + 4 * r, n), right), n);
    }
}

XF_INLINE void mat4_to_affine3(xf_affine3 *out, const xf_mat4 *m) {
    xq v[4 / XQ_QUADS];
    XF_UNROLL
    for (size_t k = 0; k < 4; k += XQ_QUADS) v[k / XQ_QUADS] = xq_load(m->m + 4 * k);
    xq_transpose(v);
    XF_UNROLL
    for (size_t r = 0; r < 3; r += XQ_QUADS) xq_store_quads(out->m + 4 * r, v[r / XQ_QUADS], affine3_rows_from(r));
}

XF_INLINE void affine3_to_mat4(xf_mat4 *out, const xf_affine3 *m) {
    static const float last_row[] = {0, 0, 0, 1};
    xq v[4 / XQ_QUADS];
    XF_UNROLL
    for (size_t r = 0; r < 4; r += XQ_QUADS)
        v[r / XQ_QUADS] = r + XQ_QUADS < 4 ? xq_load(m->m + 4 * r) : xq_load_ending_in(m->m + 4 * r, last_row);
    xq_transpose(v);
    XF_UNROLL
    for (size_t k = 0; k < 4; k += XQ_QUADS) xq_store(out->m + 4 * k, v[k / XQ_QUADS]);
}

#endif
