/* What a call must note when it changes a layer. */
#ifndef XF_TREE_CHANGE_H
#define XF_TREE_CHANGE_H

#include "tree/atlas.h"

XF_INLINE void mark_stale(xfi_marks *marks, uint32_t word, uint64_t bits, bool turned) {
    uint64_t *words = marks->words[word];
    summary_add(&marks->stale, word);
    words[MARK_STALE] |= bits;
    if (turned) words[MARK_TURNED] |= bits;
}

/* For the slots of one word whose local matrices have changed: beyond the last column, if turned. */
XF_INLINE void mark_locals_changed(xfi_marks *marks, uint32_t word, uint64_t bits, bool turned) {
    mark_stale(marks, word, bits, turned);
    marks->words[word][MARK_CACHED] &= ~bits;
}

XF_INLINE void count_sets(xf_tree *tree, size_t count) {
    tree->stale = true;
    tree->sets += count;
    tree->climbed = 0;
}

XF_INLINE void mark_transform_set(xf_tree *tree, uint32_t slot, bool turned) {
    mark_locals_changed(&tree->at.marks, slot / 64, slot_bit(slot), turned);
    count_sets(tree, 1);
    if (has_atlas(tree)) xfi_atlas_touch(tree, slot);
}

/* set.c. Gives a slot that has a handle the values of a new transform layer, and no links but to its parent. */
void xfi_reset_slot(xf_tree *tree, uint32_t slot, uint32_t parent);

/* set.c. After a change of its skew, its matrix, its parent or whether that flattens. */
void xfi_reclassify(xf_tree *tree, uint32_t slot);

#endif
