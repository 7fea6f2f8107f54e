/* Points and directions through one matrix, in two forms that round alike: an item in each lane, and in each quad. */
#ifndef XF_KERNELS_POINTS_H
#define XF_KERNELS_POINTS_H

#include "kernels/product.h"

typedef enum point_kind { POINT2, PROJECTED2, POINT3, PROJECTED3, DIRECTION, NORMAL } point_kind;

XF_INLINE size_t dimensions_of(point_kind kind) { return kind == POINT2 || kind == PROJECTED2 ? 2 : 3; }
XF_INLINE bool is_projected(point_kind kind) { return kind == PROJECTED2 || kind == PROJECTED3; }

/* Row r of a matrix, each entry filling a vector, times a point of two or three coordinates and w = 1. */
XF_INLINE xv row_times_point(const xv m[16], size_t r, const xv *point, size_t dimensions) {
    const xv xy = xv_add(xv_mul(m[r], point[0]), xv_mul(m[4 + r], point[1]));
    return xv_add(xy, dimensions == 3 ? xv_add(xv_mul(m[8 + r], point[2]), m[12 + r]) : m[12 + r]);
}

XF_INLINE xv row_times_direction(const xv m[16], size_t r, const xv v[3]) {
    return xv_add(xv_add(xv_mul(m[r], v[0]), xv_mul(m[4 + r], v[1])), xv_mul(m[8 + r], v[2]));
}

XF_INLINE void move_lanes(xv *moved, const xv m[16], const xv *v, point_kind kind) {
    const size_t dimensions = dimensions_of(kind);
    XF_UNROLL
    for (size_t r = 0; r < dimensions; r++) {
        moved[r] = kind >= DIRECTION ? row_times_direction(m, r, v) : row_times_point(m, r, v, dimensions);
        if (is_projected(kind)) moved[r] = xv_div(moved[r], row_times_point(m, 3, v, dimensions));
    }
}

/* x, y and z each fill their quads. */
XF_INLINE xq move_quads(const xq_mat4 *m, xq x, xq y, xq z, point_kind kind) {
    const xq xy = xq_add(xq_mul(m->column[0], x), xq_mul(m->column[1], y)), along_z = xq_mul(m->column[2], z);
    if (kind >= DIRECTION) return xq_add(xy, along_z);
    const xq moved = xq_add(xy, dimensions_of(kind) == 3 ? xq_add(along_z, m->column[3]) : m->column[3]);
    return is_projected(kind) ? xq_div(moved, XQ_SPLAT(moved, 3)) : moved;
}

/* Brings each vector to length 1, and returns a bit for each lane in which float was able to. */
XF_INLINE uint32_t normalize_lanes(xv v[3]) {
    const xv square = xv_add(xv_add(xv_mul(v[0], v[0]), xv_mul(v[1], v[1])), xv_mul(v[2], v[2]));
    const xv scale = xv_div(xv_set(1), xv_sqrt(square));
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) v[k] = xv_mul(v[k], scale);
    return xm_bits(xm_and(xv_less(xv_set(0x1p-100F), square), xv_less(square, xv_set(0x1p126F))));
}

#endif
