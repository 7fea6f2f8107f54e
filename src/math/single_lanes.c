/* Single forms of the kernels that give each item one lane. */
#include <xform/xform.h>

#include "base/mat4.h"
#include "scalar/vec.h"

#include "kernels/trs.h"

xf_mat4 xf_mat4_rotation(xf_quat rotation) {
    xf_mat4 m = mat4_identity;
    rotation_entries(m.m, (const float[]){rotation.x, rotation.y, rotation.z, rotation.w});
    return m;
}

xf_mat4 xf_mat4_from_trs(const xf_trs *trs) {
    xf_mat4 m;
    trs_to_mat4_block(&m, trs, 1);
    return m;
}
