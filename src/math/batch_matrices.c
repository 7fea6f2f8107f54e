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
