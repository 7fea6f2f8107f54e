/* Bounds of transformed rectangles and boxes, over x4. Rounding is monotonic and the sums are ordered as for points, so
 * they are the very bounds of the transformed corners. Each function returns a bit for each item whose result can be
 * trusted; what is empty, not finite or partly behind the eye goes to base/clip.h. */
#ifndef XF_KERNELS_EXTENT_H
#define XF_KERNELS_EXTENT_H

#include <math.h>

#include "kernels/affine.h"

typedef struct extent {
    x4 min, max;
} extent;

/* In either order. A NaN reaches one of the two ends. */
XF_INLINE extent extent_between(x4 a, x4 b) { return (extent){x4_min(a, b), x4_max(b, a)}; }
XF_INLINE extent extent_add(extent a, extent b) { return (extent){x4_add(a.min, b.min), x4_add(a.max, b.max)}; }
XF_INLINE extent extent_shift(extent e, x4 by) { return (extent){x4_add(e.min, by), x4_add(e.max, by)}; }

/* Only x and y of the rectangle count. */
XF_INLINE uint32_t move_rect(extent *rect, x4_affine2 m) {
    const x4 min = X4_SWIZZLE(rect->min, 0, 0, 1, 1), max = X4_SWIZZLE(rect->max, 0, 0, 1, 1);
    const extent terms = extent_between(x4_mul(m.linear, min), x4_mul(m.linear, max));
    *rect = extent_shift(extent_add(terms, (extent){x4_zwxy(terms.min), x4_zwxy(terms.max)}), m.translation);
    const x4 size = x4_sub(rect->max, rect->min);
    return x4_all(xm_and(x4_at_most(min, max), xv_less(x4_first(x4_add(size, x4_yxwz(size))), xv_set(INFINITY))));
}

/* What each side of a box adds to its corners. The sides along z carry the translation. */
typedef struct box_terms {
    x4 x[2], y[2], z[2];
} box_terms;

XF_INLINE box_terms box_terms_of(const x4 m[4], extent box) {
    const x4 origin = x4_add(m[3], x4_fill(xv_set(0))); /* without -0, no corner has it, and the least has no rival */
    return (box_terms){
        {x4_mul(m[0], X4_SPLAT(box.min, 0)), x4_mul(m[0], X4_SPLAT(box.max, 0))},
        {x4_mul(m[1], X4_SPLAT(box.min, 1)), x4_mul(m[1], X4_SPLAT(box.max, 1))},
        {x4_add(x4_mul(m[2], X4_SPLAT(box.min, 2)), origin), x4_add(x4_mul(m[2], X4_SPLAT(box.max, 2)), origin)}};
}

/* A box's last values must be in order. With w = 1 the two formulas give the same bits, so one item's perspective can
 * decide for all. */
XF_INLINE uint32_t move_box(extent *box, const x4 m[4], bool perspective) {
    const box_terms t = box_terms_of(m, *box);
    const extent x = extent_between(t.x[0], t.x[1]), y = extent_between(t.y[0], t.y[1]);
    const extent undivided = extent_add(extent_add(x, y), extent_between(t.z[0], t.z[1]));
    const xv size = x4_sum(x4_xyz0(x4_sub(undivided.max, undivided.min)));
    const xm is_sound = xm_and(x4_at_most(box->min, box->max), xv_less(size, xv_set(INFINITY)));
    *box = undivided;
    if (!perspective) return x4_all(is_sound);

    XF_UNROLL
    for (size_t k = 0; k < 8; k++) {
        const x4 corner = x4_add(x4_add(t.x[k / 4], t.y[k / 2 % 2]), t.z[k % 2]);
        const x4 p = x4_div(corner, X4_SPLAT(corner, 3));
        *box = k == 0 ? (extent){p, p} : (extent){x4_min(box->min, p), x4_max(box->max, p)};
    }
    /* The least w must be clear of its terms' rounding. */
    const x4 terms = x4_add(x4_add(x4_abs(x.min), x4_abs(y.min)), x4_add(x4_abs(m[3]), x4_abs(undivided.max)));
    const x4 least = x4_add(x4_mul(terms, x4_fill(xv_set(0x1p-12F))), x4_fill(xv_set(0x1p-100F)));
    return x4_all(xm_and(is_sound, x4_less(X4_SPLAT(least, 3), X4_SPLAT(undivided.min, 3))));
}

#endif
