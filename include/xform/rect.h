/** @file
 *  Axis-aligned rectangles. One with min = max is a line or a point, and is not empty. Every empty result is
 *  xf_rect_empty(). */
#ifndef XFORM_RECT_H
#define XFORM_RECT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the empty rectangle with min = +infinity and max = -infinity. */
XF_API xf_rect xf_rect_empty(void);

/** Whether min > max on either axis, or a side is NaN. */
XF_API bool xf_rect_is_empty(xf_rect rect);

/** Whether the point is in [min.x, max.x) x [min.y, max.y), so that rectangles which share a side share no point. */
XF_API bool xf_rect_contains(xf_rect rect, xf_vec2 point);

/** Returns the smallest rectangle around both. An empty one adds nothing. */
XF_API xf_rect xf_rect_union(xf_rect a, xf_rect b);

/** Returns the part that is in both. */
XF_API xf_rect xf_rect_intersection(xf_rect a, xf_rect b);

/** Returns the smallest rectangle around rect whose sides are whole numbers: the pixels that it touches. */
XF_API xf_rect xf_rect_round_out(xf_rect rect);

/** Returns the bounds, after division by w, of the part of a rectangle in the plane z = 0 that has w > 0. Where the
 *  rectangle passes behind the eye, the sides towards which it runs off are infinite and the others are exact. The
 *  result is empty if rect is, if all of it is behind the eye, or if an element of m that acts on it is not finite. */
XF_API xf_rect xf_transform_rect(const xf_mat4 *m, xf_rect rect);

#ifdef __cplusplus
}
#endif
#endif
