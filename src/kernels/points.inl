/* Batches of points, directions and normals through one matrix: each kind of item in each layout.
 * Needs affine2.inl. */
#include "base/mat4.h"
#include "base/normals.h"
#include "kernels/lanes.h"
#include "kernels/point_batch.h"
#include "kernels/points.h"

XF_INLINE void fill_entries(xv entries[16], const xf_mat4 *m) {
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) entries[k] = xv_set(m->m[k]);
}

XF_INLINE void mend_normals(xv moved[3], const xf_mat4 *model, const xv v[3], uint32_t doubtful) {
    float in[3 * XV_LANES], out[3 * XV_LANES];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xv_store(in + XV_LANES * k, v[k]), xv_store(out + XV_LANES * k, moved[k]);
    xfi_precise_normal_lanes(out, model, in, XV_LANES, doubtful);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) moved[k] = xv_load(out + XV_LANES * k);
}

XF_INLINE void move_block(point_batch *b, const xv m[16], size_t n, point_kind kind, bool packed) {
    const size_t floats = dimensions_of(kind);
    if (XQ_QUADS > 2 && !packed && floats == 3 && n == XV_LANES) prefetch_points(b, n);
    xv v[3], moved[3];
    if (packed)
        xv_load_records(v, (const float *)b->in, floats, n);
    else
        xv_load_strided(v, b->in, b->in_stride, floats, n);
    move_lanes(moved, m, v, kind);
    const uint32_t doubtful = kind == NORMAL ? first_lanes(n) & ~normalize_lanes(moved) : 0;
    if (XF_UNLIKELY(doubtful)) mend_normals(moved, b->model, v, doubtful);
    if (packed)
        xv_store_records((float *)b->out, moved, floats, n);
    else
        xv_store_strided(b->out, b->out_stride, moved, floats, n);
    skip_points(b, n);
}

XF_INLINE void move_by_lanes(point_batch *b, point_kind kind, bool packed) {
    if (kind != NORMAL && b->count < XV_LANES) return;
    xv m[16];
    fill_entries(m, b->m);
    while (b->count >= XV_LANES) move_block(b, m, XV_LANES, kind, packed);
    if (kind == NORMAL && b->count) move_block(b, m, b->count, kind, packed);
}

#ifdef XV_SPREADS
XF_INLINE xv row_times_triple(const xv m[16], size_t k, const xv v[3], point_kind kind) {
    return kind == DIRECTION ? row_times_direction(m, k, v) : row_times_point(m, k, v, 3);
}

/* Packed triples are computed in the lanes that they are stored from, so only the input is shuffled. */
XF_INLINE void move_by_triples(point_batch *b, point_kind kind) {
    if (b->count < 4) return;
    xv m[16], v[3];
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) m[k + k / 3] = xv_repeat_triple(b->m->m + k / 3 * 4, k % 3);
    for (; b->count >= XV_LANES; skip_points(b, XV_LANES)) {
        xv moved[3];
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) {
            xv_spread_triples(v, (const float *)b->in, k);
            moved[k] = row_times_triple(m, k, v, kind);
        }
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) xv_store((float *)b->out + XV_LANES * k, moved[k]);
    }
#ifdef XV_SPREADS_FOUR
    for (; b->count >= 4; skip_points(b, 4)) {
        xv_spread_four_triples(v, (const float *)b->in);
        xq_store_floats((float *)b->out, row_times_triple(m, 0, v, kind), 12);
    }
#endif
}
#else
XF_INLINE void move_by_triples(point_batch *b, point_kind kind) { move_by_lanes(b, kind, true); }
#endif

XF_INLINE void move_points(point_batch b, point_kind kind, bool packed) {
    const bool is_affine3 = kind == POINT3 || kind == DIRECTION, is_wide = XQ_QUADS > 2;
    if (kind == POINT2)
        move_by_pairs(&b);
    else if (packed && is_affine3)
        move_by_triples(&b, kind);
    else if (!is_affine3 || !is_wide)
        move_by_lanes(&b, kind, packed);
    if (kind == NORMAL) return;
    if (is_wide && !(packed && is_affine3)) move_by_quads(&b, XQ_QUADS, kind);
    move_by_quads(&b, 1, kind);
}

