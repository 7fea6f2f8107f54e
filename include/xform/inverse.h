/** @file
 *  Inverses of 4x4 matrices, and normal matrices.
 *
 *  Whether a matrix inverts does not depend on its units: its rows, or its columns, may each be scaled by 1e-18 to
 *  1e18. It is singular if its determinant is at most about 2^-20 of the sum of the magnitudes of the determinant's
 *  terms, or if it or its inverse is not finite. A single call then returns XF_ERR_SINGULAR and leaves out alone. A
 *  batch writes zeros for that item, sets each ok[i] (ok may be NULL) and returns the number of failures.
 *  out may equal m where their types are the same. */
#ifndef XFORM_INVERSE_H
#define XFORM_INVERSE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Inverts any matrix. */
XF_API xf_status xf_mat4_inverse(xf_mat4 *out, const xf_mat4 *m);

/** Does xf_mat4_inverse() for each matrix. */
XF_API size_t xf_mat4_inverse_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count);

/** Inverts a matrix: fast when its last row is (0, 0, 0, 1), and still right when it is not. */
XF_API xf_status xf_mat4_inverse_affine(xf_mat4 *out, const xf_mat4 *m);

/** Does xf_mat4_inverse_affine() for each matrix. */
XF_API size_t xf_mat4_inverse_affine_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count);

/** Sets out to the matrix that transforms normals: the transposed inverse of m's upper 3x3. The rest of m is ignored.
 */
XF_API xf_status xf_mat4_normal_matrix(xf_mat3 *out, const xf_mat4 *m);

/** Does xf_mat4_normal_matrix() for each matrix. */
XF_API size_t xf_mat4_normal_matrix_batch(xf_mat3 *out, bool *ok, const xf_mat4 *m, size_t count);

/** Does xf_mat4_normal_matrix() for each matrix, into the layout of a uniform or storage buffer. */
XF_API size_t xf_mat4_normal_matrix_std140_batch(xf_mat3_std140 *out, bool *ok, const xf_mat4 *m, size_t count);

#ifdef __cplusplus
}
#endif
#endif
