#include "base/blend.h"
#include "dispatch/dispatch.h"
#include "math/lanes.h"

#include "kernels/four_lanes.h"

#include "kernels/blend.h"

#include <xform/interpolate.h>

static XF_COLD quad blend_precisely(quad a, quad b, float t, bool spherical) {
    return quad_of_quat(xfi_precise_blend(quad_to_quat(a), quad_to_quat(b), t, spherical));
}

XF_INLINE quad blend_quats(quad a, quad b, float t, bool spherical) {
    quad q;
    return XF_LIKELY(is_in_reach(t) && blend_rotations(&q, a, b, t, spherical, 1))
               ? q
               : blend_precisely(a, b, t, spherical);
}

xf_quat xf_quat_slerp(xf_quat a, xf_quat b, float t) {
    return quad_to_quat(blend_quats(quad_of_quat(a), quad_of_quat(b), t, true));
}

void xf_quat_slerp_batch(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count) {
    kernels()->quat_slerp(out, a, b, t, count);
}

xf_quat xf_quat_nlerp(xf_quat a, xf_quat b, float t) {
    return quad_to_quat(blend_quats(quad_of_quat(a), quad_of_quat(b), t, false));
}

void xf_quat_nlerp_batch(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count) {
    kernels()->quat_nlerp(out, a, b, t, count);
}

void xf_trs_interpolate(xf_trs *out, const xf_trs *a, const xf_trs *b, float t) {
    const float *from = (const float *)a, *to = (const float *)b;
    /* The first four floats and the last four, each of which takes in one of the rotation's. */
    const quad first = blend_numbers(quad_load(from), quad_load(to), t);
    const quad last = blend_numbers(quad_load(from + 6), quad_load(to + 6), t);
    const quad rotation = blend_quats(quad_load(from + 3), quad_load(to + 3), t, true);
    quad_store((float *)out, first);
    quad_store((float *)out + 6, last);
    quad_store((float *)out + 3, rotation);
}

void xf_trs_interpolate_batch(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, size_t count) {
    kernels()->trs_interpolate(out, a, b, t, count);
}
