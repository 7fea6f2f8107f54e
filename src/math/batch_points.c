/* Entry points of the kernels for points. Those read the matrix first, and with no points it may be NULL. */
#include <xform/xform.h>

#include "dispatch/dispatch.h"

void xf_transform_points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count) {
    if (count) kernels()->points2(out, m, in, count);
}

void xf_transform_points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (count) kernels()->points3(out, m, in, count);
}

void xf_transform_points4(xf_vec4 *out, const xf_mat4 *m, const xf_vec4 *in, size_t count) {
    if (count) kernels()->points4(out, m, in, count);
}

static size_t vec3_stride(size_t stride) { return stride ? stride : sizeof(xf_vec3); }

void xf_transform_points3_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                  size_t count) {
    if (count) kernels()->points3_strided(out, vec3_stride(out_stride), m, in, vec3_stride(in_stride), count);
}
