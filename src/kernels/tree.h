/* The formulas of a layer's matrices, which the tree's kernels and its single reads share. */
#ifndef XF_KERNELS_TREE_H
#define XF_KERNELS_TREE_H

#include "kernels/trs.h"

/* Turns T * B into T * T(a) * B * T(-a). Where that moves nothing, the position keeps its bits. */
XF_INLINE void turn_about_anchor(xv m[16], xv a_x, xv a_y) {
    XF_UNROLL
    for (size_t r = 0; r < 3; r++) {
        const xv shift =
            xv_add(xv_mul(xv_sub(xv_set(r == 0), m[r]), a_x), xv_mul(xv_sub(xv_set(r == 1), m[4 + r]), a_y));
        m[12 + r] = xv_select(xv_less(xv_set(0), xv_abs(shift)), xv_add(m[12 + r], shift), m[12 + r]);
    }
}

/* Where float k of an xfi_locals item is in a 4x4 matrix. */
XF_INLINE size_t local_entry(size_t k) { return k / 3 * 4 + k % 3; }

/* The last column of parent * local for an affine local, each of whose twelve floats fills a quad. The parent's last
 * row rides in the fourth lane, so perspective above a layer costs nothing. */
XF_INLINE xq child_origin(const xq parent[4], const xq local[12]) {
    return xq_add(xq_add(xq_mul(parent[0], local[9]), xq_mul(parent[1], local[10])),
                  xq_add(xq_mul(parent[2], local[11]), parent[3]));
}

/* All four columns. child must not be parent. */
XF_INLINE void child_columns(xq child[4], const xq parent[4], const xq local[12]) {
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        child[k] = xq_add(xq_add(xq_mul(parent[0], local[3 * k]), xq_mul(parent[1], local[3 * k + 1])),
                          xq_mul(parent[2], local[3 * k + 2]));
    child[3] = child_origin(parent, local);
}

#endif
