/** @file
 *  The few vector operations that go with transforms. Lengths are right at any magnitude: no square overflows.
 *  Sums, and dot and cross products, are plain float arithmetic. */
#ifndef XFORM_VEC_H
#define XFORM_VEC_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns a + b. */
XF_API xf_vec2 xf_vec2_add(xf_vec2 a, xf_vec2 b);

/** Returns a - b. */
XF_API xf_vec2 xf_vec2_sub(xf_vec2 a, xf_vec2 b);

/** Returns v * factor. */
XF_API xf_vec2 xf_vec2_scale(xf_vec2 v, float factor);

/** Returns the dot product. */
XF_API float xf_vec2_dot(xf_vec2 a, xf_vec2 b);

/** Returns a.x b.y - a.y b.x, which is positive if b lies at a positive angle from a. */
XF_API float xf_vec2_cross(xf_vec2 a, xf_vec2 b);

/** Returns the length of v. */
XF_API float xf_vec2_length(xf_vec2 v);

/** Returns v at length 1. Zero stays zero. */
XF_API xf_vec2 xf_vec2_normalize(xf_vec2 v);

/** Returns the point at t on the line from a to b: exactly a at 0 and b at 1. t is not clamped. */
XF_API xf_vec2 xf_vec2_lerp(xf_vec2 a, xf_vec2 b, float t);

/** Returns a + b. */
XF_API xf_vec3 xf_vec3_add(xf_vec3 a, xf_vec3 b);

/** Returns a - b. */
XF_API xf_vec3 xf_vec3_sub(xf_vec3 a, xf_vec3 b);

/** Returns v * factor. */
XF_API xf_vec3 xf_vec3_scale(xf_vec3 v, float factor);

/** Returns the dot product. */
XF_API float xf_vec3_dot(xf_vec3 a, xf_vec3 b);

/** Returns the cross product: X cross Y is Z. */
XF_API xf_vec3 xf_vec3_cross(xf_vec3 a, xf_vec3 b);

/** Returns the length of v. */
XF_API float xf_vec3_length(xf_vec3 v);

/** Returns v at length 1. Zero stays zero. */
XF_API xf_vec3 xf_vec3_normalize(xf_vec3 v);

/** Returns the point at t on the line from a to b: exactly a at 0 and b at 1. t is not clamped. */
XF_API xf_vec3 xf_vec3_lerp(xf_vec3 a, xf_vec3 b, float t);

#ifdef __cplusplus
}
#endif
#endif
