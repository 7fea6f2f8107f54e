/* A tree's memory: slots, and room for the matrices that layers are given. */
#ifndef XF_TREE_STORAGE_H
#define XF_TREE_STORAGE_H

#include "math/lanes.h"
#include "tree/tree.h"

/* Takes a slot and gives it a handle that no layer has had. Nothing else in it is set, and it has no marks. */
xf_status xfi_take_slot(xf_tree *tree, uint32_t *slot);
void xfi_free_slot(xf_tree *tree, uint32_t slot);

XF_INLINE bool same_matrix_bits(const xf_mat4 *a, const xf_mat4 *b) {
    xm same[4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) same[k] = quad_same_bits(column_quad(a, k), column_quad(b, k));
    return quad_all(xm_and(xm_and(same[0], same[1]), xm_and(same[2], same[3])));
}

/* Gives a slot that has no matrix of its own a place in the pool, or takes one back. */
xf_status xfi_take_matrix(xf_tree *tree, uint32_t slot);
void xfi_free_matrix(xf_tree *tree, uint32_t slot);

/* The identity takes no room. It is told by its bits, because a getter must give back a -0. */
XF_INLINE xf_status store_matrix(xf_tree *tree, uint32_t slot, const xf_mat4 *matrix) {
    if (same_matrix_bits(matrix, &mat4_identity)) {
        xfi_free_matrix(tree, slot);
        return XF_OK;
    }
    const xf_status status = tree->at.flags[slot] & FLAG_MATRIX ? XF_OK : xfi_take_matrix(tree, slot);
    if (status == XF_OK) tree->matrices.items[details_of(tree, slot)->own].matrix = *matrix;
    return status;
}

#endif
