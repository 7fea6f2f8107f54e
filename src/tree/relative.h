/* Matrices between layers, in double. */
#ifndef XF_TREE_RELATIVE_H
#define XF_TREE_RELATIVE_H

#include "base/precise.h"
#include "tree/tree.h"

uint32_t xfi_common_ancestor(const xf_tree *tree, uint32_t a, uint32_t b);

/* What xf_layer_to_layer() rounds. Returns false if it is singular. */
bool xfi_relative(xfi_dmat4 *out, const xf_tree *tree, uint32_t from, uint32_t to);

/* The position and own matrix that give a slot its present world under a new parent. Returns false if there are none.
 */
bool xfi_keep_world(xf_vec3 *position, xf_mat4 *matrix, const xf_tree *tree, uint32_t slot, uint32_t parent);

#endif
