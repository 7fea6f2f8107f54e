/* The slow paths of the compact affine types, which go by way of a 4x4 matrix. */
#ifndef XF_BASE_AFFINE_H
#define XF_BASE_AFFINE_H

#include <xform/types.h>

/* As xfi_precise_inverse() and xfi_precise_inverse_lanes(). */
bool xfi_precise_affine2_inverse(xf_affine2 *out, const xf_affine2 *m);
bool xfi_precise_affine3_inverse(xf_affine3 *out, const xf_affine3 *m);
size_t xfi_precise_affine2_inverse_lanes(xf_affine2 *out, bool *ok, const xf_affine2 *m, uint32_t lanes);
size_t xfi_precise_affine3_inverse_lanes(xf_affine3 *out, bool *ok, const xf_affine3 *m, uint32_t lanes);

/* As xfi_clipped_bounds(). */
xf_rect xfi_precise_affine2_bounds(const xf_affine2 *m, const xf_rect *rect);

#endif