XF_INLINE void move_or_project(point_batch b, point_kind affine, point_kind projected, bool packed) {
    if (XF_LIKELY(mat4_is_affine(b.m)))
        move_points(b, affine, packed);
    else
        move_points(b, projected, packed);
}

static void points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count) {
    if (XF_LIKELY(mat4_is_affine(m)))
        move_points2(out, flat_mover_of(m), in, count);
    else
        move_points(PACKED(out, m, in, count, nullptr), PROJECTED2, true);
}

static void points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    move_or_project(PACKED(out, m, in, count, nullptr), POINT3, PROJECTED3, true);
}

static void directions(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    move_points(PACKED(out, m, in, count, nullptr), DIRECTION, true);
}

static void normals(xf_vec3 *out, const xf_mat4 *cofactors, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    move_points(PACKED(out, cofactors, in, count, m), NORMAL, true);
}

static void points2_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                            size_t in_stride, size_t count) {
    move_or_project((point_batch){out, out_stride, m, in, in_stride, count, nullptr}, POINT2, PROJECTED2, false);
}

static void points3_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                            size_t in_stride, size_t count) {
    move_or_project((point_batch){out, out_stride, m, in, in_stride, count, nullptr}, POINT3, PROJECTED3, false);
}

static void directions_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                               size_t in_stride, size_t count) {
    move_points((point_batch){out, out_stride, m, in, in_stride, count, nullptr}, DIRECTION, false);
}

static void normals_strided(unsigned char *out, size_t out_stride, const xf_mat4 *cofactors, const xf_mat4 *m,
                            const unsigned char *in, size_t in_stride, size_t count) {
    move_points((point_batch){out, out_stride, cofactors, in, in_stride, count, m}, NORMAL, false);
}

static void points4_strided(unsigned char *out, size_t out_stride, const xf_mat4 *matrix, const unsigned char *in,
                            size_t in_stride, size_t count) {
    const xq_mat4 m = xq_load_folded(matrix);
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, {
        const xq moved = xq_transform_folded(&m, xq_load_short(in + in_stride * i, in_stride, 4, n));
        xq_store_short(out + out_stride * i, out_stride, moved, 4, n);
    });
}

static void points4(xf_vec4 *out, const xf_mat4 *matrix, const xf_vec4 *in, size_t count) {
    const xq_mat4 m = xq_load_folded(matrix);
    constexpr int RUN = 4 * XQ_QUADS;
    for (; count >= RUN; count -= RUN, in += RUN, out += RUN) {
        XF_UNROLL
        for (size_t i = 0; i < RUN; i += XQ_QUADS)
            xq_store((float *)(out + i), xq_transform_folded(&m, xq_load((const float *)(in + i))));
    }
    XF_FOR_BLOCKS(
        i, n, count, XQ_QUADS,
        xq_store_quads((float *)(out + i), xq_transform_folded(&m, xq_load_quads((const float *)(in + i), n)), n));
}

XF_INLINE void move_planes(float *const out[3], const xv m[16], const float *const in[3], size_t i, size_t n,
                           point_kind kind) {
    xv v[3], moved[3];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xv_load_records(v + k, in[k] + i, 1, n);
    move_lanes(moved, m, v, kind);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xv_store_records(out[k] + i, moved + k, 1, n);
}

XF_INLINE void planar_points(float *const out[3], const xf_mat4 *matrix, const float *const in[3], size_t count,
                             point_kind kind) {
    xv m[16];
    fill_entries(m, matrix);
    const size_t head = items_before_line(out[0], sizeof(float), count);
    if (head) move_planes(out, m, in, 0, head, kind);
    XF_FOR_BLOCKS(i, n, count - head, XV_LANES, move_planes(out, m, in, head + i, n, kind));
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
