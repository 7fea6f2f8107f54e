/** @file
 *  The same matrix in the layouts of other programs. affine2.h and affine3.h convert to their own types. */
#ifndef XFORM_LAYOUT_H
#define XFORM_LAYOUT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Reads 16 floats in which row r of column c is rows[4 * r + c]. An array from a library with row vectors and
 *  row-major storage, such as DirectXMath, already has the bytes of an xf_mat4 and needs no conversion. */
XF_API xf_mat4 xf_mat4_from_row_major(const float rows[16]);

/** Writes 16 floats in which row r of column c is rows[4 * r + c]. rows may be m->m. */
XF_API void xf_mat4_to_row_major(float rows[16], const xf_mat4 *m);

/** Returns the upper 3x3 of m. */
XF_API xf_mat3 xf_mat3_from_mat4(const xf_mat4 *m);

/** Returns the matrix with m as its upper 3x3, and no translation or perspective. */
XF_API xf_mat4 xf_mat4_from_mat3(const xf_mat3 *m);

/** Returns m with each column padded to four floats. */
XF_API xf_mat3_std140 xf_mat3_to_std140(const xf_mat3 *m);

/** Returns m without its padding. */
XF_API xf_mat3 xf_mat3_from_std140(const xf_mat3_std140 *m);

#ifdef __cplusplus
}
#endif
#endif
