#include "base/clip.h"
#include "math/lanes.h"

#include "kernels/affine2.h"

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

/* Returns false unless all four corners are in front of the eye and land at finite points. */
static bool projected_corners(xf_rect *bounds, const float *m, xf_rect rect) {
    const double xs[2] = {rect.min.x, rect.max.x}, ys[2] = {rect.min.y, rect.max.y};
    *bounds = EMPTY;
    XF_UNROLL
    for (size_t corner = 0; corner < 4; corner++) {
        const double x = xs[corner & 1], y = ys[corner >> 1], w = m[3] * x + m[7] * y + m[15];
        const xf_vec2 p = {(float)((m[0] * x + m[4] * y + m[12]) / w), (float)((m[1] * x + m[5] * y + m[13]) / w)};
        if (!(w > 0 && w < INFINITY && isfinite(p.x + p.y))) return false;
        *bounds = around(*bounds, (xf_rect){p, p});
    }
    return true;
}

static XF_NOINLINE xf_rect transform_any_rect(const float *m, xf_rect rect) {
    xf_rect bounds;
    if (is_empty(rect)) return EMPTY;
    if (projected_corners(&bounds, m, rect)) return bounds;

    const xf_mat4 planar = {{m[0], m[1], 0, m[3], m[4], m[5], 0, m[7], 0, 0, 0, 0, m[12], m[13], 0, m[15]}};
    const xf_box box = xfi_clipped_bounds(&planar, (xf_box){{rect.min.x, rect.min.y, 0}, {rect.max.x, rect.max.y, 0}});
    return (xf_rect){{box.min.x, box.min.y}, {box.max.x, box.max.y}};
}

xf_rect xf_transform_rect(const xf_mat4 *m, xf_rect rect) {
    if (m->m[3] == 0 && m->m[7] == 0 && m->m[15] == 1) {
        const quad linear = quad_low_halves(column_quad(m, 0), column_quad(m, 1));
        const affine2_mover mover = affine2_mover_from(linear, XV_SWIZZLE(column_quad(m, 3), 0, 1, 0, 1));
        const quad sides = quad_of_rect(rect), bounds = affine2_bounds(&mover, sides);
        if (XF_LIKELY(quad_all(rect_is_sound(sides, bounds)))) return quad_to_rect(bounds);
    }
    return transform_any_rect(m->m, rect);
}
