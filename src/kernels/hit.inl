/* The leaf test of a hit test, XV_LANES pictures at a time. Float rules out those that miss by more than its rounding
 * could explain, and the few that remain are solved in double. */
#include "base/plane.h"

/* On one axis, x - point * w over the rectangle is centre + s * u + t * v, for s and t in [-1, 1]. `size` bounds the
 * terms, and so their rounding. */
typedef struct offsets {
    xv u, v, centre, size;
} offsets;

XF_INLINE offsets offsets_from(float point, xv columns[3][4], size_t axis, const xv half[2]) {
    xv offset[3], size[3];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        const xv own = columns[k][axis], shift = xv_mul(xv_set(point), columns[k][3]);
        offset[k] = xv_sub(own, shift);
        size[k] = xv_add(xv_add(xv_abs(own), xv_abs(shift)), xv_set(0x1p-60F)); /* the last is for underflow */
    }
    const xv u = xv_mul(offset[0], half[0]), v = xv_mul(offset[1], half[1]);
    return (offsets){u, v, xv_add(xv_add(u, v), offset[2]),
                     xv_add(xv_add(xv_mul(size[0], half[0]), xv_mul(size[1], half[1])), size[2])};
}

/* Whether the point is clearly outside the two edges that run along (dx, dy). Overflow and NaN give false. */
XF_INLINE xm is_beyond_edges(xv dx, xv dy, const offsets *x, const offsets *y, xv area) {
    const xv distance = xv_abs(xv_sub(xv_mul(x->centre, dy), xv_mul(y->centre, dx)));
    const xv terms = xv_add(xv_mul(x->size, xv_abs(dy)), xv_mul(y->size, xv_abs(dx)));
    return xv_less(xv_add(xv_add(area, xv_set(0x1p-100F)), xv_mul(terms, xv_set(0x1p-19F))), distance);
}

XF_INLINE uint32_t possible_hits(const xfi_worlds *worlds, const xfi_shape *shapes, xf_vec2 point, size_t first,
                                 size_t n) {
    xv columns[3][4], shape[4], half[2];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        xv_load_records(columns[k], (const float *)(worlds->column[k == 2 ? 3 : k] + first), 4, n);
    xv_load_records(shape, (const float *)(shapes + first), 4, n);
    /* A little more, so that a layer of no size has edges to be ruled out by. */
    XF_UNROLL
    for (size_t k = 0; k < 2; k++) half[k] = xv_add(xv_mul(shape[2 + k], xv_set(0.5F)), xv_set(0x1p-30F));

    const offsets x = offsets_from(point.x, columns, 0, half), y = offsets_from(point.y, columns, 1, half);
    const xv area = xv_abs(xv_sub(xv_mul(x.u, y.v), xv_mul(y.u, x.v)));
    const xm misses = xm_or(is_beyond_edges(x.u, y.u, &x, &y, area), is_beyond_edges(x.v, y.v, &x, &y, area));
    return first_lanes(n) & ~xm_bits(misses);
}

/* Of at most XFI_MOST_PICTURES from `first` on. Returns a bit for each that is hit, and sets local[i] only for those.
 * The third columns are not read. */
static uint32_t hit_pictures(xf_vec2 *local, const xfi_worlds *worlds, const xfi_shape *shapes, xf_vec2 point,
                             size_t first, size_t count) {
    uint32_t hits = 0;
    XF_FOR_BLOCKS(i, n, count, XV_LANES, hits |= possible_hits(worlds, shapes, point, first + i, n) << i);
    for (uint32_t rest = hits; rest; rest &= rest - 1) {
        const size_t i = xf_lowest_bit(rest), item = first + i;
        const xfi_plane plane =
            plane_of_columns(worlds->column[0][item].lane, worlds->column[1][item].lane, worlds->column[3][item].lane);
        if (!xfi_point_on_picture(local + i, &plane, shapes[item].size, point)) hits ^= UINT32_C(1) << i;
    }
    return hits;
}
