/* Lengths and unit vectors at any magnitude. */
#ifndef XF_MATH_UNIT_H
#define XF_MATH_UNIT_H

#include "math/lanes.h"

XF_INLINE double wide_length(quad v) {
    const pair xy = pair_of(v), zw = pair_of(quad_high_half(v)), squares = pair_add(pair_mul(xy, xy), pair_mul(zw, zw));
    return sqrt(pair_x(squares) + pair_y(squares));
}

/* Rounded once. */
XF_INLINE quad wide_unit(quad v, quad if_zero) {
    const double length = wide_length(v);
    if (XF_UNLIKELY(length == 0)) return if_zero;
    const pair factor = pair_both(1 / length);
    return quad_low_halves(pair_round(pair_mul(pair_of(v), factor)),
                           pair_round(pair_mul(pair_of(quad_high_half(v)), factor)));
}

/* In float where the squares allow it. */
XF_INLINE quad quad_unit(quad v, quad if_zero) {
    const quad square = quad_sum(xv_mul(v, v));
    return XF_LIKELY(is_safe_square(quad_x(square))) ? xv_div(v, xv_sqrt(square)) : wide_unit(v, if_zero);
}

#endif
