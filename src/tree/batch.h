/* Finding the slots of many handles. */
#ifndef XF_TREE_BATCH_H
#define XF_TREE_BATCH_H

#include "tree/tree.h"

/* Handles that are next to each other in the storage order, or else some that must be looked up one by one. */
typedef struct stretch {
    uint32_t first; /* the slot of the first, or NO_SLOT in the second case */
    uint32_t count;
} stretch;

static constexpr int MAX_SCATTERED = 64;
static constexpr int MAX_COMPARED = 4096;

XF_INLINE stretch scattered(size_t count) {
    return (stretch){NO_SLOT, count < MAX_SCATTERED ? (uint32_t)count : MAX_SCATTERED};
}

/* The first stretch of at least one handle. */
XF_INLINE stretch next_stretch(const xf_tree *tree, const xf_layer *layers, size_t count) {
    const uint32_t first = slot_of(tree, layers[0]), some = scattered(count).count;
    if (!first || !tree->flat) return scattered(count);

    const xf_layer *stored = tree->at.handle + first;
    const uint32_t most = count < tree->flat_end - first ? (uint32_t)count : tree->flat_end - first;
    if (layers == stored) return (stretch){first, most};
    uint32_t same = 0;
    while (same + some <= most && same < MAX_COMPARED &&
           layers[same + some - 1].index == stored[same + some - 1].index &&
           memcmp(layers + same, stored + same, some * sizeof *layers) == 0)
        same += some;
    return same ? (stretch){first, same} : scattered(count);
}

#endif
