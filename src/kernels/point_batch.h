/* A batch of points, and the ways through it that need little set-up. Each move_by_ function, here and in points.inl,
 * does as many items as suit it and leaves the rest in the batch. */
#ifndef XF_KERNELS_POINT_BATCH_H
#define XF_KERNELS_POINT_BATCH_H

#include "kernels/affine2.h"
#include "kernels/points.h"

/* A call's arguments. Strides are in bytes, and constants where the items are packed. */
typedef struct point_batch {
    unsigned char *out;
    size_t out_stride;
    const xf_mat4 *m;
    const unsigned char *in;
    size_t in_stride, count;
    const xf_mat4 *model; /* for normals, where m holds its cofactors */
} point_batch;

#define PACKED(out, m, in, count, model)                                                                               \
    ((point_batch){(unsigned char *)(out), sizeof *(out), m, (const unsigned char *)(in), sizeof *(in), count, model})

XF_INLINE void skip_points(point_batch *b, size_t n) {
    b->out += b->out_stride * n;
    b->in += b->in_stride * n;
    b->count -= n;
}

XF_INLINE void prefetch_points(const point_batch *b, size_t n) {
    prefetch_strided(b->in, b->in_stride, n, b->count);
    prefetch_strided(b->out, b->out_stride, n, b->count);
}

XF_INLINE void move_by_quads(point_batch *b, size_t n, point_kind kind) {
    const size_t floats = dimensions_of(kind);
    const xq_mat4 m = xq_load_mat4(b->m);
    for (; b->count >= n; skip_points(b, n)) {
        if (n > 2 && floats == 3) prefetch_points(b, n);
        const float *first = (const float *)b->in;
        const xq v = xq_load_short(b->in, b->in_stride, floats, n);
        const xq moved = n == 1 ? move_quads(&m, xq_set(first[0]), xq_set(first[1]), xq_set(first[floats - 1]), kind)
                                : move_quads(&m, XQ_SPLAT(v, 0), XQ_SPLAT(v, 1), XQ_SPLAT(v, 2), kind);
        xq_store_short(b->out, b->out_stride, moved, floats, n);
    }
}

XF_INLINE affine2_mover flat_mover_of(const xf_mat4 *matrix) {
    const xq_mat4 m = xq_load_mat4(matrix);
    const xq linear = XQ_SHUFFLE(m.column[0], m.column[1], 0, 1, 0, 1);
    return (affine2_mover){XQ_SWIZZLE(linear, 0, 3, 0, 3), XQ_SWIZZLE(linear, 2, 1, 2, 1),
                           XQ_SWIZZLE(m.column[3], 0, 1, 0, 1)};
}

/* For 2D points through an affine matrix. */
XF_INLINE void move_by_pairs(point_batch *b) {
    constexpr int POINTS = 2 * XQ_QUADS;
    const affine2_mover mover = flat_mover_of(b->m);
    for (; b->count >= POINTS; skip_points(b, POINTS)) {
        const xq v = xq_load_pairs(b->in, b->in_stride);
        xq_store_pairs(b->out, b->out_stride, affine2_move(&mover, v, v));
    }
}

#endif
