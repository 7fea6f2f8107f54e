/* Points and rectangles between layers' planes and the world. */
#include <xform/spatial.h>

#include "base/finite.h"
#include "base/region.h"
#include "tree/on_screen.h"
#include "tree/route.h"

XF_INLINE bool is_finite_point(xf_vec2 point) { return xfi_all_finite((const float *)&point, 2); }

static XF_NOINLINE uint32_t read_in_stale_tree(xf_mat4 *world, xf_tree *tree, xf_layer layer) {
    const uint32_t slot = slot_to_read(tree, layer);
    xfi_world(world, tree, slot);
    return slot;
}

/* Returns the layer's slot, or NO_SLOT. */
XF_INLINE uint32_t read_footprint(footprint *f, xf_tree *tree, xf_layer layer) {
    if (XF_UNLIKELY(tree->stale)) {
        xf_mat4 world;
        const uint32_t slot = read_in_stale_tree(&world, tree, layer);
        *f = footprint_of(&world);
        return slot;
    }
    const uint32_t slot = slot_of(tree, layer);
    *f = stored_footprint(tree, slot);
    return slot;
}

xf_status xf_layer_point_to_world(xf_tree *tree, xf_layer layer, xf_vec2 point, xf_vec2 *out) {
    footprint f;
    if (!read_footprint(&f, tree, layer)) return XF_ERR_HANDLE;
    /* As a rectangle, so that a corner lands exactly on the layer's bounds. */
    const quad image = footprint_bounds(f, quad_of_rect((xf_rect){point, point}));
    if (XF_UNLIKELY(!quad_all(quad_is_finite(image))))
        return is_finite_point(point) ? XF_ERR_SINGULAR : XF_ERR_ARGUMENT;
    *out = quad_to_vec2(image);
    return XF_OK;
}

xf_status xf_layer_point_from_world(xf_tree *tree, xf_layer layer, xf_vec2 point, xf_vec2 *out) {
    footprint f;
    const uint32_t slot = read_footprint(&f, tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (XF_LIKELY(point_on_footprint(out, f, tree->at.shape[slot].size, point))) return XF_OK;
    return is_finite_point(point) ? XF_ERR_SINGULAR : XF_ERR_ARGUMENT;
}

xf_status xf_layer_rect_to_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out) {
    footprint f;
    const quad sides = quad_of_rect(rect);
    if (!read_footprint(&f, tree, layer)) return XF_ERR_HANDLE;
    if (has_nan(sides)) return XF_ERR_ARGUMENT;
    quad_store((float *)out, footprint_bounds(f, sides));
    return XF_OK;
}

xf_status xf_layer_bounds(xf_tree *tree, xf_layer layer, xf_rect *out) {
    footprint f;
    const uint32_t slot = read_footprint(&f, tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    quad_store((float *)out, footprint_bounds(f, sides_of(tree, slot)));
    return XF_OK;
}

XF_INLINE xf_status put_bounds(xf_rect *out, const xfi_plane_inverse *map, xfi_ray front, quad rect) {
    quad bounds;
    pair depths[2];
    at_corners(depths, front, rect);
    if (XF_UNLIKELY(!bounds_of_corners(&bounds, map->u, map->v, map->w, rect) || !all_positive(depths)))
        bounds = quad_of_rect(xfi_bounds_on_plane(map, front, quad_to_rect(rect)));
    quad_store((float *)out, bounds);
    return XF_OK;
}

xf_status xf_layer_rect_from_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out) {
    footprint f;
    const quad sides = quad_of_rect(rect);
    if (!read_footprint(&f, tree, layer)) return XF_ERR_HANDLE;
    if (has_nan(sides)) return XF_ERR_ARGUMENT;
    const xfi_plane plane = footprint_plane(f);
    xfi_plane_inverse inverse;
    return invert_plane(&inverse, &plane) ? put_bounds(out, &inverse, (xfi_ray){0, 0, 1}, sides) : XF_ERR_SINGULAR;
}

XF_INLINE xf_status find_route(xfi_route *out, xf_tree *tree, xf_layer from, xf_layer to, bool is_valid) {
    footprint f;
    const uint32_t to_slot = read_footprint(&f, tree, to), from_slot = slot_of(tree, from);
    if (!from_slot || !to_slot) return XF_ERR_HANDLE;
    if (!is_valid) return XF_ERR_ARGUMENT;
    return !is_collapsed(f) && xfi_find_route(out, tree, from_slot, to_slot) ? XF_OK : XF_ERR_SINGULAR;
}

xf_status xf_layer_point_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_vec2 point, xf_vec2 *out) {
    xfi_route r;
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
    xfi_route r;
    const quad sides = quad_of_rect(rect);
    const xf_status status = find_route(&r, tree, from, to, !has_nan(sides));
    return status == XF_OK ? put_bounds(out, &r.map, r.front, sides) : status;
}
