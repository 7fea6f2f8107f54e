/* Points, directions and normals: the single calls, and the entry points of the kernels. Those read the matrix first,
 * and with no points it may be null. */
#include <xform/xform.h>

#include "base/mat4.h"
#include "base/normals.h"
#include "dispatch/dispatch.h"
#include "math/lanes.h"

#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/point_batch.h"

XF_INLINE quad moved_quad(const xq_mat4 *m, quad xy, float z, point_kind kind) {
    return move_quads(m, XQ_SPLAT(xy, 0), XQ_SPLAT(xy, 1), xv_set(z), kind);
}

XF_INLINE quad moved_point(const xf_mat4 *m, quad xy, float z, point_kind kind) {
    const xq_mat4 columns = xq_load_mat4(m);
    const quad moved = moved_quad(&columns, xy, z, kind);
    return XF_LIKELY(mat4_is_affine(m)) ? moved : xv_div(moved, XQ_SPLAT(moved, 3));
}

xf_vec2 xf_transform_point2(const xf_mat4 *m, xf_vec2 point) {
    return quad_to_vec2(moved_point(m, quad_of_vec2(point), 0, POINT2));
}

xf_vec3 xf_transform_point3(const xf_mat4 *m, xf_vec3 point) {
    return quad_to_vec3(moved_point(m, quad_of_xy(point), point.z, POINT3));
}

xf_vec4 xf_transform_point4(const xf_mat4 *m, xf_vec4 point) {
    const xq_mat4 columns = xq_load_mat4(m);
    const xf_quat v = quad_to_quat(xq_transform(&columns, quad_of_quat((xf_quat){point.x, point.y, point.z, point.w})));
    xf_vec4 moved;
    memcpy(&moved, &v, sizeof moved);
    return moved;
}

xf_vec3 xf_transform_direction(const xf_mat4 *m, xf_vec3 direction) {
    const xq_mat4 columns = xq_load_mat4(m);
    return quad_to_vec3(moved_quad(&columns, quad_of_xy(direction), direction.z, DIRECTION));
}

/* Any positive multiple of the normal matrix turns normals, and a flattening matrix still has cofactors. */
XF_INLINE xq_mat4 normal_columns(const xf_mat4 *m) {
    xq_mat4 columns = xq_load_mat4(m);
    if (XF_LIKELY(invert_for_normals(columns.column))) return columns;
    const xf_mat4 cofactors = xfi_precise_cofactors(m);
    return xq_load_mat4(&cofactors);
}

static xf_mat4 cofactors_of(const xf_mat4 *m) {
    const xq_mat4 columns = normal_columns(m);
    xf_mat4 cofactors;
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) xq_store(cofactors.m + 4 * k, columns.column[k]);
    return cofactors;
}

xf_vec3 xf_transform_normal(const xf_mat4 *m, xf_vec3 normal) {
    const xq_mat4 columns = normal_columns(m);
    const quad turned = moved_quad(&columns, quad_of_xy(normal), normal.z, NORMAL);
    xv v[3] = {XQ_SPLAT(turned, 0), XQ_SPLAT(turned, 1), XQ_SPLAT(turned, 2)};
    if (XF_UNLIKELY(!normalize_lanes(v))) return xfi_precise_normal(m, normal);
    return vec3_join(xv_zip_low(v[0], v[1]), quad_x(v[2]));
}

/* Below these counts, reaching a kernel takes longer than it saves. */
static constexpr int FEW_PACKED2 = 8;
static constexpr int FEW_PACKED3 = 4;
static constexpr int FEW_STRIDED2 = 16;
static constexpr int FEW_STRIDED3 = 8;

XF_INLINE void move_few_points2(point_batch b) {
    if (XF_LIKELY(mat4_is_affine(b.m))) {
        move_by_pairs(&b);
        if (b.count) move_by_quads(&b, 1, POINT2);
    } else {
        move_by_quads(&b, 1, PROJECTED2);
    }
}

XF_INLINE void move_few_points3(point_batch b) {
    if (XF_LIKELY(mat4_is_affine(b.m)))
        move_by_quads(&b, 1, POINT3);
    else
        move_by_quads(&b, 1, PROJECTED3);
}

void xf_transform_points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count) {
    if (count >= FEW_PACKED2)
        kernels()->points2(out, m, in, count);
    else if (count)
        move_few_points2(PACKED(out, m, in, count, nullptr));
}

void xf_transform_points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (count >= FEW_PACKED3)
        kernels()->points3(out, m, in, count);
    else if (count)
        move_few_points3(PACKED(out, m, in, count, nullptr));
}

void xf_transform_points4(xf_vec4 *out, const xf_mat4 *m, const xf_vec4 *in, size_t count) {
    if (count) kernels()->points4(out, m, in, count);
}

void xf_transform_directions(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (count) kernels()->directions(out, m, in, count);
}

void xf_transform_normals(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (!count) return;
    const xf_mat4 cofactors = cofactors_of(m);
    kernels()->normals(out, &cofactors, m, in, count);
}

static size_t stride_of(size_t stride, size_t floats) { return stride ? stride : floats * sizeof(float); }

void xf_transform_points2_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                  size_t count) {
    out_stride = stride_of(out_stride, 2), in_stride = stride_of(in_stride, 2);
    if (count >= FEW_STRIDED2)
        kernels()->points2_strided(out, out_stride, m, in, in_stride, count);
    else if (count)
        move_few_points2((point_batch){out, out_stride, m, in, in_stride, count, nullptr});
}

void xf_transform_points3_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                  size_t count) {
    out_stride = stride_of(out_stride, 3), in_stride = stride_of(in_stride, 3);
    if (out_stride == sizeof(xf_vec3) && in_stride == sizeof(xf_vec3))
        xf_transform_points3(out, m, in, count);
    else if (count >= FEW_STRIDED3)
        kernels()->points3_strided(out, out_stride, m, in, in_stride, count);
    else if (count)
        move_few_points3((point_batch){out, out_stride, m, in, in_stride, count, nullptr});
}

void xf_transform_points4_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                  size_t count) {
    if (count) kernels()->points4_strided(out, stride_of(out_stride, 4), m, in, stride_of(in_stride, 4), count);
}

void xf_transform_directions_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                     size_t count) {
    if (count) kernels()->directions_strided(out, stride_of(out_stride, 3), m, in, stride_of(in_stride, 3), count);
}

void xf_transform_normals_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                  size_t count) {
    if (!count) return;
    const xf_mat4 cofactors = cofactors_of(m);
    kernels()->normals_strided(out, stride_of(out_stride, 3), &cofactors, m, in, stride_of(in_stride, 3), count);
}

void xf_transform_points3_soa(float *out_x, float *out_y, float *out_z, const xf_mat4 *m, const float *x,
                              const float *y, const float *z, size_t count) {
    if (count) kernels()->points3_soa(out_x, out_y, out_z, m, x, y, z, count);
}
