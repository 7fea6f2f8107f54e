/* Finding what is out of date. The stale marks are the queue of a search by levels: the first run of stale slots is
 * recomputed, and marks its children. A loose layer may come before its parent; it is then marked, and done, again. */
#include "dispatch/dispatch.h"
#include "tree/change.h"
#include "tree/compute.h"
#include "tree/damage.h"

enum {
    SHORTEST_RUN = 8,            /* below this, slots are gathered into a list */
    SHORTEST_SHARED = 8 * CHUNK, /* below this, waking threads costs more than it saves */
    TASK = 2 * CHUNK,
    STEPS_PER_EDIT = 4 /* what an edit costs the next refresh, however flat the tree was */
};

typedef struct refresher {
    xfi_computer computer;
    size_t waste; /* in steps, each of about the time that flattening takes for one layer */
    size_t listed;
    uint32_t list[MAX_LIST];
} refresher;

static void flush_list(refresher *r) {
    xfi_compute_list(&r->computer, r->list, r->listed);
    r->listed = 0;
}

XF_INLINE void mark_attached(refresher *r, uint32_t first, uint32_t end, bool turned) {
    xfi_marks *marks = &r->computer.tree->at.marks;
    if (first >= end) return;
    for (uint32_t word = first / 64; word * 64 < end; word++) {
        const uint64_t bits = marks->words[word][MARK_ATTACHED] & range_bits(word, first, end);
        if (bits)
            mark_stale(marks, word, bits, turned);
        else
            r->waste++;
    }
}

static XF_NOINLINE void mark_loose_children(refresher *r, uint32_t parent, bool turned) {
    xfi_arrays *at = &r->computer.tree->at;
    for (uint32_t child = at->links[parent].first_child; child; child = at->links[child].next, r->waste++) {
        if (has_mark(&at->marks, MARK_ATTACHED, child)) {
            child = find_mark(&at->marks, MARK_SEAM, true, child, at->children[parent + 1]);
            if (child == at->children[parent + 1]) return;
        } else {
            mark_stale(&at->marks, child / 64, slot_bit(child), turned);
        }
    }
}

/* For the slots of one word that are, or are about to be, recomputed. */
XF_INLINE void settle(refresher *r, uint32_t word, uint64_t bits, bool turned) {
    xfi_marks *marks = &r->computer.tree->at.marks;
    uint64_t *words = marks->words[word];
    for (uint64_t rest = words[MARK_ADOPTIVE] & bits; XF_UNLIKELY(rest); rest &= rest - 1)
        mark_loose_children(r, word * 64 + xf_lowest_bit(rest), turned);
    r->waste += (words[MARK_CHANGED] & bits) != 0;
    words[MARK_STALE] &= ~bits;
    words[MARK_TURNED] &= ~bits;
    words[MARK_CHANGED] |= bits;
    summary_add(&marks->changed, word);
}

XF_INLINE void refresh_one(refresher *r, uint32_t slot) {
    xf_tree *tree = r->computer.tree;
    const bool turned = run_turns(&tree->at.marks, slot, slot + 1);
    if (tree->track_damage) xfi_damage_old(tree, slot / 64, slot_bit(slot));
    if (slot < tree->flat_end) mark_attached(r, tree->at.children[slot], tree->at.children[slot + 1], turned);
    settle(r, slot / 64, slot_bit(slot), turned);
    r->list[r->listed++] = slot;
    if (r->listed == MAX_LIST) flush_list(r);
}

typedef struct shared_run {
    const xfi_computer *computer;
    uint32_t first, end;
} shared_run;

static void compute_share(void *job, size_t index) {
    const shared_run *run = job;
    const uint32_t start = (run->first / TASK + (uint32_t)index) * TASK;
    const uint32_t end = next_multiple(start, TASK, run->end);
    for (uint32_t first = index ? start : run->first, to; first < end; first = to) {
        to = next_multiple(first, CHUNK, end);
        xfi_compute_run(run->computer, first, to, run_turns(&run->computer->tree->at.marks, first, to));
    }
}

