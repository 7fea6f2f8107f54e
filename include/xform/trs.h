/** @file
 *  Matrices from translation, rotation and scale. A quaternion's length is ignored, and zero is no rotation.
 *  decompose.h goes the other way. */
#ifndef XFORM_TRS_H
#define XFORM_TRS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns no translation, no rotation and a scale of 1. */
XF_API xf_trs xf_trs_identity(void);

/** Returns the matrix of a rotation. Quarter turns about X, Y and Z give exactly 0 and +-1. */
XF_API xf_mat4 xf_mat4_rotation(xf_quat rotation);

/** Returns T(translation) * R(rotation) * S(scale). */
XF_API xf_mat4 xf_mat4_from_trs(const xf_trs *trs);

/** Sets out[i] = xf_mat4_from_trs(&trs[i]). */
XF_API void xf_mat4_from_trs_batch(xf_mat4 *out, const xf_trs *trs, size_t count);

#ifdef __cplusplus
}
#endif
#endif
