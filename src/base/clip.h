#ifndef XF_BASE_CLIP_H
#define XF_BASE_CLIP_H

#include <xform/types.h>

/* The bounds, after division by w, of the part of m * box that has w > 0: the slow path that is right for every
 * matrix and box, infinite sides included. The result is empty (min = +infinity, max = -infinity) if the box is empty
 * or behind the eye, or if m is not finite. */
xf_box xfi_clipped_bounds(const xf_mat4 *m, xf_box box);

#endif