/* The end of the slots from first on that are stale and attached, up to a limit. */
static uint32_t stale_run_end(const xfi_marks *marks, uint32_t first, uint32_t limit) {
    return find_mark(marks, MARK_ATTACHED, false, first, find_mark(marks, MARK_STALE, false, first, limit));
}

static XF_NOINLINE void refresh_run(refresher *r, uint32_t first, uint32_t end) {
    xf_tree *tree = r->computer.tree;
    const xfi_arrays *at = &tree->at;
    flush_list(r);

    /* No slot before first's children depends on another from first on. */
    const uint32_t wide_end =
        tree->workers.parallel_for ? stale_run_end(&at->marks, first, at->children[first]) : first;
    const bool shared = wide_end - first >= SHORTEST_SHARED;
    if (shared) end = wide_end;
    if (tree->track_damage)
        for (uint32_t word = first / 64; word * 64 < end; word++)
            xfi_damage_old(tree, word, range_bits(word, first, end));
    if (shared)
        tree->workers.parallel_for(tree->workers.context, compute_share, &(shared_run){&r->computer, first, end},
                                   (end - 1) / TASK - first / TASK + 1);

    r->waste += end < tree->flat_end && !has_mark(&at->marks, MARK_ATTACHED, end);
    for (uint32_t to; first < end; first = to) {
        to = next_multiple(first, CHUNK, end);
        const bool turned = run_turns(&at->marks, first, to);
        if (!shared) xfi_compute_run(&r->computer, first, to, turned);
        mark_attached(r, at->children[first] > to ? at->children[first] : to, at->children[to], turned);
        for (uint32_t word = first / 64; word * 64 < to; word++) settle(r, word, range_bits(word, first, to), turned);
    }
}

/* Refreshes the first stale slot of a word, and any that can go with it. */
XF_INLINE void refresh_next(refresher *r, uint32_t word) {
    const xf_tree *tree = r->computer.tree;
    const xfi_marks *marks = &tree->at.marks;
    const uint32_t first = word * 64 + xf_lowest_bit(marks->words[word][MARK_STALE]);
    if (!has_mark(marks, MARK_ATTACHED, first)) {
        refresh_one(r, first);
        return;
    }
    const uint32_t limit = next_multiple(first, CHUNK, tree->flat_end);
    uint32_t end = stale_run_end(marks, first, limit);
    /* If a run reaches its own children, all the slots after it are its descendants. */
    if (tree->at.children[first] <= end) end = find_mark(marks, MARK_ATTACHED, false, end, limit);
    if (end - first >= SHORTEST_RUN)
        refresh_run(r, first, end);
    else
        refresh_one(r, first);
}

void xfi_refresh(xf_tree *tree) {
    if (!tree->stale) return;
    /* The caller has just spent longer on these edits than flattening takes. */
    if (!tree->flat && tree->edits > tree->end / 2) xfi_flatten(tree);

    xfi_marks *marks = &tree->at.marks;
    refresher r;
    r.computer = (xfi_computer){tree, kernels(), .fills_cache = tree->sets <= tree->count / 4};
    r.waste = r.listed = 0;
    const size_t allowed = STEPS_PER_EDIT * tree->edits;
    for (uint32_t word; (word = summary_take(&marks->stale)) != NO_WORD;) {
        while (marks->words[word][MARK_STALE]) refresh_next(&r, word);
        if (!tree->flat && tree->waste + r.waste > tree->end + allowed) {
            flush_list(&r);
            xfi_flatten(tree);
        }
    }
    flush_list(&r);

    if (!tree->flat && r.waste > allowed) tree->waste += r.waste - allowed;
    tree->stale = false;
    tree->edits = tree->sets = tree->climbed = 0;
}
