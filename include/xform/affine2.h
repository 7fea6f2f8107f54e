/** @file
 *  Building, converting and taking apart 2D affine transforms. affine2_batch.h multiplies, inverts and applies them. */
#ifndef XFORM_AFFINE2_H
#define XFORM_AFFINE2_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The transform T(translation) * R(rotation) * K(skew, 0) * S(scale), in the order of a layer and of CSS's
 *  decomposition. K is xf_affine2_skew(). */
typedef struct xf_affine2_parts {
    xf_vec2 translation; /**< Applied last. */
    xf_angle rotation;   /**< Turns +X towards +Y. */
    xf_angle skew;       /**< Along X. */
    xf_vec2 scale;       /**< Applied first. */
} xf_affine2_parts;

/** Returns the identity. */
XF_API xf_affine2 xf_affine2_identity(void);

/** Returns the transform that adds offset. */
XF_API xf_affine2 xf_affine2_translation(xf_vec2 offset);

/** Returns the rotation that turns +X towards +Y: clockwise on a screen whose y points down. */
XF_API xf_affine2 xf_affine2_rotation(xf_angle angle);

/** Returns the transform that scales each axis by its factor. */
XF_API xf_affine2 xf_affine2_scaling(xf_vec2 factors);

/** Returns CSS skew(x, y), as xf_mat4_skew() does. */
XF_API xf_affine2 xf_affine2_skew(xf_angle x, xf_angle y);

/** Sets out = T(pivot) * m * T(-pivot), which is m acting about pivot. out may equal m. */
XF_API void xf_affine2_about_pivot(xf_affine2 *out, const xf_affine2 *m, xf_vec2 pivot);

/** Returns the local matrix of a Cocos Creator 2D node: T(position) * R(angle) * S(scale) * K(skew_x, skew_y).
 *  It skews before it scales, where a layer scales first. */
XF_API xf_affine2 xf_affine2_cocos_node(xf_vec2 position, xf_angle angle, xf_vec2 scale, xf_angle skew_x,
                                        xf_angle skew_y);

/** Finds the parts of m. A mirror comes back as one negative scale (x if a < d, else y), never as skew, and zero
 *  scales work. Returns XF_ERR_ARGUMENT if m or a part is not finite, and XF_ERR_SINGULAR if m lays both axes along one
 *  line, which would take a skew of 90 degrees. */
XF_API xf_status xf_affine2_decompose(xf_affine2_parts *out, const xf_affine2 *m);

/** Multiplies the parts together. */
XF_API xf_affine2 xf_affine2_compose(const xf_affine2_parts *parts);

/** Returns m as a 4x4 matrix that leaves z alone. */
XF_API xf_mat4 xf_mat4_from_affine2(const xf_affine2 *m);

/** Finds what m does to x and y of the plane z = 0. Returns XF_ERR_ARGUMENT if that is not finite or not affine, which
 *  is when w varies over the plane or is not positive. */
XF_API xf_status xf_affine2_from_mat4(xf_affine2 *out, const xf_mat4 *m);

/** Returns m as the 3x3 matrix for (x, y, 1), as a 2D shader takes it. */
XF_API xf_mat3 xf_mat3_from_affine2(const xf_affine2 *m);

/** Reads a 3x3 matrix for (x, y, 1), with the errors of xf_affine2_from_mat4(). */
XF_API xf_status xf_affine2_from_mat3(xf_affine2 *out, const xf_mat3 *m);

#ifdef __cplusplus
}
#endif
#endif
