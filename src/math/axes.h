/* The first three columns of one rotation's matrix, as quads. */
#ifndef XF_MATH_AXES_H
#define XF_MATH_AXES_H

#include "math/lanes.h"

#include "kernels/four_lanes.h"
#include "kernels/rotation.h"

XF_INLINE void axes_of(quad axes[3], x4_rotation r) {
    const quad minus = quad_xyz0(r.minus), for_x = XV_SHUFFLE(r.diagonal, r.plus, 0, 0, 2, 2);
    const quad for_y = XV_SHUFFLE(minus, r.diagonal, 2, 3, 1, 2), for_z = XV_SHUFFLE(r.plus, minus, 0, 1, 0, 3);
    axes[0] = XV_SHUFFLE(for_x, minus, 0, 2, 1, 3);
    axes[1] = XV_SHUFFLE(for_y, for_z, 0, 2, 0, 3);
    axes[2] = XV_SHUFFLE(for_z, for_y, 1, 2, 3, 1);
}

XF_INLINE quad translation_column(const xf_trs *trs) {
    return quad_or(quad_xyz0(quad_load((const float *)trs)), unit_quad(3));
}

/* Those of rotation * scale. */
XF_INLINE void scaled_axes(quad axes[3], const xf_trs *trs) {
    const float *fields = (const float *)trs;
    const quad scale = quad_load(fields + 6); /* in the last three lanes */
    const x4_rotation r = rotation_of(quad_load(fields + 3));
    axes_of(axes, (x4_rotation){xv_mul(r.diagonal, XV_SWIZZLE(scale, 1, 2, 3, 3)),
                                xv_mul(r.plus, XV_SWIZZLE(scale, 2, 3, 1, 1)),
                                xv_mul(r.minus, XV_SWIZZLE(scale, 3, 1, 2, 2))});
}

#endif
