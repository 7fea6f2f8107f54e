#include "base/plane.h"

#include <float.h>

/* How far a point is along one axis, times the determinant of the axes and the point. The point meets the origin
 * first, which is their difference without perspective, so nothing is lost far from zero or in a thin layer. */
XF_INLINE double offset(xfi_ray at, xfi_ray origin, xfi_ray other_axis) {
    return ray_dot(ray_cross(origin, at), other_axis);
}

/* Rounded to nearest, unless that would put a point just before an edge on the edge. Tiles then leave no cracks. */
XF_INLINE float coordinate(xfi_ray at, xfi_ray origin, xfi_ray axis, xfi_ray other_axis, double determinant,
                           float size) {
    const double exact = offset(at, origin, other_axis) / determinant;
    const float nearest = (float)exact;
    if (XF_UNLIKELY(nearest == 0)) return exact < 0 ? -FLT_MIN : 0;
    if (XF_UNLIKELY(nearest == size) && offset(at, ray_add_scaled(origin, axis, size), other_axis) / determinant < 0)
        return nextafterf(size, 0);
    return nearest;
}

bool xfi_point_on_plane(xf_vec2 *local, const xfi_plane *plane, xf_vec2 size, xf_vec2 point) {
    const xfi_plane p = *plane;
    const xfi_ray at = {point.x, point.y, 1};
    const double determinant = ray_dot(ray_cross(p.u, p.v), at);
    if (!(determinant * plane_orientation(&p) > 0)) return false;

    const xf_vec2 found = {coordinate(at, p.origin, p.u, p.v, determinant, size.x),
                           coordinate(at, p.origin, p.v, p.u, -determinant, size.y)};
    if (!isfinite(found.x) || !isfinite(found.y)) return false;
    *local = found;
    return true;
}

bool xfi_point_on_picture(xf_vec2 *local, const xfi_plane *plane, xf_vec2 size, xf_vec2 point) {
    xf_vec2 found;
    if (!xfi_point_on_plane(&found, plane, size, point)) return false;
    if (!(found.x >= 0 && found.x < size.x && found.y >= 0 && found.y < size.y)) return false;
    *local = found;
    return true;
}
