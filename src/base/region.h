#ifndef XF_BASE_REGION_H
#define XF_BASE_REGION_H

#include "base/plane.h"

/* The bounds of a rectangle's image on a plane: of the points p for which front . p and the image's w are positive.
 * Sides may be infinite, going in and coming out. */
xf_rect xfi_bounds_on_plane(const xfi_plane_inverse *map, xfi_ray front, xf_rect rect);

#endif
