/* A query's stand-in for the atlas in a tree that has none: one pass over the stored worlds, which must be current.
 * These return a byte for each slot, which is set if the slot or a descendant may be in the answer. The bytes borrow
 * the atlas's storage. They return null if so many slots are free that a plain walk is faster. */
#ifndef XF_TREE_SIFT_H
#define XF_TREE_SIFT_H

#include "tree/tree.h"

const unsigned char *xfi_sift_hits(xf_tree *tree, xf_vec2 point);
const unsigned char *xfi_sift_visible(xf_tree *tree, xf_rect viewport);

#endif
