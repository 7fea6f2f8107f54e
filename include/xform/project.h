/** @file
 *  Between the world and a window. Window coordinates are those of xf_mat4_viewport(): pixels, and depth from 0 to 1.
 *  flags are the ones that built the projection. What xf_mat4_viewport() refuses is XF_ERR_ARGUMENT here too. */
#ifndef XFORM_PROJECT_H
#define XFORM_PROJECT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The points origin + t * direction, for t >= 0. */
typedef struct xf_ray {
    xf_vec3 origin;    /**< Where it starts. */
    xf_vec3 direction; /**< Of length 1. */
} xf_ray;

/** Finds where a point lands in the window, inside the viewport or not. Returns XF_ERR_ARGUMENT if it is not in front
 *  of the eye (w > 0) or the result is not finite. */
XF_API xf_status xf_project(xf_vec3 *out, const xf_mat4 *view_projection, const xf_viewport *viewport, xf_vec3 point,
                            uint32_t flags);

/** Does xf_project() for each point. One that fails gives zeros and a false ok[i] (ok may be NULL); returns how many
 *  did. A bad viewport or flag fails them all. out may equal in. */
XF_API size_t xf_project_batch(xf_vec3 *out, bool *ok, const xf_mat4 *view_projection, const xf_viewport *viewport,
                               const xf_vec3 *in, size_t count, uint32_t flags);

/** Finds the point that lands at the window coordinates. view_projection is the matrix itself, not its inverse.
 *  Returns XF_ERR_SINGULAR if it has no inverse, and XF_ERR_ARGUMENT if a value is not finite or no finite point in
 *  front of the eye lands there, as on an infinite far plane. */
XF_API xf_status xf_unproject(xf_vec3 *out, const xf_mat4 *view_projection, const xf_viewport *viewport, xf_vec3 window,
                              uint32_t flags);

/** Finds the ray of points that land on a pixel position, from the near plane towards the far one. It works for
 *  parallel projections and infinite far planes too. The errors are those of xf_unproject(). */
XF_API xf_status xf_pick_ray(xf_ray *out, const xf_mat4 *view_projection, const xf_viewport *viewport, xf_vec2 pixel,
                             uint32_t flags);

#ifdef __cplusplus
}
#endif
#endif
