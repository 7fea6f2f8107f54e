/* Adding, removing and moving layers. */
#include "tree/change.h"
#include "tree/damage.h"
#include "tree/relative.h"
#include "tree/storage.h"

static void set_next(xf_tree *tree, uint32_t slot, uint32_t next) {
    xfi_marks *marks = &tree->at.marks;
    tree->at.links[slot].next = next;
    put_mark(marks, MARK_SEAM, slot,
             has_mark(marks, MARK_ATTACHED, slot) && next && !has_mark(marks, MARK_ATTACHED, next));
}

static void count_edit(xf_tree *tree) {
    tree->flat = false;
    tree->edits++;
}

static void link_loose(xf_tree *tree, uint32_t slot, uint32_t parent, uint32_t before) {
    xfi_links *links = tree->at.links;
    const uint32_t first = links[parent].first_child;
    const uint32_t after = before ? before : first ? first : slot; /* the one whose `previous` will be this slot */
    links[slot].previous = first ? links[after].previous : slot;
    links[slot].next = before;
    if (before == first)
        links[parent].first_child = slot;
    else
        set_next(tree, links[slot].previous, slot);
    links[after].previous = slot;
    tree->at.parent[slot] = parent;
    put_mark(&tree->at.marks, MARK_ADOPTIVE, parent, true);
    count_edit(tree);
    if (has_atlas(tree)) xfi_atlas_join(tree, slot);
}

static void unlink_slot(xf_tree *tree, uint32_t slot) {
    if (has_atlas(tree)) xfi_atlas_leave(tree, slot);
    xfi_links *links = tree->at.links;
    const uint32_t parent = tree->at.parent[slot], first = links[parent].first_child;
    const uint32_t previous = links[slot].previous, next = links[slot].next;
    links[next ? next : first].previous = previous;
    if (slot == first)
        links[parent].first_child = next;
    else
        set_next(tree, previous, next);
    put_mark(&tree->at.marks, MARK_ATTACHED, slot, false);
    put_mark(&tree->at.marks, MARK_SEAM, slot, false);
}

static xf_status add(xf_tree *tree, xf_layer parent, uint8_t flags, xf_vec2 size, xf_layer *out) {
    const uint32_t parent_slot = slot_of(tree, parent);
    if (!parent_slot) return XF_ERR_HANDLE;
    if (!is_size(size)) return XF_ERR_ARGUMENT;
    uint32_t slot;
    const xf_status status = xfi_take_slot(tree, &slot);
    if (status != XF_OK) return status;

    xfi_reset_slot(tree, slot, parent_slot);
    tree->at.flags[slot] = flags;
    tree->at.shape[slot].size = size;
    link_loose(tree, slot, parent_slot, NO_SLOT);
    xfi_reclassify(tree, slot);
    xfi_repaint(tree, slot);
    if (out) *out = tree->at.handle[slot];
    return XF_OK;
}

xf_status xf_tree_add_transform(xf_tree *tree, xf_layer parent, xf_layer *out) {
    return add(tree, parent, 0, (xf_vec2){0, 0}, out);
}

xf_status xf_tree_add_picture(xf_tree *tree, xf_layer parent, xf_vec2 size, xf_layer *out) {
    return add(tree, parent, FLAG_PICTURE, size, out);
}

xf_status xf_layer_remove(xf_tree *tree, xf_layer layer) {
    const uint32_t top = slot_of(tree, layer);
    if (!top) return XF_ERR_HANDLE;
    if (top == ROOT_SLOT) return XF_ERR_ARGUMENT;

    xfi_repaint_subtree(tree, top);
    unlink_slot(tree, top);
    /* Children go first, so that the layers that take these slots next have parents before children. */
    for (uint32_t slot = top;;) {
        while (tree->at.links[slot].first_child) slot = tree->at.links[slot].first_child;
        const uint32_t parent = tree->at.parent[slot], next = tree->at.links[slot].next;
        xfi_free_slot(tree, slot);
        count_edit(tree);
        if (slot == top) return XF_OK;
        tree->at.links[parent].first_child = next;
        slot = parent;
    }
}

/* The way up from a descendant is no longer than the subtree is large, so the shorter of the two bounds the search. */
static bool is_within(const xf_tree *tree, uint32_t slot, uint32_t top) {
    for (uint32_t counted = top; slot && counted;
         slot = tree->at.parent[slot], counted = next_within(tree, counted, top))
        if (slot == top) return true;
    return false;
}

static xf_status keep_world(xf_tree *tree, uint32_t slot, uint32_t parent) {
    xf_vec3 position;
    xf_mat4 matrix;
    /* Double can invert a world that has overflowed in float, but nothing below it would be finite. */
    xfi_world(&matrix, tree, parent);
    if (!mat4_is_finite(&matrix) || !xfi_keep_world(&position, &matrix, tree, slot, parent)) return XF_ERR_SINGULAR;
    const xf_status status = store_matrix(tree, slot, &matrix);
    if (status == XF_OK) tree->at.trs[slot].translation = position;
    return status;
}

xf_status xf_layer_move(xf_tree *tree, xf_layer layer, xf_layer parent, xf_layer before, xf_keep keep) {
    const uint32_t slot = slot_of(tree, layer), parent_slot = slot_of(tree, parent),
                   before_slot = slot_of(tree, before);
    if (!slot || !parent_slot || (!before_slot && (before.index || before.generation))) return XF_ERR_HANDLE;
    if (slot == ROOT_SLOT || (keep != XF_KEEP_LOCAL && keep != XF_KEEP_WORLD)) return XF_ERR_ARGUMENT;
    const bool same_parent = parent_slot == tree->at.parent[slot];
    if (!same_parent && is_within(tree, parent_slot, slot)) return XF_ERR_CYCLE;
    if (before_slot && tree->at.parent[before_slot] != parent_slot) return XF_ERR_ARGUMENT;
    if (keep == XF_KEEP_WORLD) {
        const xf_status status = keep_world(tree, slot, parent_slot);
        if (status != XF_OK) return status;
    }
    if (same_parent && (before_slot == slot || before_slot == tree->at.links[slot].next)) return XF_OK;

    unlink_slot(tree, slot);
    link_loose(tree, slot, parent_slot, before_slot);
    if (!same_parent) xfi_reclassify(tree, slot);
    xfi_repaint_subtree(tree, slot);
    return XF_OK;
}
