/* World matrices over the caller's arrays. The entry points have checked the parents. */
#include "kernels/product.h"
#include "kernels/trs.h"

static void mat4_from_trs(xf_mat4 *out, const xf_trs *trs, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XV_LANES, trs_to_mat4_block(out + i, trs + i, n));
}

XF_INLINE void propagate_range(xf_mat4 *world, const xf_mat4 *root, const xf_mat4 *local, const int32_t *parents,
                               size_t first, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const int32_t parent = parents[first + i];
        mat4_product(world + first + i, parent < 0 ? root : world + parent, local + i);
    }
}

static void propagate(xf_mat4 *world, const xf_mat4 *root, const xf_mat4 *local, const int32_t *parents, size_t count) {
    propagate_range(world, root, local, parents, 0, count);
}

static void propagate_trs(xf_mat4 *world, const xf_mat4 *root, const xf_trs *local, const int32_t *parents,
                          size_t count) {
    enum { RUN = 16 }; /* short, so that composing one run overlaps the last one's waits for parents */
    _Alignas(64) xf_mat4 matrices[RUN];
    XF_FOR_BLOCKS(i, n, count, RUN, {
        mat4_from_trs(matrices, local + i, n);
        propagate_range(world, root, matrices, parents, i, n);
    });
}
