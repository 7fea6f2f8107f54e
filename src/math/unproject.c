/* The points whose clip coordinate k, over w, equals some value form a plane: row k minus value times row 3. A ray is
 * where two such planes meet and a point is where three do, so a usual camera needs no inverse. */
#include "base/precise.h"
#include "math/viewport.h"
#include "math/wide.h"

#include <xform/project.h>

typedef struct plane {
    dvec3 normal;
    double offset;
} plane;

/* Positive where the coordinate is greater than value. */
XF_INLINE plane plane_at(const xf_mat4 *m, size_t row, double value) {
    return (plane){dvec3_sub(row_of(m, row), dvec3_scale(row_of(m, 3), value)), m->m[12 + row] - m->m[15] * value};
}

/* A point, its w in clip space (of which only the sign matters), and the direction in which only its depth grows. */
typedef struct solution {
    dvec3 point, deeper;
    double w;
} solution;

static XF_COLD xf_status solve_by_inverse(solution *out, const xf_mat4 *m, dvec3 at) {
    if (!mat4_is_finite(m) || !isfinite(at.x + at.y + at.z)) return XF_ERR_ARGUMENT;
    xfi_dmat4 inverse = xfi_dmat4_from_float(m);
    if (!xfi_dmat4_inverse(&inverse, &inverse)) return XF_ERR_SINGULAR;
    if (dvec3_is_zero(plane_at(m, 2, at.z).normal)) return XF_ERR_ARGUMENT; /* an infinite far plane */

    /* The line through the pixel is on + depth * along, in homogeneous coordinates. */
    const double *e = inverse.m, *along = e + 8;
    double on[4];
    for (size_t k = 0; k < 4; k++) on[k] = e[k] * at.x + e[4 + k] * at.y + e[12 + k];
    const dvec3 base = {on[0], on[1], on[2]}, step = {along[0], along[1], along[2]};
    out->w = on[3] + along[3] * at.z;
    out->point = dvec3_scale(dvec3_add(base, dvec3_scale(step, at.z)), 1 / out->w);
    const dvec3 deeper = dvec3_sub(dvec3_scale(step, on[3]), dvec3_scale(base, along[3]));
    out->deeper =
        dvec3_scale(deeper, 1 / (fabs(deeper.x) + fabs(deeper.y) + fabs(deeper.z))); /* so that it can be squared */
    return XF_OK;
}

/* Finds the point that lands at these clip coordinates over w. */
XF_INLINE xf_status solve(xf_vec3 *point, dvec3 *deeper, const xf_mat4 *m, dvec3 at) {
    const plane a = plane_at(m, 0, at.x), b = plane_at(m, 1, at.y), c = plane_at(m, 2, at.z);
    const dvec3 ab = dvec3_cross(a.normal, b.normal);
    const dvec3 mixed = dvec3_sub(dvec3_scale(b.normal, a.offset), dvec3_scale(a.normal, b.offset));
    const double volume = dvec3_dot(ab, c.normal);
    const dvec3 p = dvec3_scale(dvec3_sub(dvec3_cross(c.normal, mixed), dvec3_scale(ab, c.offset)), 1 / volume);
    solution found = {p, dvec3_scale(ab, copysign(1, volume)), dvec3_dot(row_of(m, 3), p) + m->m[15]};

    /* A singular matrix, or rows in very different units, show as planes that hardly meet or as a w that cancels. */
    const double sizes = dvec3_length2(a.normal) * dvec3_length2(b.normal) * dvec3_length2(c.normal);
    if (XF_UNLIKELY(!(volume * volume > 0x1p-30 * sizes && found.w > 0x1p-15 * fabsf(m->m[15])))) {
        solution precise;
        const xf_status status = solve_by_inverse(&precise, m, at);
        if (status != XF_OK) return status;
        found = precise;
    }
    const quad rounded = dvec3_to_quad(found.point, 0);
    if (!(found.w > 0) || !quad_all(quad_is_finite(rounded))) return XF_ERR_ARGUMENT;
    *point = quad_to_vec3(rounded);
    *deeper = found.deeper;
    return XF_OK;
}

XF_INLINE dvec3 from_window(const xfi_window_map *map, xf_vec3 window) {
    const xf_vec3 scale = map->scale, offset = map->offset;
    return (dvec3){((double)window.x - offset.x) / scale.x, ((double)window.y - offset.y) / scale.y,
                   ((double)window.z - offset.z) / scale.z};
}

xf_status xf_unproject(xf_vec3 *out, const xf_mat4 *view_projection, const xf_viewport *viewport, xf_vec3 window,
                       uint32_t flags) {
    xfi_window_map map;
    if (!xfi_window_map_of(&map, viewport, flags)) return XF_ERR_ARGUMENT;
    dvec3 deeper;
    return solve(out, &deeper, view_projection, from_window(&map, window));
}

xf_status xf_pick_ray(xf_ray *out, const xf_mat4 *view_projection, const xf_viewport *viewport, xf_vec2 pixel,
                      uint32_t flags) {
    xfi_window_map map;
    if (!xfi_window_map_of(&map, viewport, flags)) return XF_ERR_ARGUMENT;
    const bool reversed = flags & XF_DEPTH_REVERSED;
    dvec3 deeper;
    const xf_status status =
        solve(&out->origin, &deeper, view_projection, from_window(&map, (xf_vec3){pixel.x, pixel.y, reversed ? 1 : 0}));
    if (status == XF_OK) out->direction = dvec3_round(dvec3_unit(reversed ? dvec3_negate(deeper) : deeper));
    return status;
}
