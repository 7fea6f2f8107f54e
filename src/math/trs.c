/* One matrix from a rotation, or from a translation, rotation and scale. */
#include <xform/xform.h>

#include "math/lanes.h"

#include "kernels/four_lanes.h"
#include "kernels/rotation.h"

XF_INLINE xf_mat4 mat4_of_rotation(x4_rotation r, quad last_column) {
    const quad minus = quad_xyz0(r.minus), for_x = XV_SHUFFLE(r.diagonal, r.plus, 0, 0, 2, 2);
    const quad for_y = XV_SHUFFLE(minus, r.diagonal, 2, 3, 1, 2), for_z = XV_SHUFFLE(r.plus, minus, 0, 1, 0, 3);
    return mat4_of_columns(XV_SHUFFLE(for_x, minus, 0, 2, 1, 3), XV_SHUFFLE(for_y, for_z, 0, 2, 0, 3),
                           XV_SHUFFLE(for_z, for_y, 1, 2, 3, 1), last_column);
}

xf_mat4 xf_mat4_rotation(xf_quat rotation) {
    return mat4_of_rotation(rotation_of(quad_of_quat(rotation)), unit_quad(3));
}

xf_mat4 xf_mat4_from_trs(const xf_trs *trs) {
    const float *fields = (const float *)trs;
    const quad scale = quad_load(fields + 6); /* in the last three lanes */
    const x4_rotation r = rotation_of(quad_load(fields + 3));
    const x4_rotation scaled = {xv_mul(r.diagonal, XV_SWIZZLE(scale, 1, 2, 3, 3)),
                                xv_mul(r.plus, XV_SWIZZLE(scale, 2, 3, 1, 1)),
                                xv_mul(r.minus, XV_SWIZZLE(scale, 3, 1, 2, 2))};
    return mat4_of_rotation(scaled, quad_or(quad_xyz0(quad_load(fields)), unit_quad(3)));
}
