/* Finding the slots of many handles. */
#ifndef XF_TREE_BATCH_H
#define XF_TREE_BATCH_H

#include "tree/tree.h"

enum { BATCH_BLOCK = 256 };

/* The slot of the first of some handles if they are a stretch of the storage order, and otherwise NO_SLOT. */
XF_INLINE uint32_t stretch_start(const xf_tree *tree, const xf_layer *layers, size_t count) {
    const uint32_t first = slot_of(tree, layers[0]);
    if (!first || !tree->flat || first + count > tree->flat_end) return NO_SLOT;
    const xf_layer *stored = tree->at.handle + first;
    return layers == stored || memcmp(layers, stored, count * sizeof *layers) == 0 ? first : NO_SLOT;
}

XF_INLINE size_t block_size(size_t done, size_t count) {
    return count - done < BATCH_BLOCK ? count - done : BATCH_BLOCK;
}

#endif
