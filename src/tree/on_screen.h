/* Whether and where one layer shows in the world. A level layer is done inline, with the bits of base/plane.h. */
#ifndef XF_TREE_ON_SCREEN_H
#define XF_TREE_ON_SCREEN_H

#include "math/footprint.h"
#include "tree/tree.h"

XF_INLINE quad sides_of(const xf_tree *tree, uint32_t slot) {
    return quad_low_halves(xv_set(0), quad_of_vec2(tree->at.shape[slot].size));
}

/* A rectangle with its lower sides negated, and back. In that form a union is a maximum, and an intersection a minimum.
 */
XF_INLINE quad outwards(quad rect) { return quad_flip(rect, quad_set(-1, -1, 1, 1)); }

XF_INLINE bool has_nan(quad rect) { return !quad_all(xv_equal(rect, rect)); }

XF_INLINE footprint stored_footprint(const xf_tree *tree, uint32_t slot) {
    xfi_quad *const *columns = tree->at.world.column;
    return (footprint){quad_load(columns[0][slot].lane), quad_load(columns[1][slot].lane),
                       quad_load(columns[3][slot].lane)};
}

/* Of the axes of a level layer, in double; 0 if they are collapsed. */
XF_INLINE double level_determinant(pair u, pair v) {
    const pair terms = pair_mul(u, pair_swap(v));
    return if_significant(pair_x(terms) - pair_y(terms), fabs(pair_x(terms)) + fabs(pair_y(terms)));
}

/* As plane_orientation() has it, if the origin is finite. */
XF_INLINE bool is_collapsed(footprint f) {
    if (XF_LIKELY(is_level(f))) return level_determinant(pair_of(f.u), pair_of(f.v)) == 0;
    const xfi_plane plane = footprint_plane(f);
    return plane_orientation(&plane) == 0;
}

/* xfi_point_on_plane(). */
XF_INLINE bool point_on_footprint(xf_vec2 *local, footprint f, xf_vec2 size, xf_vec2 point) {
    const pair offset = pair_sub(pair_of(quad_of_vec2(point)), pair_of(f.origin));
    const quad axes = quad_low_halves(f.u, f.v);
    const pair along = pair_sub(pair_mul(offset, pair_of(XV_SWIZZLE(axes, 3, 0, 3, 0))),
                                pair_mul(pair_swap(offset), pair_of(XV_SWIZZLE(axes, 2, 1, 2, 1))));
    const quad found = pair_round(pair_div(along, pair_both(level_determinant(pair_of(f.u), pair_of(f.v)))));
    const xm on_edge = xm_or(xv_equal(found, xv_set(0)), xv_equal(found, quad_of_vec2(size)));
    if (XF_LIKELY(is_level(f) && !(xm_bits(on_edge) & 3) && quad_all(quad_is_finite(found)))) {
        *local = quad_to_vec2(found);
        return true;
    }
    const xfi_plane plane = footprint_plane(f);
    return xfi_point_on_plane(local, &plane, size, point);
}

XF_INLINE bool rects_meet(quad a, quad b) {
    return quad_all(xv_less(quad_low_halves(a, b), XV_SHUFFLE(b, a, 2, 3, 2, 3)));
}

/* Sets `shown` to the layer's bounds within a window. Returns false if it does not show there. */
XF_INLINE bool shows_in(quad *shown, quad window, footprint f, quad sides) {
    const quad bounds = footprint_bounds(f, sides);
    *shown = outwards(xv_min(outwards(bounds), outwards(window)));
    const bool has_size = xm_bits(xv_less(xv_set(0), sides)) == 12;
    return rects_meet(bounds, window) && has_size && !is_collapsed(f);
}

#endif
