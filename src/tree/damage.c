#include "tree/damage.h"

#include "tree/on_screen.h"

static void add_bounds(xf_tree *tree, uint32_t word, uint64_t bits) {
    quad all = outwards(quad_load((const float *)&tree->pending_damage));
    for (; bits; bits &= bits - 1) {
        const uint32_t slot = word * 64 + xf_lowest_bit(bits);
        all = xv_max(all, outwards(footprint_bounds(stored_footprint(tree, slot), sides_of(tree, slot))));
    }
    /* Which of two equal zeros wins depends on the order of the slots; adding zero makes both positive. */
    quad_store((float *)&tree->pending_damage, xv_add(outwards(all), xv_set(0)));
}

void xfi_damage_old(xf_tree *tree, uint32_t word, uint64_t bits) {
    uint64_t *shown = &tree->at.marks.words[word][MARK_SHOWN];
    if (*shown & bits) add_bounds(tree, word, *shown & bits);
    *shown &= ~bits;
}

void xfi_damage_new(xf_tree *tree, uint32_t word, uint64_t changed) {
    uint64_t *words = tree->at.marks.words[word];
    const uint64_t shown = (changed | words[MARK_REPAINT]) & words[MARK_DRAWN];
    add_bounds(tree, word, shown);
    words[MARK_SHOWN] |= shown;
    words[MARK_REPAINT] = 0;
}

void xfi_repaint(xf_tree *tree, uint32_t slot) {
    if (!tree->track_damage) return;
    xfi_marks *marks = &tree->at.marks;
    xfi_damage_old(tree, slot / 64, slot_bit(slot));
    put_mark(marks, MARK_REPAINT, slot, true);
    summary_add(&marks->changed, slot / 64);
    const uint32_t flags = tree->at.flags[slot];
    const bool hidden = flags & XF_LAYER_HIDDEN || has_mark(marks, MARK_HIDDEN, tree->at.parent[slot]);
    put_mark(marks, MARK_HIDDEN, slot, hidden);
    put_mark(marks, MARK_DRAWN, slot, !hidden && flags & FLAG_PICTURE);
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
