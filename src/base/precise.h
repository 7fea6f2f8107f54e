/* Matrices in double, for the rare input that float cannot be trusted with. The product of any four floats is within
 * double's range, so nothing here depends on a matrix's units. */
#ifndef XF_BASE_PRECISE_H
#define XF_BASE_PRECISE_H

#include <xform/types.h>

typedef struct xfi_dmat4 {
    double m[16];
} xfi_dmat4;

xfi_dmat4 xfi_dmat4_from_float(const xf_mat4 *m);
xfi_dmat4 xfi_dmat4_mul(const xfi_dmat4 *a, const xfi_dmat4 *b);

/* These return false, and leave out alone, if the matrix is singular or the result is not finite. */
bool xfi_dmat4_to_float(xf_mat4 *out, const xfi_dmat4 *m);
bool xfi_dmat4_inverse(xfi_dmat4 *out, const xfi_dmat4 *m);
bool xfi_precise_inverse(xf_mat4 *out, const xf_mat4 *m);
xf_status xfi_precise_inverse_status(xf_mat4 *out, const xf_mat4 *m); /* for a single call to end in */

/* Inverts m[i] for each bit i of lanes. One that fails gets zeros and clears ok[i]; returns how many did. */
size_t xfi_precise_inverse_lanes(xf_mat4 *out, bool *ok, const xf_mat4 *m, uint32_t lanes);

#endif
