/* One item of each type as x4 values, for single calls that share a formula with a kernel. */
#ifndef XF_MATH_SINGLE_H
#define XF_MATH_SINGLE_H

#include "math/lanes.h"

#include "kernels/four_lanes.h"

#include "kernels/extent.h"

XF_INLINE x4_affine2 load_affine2(const xf_affine2 *m) {
    const float *entries = (const float *)m;
    return (x4_affine2){quad_load(entries), quad_of_floats(entries + 4)};
}

XF_INLINE void store_affine2(xf_affine2 *out, x4_affine2 m) {
    quad_store((float *)out, m.linear);
    store_low_half((float *)out + 4, m.translation);
}

XF_INLINE extent extent_of_rect(xf_rect rect) { return (extent){quad_of_vec2(rect.min), quad_of_vec2(rect.max)}; }
XF_INLINE xf_rect extent_to_rect(extent e) { return (xf_rect){quad_to_vec2(e.min), quad_to_vec2(e.max)}; }

#endif
