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
    /* With the bits of a rectangle, so that a corner lands exactly on the layer's bounds. */
    const quad twice = quad_of_rect((xf_rect){point, point});
    const affine2_mover mover = level_mover(f);
    quad image = affine2_move(&mover, twice, twice);
    if (XF_UNLIKELY(!is_level(f) || !quad_all(quad_is_finite(image)))) {
        if (!quad_all(quad_is_finite(twice))) return XF_ERR_ARGUMENT;
        image = xfi_projected_bounds(f.u, f.v, f.origin, twice);
        if (!quad_all(quad_is_finite(image))) return XF_ERR_SINGULAR;
    }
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

static XF_NOINLINE quad projected_bounds_on_plane(const xfi_plane_inverse *map, xfi_ray front, quad rect) {
    quad bounds;
    pair depths[2];
    at_corners(depths, front, rect);
    if (bounds_of_corners(&bounds, map->u, map->v, map->w, rect) && all_positive(depths)) return bounds;
    return quad_of_rect(xfi_bounds_on_plane(map, front, quad_to_rect(rect)));
}

/* The bounds of (x * columns[0] + y * columns[1] + columns[2]) / w over a finite rectangle, for a positive w. */
XF_INLINE quad level_bounds(const pair columns[3], double w, quad rect) {
    const pair low = pair_of(rect), high = pair_of(quad_high_half(rect));
    const pair x0 = pair_mul(columns[0], pair_both(pair_x(low))), x1 = pair_mul(columns[0], pair_both(pair_x(high)));
    const pair y0 = pair_mul(columns[1], pair_both(pair_y(low))), y1 = pair_mul(columns[1], pair_both(pair_y(high)));
    const pair sides[2] = {pair_add(pair_add(simde_mm_min_pd(x0, x1), simde_mm_min_pd(y0, y1)), columns[2]),
                           pair_add(pair_add(simde_mm_max_pd(x0, x1), simde_mm_max_pd(y0, y1)), columns[2])};
    /* Which of two equal zeros is the lesser depends on the CPU; adding zero makes both positive. */
    return xv_add(quotients(sides, (const pair[]){pair_both(w), pair_both(w)}), xv_set(0));
}

XF_INLINE xf_status put_bounds(xf_rect *out, const xfi_route *r, quad rect) {
    const xfi_ray u = r->map.u, v = r->map.v;
    quad bounds =
        level_bounds((const pair[]){pair_set(u.x, v.x), pair_set(u.y, v.y), pair_set(u.w, v.w)}, r->map.w.w, rect);
    if (XF_UNLIKELY(!r->is_level || !quad_all(xm_and(rect_is_sound(rect, bounds), quad_is_finite(rect)))))
        bounds = projected_bounds_on_plane(&r->map, r->front, rect);
    quad_store((float *)out, bounds);
    return XF_OK;
}

xf_status xf_layer_rect_from_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out) {
    footprint f;
    const quad sides = quad_of_rect(rect);
    if (!read_footprint(&f, tree, layer)) return XF_ERR_HANDLE;
    if (has_nan(sides)) return XF_ERR_ARGUMENT;
    xfi_route r;
    if (XF_LIKELY(is_level(f) && quad_all(quad_is_finite(f.origin)))) {
        const pair world[3] = {pair_set(1, 0), pair_set(0, 1), pair_both(0)};
        if (!level_route(&r, world, (const pair[]){pair_of(f.u), pair_of(f.v), pair_of(f.origin)}))
            return XF_ERR_SINGULAR;
    } else {
        const xfi_plane plane = footprint_plane(f);
        r = (xfi_route){.front = {0, 0, 1}};
        if (!invert_plane(&r.map, &plane)) return XF_ERR_SINGULAR;
    }
    return put_bounds(out, &r, sides);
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
    return status == XF_OK ? put_bounds(out, &r, sides) : status;
}
