/* One matrix from a rotation, or from a translation, rotation and scale. */
#include <xform/xform.h>

#include "math/axes.h"

xf_mat4 xf_mat4_rotation(xf_quat rotation) {
    quad axes[3];
    axes_of(axes, rotation_of(quad_of_quat(rotation)));
    return mat4_of_columns(axes[0], axes[1], axes[2], unit_quad(3));
}

xf_mat4 xf_mat4_from_trs(const xf_trs *trs) {
    quad axes[3];
    scaled_axes(axes, trs);
    return mat4_of_columns(axes[0], axes[1], axes[2], translation_column(trs));
}
