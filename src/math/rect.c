#include "base/clip.h"
#include "math/footprint.h"

#include <math.h>
#include <xform/rect.h>

static const xf_rect EMPTY = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

XF_INLINE xm in_order(xf_rect rect) { return xv_at_most(quad_of_vec2(rect.min), quad_of_vec2(rect.max)); }
XF_INLINE bool is_empty(xf_rect rect) { return !quad_all(in_order(rect)); }
XF_INLINE bool either_is_empty(xf_rect a, xf_rect b) { return !quad_all(xm_and(in_order(a), in_order(b))); }

XF_INLINE xf_rect around(xf_rect a, xf_rect b) {
    return (xf_rect){quad_to_vec2(xv_min(quad_of_vec2(a.min), quad_of_vec2(b.min))),
                     quad_to_vec2(xv_max(quad_of_vec2(a.max), quad_of_vec2(b.max)))};
}

xf_rect xf_rect_empty(void) { return EMPTY; }

bool xf_rect_is_empty(xf_rect rect) { return is_empty(rect); }

bool xf_rect_contains(xf_rect rect, xf_vec2 point) {
    return (point.x >= rect.min.x) & (point.x < rect.max.x) & (point.y >= rect.min.y) & (point.y < rect.max.y);
}

xf_rect xf_rect_union(xf_rect a, xf_rect b) {
    if (XF_LIKELY(!either_is_empty(a, b))) return around(a, b);
    return !is_empty(a) ? a : !is_empty(b) ? b : EMPTY;
}

xf_rect xf_rect_intersection(xf_rect a, xf_rect b) {
    /* A NaN in b reaches the result, which is then empty; one in a would not. */
    const xf_rect both = {quad_to_vec2(xv_max(quad_of_vec2(a.min), quad_of_vec2(b.min))),
                          quad_to_vec2(xv_min(quad_of_vec2(a.max), quad_of_vec2(b.max)))};
    return either_is_empty(a, both) ? EMPTY : both;
}

xf_rect xf_rect_round_out(xf_rect rect) {
    if (is_empty(rect)) return EMPTY;
    const quad floors = quad_floor(quad_low_halves(quad_of_vec2(rect.min), xv_neg(quad_of_vec2(rect.max))));
    return (xf_rect){quad_to_vec2(floors), quad_to_vec2(xv_sub(xv_set(0), quad_high_half(floors)))};
}

static XF_NOINLINE quad clipped_bounds(footprint f, xf_rect rect) {
    const xf_mat4 planar = mat4_of_columns(quad_keep(f.u, 1, 1, 0, 1), quad_keep(f.v, 1, 1, 0, 1), xv_set(0),
                                           quad_keep(f.origin, 1, 1, 0, 1));
    const xf_box box = xfi_clipped_bounds(&planar, (xf_box){{rect.min.x, rect.min.y, 0}, {rect.max.x, rect.max.y, 0}});
    return quad_set(box.min.x, box.min.y, box.max.x, box.max.y);
}

quad xfi_projected_bounds(quad u, quad v, quad origin, quad rect) {
    const footprint f = {u, v, origin};
    const xfi_plane p = footprint_plane(f);
    quad bounds;
    if (bounds_of_corners(&bounds, (xfi_ray){p.u.x, p.v.x, p.origin.x}, (xfi_ray){p.u.y, p.v.y, p.origin.y},
                          (xfi_ray){p.u.w, p.v.w, p.origin.w}, rect))
        return bounds;
    return clipped_bounds(f, quad_to_rect(rect));
}

xf_rect xf_transform_rect(const xf_mat4 *m, xf_rect rect) {
    return quad_to_rect(footprint_bounds(footprint_of(m), quad_of_rect(rect)));
}
