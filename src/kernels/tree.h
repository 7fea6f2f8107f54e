/* The formulas of a layer's matrices, which the tree's kernels and its single reads share. */
#ifndef XF_KERNELS_TREE_H
#define XF_KERNELS_TREE_H

/* Rows of a - B * a, given those of the first two columns of B and of the identity. */
XF_INLINE xv anchor_shift(xv x, xv y, xv unit_x, xv unit_y, xv a_x, xv a_y) {
    return xv_add(xv_mul(xv_sub(unit_x, x), a_x), xv_mul(xv_sub(unit_y, y), a_y));
}

/* Where the anchor moves nothing, the position keeps its bits. */
XF_INLINE xv shifted(xv position, xv shift) {
    return xv_select(xv_less(xv_set(0), xv_abs(shift)), xv_add(position, shift), position);
}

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
