/** @file
 *  Rotations. Where a quaternion stands for a rotation its length is ignored, and zero is no rotation.
 *  interpolate.h blends them. */
#ifndef XFORM_QUAT_H
#define XFORM_QUAT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The axes in the order applied, about fixed axes: ZXY is Ry * Rx * Rz, as in Unity. three.js spells its orders the
 *  other way round. */
typedef enum xf_euler_order {
    XF_EULER_XYZ, /**< Rz * Ry * Rx */
    XF_EULER_XZY, /**< Ry * Rz * Rx */
    XF_EULER_YXZ, /**< Rz * Rx * Ry */
    XF_EULER_YZX, /**< Rx * Rz * Ry */
    XF_EULER_ZXY, /**< Ry * Rx * Rz */
    XF_EULER_ZYX  /**< Rx * Ry * Rz */
} xf_euler_order;

/** Angles about X, Y and Z, whatever the order in which they apply. */
typedef struct xf_euler {
    xf_angle x; /**< About X. */
    xf_angle y; /**< About Y. */
    xf_angle z; /**< About Z. */
} xf_euler;

/** Returns (0, 0, 0, 1): no rotation. */
XF_API xf_quat xf_quat_identity(void);

/** Returns the unit quaternion that turns by angle about axis. The axis may have any length; zero gives no rotation. */
XF_API xf_quat xf_quat_from_axis_angle(xf_vec3 axis, xf_angle angle);

/** Finds the unit axis and the angle, in [0, 180] degrees, of a rotation. No rotation gives +X and 0. */
XF_API void xf_quat_to_axis_angle(xf_vec3 *axis, xf_angle *angle, xf_quat rotation);

/** Returns the unit quaternion that turns about X, Y and Z in the given order. An unknown order gives no rotation. */
XF_API xf_quat xf_quat_from_euler(xf_angle x, xf_angle y, xf_angle z, xf_euler_order order);

/** Returns angles from which xf_quat_from_euler() rebuilds the rotation. The one applied second is in [-90, 90]
 *  degrees and the others in [-180, 180]. At a pole, where the second is +-90 and the other two turn about the same
 *  line, the one applied first is 0. An unknown order gives zeros. */
XF_API xf_euler xf_quat_to_euler(xf_quat rotation, xf_euler_order order);

/** Returns the smallest rotation that turns the direction from into the direction to, as a unit quaternion. They may
 *  have any length. Opposite ones give a half turn about a perpendicular axis; a zero one gives no rotation. */
XF_API xf_quat xf_quat_between(xf_vec3 from, xf_vec3 to);

/** Returns the rotation of m's upper 3x3, as a unit quaternion with w >= 0. Scale and shear are taken off, and mirrors
 *  and zero scales are treated as in xf_mat4_to_trs(). */
XF_API xf_quat xf_quat_from_mat4(const xf_mat4 *m);

/** Returns the rotation b followed by a. For unit quaternions this is the product a * b. Lengths multiply, except that
 *  zero counts as (0, 0, 0, 1) and that a product too long or too short for float comes back at length 1. */
XF_API xf_quat xf_quat_mul(xf_quat a, xf_quat b);

/** Returns the opposite rotation at the same length: (-x, -y, -z, w). */
XF_API xf_quat xf_quat_inverse(xf_quat rotation);

/** Returns the same rotation at length 1. Zero gives (0, 0, 0, 1). */
XF_API xf_quat xf_quat_normalize(xf_quat rotation);

/** Returns v turned by the rotation. */
XF_API xf_vec3 xf_quat_rotate(xf_quat rotation, xf_vec3 v);

#ifdef __cplusplus
}
#endif
#endif
