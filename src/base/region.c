/* As in clip.c, a rectangle is the cone spanned by its corners and by a direction for each infinite side. Here the map
 * is in double and the cone is first cut by a line, since a point must be in front of the eye on both planes. */
#include "base/region.h"

/* A rectangle has at most five, and a cut adds one for each pair across it. */
static constexpr int MOST_RAYS = 5 + 2 * 3;

typedef struct region {
    xfi_ray rays[MOST_RAYS];
    size_t count;
} region;

/* Sets ends to the distinct finite ends of an interval, or to one point of it, and returns how many there are. */
static size_t finite_ends(double ends[2], float min, float max) {
    if (!(min <= max) || min == INFINITY || max == -INFINITY) return 0;
    ends[0] = isfinite(min) ? min : isfinite(max) ? max : 0;
    ends[1] = max;
    return isfinite(min) && isfinite(max) ? 2 : 1;
}

static void span_rect(region *r, xf_rect rect) {
    double xs[2], ys[2];
    const size_t columns = finite_ends(xs, rect.min.x, rect.max.x), rows = finite_ends(ys, rect.min.y, rect.max.y);
    r->count = 0;
    if (!columns || !rows) return;
    for (size_t i = 0; i < columns; i++)
        for (size_t k = 0; k < rows; k++) r->rays[r->count++] = (xfi_ray){xs[i], ys[k], 1};
    if (isinf(rect.min.x)) r->rays[r->count++] = (xfi_ray){-1, 0, 0};
    if (isinf(rect.max.x)) r->rays[r->count++] = (xfi_ray){1, 0, 0};
    if (isinf(rect.min.y)) r->rays[r->count++] = (xfi_ray){0, -1, 0};
    if (isinf(rect.max.y)) r->rays[r->count++] = (xfi_ray){0, 1, 0};
}

/* A crossing is found as the meeting of two lines, because a mix of two far corners would round the line's offset away.
 */
static void cut(region *kept, const region *r, xfi_ray line) {
    bool any_in_front = false;
    kept->count = 0;
    for (size_t i = 0; i < r->count; i++) {
        const double front = ray_dot(line, r->rays[i]);
        if (front >= 0) kept->rays[kept->count++] = r->rays[i];
        any_in_front |= front > 0;
        for (size_t k = 0; k < r->count && front > 0; k++) {
            const double back = ray_dot(line, r->rays[k]);
            if (back < 0)
                kept->rays[kept->count++] =
                    ray_scale(ray_cross(line, ray_cross(r->rays[k], r->rays[i])), 1 / (front - back));
        }
    }
    if (!any_in_front) kept->count = 0;
}

/* Opens the side towards which a coordinate runs off, if it does, on the way from one ray to another at w <= 0. */
static void open_side(float *min, float *max, xfi_ray row, xfi_ray w_row, xfi_ray front, xfi_ray back) {
    const xfi_ray rows = ray_cross(w_row, row), edge = ray_cross(front, back);
    const double mix = ray_dot(rows, edge),
                 size = fabs(rows.x * edge.x) + fabs(rows.y * edge.y) + fabs(rows.w * edge.w);
    if (mix > 0x1p-40 * size) *max = INFINITY;
    if (mix < -0x1p-40 * size) *min = -INFINITY;
}

XF_INLINE void include(float *min, float *max, double at) {
    if ((float)at < *min) *min = (float)at;
    if ((float)at > *max) *max = (float)at;
}

xf_rect xfi_bounds_on_plane(const xfi_plane_inverse *map, xfi_ray front, xf_rect rect) {
    region whole, r;
    span_rect(&whole, rect);
    cut(&r, &whole, front);

    xfi_ray images[MOST_RAYS];
    for (size_t i = 0; i < r.count; i++) images[i] = plane_from_world(map, r.rays[i]);
    xf_rect bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < r.count; i++) {
        if (!(images[i].w > 0)) continue;
        include(&bounds.min.x, &bounds.max.x, images[i].x / images[i].w);
        include(&bounds.min.y, &bounds.max.y, images[i].y / images[i].w);
        for (size_t k = 0; k < r.count; k++) {
            if (images[k].w > 0) continue;
            open_side(&bounds.min.x, &bounds.max.x, map->u, map->w, r.rays[i], r.rays[k]);
            open_side(&bounds.min.y, &bounds.max.y, map->v, map->w, r.rays[i], r.rays[k]);
        }
    }
    return bounds;
}
