/* Entry points of the kernels that take and give matrices. */
#include <xform/xform.h>

#include "dispatch/dispatch.h"

void xf_mat4_mul_batch(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    kernels()->mat4_mul(out, a, b, count);
}

size_t xf_mat4_inverse_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return kernels()->mat4_inverse(out, ok, m, count);
}

size_t xf_mat4_inverse_affine_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return kernels()->mat4_inverse_affine(out, ok, m, count);
}

size_t xf_mat4_normal_matrix_batch(xf_mat3 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return kernels()->mat4_normal_matrix(out, ok, m, count);
}

size_t xf_mat4_normal_matrix_std140_batch(xf_mat3_std140 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return kernels()->mat4_normal_matrix_std140(out, ok, m, count);
}

void xf_mat4_premul_batch(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, size_t count) {
    if (count) kernels()->mat4_premul(out, a, b, count);
}

void xf_mat4_from_trs_batch(xf_mat4 *out, const xf_trs *trs, size_t count) {
    kernels()->mat4_from_trs(out, trs, count);
}
