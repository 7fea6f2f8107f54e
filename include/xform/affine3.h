/** @file
 *  3D affine transforms in 48 bytes, by rows, as GPU instance buffers and ray-tracing APIs hold them. An output may
 *  equal an input of its type. */
#ifndef XFORM_AFFINE3_H
#define XFORM_AFFINE3_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the identity. */
XF_API xf_affine3 xf_affine3_identity(void);

/** Sets out = a * b, in which b applies first. */
XF_API void xf_affine3_mul(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b);

/** Sets out[i] = a[i] * b[i]. */
XF_API void xf_affine3_mul_batch(xf_affine3 *out, const xf_affine3 *a, const xf_affine3 *b, size_t count);

/** Inverts m, or returns XF_ERR_SINGULAR by the rule of inverse.h. */
XF_API xf_status xf_affine3_inverse(xf_affine3 *out, const xf_affine3 *m);

/** Inverts each transform. A singular one gives zeros and a false ok[i] (ok may be NULL); returns how many were. */
XF_API size_t xf_affine3_inverse_batch(xf_affine3 *out, bool *ok, const xf_affine3 *m, size_t count);

/** Returns the top three rows of m. The last is dropped unread: see xf_mat4_is_affine(). */
XF_API xf_affine3 xf_affine3_from_mat4(const xf_mat4 *m);

/** Sets out[i] = xf_affine3_from_mat4(&m[i]). */
XF_API void xf_affine3_from_mat4_batch(xf_affine3 *out, const xf_mat4 *m, size_t count);

/** Returns m with (0, 0, 0, 1) as its last row. */
XF_API xf_mat4 xf_mat4_from_affine3(const xf_affine3 *m);

/** Sets out[i] = xf_mat4_from_affine3(&m[i]). */
XF_API void xf_mat4_from_affine3_batch(xf_mat4 *out, const xf_affine3 *m, size_t count);

#ifdef __cplusplus
}
#endif
#endif
