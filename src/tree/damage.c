#include "tree/damage.h"

#include <xform/rect.h>

static void add_bounds(xf_tree *tree, uint32_t slot) {
    xf_mat4 world;
    stored_world(&world, tree, slot);
    tree->pending_damage = xf_rect_union(tree->pending_damage, xf_transform_rect(&world, rect_of(tree, slot)));
}

void xfi_damage_old(xf_tree *tree, uint32_t word, uint64_t bits) {
    uint64_t *shown = &tree->at.marks.words[word][MARK_SHOWN];
    for (uint64_t rest = *shown & bits; rest; rest &= rest - 1) add_bounds(tree, word * 64 + xf_lowest_bit(rest));
    *shown &= ~bits;
}

void xfi_damage_new(xf_tree *tree, uint32_t word, uint64_t changed) {
    uint64_t *words = tree->at.marks.words[word];
    for (uint64_t rest = (changed | words[MARK_REPAINT]) & ~words[MARK_HIDDEN]; rest; rest &= rest - 1) {
        const uint32_t slot = word * 64 + xf_lowest_bit(rest);
        if (!(tree->at.flags[slot] & FLAG_PICTURE)) continue;
        add_bounds(tree, slot);
        words[MARK_SHOWN] |= slot_bit(slot);
    }
    words[MARK_REPAINT] = 0;
}

void xfi_repaint(xf_tree *tree, uint32_t slot) {
    if (!tree->track_damage) return;
    xfi_marks *marks = &tree->at.marks;
    xfi_damage_old(tree, slot / 64, slot_bit(slot));
    put_mark(marks, MARK_REPAINT, slot, true);
    summary_add(&marks->changed, slot / 64);
    put_mark(marks, MARK_HIDDEN, slot,
             tree->at.flags[slot] & XF_LAYER_HIDDEN || has_mark(marks, MARK_HIDDEN, tree->at.parent[slot]));
}

void xfi_repaint_subtree(xf_tree *tree, uint32_t top) {
    if (!tree->track_damage) return;
    for (uint32_t slot = top; slot; slot = next_within(tree, slot, top)) xfi_repaint(tree, slot);
}

xf_status xf_tree_damage(const xf_tree *tree, xf_rect *out) {
    if (!tree->track_damage) return XF_ERR_ARGUMENT;
    *out = tree->damage;
    return XF_OK;
}
