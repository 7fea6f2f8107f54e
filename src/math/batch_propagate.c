/* Entry points of the kernels for hierarchies in the caller's arrays. */
#include <xform/xform.h>

#include "base/mat4.h"
#include "dispatch/dispatch.h"

static bool parents_come_first(const int32_t *parents, size_t count) {
    for (size_t i = 0; i < count; i++)
        if ((uint32_t)parents[i] + 1 > i) return false; /* -1 wraps to 0, and anything below it to 2^31 or more */
    return true;
}

xf_status xf_propagate(xf_mat4 *world, const xf_mat4 *root, const xf_mat4 *local, const int32_t *parents,
                       size_t count) {
    if (!parents_come_first(parents, count)) return XF_ERR_ARGUMENT;
    const xf_mat4 top = root && count ? *root : mat4_identity; /* a copy, as root may lie in world */
    kernels()->propagate(world, &top, local, parents, count);
    return XF_OK;
}

xf_status xf_propagate_trs(xf_mat4 *world, const xf_mat4 *root, const xf_trs *local, const int32_t *parents,
                           size_t count) {
    if (!parents_come_first(parents, count)) return XF_ERR_ARGUMENT;
    const xf_mat4 top = root && count ? *root : mat4_identity;
    kernels()->propagate_trs(world, &top, local, parents, count);
    return XF_OK;
}
