/* Batches of points, directions and normals through one matrix: each kind of item in each layout. */
#include "base/mat4.h"
#include "base/normals.h"
#include "kernels/points.h"

typedef struct point_mover {
    xv m[16];
    const xf_mat4 *model; /* for normals, where m holds its cofactors */
    point_kind kind;
} point_mover;

XF_INLINE point_mover mover_of(const xf_mat4 *m, const xf_mat4 *model, point_kind kind) {
    point_mover mover = {.model = model, .kind = kind};
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) mover.m[k] = xv_set(m->m[k]);
    return mover;
}

XF_INLINE void mend_normals(xv moved[3], const xf_mat4 *model, const xv v[3], uint32_t doubtful) {
    float in[3 * XV_LANES], out[3 * XV_LANES];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xv_store(in + XV_LANES * k, v[k]), xv_store(out + XV_LANES * k, moved[k]);
    xfi_precise_normal_lanes(out, model, in, XV_LANES, doubtful);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) moved[k] = xv_load(out + XV_LANES * k);
}

XF_INLINE void move_block(xv moved[3], const point_mover *mover, const xv v[3], size_t n) {
    move_lanes(moved, mover->m, v, mover->kind);
    if (mover->kind != NORMAL) return;
    const uint32_t doubtful = first_lanes(n) & ~normalize_lanes(moved);
    if (XF_UNLIKELY(doubtful)) mend_normals(moved, mover->model, v, doubtful);
}

XF_INLINE void packed_points(float *out, const xf_mat4 *m, const xf_mat4 *model, const float *in, size_t count,
                             point_kind kind) {
    const point_mover mover = mover_of(m, model, kind);
    const size_t floats = dimensions_of(kind);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, {
        xv v[3], moved[3];
        xv_load_records(v, in + floats * i, floats, n);
        move_block(moved, &mover, v, n);
        xv_store_records(out + floats * i, moved, floats, n);
    });
}

XF_INLINE void strided_points(unsigned char *out, size_t out_stride, const xf_mat4 *m, const xf_mat4 *model,
                              const unsigned char *in, size_t in_stride, size_t count, point_kind kind) {
    const point_mover mover = mover_of(m, model, kind);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, {
        xv v[3], moved[3];
        xv_load_strided(v, in + in_stride * i, in_stride, dimensions_of(kind), n);
        move_block(moved, &mover, v, n);
        xv_store_strided(out + out_stride * i, out_stride, moved, dimensions_of(kind), n);
    });
}

XF_INLINE void planar_points(float *const out[3], const xf_mat4 *m, const float *const in[3], size_t count,
                             point_kind kind) {
    const point_mover mover = mover_of(m, NULL, kind);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, {
        xv v[3], moved[3];
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) xv_load_records(v + k, in[k] + i, 1, n);
        move_block(moved, &mover, v, n);
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) xv_store_records(out[k] + i, moved + k, 1, n);
    });
}

static void points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count) {
    if (mat4_is_affine(m))
        packed_points((float *)out, m, NULL, (const float *)in, count, POINT2);
    else
        packed_points((float *)out, m, NULL, (const float *)in, count, PROJECTED2);
}

static void points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (mat4_is_affine(m))
        packed_points((float *)out, m, NULL, (const float *)in, count, POINT3);
    else
        packed_points((float *)out, m, NULL, (const float *)in, count, PROJECTED3);
}

static void points4(xf_vec4 *out, const xf_mat4 *matrix, const xf_vec4 *in, size_t count) {
    const xq_mat4 m = xq_load_mat4(matrix);
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS,
                  xq_store_quads((float *)(out + i), xq_transform(&m, xq_load_quads((const float *)(in + i), n)), n));
}

static void directions(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    packed_points((float *)out, m, NULL, (const float *)in, count, DIRECTION);
}

static void normals(xf_vec3 *out, const xf_mat4 *cofactors, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    packed_points((float *)out, cofactors, m, (const float *)in, count, NORMAL);
}

static void points2_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                            size_t in_stride, size_t count) {
    if (mat4_is_affine(m))
        strided_points(out, out_stride, m, NULL, in, in_stride, count, POINT2);
    else
        strided_points(out, out_stride, m, NULL, in, in_stride, count, PROJECTED2);
}

static void points3_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                            size_t in_stride, size_t count) {
    if (mat4_is_affine(m))
        strided_points(out, out_stride, m, NULL, in, in_stride, count, POINT3);
    else
        strided_points(out, out_stride, m, NULL, in, in_stride, count, PROJECTED3);
}

static void points4_strided(unsigned char *out, size_t out_stride, const xf_mat4 *matrix, const unsigned char *in,
                            size_t in_stride, size_t count) {
    const xq_mat4 m = xq_load_mat4(matrix);
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, {
        const xq moved = xq_transform(&m, xq_load_vec4s(in + in_stride * i, in_stride, n));
        xq_store_vec4s(out + out_stride * i, out_stride, moved, n);
    });
}

static void directions_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                               size_t in_stride, size_t count) {
    strided_points(out, out_stride, m, NULL, in, in_stride, count, DIRECTION);
}

static void normals_strided(unsigned char *out, size_t out_stride, const xf_mat4 *cofactors, const xf_mat4 *m,
                            const unsigned char *in, size_t in_stride, size_t count) {
    strided_points(out, out_stride, cofactors, m, in, in_stride, count, NORMAL);
}

static void points3_soa(float *out_x, float *out_y, float *out_z, const xf_mat4 *m, const float *x, const float *y,
                        const float *z, size_t count) {
    float *const out[] = {out_x, out_y, out_z};
    const float *const in[] = {x, y, z};
    if (mat4_is_affine(m))
        planar_points(out, m, in, count, POINT3);
    else
        planar_points(out, m, in, count, PROJECTED3);
}
