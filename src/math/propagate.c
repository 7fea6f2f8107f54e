/* Entry points of the kernels for hierarchies in the caller's arrays. */
#include <simde/x86/sse2.h>
#include <xform/xform.h>

#include "base/mat4.h"
#include "dispatch/dispatch.h"

/* A parent is sound if neither parent + 1 nor i - (parent + 1) is negative. */
XF_INLINE bool parents_come_first(const int32_t *parents, size_t count) {
    simde__m128i signs = simde_mm_setzero_si128(), index = simde_mm_setr_epi32(0, 1, 2, 3);
    size_t i = 0;
    XF_UNROLL_TWICE
    for (const size_t whole = (count < INT32_MAX ? count : INT32_MAX) / 4 * 4; i < whole; i += 4) {
        const simde__m128i after = simde_mm_add_epi32(simde_mm_loadu_si128(parents + i), simde_mm_set1_epi32(1));
        signs = simde_mm_or_si128(signs, simde_mm_or_si128(after, simde_mm_sub_epi32(index, after)));
        index = simde_mm_add_epi32(index, simde_mm_set1_epi32(4));
    }
    for (; i < count; i++)
        if (parents[i] != -1 && (parents[i] < 0 || (size_t)parents[i] >= i)) return false;
    return !simde_mm_movemask_ps(simde_mm_castsi128_ps(signs));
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
