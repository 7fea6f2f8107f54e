/* Points and rectangles between layers' planes and the world. */
#include <xform/rect.h>
#include <xform/spatial.h>

#include "base/finite.h"
#include "base/plane.h"
#include "base/region.h"
#include "tree/relative.h"

XF_INLINE bool is_finite_point(xf_vec2 point) { return xfi_all_finite((const float *)&point, 2); }

/* Returns the layer's slot, or NO_SLOT. */
XF_INLINE uint32_t read_world(xf_mat4 *world, xf_tree *tree, xf_layer layer) {
    const uint32_t slot = slot_to_read(tree, layer);
    if (slot) xfi_world(world, tree, slot);
    return slot;
}

xf_status xf_layer_point_to_world(xf_tree *tree, xf_layer layer, xf_vec2 point, xf_vec2 *out) {
    xf_mat4 world;
    if (!read_world(&world, tree, layer)) return XF_ERR_HANDLE;
    if (!is_finite_point(point)) return XF_ERR_ARGUMENT;
    /* As a rectangle, so that a corner lands exactly on the layer's bounds. */
    const xf_vec2 image = xf_transform_rect(&world, (xf_rect){point, point}).min;
    if (!is_finite_point(image)) return XF_ERR_SINGULAR;
    *out = image;
    return XF_OK;
}

xf_status xf_layer_point_from_world(xf_tree *tree, xf_layer layer, xf_vec2 point, xf_vec2 *out) {
    xf_mat4 world;
    const uint32_t slot = read_world(&world, tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (!is_finite_point(point)) return XF_ERR_ARGUMENT;
    return xfi_point_on_plane(out, &world, tree->at.shape[slot].size, point) ? XF_OK : XF_ERR_SINGULAR;
}

xf_status xf_layer_rect_to_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out) {
    xf_mat4 world;
    if (!read_world(&world, tree, layer)) return XF_ERR_HANDLE;
    if (rect_has_nan(rect)) return XF_ERR_ARGUMENT;
    *out = xf_transform_rect(&world, rect);
    return XF_OK;
}

xf_status xf_layer_bounds(xf_tree *tree, xf_layer layer, xf_rect *out) {
    xf_mat4 world;
    const uint32_t slot = read_world(&world, tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    *out = xf_transform_rect(&world, rect_of(tree, slot));
    return XF_OK;
}

/* Returns false if the plane is collapsed. */
XF_INLINE bool invert(xfi_plane_inverse *inverse, const xfi_plane *plane) {
    const double orientation = plane_orientation(plane);
    *inverse = plane_inverse(plane, orientation);
    return orientation != 0;
}

xf_status xf_layer_rect_from_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out) {
    xf_mat4 world;
    if (!read_world(&world, tree, layer)) return XF_ERR_HANDLE;
    if (rect_has_nan(rect)) return XF_ERR_ARGUMENT;
    const xfi_plane plane = plane_of(&world);
    xfi_plane_inverse inverse;
    if (!invert(&inverse, &plane)) return XF_ERR_SINGULAR;
    *out = xfi_bounds_on_plane(&inverse, (xfi_ray){0, 0, 1}, rect);
    return XF_OK;
}

static xfi_plane plane_through(const xfi_dmat4 *view, const xf_tree *tree, uint32_t slot, uint32_t ancestor) {
    xfi_dmat4 up;
    xfi_relative(&up, tree, slot, ancestor);
    const xfi_dmat4 world = xfi_dmat4_mul(view, &up);
    const double *m = world.m;
    return (xfi_plane){{m[0], m[1], m[3]}, {m[4], m[5], m[7]}, {m[12], m[13], m[15]}};
}

/* Between parallel planes these sums are zero, and what rounding leaves would send an infinite side astray. */
XF_INLINE double slope(xfi_ray row, xfi_ray axis) {
    const double sum = ray_dot(row, axis);
    return fabs(sum) < 0x1p-40 * (fabs(row.x * axis.x) + fabs(row.y * axis.y) + fabs(row.w * axis.w)) ? 0 : sum;
}

XF_INLINE xfi_ray row_times(xfi_ray row, const xfi_plane *plane) {
    return (xfi_ray){slope(row, plane->u), slope(row, plane->v), ray_dot(row, plane->origin)};
}

/* From one layer's plane to another's, for the points p with front . p > 0. */
typedef struct route {
    xfi_plane_inverse map;
    xfi_ray front;
} route;

static xf_status find_route(route *out, xf_tree *tree, xf_layer from, xf_layer to, bool is_valid) {
    xf_mat4 world;
    const uint32_t to_slot = read_world(&world, tree, to), from_slot = slot_of(tree, from);
    if (!from_slot || !to_slot) return XF_ERR_HANDLE;
    if (!is_valid) return XF_ERR_ARGUMENT;
    const xfi_plane as_hit = plane_of(&world);
    if (plane_orientation(&as_hit) == 0) return XF_ERR_SINGULAR;

    const uint32_t ancestor = xfi_common_ancestor(tree, from_slot, to_slot);
    xfi_world(&world, tree, ancestor);
    /* A shift of the world cancels between the two planes, and left in would only cost digits. */
    if (mat4_is_affine(&world)) world.m[12] = world.m[13] = 0;
    const xfi_dmat4 view = xfi_dmat4_from_float(&world);
    const xfi_plane source = plane_through(&view, tree, from_slot, ancestor);
    const xfi_plane target = plane_through(&view, tree, to_slot, ancestor);
    xfi_plane_inverse back;
    if (!invert(&back, &target)) return XF_ERR_SINGULAR;
    *out = (route){{row_times(back.u, &source), row_times(back.v, &source), row_times(back.w, &source)},
                   {source.u.w, source.v.w, source.origin.w}};
    return XF_OK;
}

xf_status xf_layer_point_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_vec2 point, xf_vec2 *out) {
    route r;
    const xf_status status = find_route(&r, tree, from, to, is_finite_point(point));
    if (status != XF_OK) return status;

    const xfi_ray start = {point.x, point.y, 1}, at = plane_from_world(&r.map, start);
    if (!(ray_dot(r.front, start) > 0 && at.w > 0)) return XF_ERR_SINGULAR;
    const xf_vec2 image = {(float)(at.x / at.w), (float)(at.y / at.w)};
    if (!is_finite_point(image)) return XF_ERR_SINGULAR;
    *out = image;
    return XF_OK;
}

xf_status xf_layer_rect_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_rect rect, xf_rect *out) {
    route r;
    const xf_status status = find_route(&r, tree, from, to, !rect_has_nan(rect));
    if (status == XF_OK) *out = xfi_bounds_on_plane(&r.map, r.front, rect);
    return status;
}
