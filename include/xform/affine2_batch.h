/** @file
 *  Multiplying, inverting and applying 2D affine transforms, singly and in batches. An output may equal an input of
 *  its type. */
#ifndef XFORM_AFFINE2_BATCH_H
#define XFORM_AFFINE2_BATCH_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Sets out = a * b, in which b applies first. */
XF_API void xf_affine2_mul(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b);

/** Sets out[i] = a[i] * b[i]. */
XF_API void xf_affine2_mul_batch(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b, size_t count);

/** Inverts m, or returns XF_ERR_SINGULAR by the rule of inverse.h. */
XF_API xf_status xf_affine2_inverse(xf_affine2 *out, const xf_affine2 *m);

/** Inverts each transform. A singular one gives zeros and a false ok[i] (ok may be NULL); returns how many were. */
XF_API size_t xf_affine2_inverse_batch(xf_affine2 *out, bool *ok, const xf_affine2 *m, size_t count);

/** Returns m * point. */
XF_API xf_vec2 xf_affine2_transform_point(const xf_affine2 *m, xf_vec2 point);

/** Sets out[i] = m * in[i]. */
XF_API void xf_affine2_transform_points(xf_vec2 *out, const xf_affine2 *m, const xf_vec2 *in, size_t count);

/** Returns the bounds of the transformed rectangle. An infinite side stays infinite on the axes that it reaches. The
 *  result is xf_rect_empty() if rect is empty or m is not finite. */
XF_API xf_rect xf_affine2_transform_rect(const xf_affine2 *m, xf_rect rect);

/** Sets out[i] = xf_affine2_transform_rect(m, in[i]). */
XF_API void xf_affine2_transform_rects(xf_rect *out, const xf_affine2 *m, const xf_rect *in, size_t count);

#ifdef __cplusplus
}
#endif
#endif
