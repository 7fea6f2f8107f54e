/** @file
 *  Products of 4x4 matrices. In a * b, b applies first. out may equal a or b. */
#ifndef XFORM_PRODUCT_H
#define XFORM_PRODUCT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Sets out = a * b. */
XF_API void xf_mat4_mul(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b);

/** Sets out[i] = a[i] * b[i]. */
XF_API void xf_mat4_mul_batch(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count);

/** Sets out[i] = a * b[i] for one matrix a, such as a view-projection, with the bits of xf_mat4_mul().
 *  a is read first, so it may be one of out. */
XF_API void xf_mat4_premul_batch(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count);

#ifdef __cplusplus
}
#endif
#endif
