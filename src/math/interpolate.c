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
    const blend at = blend_at(t);
    quad q;
    if (XF_LIKELY(blend_rotations(&q, &at, at.from_b ? b : a, at.from_b ? a : b, spherical))) return q;
    return blend_precisely(a, b, t, spherical);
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
    const blend at = blend_at(t);
    const float *nearer = (const float *)(at.from_b ? b : a), *other = (const float *)(at.from_b ? a : b);
    /* The first four floats and the last four, each of which takes in one of the rotation's. */
    const quad first = blend_numbers(&at, quad_load(nearer), quad_load(other));
    const quad last = blend_numbers(&at, quad_load(nearer + 6), quad_load(other + 6));
    const quad rotation = blend_quats(quad_load((const float *)a + 3), quad_load((const float *)b + 3), t, true);
    quad_store((float *)out, first);
    quad_store((float *)out + 6, last);
    quad_store((float *)out + 3, rotation);
}

void xf_trs_interpolate_batch(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, size_t count) {
    kernels()->trs_interpolate(out, a, b, t, count);
}
