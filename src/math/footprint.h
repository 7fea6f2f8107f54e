/* The bounds of a rectangle under a matrix, inline for the tree. Rectangles are quads here. */
#ifndef XF_MATH_FOOTPRINT_H
#define XF_MATH_FOOTPRINT_H

#include "base/plane.h"
#include "math/lanes.h"

#include "kernels/affine2.h"

/* The columns of a matrix that act on the plane z = 0. */
typedef struct footprint {
    quad u, v, origin;
} footprint;

XF_INLINE footprint footprint_of(const xf_mat4 *world) {
    return (footprint){column_quad(world, 0), column_quad(world, 1), column_quad(world, 3)};
}

XF_INLINE xfi_plane footprint_plane(footprint f) {
    const xf_mat4 world = mat4_of_columns(f.u, f.v, xv_set(0), f.origin);
    return plane_of(&world);
}

/* Whether w is 1 all over the plane. */
XF_INLINE bool is_level(footprint f) {
    return quad_all(xv_equal(XV_SHUFFLE(xv_zip_high(f.u, f.v), f.origin, 2, 3, 3, 3), quad_set(0, 0, 1, 1)));
}

XF_INLINE affine2_mover level_mover(footprint f) {
    return affine2_mover_from(quad_low_halves(f.u, f.v), quad_low_halves(f.origin, f.origin));
}

/* A row of a homography at the two lower corners of a rectangle, and at the two upper ones. */
XF_INLINE void at_corners(pair values[2], xfi_ray row, quad rect) {
    const pair xs = pair_mul(pair_of(XV_SWIZZLE(rect, 0, 2, 0, 2)), pair_both(row.x));
    const pair ys = pair_mul(pair_of(XV_SWIZZLE(rect, 1, 3, 1, 3)), pair_both(row.y));
    values[0] = pair_add(pair_add(xs, pair_both(pair_x(ys))), pair_both(row.w));
    values[1] = pair_add(pair_add(xs, pair_both(pair_y(ys))), pair_both(row.w));
}

XF_INLINE bool all_positive(const pair values[2]) {
    const pair zero = simde_mm_setzero_pd();
    return simde_mm_movemask_pd(
               simde_mm_and_pd(simde_mm_cmplt_pd(zero, values[0]), simde_mm_cmplt_pd(zero, values[1]))) == 3;
}

XF_INLINE quad quotients(const pair values[2], const pair w[2]) {
    return quad_low_halves(pair_round(pair_div(values[0], w[0])), pair_round(pair_div(values[1], w[1])));
}

/* Returns false unless the rectangle has points, and its corners land in front of the eye at finite points. */
XF_INLINE bool bounds_of_corners(quad *bounds, xfi_ray x_row, xfi_ray y_row, xfi_ray w_row, quad rect) {
    pair x[2], y[2], w[2];
    at_corners(x, x_row, rect), at_corners(y, y_row, rect), at_corners(w, w_row, rect);
    const quad xs = quotients(x, w), ys = quotients(y, w), lower = xv_zip_low(xs, ys), upper = xv_zip_high(xs, ys);
    const quad min = xv_min(lower, upper), max = xv_max(lower, upper);
    *bounds = quad_low_halves(xv_min(min, quad_zwxy(min)), xv_max(max, quad_zwxy(max)));
    const pair sum = pair_add(w[0], w[1]);
    return quad_all(rect_is_sound(rect, xv_add(xs, ys))) && all_positive(w) && pair_x(sum) + pair_y(sum) < INFINITY;
}

/* rect.c. The same as below, for any matrix and rectangle. */
quad xfi_projected_bounds(quad u, quad v, quad origin, quad rect);

/* xf_transform_rect(). */
XF_INLINE quad footprint_bounds(footprint f, quad rect) {
    if (XF_LIKELY(is_level(f))) {
        const affine2_mover mover = level_mover(f);
        const quad bounds = affine2_bounds(&mover, rect);
        if (XF_LIKELY(quad_all(rect_is_sound(rect, bounds)))) return bounds;
    }
    return xfi_projected_bounds(f.u, f.v, f.origin, rect);
}

#endif
