/* 2D affine transforms, one in each quad. Each function takes n <= XQ_QUADS items and reads them before it writes. */
#ifndef XF_KERNELS_AFFINE2_H
#define XF_KERNELS_AFFINE2_H

#include <xform/types.h>

/* (a, b, c, d) times the vector at the start of v, at the start of the result. */
XF_INLINE xq affine2_turn(xq linear, xq v) {
    const xq terms = xq_mul(linear, XQ_SWIZZLE(v, 0, 0, 1, 1));
    return xq_add(terms, XQ_SWIZZLE(terms, 2, 3, 0, 1));
}

XF_INLINE void affine2_products(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b, size_t n) {
    xq left[2], right[2];
    xq_load_sixes(left, (const float *)a, n);
    xq_load_sixes(right, (const float *)b, n);
    /* Diagonal and off-diagonal terms, so that the translation shares the shuffles of a. */
    const xq diagonal = XQ_SWIZZLE(left[0], 0, 3, 0, 3), across = XQ_SWIZZLE(left[0], 2, 1, 2, 1);
    xq product[2];
    XF_UNROLL
    for (size_t k = 0; k < 2; k++)
        product[k] = xq_add(xq_mul(diagonal, right[k]), xq_mul(across, XQ_SWIZZLE(right[k], 1, 0, 3, 2)));
    product[1] = xq_add(product[1], left[1]);
    xq_store_sixes((float *)out, product, n);
}

/* Writes nothing, and returns false, unless float can be trusted with all n: the determinant keeps 2^-14 of each of its
 * terms and has not underflowed, and it and the translation, which any other overflow would spoil, are finite. */
XF_INLINE bool try_affine2_inverses(xf_affine2 *out, const xf_affine2 *m, size_t n) {
    xq v[2];
    xq_load_sixes(v, (const float *)m, n);
    const xq zero = xq_set(0), terms = xq_mul(v[0], XQ_SWIZZLE(v[0], 3, 2, 1, 0));
    const xq determinant = xq_sub(terms, XQ_SWIZZLE(terms, 1, 0, 3, 2));    /* with the adjugate's signs */
    v[0] = xq_add(xq_div(XQ_SWIZZLE(v[0], 3, 1, 2, 0), determinant), zero); /* adding zero turns -0 into 0 */
    v[1] = xq_sub(zero, affine2_turn(v[0], v[1]));

    const xq nan_unless_finite = xq_mul(xq_add(v[1], determinant), zero);
    const xq least = xq_add(xq_mul(xq_abs(terms), xq_set(0x1p-14F)), xq_set(0x1p-100F));
    if (!xqm_all(xq_less(xq_add(least, nan_unless_finite), xq_abs(determinant)), n)) return false;
    xq_store_sixes((float *)out, v, n);
    return true;
}

/* One transform for many points, two to a quad. */
typedef struct affine2_mover {
    xq diagonal, across, translation;
} affine2_mover;

XF_INLINE affine2_mover affine2_mover_of(const xf_affine2 *m) {
    const xq linear = xq_load_repeated((const float *)m), last = xq_load_repeated((const float *)m + 2);
    return (affine2_mover){XQ_SWIZZLE(linear, 0, 3, 0, 3), XQ_SWIZZLE(linear, 2, 1, 2, 1),
                           XQ_SWIZZLE(last, 2, 3, 2, 3)};
}

/* Takes x from one point and y from another for each term, which for a plain point are the same. */
XF_INLINE xq affine2_move(const affine2_mover *m, xq for_diagonal, xq for_across) {
    const xq sum = xq_add(xq_mul(m->diagonal, for_diagonal), xq_mul(m->across, XQ_SWIZZLE(for_across, 1, 0, 3, 2)));
    return xq_add(sum, m->translation);
}

/* Rounding is monotonic, so these are the very bounds of the corners moved as points. */
XF_INLINE xq affine2_bounds(const affine2_mover *m, xq rect) {
    const xq opposite = XQ_SWIZZLE(rect, 2, 3, 0, 1), zero = xq_set(0);
    return affine2_move(m, xq_select(xq_less(m->diagonal, zero), opposite, rect),
                        xq_select(xq_less(XQ_SWIZZLE(m->across, 1, 0, 3, 2), zero), opposite, rect));
}

/* False if the rectangle is empty or its bounds are not finite. */
XF_INLINE xqm rect_is_sound(xq rect, xq bounds) {
    return xq_at_most(xq_add(rect, xq_sub(bounds, bounds)), XQ_SWIZZLE(rect, 2, 3, 2, 3));
}

/* Writes nothing, and returns false, unless all n are sound. */
XF_INLINE bool try_rects(xf_rect *out, const affine2_mover *m, const xf_rect *in, size_t n) {
    const xq rect = xq_load_floats((const float *)in, 4 * n), bounds = affine2_bounds(m, rect);
    if (!xqm_all(rect_is_sound(rect, bounds), n)) return false;
    xq_store_floats((float *)out, bounds, 4 * n);
    return true;
}

#endif
