/* Points and rectangles between layers' planes and the world. */
#include <xform/spatial.h>

#include "base/finite.h"
#include "base/region.h"
#include "tree/on_screen.h"
#include "tree/relative.h"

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

/* Returns false if the plane is collapsed. */
XF_INLINE bool invert(xfi_plane_inverse *inverse, const xfi_plane *plane) {
    const double orientation = plane_orientation(plane);
    *inverse = plane_inverse(plane, orientation);
    return orientation != 0;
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
    return invert(&inverse, &plane) ? put_bounds(out, &inverse, (xfi_ray){0, 0, 1}, sides) : XF_ERR_SINGULAR;
}

/* A layer's axes and origin in the space of an ancestor, in double: x and y, then z and w. */
typedef struct placement {
    pair columns[3][2];
} placement;

XF_INLINE placement placement_of(footprint f) {
    const quad columns[3] = {f.u, f.v, f.origin};
    placement p;
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        p.columns[k][0] = pair_of(columns[k]), p.columns[k][1] = pair_of(quad_high_half(columns[k]));
    return p;
}

XF_INLINE void apply(placement *p, const xf_mat4 *m) {
    pair wide[4][2];
    XF_UNROLL
    for (size_t k = 0; k < 8; k++) wide[k / 2][k % 2] = pair_load_floats(m->m + 2 * k);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        const pair x = pair_both(pair_x(p->columns[k][0])), y = pair_both(pair_y(p->columns[k][0]));
        const pair z = pair_both(pair_x(p->columns[k][1])), w = pair_both(pair_y(p->columns[k][1]));
        XF_UNROLL
        for (size_t half = 0; half < 2; half++)
            p->columns[k][half] = pair_add(pair_add(pair_mul(wide[0][half], x), pair_mul(wide[1][half], y)),
                                           pair_add(pair_mul(wide[2][half], z), pair_mul(wide[3][half], w)));
    }
}

static void place(placement *p, const xf_tree *tree, uint32_t slot, uint32_t ancestor) {
    xf_mat4 m = mat4_identity;
    if (slot != ancestor) xfi_to_parent(&m, tree, slot), slot = tree->at.parent[slot];
    *p = placement_of(footprint_of(&m));
    for (; slot != ancestor; slot = tree->at.parent[slot]) {
        xfi_to_parent(&m, tree, slot);
        apply(p, &m);
    }
}

XF_INLINE bool has_depth(const placement *p) {
    return pair_x(p->columns[0][1]) != 0 || pair_x(p->columns[1][1]) != 0 || pair_x(p->columns[2][1]) != 0;
}

XF_INLINE xfi_ray ray_of(const pair column[2]) {
    return (xfi_ray){pair_x(column[0]), pair_y(column[0]), pair_y(column[1])};
}

XF_INLINE xfi_plane plane_of_placement(const placement *p) {
    return (xfi_plane){ray_of(p->columns[0]), ray_of(p->columns[1]), ray_of(p->columns[2])};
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
    footprint f;
    const uint32_t to_slot = read_footprint(&f, tree, to), from_slot = slot_of(tree, from);
    if (!from_slot || !to_slot) return XF_ERR_HANDLE;
    if (!is_valid) return XF_ERR_ARGUMENT;
    const xfi_plane as_hit = footprint_plane(f);
    if (plane_orientation(&as_hit) == 0) return XF_ERR_SINGULAR;

    const uint32_t ancestor = xfi_common_ancestor(tree, from_slot, to_slot);
    placement start, end;
    place(&start, tree, from_slot, ancestor);
    place(&end, tree, to_slot, ancestor);
    xf_mat4 view;
    xfi_world(&view, tree, ancestor);
    /* An affine view cancels between layers in the ancestor's plane, and its shift between any. Left in, they would
     * only cost digits. */
    const bool is_affine = mat4_is_affine(&view);
    if (!is_affine || has_depth(&start) || has_depth(&end)) {
        if (is_affine) view.m[12] = view.m[13] = 0;
        apply(&start, &view);
        apply(&end, &view);
    }

    const xfi_plane source = plane_of_placement(&start), target = plane_of_placement(&end);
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
    const quad sides = quad_of_rect(rect);
    const xf_status status = find_route(&r, tree, from, to, !has_nan(sides));
    return status == XF_OK ? put_bounds(out, &r.map, r.front, sides) : status;
}
