/* The end of a frame, and what it reports. */
#include <xform/rect.h>

#include "tree/damage.h"

xf_status xf_tree_update(xf_tree *tree) {
    xfi_marks *marks = &tree->at.marks;
    xfi_refresh(tree);
    for (uint32_t word; (word = summary_take(&marks->reported)) != NO_WORD;) marks->words[word][MARK_REPORTED] = 0;
    for (uint32_t word; (word = summary_take(&marks->changed)) != NO_WORD;) {
        uint64_t *words = marks->words[word];
        if (tree->track_damage) xfi_damage_new(tree, word, words[MARK_CHANGED] | words[MARK_REPAINT]);
        words[MARK_REPORTED] = words[MARK_CHANGED];
        words[MARK_CHANGED] = words[MARK_REPAINT] = 0;
        summary_add(&marks->reported, word);
    }
    if (tree->track_damage) tree->damage = tree->pending_damage, tree->pending_damage = xf_rect_empty();
    return XF_OK;
}

size_t xf_tree_changed(const xf_tree *tree, xf_layer *out, size_t capacity) {
    const xfi_marks *marks = &tree->at.marks;
    size_t count = 0;
    for (uint32_t word = 0; (word = summary_next(&marks->reported, word)) != NO_WORD; word++) {
        const xf_layer *handles = tree->at.handle + (size_t)word * 64;
        uint64_t bits = marks->words[word][MARK_REPORTED];
        if (bits == UINT64_MAX && count + 64 <= capacity) {
            memcpy(out + count, handles, 64 * sizeof *out);
            count += 64;
            continue;
        }
        for (; bits && count < capacity; bits &= bits - 1) out[count++] = handles[xf_lowest_bit(bits)];
        if (bits) count += xf_bit_count(bits);
    }
    return count;
}
