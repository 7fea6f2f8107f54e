/* The world matrix of one layer, whether or not the tree is up to date. */
#include "tree/tree.h"

static XF_NOINLINE void world_in_stale_tree(xf_mat4 *out, xf_tree *tree, uint32_t slot) {
    uint32_t *parents = tree->at.parent;
    uint32_t current = slot; /* the lowest of the slot and its ancestors whose stored world is right */
    size_t steps = 0;
    for (uint32_t above = slot; above; above = parents[above], steps++)
        if (has_mark(&tree->at.marks, MARK_STALE, above)) current = parents[above];
    const bool is_deep = steps > 64;

    /* The way back down needs no stack: the links are reversed on the way up, and put right on the way down. */
    uint32_t below = NO_SLOT;
    while (slot != current) {
        const uint32_t parent = parents[slot];
        parents[slot] = below;
        below = slot, slot = parent;
    }
    stored_world(out, tree, current);
    while (below) {
        const uint32_t next = parents[below];
        parents[below] = slot;
        slot = below, below = next;
        xfi_child_world(out, tree, slot, out);
        steps += 8; /* as long as a refresh takes for that many layers */
    }
    tree->climbed += steps;
    if (is_deep) tree->credit += steps;
}

void xfi_world(xf_mat4 *out, xf_tree *tree, uint32_t slot) {
    if (tree->stale)
        world_in_stale_tree(out, tree, slot);
    else
        stored_world(out, tree, slot);
}

xf_status xf_layer_world(xf_tree *tree, xf_layer layer, xf_mat4 *out) {
    const uint32_t slot = slot_to_read(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    xfi_world(out, tree, slot);
    return XF_OK;
}
