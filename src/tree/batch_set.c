/* Setting many layers' transforms. */
#include <xform/tree_batch.h>

#include "base/finite.h"
#include "dispatch/baseline.h"
#include "dispatch/dispatch.h"
#include "tree/batch.h"
#include "tree/change.h"

#include "kernels/trs.h"

/* As all_new_and_finite() in the kernel, for one record as three overlapping quads. */
XF_INLINE bool is_new_and_finite(const xf_trs *stored, const xf_trs *trs) {
    xv change[3];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        change[k] = xv_abs(xv_sub(xv_load((const float *)trs + 3 * k), xv_load((const float *)stored + 3 * k)));
    const xv sum = xv_add(xv_add(change[0], change[1]), change[2]);
    return xm_bits(xv_less(sum, xv_set(INFINITY))) == 15 && xm_bits(xv_less(xv_set(0), sum));
}

/* Stores records and sets MARK_STALE. The rest of the marking is done afterwards, a word at a time where it can be. */
typedef struct setter {
    xf_tree *tree;
    xf_trs *stored;
    uint64_t (*marks)[MARK_COUNT];
    bool *ok;
    size_t failures;
    bool marks_each; /* in a batch too small to pay for a sweep over all the words */
} setter;

XF_INLINE bool set_one(setter *s, uint32_t slot, const xf_trs *trs) {
    if (XF_UNLIKELY(!slot)) return false;
    xf_trs *stored = s->stored + slot;
    if (XF_UNLIKELY(!is_new_and_finite(stored, trs))) {
        if (xfi_same_bits((const float *)stored, (const float *)trs, TRS_FLOATS)) return true;
        if (!xfi_all_finite((const float *)trs, TRS_FLOATS)) return false;
    }
    *stored = *trs;
    if (s->marks_each)
        mark_transform_set(s->tree, slot, true);
    else
        s->marks[slot / 64][MARK_STALE] |= slot_bit(slot);
    return true;
}

XF_INLINE void report(setter *s, bool set) {
    if (s->ok) *s->ok++ = set;
    s->failures += !set;
}

/* Slots that were stale before the batch are taken for its own, which costs them a little time and nothing else. */
static void finish_marking(xf_tree *tree, uint32_t first, uint32_t end) {
    xfi_marks *marks = &tree->at.marks;
    for (uint32_t word = first / 64; word * 64 < end; word++) {
        const uint64_t stale = marks->words[word][MARK_STALE];
        if (!stale) continue;
        mark_locals_changed(marks, word, stale, true);
        count_sets(tree, stale == UINT64_MAX ? 64 : xf_bit_count(stale));
        for (uint64_t rest = stale; rest && has_atlas(tree); rest &= rest - 1)
            xfi_atlas_touch(tree, word * 64 + xf_lowest_bit(rest));
    }
}

XF_INLINE void set_stretch(setter *s, stretch run, const xf_trs *trs) {
    const uint32_t end = run.first + run.count;
    for (uint32_t slot = run.first, step = XFI_TRS_GROUP; slot < end; step = 4 * XFI_TRS_GROUP) {
        /* Up to a whole cache line at first; later, past an item that stopped the kernel, for there are often more. */
        for (const uint32_t to = next_multiple(slot, step, end); slot < to; slot++) report(s, set_one(s, slot, trs++));
        if (slot == end) break;

        const uint32_t to = slot + (uint32_t)kernels()->tree_replace_trs(s->stored + slot, trs, end - slot);
        for (uint32_t word = slot / 64; word * 64 < to; word++)
            s->marks[word][MARK_STALE] |= range_bits(word, slot, to);
        if (s->marks_each) finish_marking(s->tree, slot, to);
        if (s->ok) memset(s->ok, true, to - slot), s->ok += to - slot;
        trs += to - slot, slot = to;
    }
}

XF_INLINE void set_scattered(setter *s, const xf_layer *layers, const xf_trs *trs, size_t count) {
    uint32_t slots[MAX_SCATTERED];
    for (size_t i = 0; i < count; i++) {
        slots[i] = slot_of(s->tree, layers[i]);
        xf_prefetch(&s->stored[slots[i]].scale.z);
    }
    for (size_t i = 0; i < count; i++) report(s, set_one(s, slots[i], trs + i));
}

XF_INLINE size_t set_all(xf_tree *tree, bool *ok, const xf_layer *layers, const xf_trs *trs, size_t count,
                         bool marks_each) {
    setter s = {tree, tree->at.trs, tree->at.marks.words, .marks_each = marks_each};
    s.ok = ok;
    for (size_t i = 0; i < count;) {
        const stretch run = next_stretch(tree, layers + i, count - i);
        if (run.first)
            set_stretch(&s, run, trs + i);
        else
            set_scattered(&s, layers + i, trs + i, run.count);
        i += run.count;
    }
    return s.failures;
}

size_t xf_tree_set_trs_batch(xf_tree *tree, bool *ok, const xf_layer *layers, const xf_trs *trs, size_t count) {
    if (count <= tree->end / 32) return set_all(tree, ok, layers, trs, count, true);
    const size_t failures = set_all(tree, ok, layers, trs, count, false);
    finish_marking(tree, 0, tree->end);
    return failures;
}
