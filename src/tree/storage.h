/* A tree's memory: slots, and room for the matrices that layers are given. */
#ifndef XF_TREE_STORAGE_H
#define XF_TREE_STORAGE_H

#include "tree/tree.h"

/* Takes a slot and gives it a handle that no layer has had. Nothing else in it is set, and it has no marks. */
xf_status xfi_take_slot(xf_tree *tree, uint32_t *slot);
void xfi_free_slot(xf_tree *tree, uint32_t slot);

/* Makes sure that xfi_store_matrix() has room. */
xf_status xfi_make_room_for_matrix(xf_tree *tree, uint32_t slot, const xf_mat4 *matrix);
void xfi_store_matrix(xf_tree *tree, uint32_t slot, const xf_mat4 *matrix);

#endif
