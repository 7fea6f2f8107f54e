/* Blends of rotations in double: for matrices, and for the lengths and fractions that the kernels leave alone. */
#ifndef XF_BASE_BLEND_H
#define XF_BASE_BLEND_H

#include <xform/types.h>

/* For unit quaternions: turns a, in the plane that it spans with b, by t of the short way to b. */
void xfi_slerp(double out[4], const double a[4], const double b[4], double t);

/* xf_quat_slerp() if spherical, and else xf_quat_nlerp(). */
xf_quat xfi_precise_blend(xf_quat a, xf_quat b, float t, bool spherical);

#endif
