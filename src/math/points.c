/* Points, directions and normals: the single calls, and the entry points of the kernels. Those read the matrix first,
 * and with no points it may be NULL. */
#include <xform/xform.h>

#include "base/mat4.h"
#include "base/normals.h"
#include "dispatch/baseline.h"
#include "dispatch/dispatch.h"
#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/points.h"

XF_INLINE quad moved_quad(const xq_mat4 *m, xf_vec3 v, point_kind kind) {
    return move_quads(m, xv_set(v.x), xv_set(v.y), xv_set(v.z), kind);
}

XF_INLINE xf_vec3 vec3_of(quad v) { return (xf_vec3){QUAD_LANE(v, 0), QUAD_LANE(v, 1), QUAD_LANE(v, 2)}; }

/* Dividing by a w of 1 changes nothing, so the usual point needs no look at the last row. */
XF_INLINE xf_vec3 moved_point(const xf_mat4 *m, xf_vec3 point, point_kind kind) {
    const xq_mat4 columns = xq_load_mat4(m);
    const quad moved = moved_quad(&columns, point, kind), w = XQ_SPLAT(moved, 3);
    return vec3_of(XF_LIKELY(xm_bits(xv_equal(w, xv_set(1)))) || mat4_is_affine(m) ? moved : xv_div(moved, w));
}

xf_vec2 xf_transform_point2(const xf_mat4 *m, xf_vec2 point) {
    const xf_vec3 moved = moved_point(m, (xf_vec3){point.x, point.y, 0}, POINT2);
    return (xf_vec2){moved.x, moved.y};
}

xf_vec3 xf_transform_point3(const xf_mat4 *m, xf_vec3 point) { return moved_point(m, point, POINT3); }

xf_vec4 xf_transform_point4(const xf_mat4 *m, xf_vec4 point) {
    const xq_mat4 columns = xq_load_mat4(m);
    const quad v = xq_transform(&columns, x4_set(point.x, point.y, point.z, point.w));
    return (xf_vec4){QUAD_LANE(v, 0), QUAD_LANE(v, 1), QUAD_LANE(v, 2), QUAD_LANE(v, 3)};
}

xf_vec3 xf_transform_direction(const xf_mat4 *m, xf_vec3 direction) {
    const xq_mat4 columns = xq_load_mat4(m);
    return vec3_of(moved_quad(&columns, direction, DIRECTION));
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
    const quad turned = moved_quad(&columns, normal, NORMAL);
    xv v[3] = {XQ_SPLAT(turned, 0), XQ_SPLAT(turned, 1), XQ_SPLAT(turned, 2)};
    if (XF_UNLIKELY(!normalize_lanes(v))) return xfi_precise_normal(m, normal);
    return (xf_vec3){QUAD_LANE(v[0], 0), QUAD_LANE(v[1], 0), QUAD_LANE(v[2], 0)};
}

void xf_transform_points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count) {
    if (count) kernels()->points2(out, m, in, count);
}

void xf_transform_points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (count) kernels()->points3(out, m, in, count);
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
    if (count) kernels()->points2_strided(out, stride_of(out_stride, 2), m, in, stride_of(in_stride, 2), count);
}

void xf_transform_points3_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in, size_t in_stride,
                                  size_t count) {
    if (count) kernels()->points3_strided(out, stride_of(out_stride, 3), m, in, stride_of(in_stride, 3), count);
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

xf_rect xf_points2_bounds(const xf_vec2 *points, size_t count) { return kernels()->points2_bounds(points, count); }

xf_box xf_points3_bounds(const xf_vec3 *points, size_t count) { return kernels()->points3_bounds(points, count); }

xf_box xf_points3_bounds_strided(const void *points, size_t stride, size_t count) {
    return kernels()->points3_bounds_strided(points, stride_of(stride, 3), count);
}
