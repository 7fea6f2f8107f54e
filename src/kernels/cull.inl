/* Boxes against a frustum. A box is outside a plane if the corner furthest along the plane's normal is. */
#include "kernels/lanes.h"

enum { BOX_MIN = 0, BOX_MAX = 3, BOX_ZERO = 6, BOX_FIELDS };

typedef struct cull_plane {
    xv normal[3], limit;
    const xv *corner[3]; /* among the fields of the boxes in hand */
} cull_plane;

XF_INLINE size_t cull_block(bool *visible, const cull_plane planes[6], xv fields[BOX_FIELDS], const xf_box *boxes,
                            size_t n) {
    if (XQ_QUADS > 1 && n == XV_LANES) prefetch_after(boxes, n * sizeof *boxes);
    xv f[6];
    xv_load_records(f, (const float *)boxes, 6, n);
    XF_UNROLL
    for (size_t k = 0; k < 6; k++) fields[k] = f[k];
    const xm has_points = xm_and(xm_and(xv_at_most(f[0], f[3]), xv_at_most(f[1], f[4])), xv_at_most(f[2], f[5]));

    xm outside[6];
    XF_UNROLL
    for (size_t k = 0; k < 6; k++) {
        const cull_plane *p = planes + k;
        const xv xy = xv_add(xv_mul(p->normal[0], *p->corner[0]), xv_mul(p->normal[1], *p->corner[1]));
        outside[k] = xv_less(xv_add(xy, xv_mul(p->normal[2], *p->corner[2])), p->limit);
        if (k > 0) outside[k] = xm_or(outside[k], outside[k - 1]);
    }
    const uint32_t lanes = first_lanes(n) & xm_bits(has_points) & ~xm_bits(outside[5]);
    store_flags(visible, lanes, n);
    return count_lanes(lanes);
}

static size_t cull_boxes(bool *visible, const xf_frustum *frustum, const xf_box *boxes, size_t count) {
    xv fields[BOX_FIELDS];
    fields[BOX_ZERO] = xv_set(0); /* for an axis that a plane runs along, where 0 * infinity would lose the answer */
    cull_plane planes[6];
    XF_UNROLL
    for (size_t k = 0; k < 6; k++) {
        const xf_vec4 plane = frustum->planes[k];
        const float normal[3] = {plane.x, plane.y, plane.z};
        planes[k].limit = xv_set(-plane.w);
        XF_UNROLL
        for (size_t axis = 0; axis < 3; axis++) {
            planes[k].normal[axis] = xv_set(normal[axis]);
            planes[k].corner[axis] = fields + (normal[axis] > 0   ? BOX_MAX + axis
                                               : normal[axis] < 0 ? BOX_MIN + axis
                                                                  : BOX_ZERO);
        }
    }
    size_t passed = 0;
    XF_FOR_BLOCKS(i, n, count, XV_LANES, passed += cull_block(visible + i, planes, fields, boxes + i, n));
    return passed;
}
