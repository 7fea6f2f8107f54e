/* Batches of boxes, each through its own matrix. */
#include "base/clip.h"
#include "kernels/box.h"

static XF_NOINLINE void boxes_singly(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t n) {
    for (size_t i = 0; i < n; i++)
        if (!try_boxes(out + i, m + i, in + i, 1)) out[i] = xfi_clipped_bounds(m + i, in[i]);
}

static void boxes(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS,
                  if (XF_UNLIKELY(!try_boxes(out + i, m + i, in + i, n))) boxes_singly(out + i, m + i, in + i, n));
}
