/* Bounds of transformed boxes, one in each quad. Rounding is monotonic and the sums are ordered as for points, so they
 * are the very bounds of the transformed corners. */
#ifndef XF_KERNELS_BOX_H
#define XF_KERNELS_BOX_H

#include <float.h>
#include <xform/types.h>

typedef struct extent {
    xq min, max;
} extent;

/* In either order. A NaN reaches one of the two ends. */
XF_INLINE extent extent_between(const xq v[2]) { return (extent){xq_min(v[0], v[1]), xq_max(v[1], v[0])}; }
XF_INLINE extent extent_add(extent a, extent b) { return (extent){xq_add(a.min, b.min), xq_add(a.max, b.max)}; }

XF_INLINE xqm extent_is_within(extent e, const float least[4], const float most[4]) {
    return xqm_and(xq_at_most(xq_load_repeated(least), e.min), xq_at_most(e.max, xq_load_repeated(most)));
}

/* From what each side of a box adds to its corners. */
XF_INLINE extent divided_corners(const xq x[2], const xq y[2], const xq z[2]) {
    extent e;
    XF_UNROLL
    for (size_t k = 0; k < 8; k++) {
        const xq corner = xq_add(xq_add(x[k / 4], y[k / 2 % 2]), z[k % 2]), p = xq_div(corner, XQ_SPLAT(corner, 3));
        e = k == 0 ? (extent){p, p} : (extent){xq_min(e.min, p), xq_max(e.max, p)};
    }
    return e;
}

/* Moves n <= XQ_QUADS boxes. Writes nothing, and returns false, if one is empty, not finite or not clearly in front of
 * the eye. With w = 1 dividing changes no bit, so one item's perspective can decide for all. */
XF_INLINE bool try_boxes(xf_box *out, const xf_mat4 *matrices, const xf_box *in, size_t n) {
    static const float least_affine[] = {-FLT_MAX, -FLT_MAX, -FLT_MAX, 1},
                       most_affine[] = {FLT_MAX, FLT_MAX, FLT_MAX, 1};
    static const float least[] = {-FLT_MAX, -FLT_MAX, -FLT_MAX, 0x1p-100F},
                       most[] = {FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX};
    xq m[4], box[2];
    xq_load_columns(m, matrices->m, n);
    xq_load_sixes(box, (const float *)in, n);
    const xqm has_points = xq_at_most(XQ_SWIZZLE(box[0], 1, 2, 0, 0), XQ_SHUFFLE(box[1], box[0], 0, 1, 3, 3));

    const xq origin = xq_add(m[3], xq_set(0)); /* without -0, no corner has it, and equal bounds have equal bits */
    const xq x[2] = {xq_mul(m[0], XQ_SPLAT(box[0], 0)), xq_mul(m[0], XQ_SPLAT(box[0], 3))};
    const xq y[2] = {xq_mul(m[1], XQ_SPLAT(box[0], 1)), xq_mul(m[1], XQ_SPLAT(box[1], 0))};
    const xq z[2] = {xq_add(xq_mul(m[2], XQ_SPLAT(box[0], 2)), origin),
                     xq_add(xq_mul(m[2], XQ_SPLAT(box[1], 1)), origin)};
    extent e = extent_add(extent_add(extent_between(x), extent_between(y)), extent_between(z));

    if (!xqm_all(xqm_and(has_points, extent_is_within(e, least_affine, most_affine)), n)) {
        /* The least w must stand clear of its terms' rounding. */
        const xq terms = xq_add(xq_add(xq_abs(x[0]), xq_abs(y[0])), xq_add(xq_abs(origin), xq_abs(e.max)));
        e.min = xq_sub(e.min, xq_mul(terms, xq_set(0x1p-12F)));
        if (!xqm_all(xqm_and(has_points, extent_is_within(e, least, most)), n)) return false;
        e = divided_corners(x, y, z);
    }
    const xq middle = XQ_SHUFFLE(e.min, e.max, 2, 2, 0, 0);
    xq_store_sixes((float *)out, (const xq[]){XQ_SHUFFLE(e.min, middle, 0, 1, 0, 2), XQ_SWIZZLE(e.max, 1, 2, 1, 2)}, n);
    return true;
}

#endif
