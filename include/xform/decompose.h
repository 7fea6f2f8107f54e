/** @file
 *  Taking a 4x4 matrix apart, and blending two by their parts. */
#ifndef XFORM_DECOMPOSE_H
#define XFORM_DECOMPOSE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The matrix P(perspective) * T(translation) * R(rotation) * H(skew) * S(scale), as in CSS Transforms. */
typedef struct xf_mat4_parts {
    xf_vec3 translation; /**< Applied after the rotation. */
    xf_quat rotation;    /**< Applied after the skew. */
    xf_vec3 scale;       /**< Applied first. */
    xf_vec3 skew;        /**< The factors xy, xz and yz of xf_mat4_shear(); zero for none. */
    xf_vec4 perspective; /**< The last row of P, which is otherwise the identity; (0, 0, 0, 1) for none. */
} xf_mat4_parts;

/** Finds a translation, a unit quaternion with w >= 0 and a scale from which xf_mat4_from_trs() rebuilds m. Zero scales
 *  work. A mirror comes back as one negative scale, on the axis that leaves the least rotation.
 *  Returns XF_ERR_ARGUMENT if m or its scale is not finite, or if m has perspective or shear. Rounding is
 *  allowed for: m[15] may be 1e-4 from 1, and the cosine between two axes 1e-4 from 0. */
XF_API xf_status xf_mat4_to_trs(xf_trs *out, const xf_mat4 *m);

/** Finds parts from which xf_mat4_compose() rebuilds m. Mirrors and zero scales are treated as in xf_mat4_to_trs().
 *  Returns XF_ERR_ARGUMENT if m or a part is not finite. Returns XF_ERR_SINGULAR if no such parts exist: an axis that
 *  is not zero lies in the span of those before it, or m has perspective and a zero scale. */
XF_API xf_status xf_mat4_decompose(xf_mat4_parts *out, const xf_mat4 *m);

/** Multiplies the parts together. */
XF_API xf_mat4 xf_mat4_compose(const xf_mat4_parts *parts);

/** Sets out to the matrix at t of the way from a to b, as Chromium animates matrix3d(): each is divided by its m[15]
 *  and taken apart, rotations are blended by slerp the short way round and the other parts linearly. t is not clamped.
 *  If either is singular, is not finite or has m[15] = 0, the result is a for t < 0.5 and else b.
 *  out may equal a or b. */
XF_API void xf_mat4_blend(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, float t);

#ifdef __cplusplus
}
#endif
#endif
