/* The end of a frame, and what it reports. */
#include <xform/rect.h>

#include "tree/damage.h"

static void forget_report(xfi_marks *marks) {
    xfi_summary *reported = &marks->reported;
    for (uint32_t at = reported->first; at < reported->end; at++) {
        for (uint64_t rest = reported->words[at]; rest; rest &= rest - 1)
            marks->words[at * 64 + xf_lowest_bit(rest)][MARK_REPORTED] = 0;
        reported->words[at] = 0;
    }
    reported->first = NO_WORD, reported->end = 0;
}

static void report_changes(xf_tree *tree) {
    xfi_marks *marks = &tree->at.marks;
    const xfi_summary changed = marks->changed;
    for (uint32_t at = changed.first; at < changed.end; at++) {
        for (uint64_t rest = changed.words[at]; rest; rest &= rest - 1) {
            const uint32_t word = at * 64 + xf_lowest_bit(rest);
            uint64_t *words = marks->words[word];
            if (XF_UNLIKELY(tree->track_damage)) xfi_damage_new(tree, word, words[MARK_CHANGED]);
            words[MARK_REPORTED] = words[MARK_CHANGED];
            words[MARK_CHANGED] = 0;
        }
    }
    marks->changed = marks->reported;
    marks->reported = changed;
}

xf_status xf_tree_update(xf_tree *tree) {
    const xfi_marks *marks = &tree->at.marks;
    if (!tree->stale && !marks->changed.end && !marks->reported.end && !tree->track_damage) return XF_OK;
    xfi_refresh(tree);
    forget_report(&tree->at.marks);
    report_changes(tree);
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
