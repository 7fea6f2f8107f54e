/* Finding what is out of date. The stale marks are the queue of a search by levels: the first run of stale slots is
 * recomputed, and marks its children. A loose layer may come before its parent; it is then marked, and done, again. */
#include "dispatch/dispatch.h"
#include "tree/change.h"
#include "tree/compute.h"
#include "tree/damage.h"

enum {
    SHORTEST_RUN = 8,            /* below this, slots are gathered into a list */
    SHORTEST_SHARED = 2 * CHUNK, /* below this, waking threads costs more than it saves */
    STEPS_PER_LISTED = 16,
    STEPS_PER_EDIT = 4 /* what an edit costs the next refresh, however flat the tree was */
};

typedef struct refresher {
    xfi_computer computer;
    size_t waste; /* in steps, each of about the time that flattening takes for one layer */
    size_t work;  /* in steps, each of about the time that one layer of a run takes */
    size_t listed;
    bool list_turns;
    uint32_t list[MAX_LIST];
} refresher;

static void flush_list(refresher *r) {
    xfi_compute_list(&r->computer, r->list, r->listed, r->list_turns);
    r->listed = 0, r->list_turns = false;
}

static void mark_attached(refresher *r, uint32_t first, uint32_t end, bool turned) {
    xfi_marks *marks = &r->computer.tree->at.marks;
    uint64_t (*const words)[MARK_COUNT] = marks->words;
    const uint64_t turning = turned ? UINT64_MAX : 0;
    size_t emptied = 0;
    for (uint32_t word = first / 64; word * 64 < end; word++) {
        const uint64_t bits = words[word][MARK_ATTACHED] & range_bits(word, first, end);
        words[word][MARK_STALE] |= bits;
        words[word][MARK_TURNED] |= bits & turning;
        emptied += !bits;
    }
    summary_add_slots(&marks->stale, first, end);
    r->waste += emptied;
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

/* For the slots of one word that are, or are about to be, recomputed. Returns whether any has been already. */
XF_INLINE bool settle(refresher *r, uint64_t *words, uint32_t word, uint64_t bits, bool turned) {
    for (uint64_t rest = words[MARK_ADOPTIVE] & bits; XF_UNLIKELY(rest); rest &= rest - 1)
        mark_loose_children(r, word * 64 + xf_lowest_bit(rest), turned);
    const bool again = words[MARK_CHANGED] & bits;
    words[MARK_STALE] &= ~bits;
    words[MARK_TURNED] &= ~bits;
    words[MARK_CHANGED] |= bits;
    return again;
}

static void settle_run(refresher *r, uint32_t first, uint32_t end, bool turned) {
    xfi_marks *marks = &r->computer.tree->at.marks;
    uint64_t (*const words)[MARK_COUNT] = marks->words;
    size_t again = 0;
    for (uint32_t word = first / 64; word * 64 < end; word++)
        again += settle(r, words[word], word, range_bits(word, first, end), turned);
    summary_add_slots(&marks->changed, first, end);
    r->waste += again;
}

XF_INLINE void add_to_list(refresher *r, uint32_t slot, bool turned) {
    const xfi_arrays *at = &r->computer.tree->at;
    xf_prefetch(at->parent + slot);
    r->list[r->listed++] = slot;
    r->list_turns |= turned;
    r->work += STEPS_PER_LISTED;
    if (r->listed == MAX_LIST) flush_list(r);
}

/* Refreshes some slots of a word one at a time. Unless they are leaves, there must be just one. */
XF_INLINE void refresh_singly(refresher *r, uint32_t word, uint64_t bits) {
    xf_tree *tree = r->computer.tree;
    uint64_t *words = tree->at.marks.words[word];
    const bool turned = (words[MARK_TURNED] | words[MARK_PROJECTIVE]) & bits;
    if (XF_UNLIKELY(tree->track_damage)) xfi_damage_old(tree, word, bits);
    if (words[MARK_PARENT] & bits) {
        const uint32_t *children = tree->at.children + word * 64 + xf_lowest_bit(bits);
        mark_attached(r, children[0], children[1], turned);
    }
    r->waste += settle(r, words, word, bits, turned);
    summary_add(&tree->at.marks.changed, word);
    do add_to_list(r, word * 64 + xf_lowest_bit(bits), turned);
    while (bits &= bits - 1);
}

typedef struct shared_run {
    const xfi_computer *computer;
    uint32_t first, end;
} shared_run;

static void compute_share(void *job, size_t index) {
    const shared_run *run = job;
    const xfi_marks *marks = &run->computer->tree->at.marks;
    uint32_t first = index ? (run->first / CHUNK + (uint32_t)index) * CHUNK : run->first;
    const uint32_t end = next_multiple(first, CHUNK, run->end);
    for (uint32_t to; (first = find_mark(marks, MARK_ATTACHED, true, first, end)) < end; first = to) {
        to = find_mark(marks, MARK_ATTACHED, false, first, end);
        xfi_compute_run(run->computer, first, to, run_turns(marks, first, to));
    }
}

/* The end of the slots from first on that are stale and attached, up to a limit. */
XF_INLINE uint32_t stale_run_end(const xfi_marks *marks, uint32_t first, uint32_t limit) {
    uint32_t word = first / 64;
    uint64_t gaps = ~(marks->words[word][MARK_STALE] & marks->words[word][MARK_ATTACHED]) & UINT64_MAX << first % 64;
    while (!gaps && ++word * 64 < limit) gaps = ~(marks->words[word][MARK_STALE] & marks->words[word][MARK_ATTACHED]);
    const uint32_t end = gaps ? word * 64 + xf_lowest_bit(gaps) : limit;
    return end < limit ? end : limit;
}

/* The end of the slots from first on that threads can share, or first if they are too few. Of those, all that are
 * attached are stale; the others are passed over, or a few edits would leave no run long enough. */
static uint32_t shared_end(const xf_tree *tree, uint32_t first) {
    if (!tree->workers.parallel_for || first <= 8) return first;
    /* Slots up to there have their parents behind them, far enough that no vector of parents reaches a task's slots. */
    uint32_t end = tree->at.children[first - 8];
    if (end < first + SHORTEST_SHARED) return first;
    for (uint32_t word = first / 64; word * 64 < end; word++) {
        const uint64_t *words = tree->at.marks.words[word];
        const uint64_t current = words[MARK_ATTACHED] & ~words[MARK_STALE] & range_bits(word, first, end);
        if (current) end = word * 64 + xf_lowest_bit(current);
        if (!words[MARK_ATTACHED]) end = word * 64; /* a gap that may be far longer than the job */
    }
    return end < first + SHORTEST_SHARED ? first : end;
}

static void damage_attached(xf_tree *tree, uint32_t first, uint32_t end) {
    if (!tree->track_damage) return;
    for (uint32_t word = first / 64; word * 64 < end; word++)
        xfi_damage_old(tree, word, tree->at.marks.words[word][MARK_ATTACHED] & range_bits(word, first, end));
}

XF_INLINE void finish_run(refresher *r, uint32_t first, uint32_t end, bool is_computed) {
    const xf_tree *tree = r->computer.tree;
    const xfi_arrays *at = &tree->at;
    r->work += end - first;
    r->waste += end < tree->flat_end && !has_mark(&at->marks, MARK_ATTACHED, end);
    for (uint32_t to; first < end; first = to) {
        to = next_multiple(first, CHUNK, end);
        const bool turned = run_turns(&at->marks, first, to);
        if (!is_computed) xfi_compute_run(&r->computer, first, to, turned);
        const uint32_t first_child = at->children[first] > to ? at->children[first] : to;
        if (first_child < at->children[to]) mark_attached(r, first_child, at->children[to], turned);
        settle_run(r, first, to, turned);
    }
}

static XF_NOINLINE void refresh_shared(refresher *r, uint32_t first, uint32_t end) {
    xf_tree *tree = r->computer.tree;
    damage_attached(tree, first, end);
    tree->workers.parallel_for(tree->workers.context, compute_share, &(shared_run){&r->computer, first, end},
                               (end - 1) / CHUNK - first / CHUNK + 1);
    for (uint32_t to; (first = find_mark(&tree->at.marks, MARK_ATTACHED, true, first, end)) < end; first = to) {
        to = find_mark(&tree->at.marks, MARK_ATTACHED, false, first, end);
        finish_run(r, first, to, true);
    }
}

static XF_NOINLINE void refresh_run(refresher *r, uint32_t first, uint32_t end) {
    flush_list(r);
    const uint32_t wide_end = shared_end(r->computer.tree, first);
    if (wide_end > first) {
        refresh_shared(r, first, wide_end);
        return;
    }
    damage_attached(r->computer.tree, first, end);
    finish_run(r, first, end, false);
}

/* The bits that start SHORTEST_RUN in a row. */
XF_INLINE uint64_t run_starts(uint64_t bits) {
    XF_UNROLL
    for (uint32_t length = 1; length < SHORTEST_RUN; length *= 2) bits &= bits >> length;
    return bits;
}

/* Refreshes the first stale slot of a word, and any that can go with it. */
XF_INLINE void refresh_next(refresher *r, uint32_t word) {
    const xf_tree *tree = r->computer.tree;
    const xfi_marks *marks = &tree->at.marks;
    const uint64_t *words = marks->words[word], stale = words[MARK_STALE];
    if (!(stale & (words[MARK_PARENT] | words[MARK_ADOPTIVE])) && !run_starts(stale & words[MARK_ATTACHED])) {
        refresh_singly(r, word, stale);
        return;
    }
    const uint32_t first = word * 64 + xf_lowest_bit(stale), limit = next_multiple(first, CHUNK, tree->flat_end);
    uint32_t end = first;
    if (has_mark(marks, MARK_ATTACHED, first)) {
        end = stale_run_end(marks, first, limit);
        /* If a run reaches its own children, all the slots after it are its descendants. */
        if (tree->at.children[first] <= end) end = find_mark(marks, MARK_ATTACHED, false, end, limit);
    }
    if (end - first >= SHORTEST_RUN)
        refresh_run(r, first, end);
    else
        refresh_singly(r, word, slot_bit(first));
}

/* Stops once it has done this much work, and returns how much it did. */
static size_t refresh_within(xf_tree *tree, size_t budget) {
    if (tree->is_walked) return 0;
    /* The caller has just spent longer on these edits than flattening takes. */
    if (!tree->flat && tree->edits > tree->end / 2) xfi_flatten(tree);

    xfi_marks *marks = &tree->at.marks;
    refresher r;
    r.computer = (xfi_computer){tree, kernels(), .fills_cache = tree->sets <= tree->count / 4};
    r.waste = r.work = r.listed = 0, r.list_turns = false;
    const size_t allowed = STEPS_PER_EDIT * tree->edits;
    uint32_t word;
    while ((word = summary_take(&marks->stale)) != NO_WORD && r.work < budget) {
        while (marks->words[word][MARK_STALE]) refresh_next(&r, word);
        if (!tree->flat && tree->waste + r.waste > tree->end + allowed) {
            flush_list(&r);
            xfi_flatten(tree);
        }
    }
    flush_list(&r);

    if (!tree->flat && r.waste > allowed) tree->waste += r.waste - allowed;
    if (word != NO_WORD) {
        summary_add(&marks->stale, word);
        return r.work;
    }
    if (is_much_of(tree->sets, tree->count)) tree->atlas.steps_without = 0;
    tree->stale = false;
    tree->edits = tree->sets = tree->climbed = 0;
    return r.work;
}

void xfi_refresh(xf_tree *tree) {
    if (tree->stale) refresh_within(tree, SIZE_MAX);
}

void xfi_catch_up(xf_tree *tree) {
    const size_t work = refresh_within(tree, tree->climbed > tree->end ? SIZE_MAX : tree->credit);
    tree->credit -= work < tree->credit ? work : tree->credit;
}
