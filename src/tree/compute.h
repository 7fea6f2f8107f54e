/* Recomputing stored worlds, for slots whose parents are current or come earlier among them. */
#ifndef XF_TREE_COMPUTE_H
#define XF_TREE_COMPUTE_H

#include "kernels/table.h"
#include "tree/tree.h"

/* A run is cut at multiples of CHUNK, so that threads share no word of marks. */
static constexpr int CHUNK = 4096;
static constexpr int MAX_LIST = 64;

typedef struct xfi_computer {
    xf_tree *tree;
    const xfi_kernels *kernels;
    bool fills_cache; /* not when most layers are animated: their locals would be written and never read */
} xfi_computer;

/* Whether a run's worlds change in more than their last columns. Under its own perspective, a layer's do if it moves.
 */
XF_INLINE bool run_turns(const xfi_marks *marks, uint32_t first, uint32_t end) {
    uint64_t turned = 0;
    for (uint32_t word = first / 64; word * 64 < end; word++)
        turned |=
            (marks->words[word][MARK_TURNED] | marks->words[word][MARK_PROJECTIVE]) & range_bits(word, first, end);
    return turned;
}

/* Attached slots within one chunk. */
void xfi_compute_run(const xfi_computer *computer, uint32_t first, uint32_t end, bool turned);

/* At most MAX_LIST slots of any kind. */
void xfi_compute_list(const xfi_computer *computer, const uint32_t *slots, size_t count, bool turned);

#endif
