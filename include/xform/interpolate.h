/** @file
 *  Blending rotations and poses. Rotations may have any length and go the short way round; the result has length 1
 *  and is on a's side (b is negated if the dot product is negative). t is not clamped: 0 gives a and 1 gives b.
 *  A slerp between equal unit rotations, and a translation or scale that is the same at both ends, stay exactly still.
 *  Rotations are far slower for a t below -0.5 or above 1.5, or if one is zero.
 *  A batch blends every pair by the same t, and its out may equal a or b. */
#ifndef XFORM_INTERPOLATE_H
#define XFORM_INTERPOLATE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the rotation at t of the way from a to b, at constant angular speed. */
XF_API xf_quat xf_quat_slerp(xf_quat a, xf_quat b, float t);

/** Sets out[i] = xf_quat_slerp(a[i], b[i], t). */
XF_API void xf_quat_slerp_batch(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count);

/** Returns the normalised linear blend: slerp's path, cheaper, and faster in the middle than at the ends. */
XF_API xf_quat xf_quat_nlerp(xf_quat a, xf_quat b, float t);

/** Sets out[i] = xf_quat_nlerp(a[i], b[i], t). */
XF_API void xf_quat_nlerp_batch(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count);

/** Blends translation and scale linearly and rotation by slerp, as glTF's linear animation does. */
XF_API void xf_trs_interpolate(xf_trs *out, const xf_trs *a, const xf_trs *b, float t);

/** Does xf_trs_interpolate() for each pair. */
XF_API void xf_trs_interpolate_batch(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, size_t count);

#ifdef __cplusplus
}
#endif
#endif
