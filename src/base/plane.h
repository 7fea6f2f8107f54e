/* A layer's plane as the world sees it: the 3x3 homography from (u, v, 1) to (x, y, w). It is in double, where the
 * product of two floats is exact and that of any four is in range, so nothing here depends on units. */
#ifndef XF_BASE_PLANE_H
#define XF_BASE_PLANE_H

#include <math.h>
#include <xform/types.h>

#include "base/compiler.h"

/* A point (x / w, y / w), a direction if w is 0, or a line. */
typedef struct xfi_ray {
    double x, y, w;
} xfi_ray;

/* Where the axes and the origin land. */
typedef struct xfi_plane {
    xfi_ray u, v, origin;
} xfi_plane;

/* The rows of the inverse, times the magnitude of the determinant. */
typedef struct xfi_plane_inverse {
    xfi_ray u, v, w;
} xfi_plane_inverse;

XF_INLINE double ray_dot(xfi_ray a, xfi_ray b) { return a.x * b.x + a.y * b.y + a.w * b.w; }
XF_INLINE xfi_ray ray_scale(xfi_ray a, double by) { return (xfi_ray){a.x * by, a.y * by, a.w * by}; }

XF_INLINE xfi_ray ray_add_scaled(xfi_ray a, xfi_ray b, double by) {
    return (xfi_ray){a.x + b.x * by, a.y + b.y * by, a.w + b.w * by};
}

XF_INLINE xfi_ray ray_cross(xfi_ray a, xfi_ray b) {
    return (xfi_ray){a.y * b.w - a.w * b.y, a.w * b.x - a.x * b.w, a.x * b.y - a.y * b.x};
}

XF_INLINE xfi_plane plane_of_columns(const float u[4], const float v[4], const float origin[4]) {
    return (xfi_plane){{u[0], u[1], u[3]}, {v[0], v[1], v[3]}, {origin[0], origin[1], origin[3]}};
}

XF_INLINE xfi_plane plane_of(const xf_mat4 *world) { return plane_of_columns(world->m, world->m + 4, world->m + 12); }

XF_INLINE xfi_ray plane_from_world(const xfi_plane_inverse *inverse, xfi_ray at) {
    return (xfi_ray){ray_dot(inverse->u, at), ray_dot(inverse->v, at), ray_dot(inverse->w, at)};
}

/* A determinant that is no more than rounding is 0, by the rule of xfi_dmat4_inverse(). So is one that is not finite.
 */
XF_INLINE double if_significant(double determinant, double terms) {
    return fabs(determinant) > 0x1p-20 * terms ? determinant : 0;
}

/* The sign of the determinant, or 0 if the plane is collapsed. */
XF_INLINE double plane_orientation(const xfi_plane *plane) {
    const xfi_ray u = plane->u, v = plane->v, origin = plane->origin;
    const double determinant = ray_dot(ray_cross(u, v), origin);
    const double terms = (fabs(u.y * v.w) + fabs(u.w * v.y)) * fabs(origin.x) +
                         (fabs(u.w * v.x) + fabs(u.x * v.w)) * fabs(origin.y) +
                         (fabs(u.x * v.y) + fabs(u.y * v.x)) * fabs(origin.w);
    return if_significant(determinant, terms) != 0 ? copysign(1, determinant) : 0;
}

/* Returns false if the plane is collapsed. */
XF_INLINE bool invert_plane(xfi_plane_inverse *inverse, const xfi_plane *plane) {
    const double orientation = plane_orientation(plane);
    *inverse = (xfi_plane_inverse){ray_scale(ray_cross(plane->v, plane->origin), orientation),
                                   ray_scale(ray_cross(plane->origin, plane->u), orientation),
                                   ray_scale(ray_cross(plane->u, plane->v), orientation)};
    return orientation != 0;
}

/* Finds the point of the plane that lands on a world point with w > 0, and leaves local alone if there is none. It is
 * in [0, size) just if the exact one is. */
bool xfi_point_on_plane(xf_vec2 *local, const xfi_plane *plane, xf_vec2 size, xf_vec2 point);

/* The same, for a point that must be in [0, size). */
bool xfi_point_on_picture(xf_vec2 *local, const xfi_plane *plane, xf_vec2 size, xf_vec2 point);

#endif
