#include "base/clip.h"
#include "dispatch/dispatch.h"
#include "math/single.h"

#include <xform/box.h>

/* A box is passed in memory, which callers fill from the start in 16 bytes and 8. The last lanes repeat z. */
XF_INLINE extent extent_of_box(const xf_box *box) {
    const quad first = quad_load((const float *)box), last = quad_of_floats((const float *)box + 4);
    const quad max = XV_SHUFFLE(first, last, 3, 3, 0, 1);
    return (extent){XV_SWIZZLE(first, 0, 1, 2, 2), XV_SWIZZLE(max, 0, 2, 3, 3)};
}

XF_INLINE xf_box extent_to_box(extent e) {
    const quad middle = XV_SHUFFLE(e.min, e.max, 2, 2, 0, 0), first = XV_SHUFFLE(e.min, middle, 0, 1, 0, 2);
    xf_box box;
    memcpy(&box, &first, sizeof first);
    store_low_half((char *)&box + sizeof first, XV_SWIZZLE(e.max, 1, 2, 2, 2));
    return box;
}

xf_box xf_transform_box(const xf_mat4 *m, xf_box box) {
    const quad columns[4] = {column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), column_quad(m, 3)};
    const quad last_row = quad_or(quad_or(columns[0], columns[1]), quad_or(columns[2], xv_sub(columns[3], xv_set(1))));
    const bool affine = xm_bits(xv_equal(last_row, xv_set(0))) & 8;
    extent e = extent_of_box(&box);
    if (XF_LIKELY(affine ? move_box(&e, columns, false) : move_box(&e, columns, true))) return extent_to_box(e);
    return xfi_clipped_bounds(m, box);
}

void xf_transform_box_batch(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t count) {
    kernels()->boxes(out, m, in, count);
}

static XF_COLD bool test_by_kernel(const xf_frustum *frustum, const xf_box *box) {
    bool visible;
    return kernels()->cull_boxes(&visible, frustum, box, 1);
}

/* For a plane in each lane, how far its normal reaches over the box. */
XF_INLINE quad reach(const quad normal[3], extent box) {
    const quad x = xv_max(xv_mul(normal[0], XQ_SPLAT(box.min, 0)), xv_mul(normal[0], XQ_SPLAT(box.max, 0)));
    const quad y = xv_max(xv_mul(normal[1], XQ_SPLAT(box.min, 1)), xv_mul(normal[1], XQ_SPLAT(box.max, 1)));
    const quad z = xv_max(xv_mul(normal[2], XQ_SPLAT(box.min, 2)), xv_mul(normal[2], XQ_SPLAT(box.max, 2)));
    return xv_add(xv_add(x, y), z);
}

/* The kernel picks corners once for many boxes. For one box it is quicker to try both sides of each axis, which gives
 * the same sums wherever they are finite. */
bool xf_frustum_test_box(const xf_frustum *frustum, xf_box box) {
    const float *planes = (const float *)frustum->planes;
    quad sides[4] = {quad_load(planes), quad_load(planes + 4), quad_load(planes + 8), quad_load(planes + 12)};
    quad ends[4] = {quad_load(planes + 16), quad_load(planes + 20), quad_load(planes + 16), quad_load(planes + 20)};
    xv_transpose(sides);
    xv_transpose(ends);
    const extent e = extent_of_box(&box);
    const quad to_sides = xv_add(reach(sides, e), sides[3]), to_ends = xv_add(reach(ends, e), ends[3]);
    if (XF_UNLIKELY(!quad_all(quad_is_finite(xv_add(to_sides, to_ends))))) return test_by_kernel(frustum, &box);
    return quad_all(xm_and(xv_at_most(e.min, e.max), xv_at_most(xv_set(0), xv_min(to_sides, to_ends))));
}

size_t xf_frustum_test_box_batch(bool *visible, const xf_frustum *frustum, const xf_box *boxes, size_t count) {
    return count ? kernels()->cull_boxes(visible, frustum, boxes, count) : 0;
}
