/* Normals and normal matrices in double, for the rare input that float cannot be trusted with. */
#ifndef XF_BASE_NORMALS_H
#define XF_BASE_NORMALS_H

#include <xform/types.h>

/* A matrix whose upper 3x3 turns normals as m does, at some positive scale; all zeros if float cannot hold one. */
xf_mat4 xfi_precise_cofactors(const xf_mat4 *m);

xf_vec3 xfi_precise_normal(const xf_mat4 *m, xf_vec3 normal);

/* Does that for each bit of lanes. out and in hold `width` values of x, then of y, then of z. */
void xfi_precise_normal_lanes(float *out, const xf_mat4 *m, const float *in, size_t width, uint32_t lanes);

/* Writes three columns of `rows` floats, 3 or 4. Returns false, and leaves out alone, if there is no such matrix. */
bool xfi_precise_normal_matrix(float *out, size_t rows, const xf_mat4 *m);

/* Does that for each bit of lanes. One that fails gets zeros and clears ok[i]; returns how many did. */
size_t xfi_precise_normal_matrix_lanes(float *out, size_t rows, bool *ok, const xf_mat4 *m, uint32_t lanes);

#endif
