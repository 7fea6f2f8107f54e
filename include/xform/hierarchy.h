/** @file
 *  Hierarchies in the caller's own arrays, such as a skeleton or the nodes of a glTF file. parents[i] is the index of
 *  node i's parent, or -1 if it has none. */
#ifndef XFORM_HIERARCHY_H
#define XFORM_HIERARCHY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Sets world[i] = world[parents[i]] * local[i], or root * local[i] where parents[i] is -1. root may be NULL for the
 *  identity, and world may equal local. Returns XF_ERR_ARGUMENT unless each parents[i] is -1 or an index less than i;
 *  xf_hierarchy_order() finds such an order. */
XF_API xf_status xf_propagate(xf_mat4 *world, const xf_mat4 *root, const xf_mat4 *local, const int32_t *parents,
                              size_t count);

/** Does xf_propagate() with each local matrix given as a translation, rotation and scale. */
XF_API xf_status xf_propagate_trs(xf_mat4 *world, const xf_mat4 *root, const xf_trs *local, const int32_t *parents,
                                  size_t count);

/** Finds an order in which parents come before their children, in time proportional to count at any depth.
 *  Node order[k] goes to place k, and sorted_parents[k] is the place of its parent, ready for xf_propagate(). A node
 *  moves only to get ahead of a descendant, so an array that is in such an order keeps it.
 *
 *  sorted_parents may be NULL, or equal to parents; order must be an array of its own. Returns XF_ERR_ARGUMENT for a
 *  parent below -1 or past the end, XF_ERR_CYCLE if a node is its own ancestor, and XF_ERR_LIMIT if count is above
 *  INT32_MAX. It is the one call outside the tree that allocates, and so can return XF_ERR_MEMORY. */
XF_API xf_status xf_hierarchy_order(int32_t *order, int32_t *sorted_parents, const int32_t *parents, size_t count);

#ifdef __cplusplus
}
#endif
#endif
