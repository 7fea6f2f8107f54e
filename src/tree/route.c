#include "tree/route.h"

#include "tree/relative.h"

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

XF_INLINE void place(placement *p, const xf_tree *tree, uint32_t slot, uint32_t ancestor) {
    xf_mat4 m = mat4_identity;
    if (slot != ancestor) xfi_to_parent(&m, tree, slot), slot = tree->at.parent[slot];
    *p = placement_of(footprint_of(&m));
    for (; slot != ancestor; slot = tree->at.parent[slot]) {
        xfi_to_parent(&m, tree, slot);
        transform_in_double(p->columns, 3, &m);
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

/* Whether it lies in the ancestor's plane with w = 1 all over, as in any 2D tree. */
XF_INLINE bool lies_level(const placement *p) {
    const pair zero = pair_both(0);
    const pair axes =
        simde_mm_and_pd(simde_mm_cmpeq_pd(p->columns[0][1], zero), simde_mm_cmpeq_pd(p->columns[1][1], zero));
    return simde_mm_movemask_pd(simde_mm_and_pd(axes, simde_mm_cmpeq_pd(p->columns[2][1], pair_set(0, 1)))) == 3;
}

static XF_NOINLINE bool route_in_space(xfi_route *out, placement start, placement end, xf_mat4 *view) {
    /* The view cancels between layers in the ancestor's plane, and its shift between any. Left in, they would only cost
     * digits. */
    xfi_ray front = {view->m[3], view->m[7], view->m[15]};
    if (has_depth(&start) || has_depth(&end)) {
        if (mat4_is_affine(view)) view->m[12] = view->m[13] = 0;
        transform_in_double(start.columns, 3, view);
        transform_in_double(end.columns, 3, view);
        front = (xfi_ray){0, 0, 1};
    }
    const xfi_plane source = plane_of_placement(&start), target = plane_of_placement(&end);
    xfi_plane_inverse back;
    if (!invert_plane(&back, &target)) return false;
    *out = (xfi_route){{row_times(back.u, &source), row_times(back.v, &source), row_times(back.w, &source)},
                       row_times(front, &source),
                       .is_level = false};
    return true;
}

bool xfi_find_route(xfi_route *out, xf_tree *tree, uint32_t from, uint32_t to) {
    const uint32_t ancestor = xfi_common_ancestor(tree, from, to);
    xf_mat4 view;
    xfi_world(&view, tree, ancestor);
    placement start, end;
    place(&start, tree, from, ancestor);
    place(&end, tree, to, ancestor);
    if (!is_level(footprint_of(&view)) || !lies_level(&start) || !lies_level(&end))
        return route_in_space(out, start, end, &view);
    return level_route(out, (const pair[]){start.columns[0][0], start.columns[1][0], start.columns[2][0]},
                       (const pair[]){end.columns[0][0], end.columns[1][0], end.columns[2][0]});
}
