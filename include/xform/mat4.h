/** @file
 *  Building 4x4 matrices. trs.h builds them from quaternions and camera.h builds views and projections. */
#ifndef XFORM_MAT4_H
#define XFORM_MAT4_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the identity. */
XF_API xf_mat4 xf_mat4_identity(void);

/** Returns the matrix that adds offset. */
XF_API xf_mat4 xf_mat4_translation(xf_vec3 offset);

/** Returns the matrix that scales each axis by its factor. */
XF_API xf_mat4 xf_mat4_scaling(xf_vec3 factors);

/** Returns the rotation about X that turns +Y towards +Z. */
XF_API xf_mat4 xf_mat4_rotation_x(xf_angle angle);

/** Returns the rotation about Y that turns +Z towards +X. */
XF_API xf_mat4 xf_mat4_rotation_y(xf_angle angle);

/** Returns the rotation about Z that turns +X towards +Y. */
XF_API xf_mat4 xf_mat4_rotation_z(xf_angle angle);

/** Returns the rotation about an axis of any length, as CSS rotate3d(). A zero axis gives the identity. */
XF_API xf_mat4 xf_mat4_rotation_axis(xf_vec3 axis, xf_angle angle);

/** Returns CSS skew(x, y), which adds tan(x) times a point's y to its x, and tan(y) times its x to its y.
 *  An odd multiple of 90 degrees has no tangent, and gives +-1.6e16 as in a browser. */
XF_API xf_mat4 xf_mat4_skew(xf_angle x, xf_angle y);

/** Returns the shear x' = x + xy y + xz z, y' = yx x + y + yz z, z' = zx x + zy y + z. */
XF_API xf_mat4 xf_mat4_shear(float xy, float xz, float yx, float yz, float zx, float zy);

/** Returns CSS perspective(distance): w = 1 - z / distance. A distance below 1 counts as 1. */
XF_API xf_mat4 xf_mat4_css_perspective(float distance);

/** Sets out = T(pivot) * m * T(-pivot), which is m acting about pivot, as with CSS transform-origin. The pivot does not
 *  disturb a pure translation by a bit. out may equal m. */
XF_API void xf_mat4_about_pivot(xf_mat4 *out, const xf_mat4 *m, xf_vec3 pivot);

/** Sets out = list[0] * list[1] * ... * list[count - 1], multiplied from the left, or the identity if count is 0.
 *  The last applies first, as in a CSS transform list. out may be one of the list. */
XF_API void xf_mat4_product(xf_mat4 *out, const xf_mat4 *list, size_t count);

/** Sets out = list[count - 1] * ... * list[1] * list[0]: a stack of steps, of which the first applies first.
 *  It is the identity if count is 0. out may be one of the list. */
XF_API void xf_mat4_sequence(xf_mat4 *out, const xf_mat4 *list, size_t count);

/** Swaps rows and columns. out may equal m. */
XF_API void xf_mat4_transpose(xf_mat4 *out, const xf_mat4 *m);

/** Inverts a rotation (or mirror) followed by a translation, such as a view matrix, by transposing the rotation.
 *  It does not check that m is one: where there may be scale, use xf_mat4_inverse_affine(). out may equal m. */
XF_API void xf_mat4_inverse_rigid(xf_mat4 *out, const xf_mat4 *m);

#ifdef __cplusplus
}
#endif
#endif
