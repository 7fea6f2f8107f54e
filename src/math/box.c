#include "base/clip.h"
#include "dispatch/dispatch.h"
#include "math/lanes.h"

#include "kernels/box.h"

#include <xform/box.h>

xf_box xf_transform_box(const xf_mat4 *m, xf_box box) {
    xf_box bounds;
    return try_boxes(&bounds, m, &box, 1) ? bounds : xfi_clipped_bounds(m, box);
}

void xf_transform_box_batch(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t count) {
    kernels()->boxes(out, m, in, count);
}

static XF_COLD bool test_by_kernel(const xf_frustum *frustum, const xf_box *box) {
    bool visible;
    return kernels()->cull_boxes(&visible, frustum, box, 1);
}

/* For a plane in each lane, how far its normal reaches over a box whose lanes are y, z and x. */
XF_INLINE quad reach(const quad normal[3], extent box) {
    const quad x = xv_max(xv_mul(normal[0], XQ_SPLAT(box.min, 2)), xv_mul(normal[0], XQ_SPLAT(box.max, 2)));
    const quad y = xv_max(xv_mul(normal[1], XQ_SPLAT(box.min, 0)), xv_mul(normal[1], XQ_SPLAT(box.max, 0)));
    const quad z = xv_max(xv_mul(normal[2], XQ_SPLAT(box.min, 1)), xv_mul(normal[2], XQ_SPLAT(box.max, 1)));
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
    quad v[2];
    xq_load_sixes(v, (const float *)&box, 1);
    const extent e = {XV_SWIZZLE(v[0], 1, 2, 0, 0), XV_SHUFFLE(v[1], v[0], 0, 1, 3, 3)}; /* y, z, x */
    const quad to_sides = xv_add(reach(sides, e), sides[3]), to_ends = xv_add(reach(ends, e), ends[3]);
    if (XF_UNLIKELY(!quad_all(quad_is_finite(xv_add(to_sides, to_ends))))) return test_by_kernel(frustum, &box);
    return quad_all(xm_and(xv_at_most(e.min, e.max), xv_at_most(xv_set(0), xv_min(to_sides, to_ends))));
}

size_t xf_frustum_test_box_batch(bool *visible, const xf_frustum *frustum, const xf_box *boxes, size_t count) {
    return count ? kernels()->cull_boxes(visible, frustum, boxes, count) : 0;
}
