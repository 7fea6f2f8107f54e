#ifndef XF_MATH_VIEWPORT_H
#define XF_MATH_VIEWPORT_H

#include "base/compiler.h"
#include "kernels/table.h"

#include <float.h>
#include <math.h>
#include <xform/camera.h>

static constexpr int XFI_CAMERA_FLAGS = XF_DEPTH_ZERO_TO_ONE | XF_DEPTH_REVERSED | XF_LEFT_HANDED | XF_FLIP_Y;

/* Returns false for a bad viewport or an unknown flag. */
XF_INLINE bool xfi_window_map_of(xfi_window_map *map, const xf_viewport *viewport, uint32_t flags) {
    const float half_width = 0.5F * viewport->width, half_height = 0.5F * viewport->height;
    const bool flip = viewport->y_down != ((flags & XF_FLIP_Y) != 0);
    const float depth_scale = flags & XF_DEPTH_ZERO_TO_ONE ? 1 : 0.5F;
    map->scale = (xf_vec3){half_width, flip ? -half_height : half_height, depth_scale};
    map->offset = (xf_vec3){viewport->x + half_width, viewport->y + half_height, 1 - depth_scale};
    return flags <= XFI_CAMERA_FLAGS && half_width > 0 && half_height > 0 && fabsf(map->offset.x) <= FLT_MAX &&
           fabsf(map->offset.y) <= FLT_MAX;
}

/* The clip-space depth of the near plane; with XF_DEPTH_REVERSED flipped, of the far one. A macro, for tables. */
#define XFI_NEAR_DEPTH(flags) ((flags) & XF_DEPTH_REVERSED ? 1 : (flags) & XF_DEPTH_ZERO_TO_ONE ? 0 : -1)

#endif
