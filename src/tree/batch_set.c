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

XF_INLINE bool set_one(xf_tree *tree, uint32_t slot, const xf_trs *trs) {
    if (XF_UNLIKELY(!slot)) return false;
    xf_trs *stored = &tree->at.trs[slot];
    if (XF_UNLIKELY(!is_new_and_finite(stored, trs))) {
        if (xfi_same_bits((const float *)stored, (const float *)trs, TRS_FLOATS)) return true;
        if (!xfi_all_finite((const float *)trs, TRS_FLOATS)) return false;
    }
    *stored = *trs;
    mark_transform_set(tree, slot, true);
    return true;
}

static void set_stretch(xf_tree *tree, bool *ok, uint32_t first, const xf_trs *trs, uint32_t count, size_t *failures) {
    for (uint32_t i = 0; i < count;) {
        const uint32_t from = first + i,
                       stored = (uint32_t)kernels()->tree_replace_trs(tree->at.trs + from, trs + i, count - i);
        if (stored) {
            for (uint32_t word = from / 64; word * 64 < from + stored; word++)
                mark_locals_changed(&tree->at.marks, word, range_bits(word, from, from + stored), true);
            count_sets(tree, stored);
            for (uint32_t k = 0; has_atlas(tree) && k < stored; k++) xfi_atlas_touch(tree, from + k);
            if (ok) memset(ok + i, true, stored);
            i += stored;
        }
        /* The kernel stopped at an item that is bad or unchanged, and where there is one there are often more. */
        for (const uint32_t end = next_multiple(i, 4 * XFI_TRS_GROUP, count); i < end; i++) {
            const bool set = set_one(tree, first + i, trs + i);
            if (ok) ok[i] = set;
            *failures += !set;
        }
    }
}

static void set_scattered(xf_tree *tree, bool *ok, const xf_layer *layers, const xf_trs *trs, size_t count,
                          size_t *failures) {
    uint32_t slots[BATCH_BLOCK];
    for (size_t i = 0; i < count; i++) {
        slots[i] = slot_of(tree, layers[i]);
        xf_prefetch(&tree->at.trs[slots[i]].scale.z);
    }
    for (size_t i = 0; i < count; i++) {
        const bool set = set_one(tree, slots[i], trs + i);
        if (ok) ok[i] = set;
        *failures += !set;
    }
}

size_t xf_tree_set_trs_batch(xf_tree *tree, bool *ok, const xf_layer *layers, const xf_trs *trs, size_t count) {
    size_t failures = 0;
    for (size_t i = 0, n; i < count; i += n) {
        n = block_size(i, count);
        const uint32_t first = stretch_start(tree, layers + i, n);
        if (first)
            set_stretch(tree, ok ? ok + i : NULL, first, trs + i, (uint32_t)n, &failures);
        else
            set_scattered(tree, ok ? ok + i : NULL, layers + i, trs + i, n, &failures);
    }
    return failures;
}
