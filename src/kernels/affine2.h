/* 2D affine transforms, most of them one to a quad. Each function reads its n items before it writes. */
#ifndef XF_KERNELS_AFFINE2_H
#define XF_KERNELS_AFFINE2_H

#include <xform/types.h>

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

/* Inverts six fields, an item in each lane. Returns whether float can be trusted, by the rule of inverse.h. */
XF_INLINE xm invert_affine2(xv f[6]) {
    const xv ad = xv_mul(f[0], f[3]), determinant = xv_sub(ad, xv_mul(f[1], f[2]));
    xv sizes = xv_mul(f[0], f[0]);
    XF_UNROLL
    for (size_t k = 1; k < 6; k++) sizes = xv_add(sizes, xv_mul(f[k], f[k]));
    const xv least = xv_add(xv_mul(xv_abs(ad), xv_set(0x1p-13F)), xv_set(0x1p-48F));

    const xv scale = xv_div(xv_set(1), determinant), a = xv_mul(f[3], scale), d = xv_mul(f[0], scale);
    const xv minus_b = xv_mul(f[1], scale), minus_c = xv_mul(f[2], scale), tx = f[4], ty = f[5];
    f[0] = a;
    f[1] = xv_sub(xv_set(0), minus_b);
    f[2] = xv_sub(xv_set(0), minus_c);
    f[3] = d;
    f[4] = xv_sub(xv_mul(minus_c, ty), xv_mul(a, tx));
    f[5] = xv_sub(xv_mul(minus_b, tx), xv_mul(d, ty));
    return xm_and(xv_less(least, xv_abs(determinant)), xv_less(sizes, xv_set(0x1p52F)));
}

/* One transform for many points, two to a quad. */
typedef struct affine2_mover {
    xq diagonal, across, translation;
} affine2_mover;

/* From (a, b, c, d) and (tx, ty, tx, ty). */
XF_INLINE affine2_mover affine2_mover_from(xq linear, xq translation) {
    return (affine2_mover){XQ_SWIZZLE(linear, 0, 3, 0, 3), XQ_SWIZZLE(linear, 2, 1, 2, 1), translation};
}

XF_INLINE affine2_mover affine2_mover_of(const xf_affine2 *m) {
    const xq last = xq_load_repeated((const float *)m + 2);
    return affine2_mover_from(xq_load_repeated((const float *)m), XQ_SWIZZLE(last, 2, 3, 2, 3));
}

/* The terms on the diagonal and those off it may come from different corners. A plain point is passed twice. */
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

XF_INLINE xqm rect_has_points(xq rect) { return xq_at_most(rect, XQ_SWIZZLE(rect, 2, 3, 2, 3)); }

/* False if the rectangle is empty or the bounds are not finite. */
XF_INLINE xqm rect_is_sound(xq rect, xq bounds) { return rect_has_points(xq_add(rect, xq_sub(bounds, bounds))); }

static constexpr int RECT_VECTORS = 4; /* that share one test */

/* Moves n rectangles, which fill whole vectors or part of one. Writes nothing, and returns false, if one is empty or
 * the bounds do not have a finite sum. */
XF_INLINE bool try_rects(xf_rect *out, const affine2_mover *m, const xf_rect *in, size_t vectors, size_t n) {
    xq rects[RECT_VECTORS], bounds[RECT_VECTORS], sum;
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) {
        rects[k] = xq_load_floats((const float *)(in + n * k), 4 * n);
        bounds[k] = affine2_bounds(m, rects[k]);
        sum = k == 0 ? bounds[0] : xq_add(sum, bounds[k]);
    }
    xqm sound = rect_is_sound(rects[0], sum);
    XF_UNROLL
    for (size_t k = 1; k < vectors; k++) sound = xqm_and(sound, rect_has_points(rects[k]));
    if (!xqm_all(sound, n)) return false;
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) xq_store_floats((float *)(out + n * k), bounds[k], 4 * n);
    return true;
}

#endif
