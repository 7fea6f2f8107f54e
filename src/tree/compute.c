#include "tree/compute.h"

enum { PIECE = 128, CACHE_GROUP = 16, FEW = 4 /* layers that are not worth a vector */ };

/* Locals that are used at once, and so never leave the first cache. */
typedef struct scratch {
    alignas(64) xfi_quad part[3][PIECE];
} scratch;

static xfi_locals locals_from(const xfi_locals *locals, size_t first) {
    return (xfi_locals){{locals->part[0] + first, locals->part[1] + first, locals->part[2] + first}};
}

static void compose_plain(const xfi_computer *c, const xfi_locals *out, uint32_t first, uint32_t end) {
    const xfi_arrays *at = &c->tree->at;
    c->kernels->tree_compose(out, at->trs + first, c->tree->anchored ? at->shape + first : nullptr, end - first);
}

static void compute_alone(xf_tree *tree, uint32_t slot) {
    xf_mat4 world;
    stored_world(&world, tree, tree->at.parent[slot]);
    xfi_child_world(&world, tree, slot, &world);
    store_world(tree, slot, &world);
}

/* The slots of a word that the cache could hold and does not. */
XF_INLINE uint64_t uncached(const uint64_t *words) { return ~(words[MARK_CACHED] | words[MARK_PROJECTIVE]); }

static void fill_cache(const xfi_computer *c, uint32_t word, uint32_t first, uint32_t end) {
    const xfi_arrays *at = &c->tree->at;
    uint64_t *words = at->marks.words[word];
    const uint64_t range = range_bits(word, first, end);
    for (uint64_t plain; (plain = uncached(words) & ~words[MARK_CUSTOM] & range);) {
        const uint32_t from = word * 64 + xf_lowest_bit(plain), last = word * 64 + xf_highest_bit(plain);
        const uint32_t to = last < from + CACHE_GROUP ? last + 1 : from + CACHE_GROUP;
        const xfi_locals locals = locals_from(&at->local, from);
        compose_plain(c, &locals, from, to);
        const uint64_t written = range_bits(word, from, to);
        words[MARK_CACHED] = (words[MARK_CACHED] & ~written) | (written & ~words[MARK_CUSTOM]);
    }
    for (uint64_t custom = uncached(words) & range; custom; custom &= custom - 1) {
        const uint32_t slot = word * 64 + xf_lowest_bit(custom);
        xfi_compose_one(&at->local, slot, c->tree, slot);
        words[MARK_CACHED] |= slot_bit(slot);
    }
}

static void compose_aside(const xfi_computer *c, const xfi_locals *out, uint32_t first, uint32_t end) {
    const xfi_marks *marks = &c->tree->at.marks;
    if (find_mark(marks, MARK_CUSTOM, false, first, end) < end) compose_plain(c, out, first, end);
    for (uint32_t word = first / 64; word * 64 < end; word++) {
        const uint64_t *words = marks->words[word];
        for (uint64_t custom = words[MARK_CUSTOM] & ~words[MARK_PROJECTIVE] & range_bits(word, first, end); custom;
             custom &= custom - 1) {
            const uint32_t slot = word * 64 + xf_lowest_bit(custom);
            xfi_compose_one(out, slot - first, c->tree, slot);
        }
    }
}

static void propagate(const xfi_computer *c, const xfi_locals *locals, uint32_t first, uint32_t end, bool turned) {
    const xfi_arrays *at = &c->tree->at;
    if (!turned) {
        c->kernels->tree_translate(&at->world, locals, at->parent, first, end - first);
        return;
    }
    for (uint32_t from = first; from < end;) {
        const uint32_t to = find_mark(&at->marks, MARK_PROJECTIVE, true, from, end);
        const xfi_locals rest = locals_from(locals, from - first);
        if (from < to) c->kernels->tree_propagate(&at->world, &rest, at->parent, from, to - from);
        if (to < end) compute_alone(c->tree, to);
        from = to + 1;
    }
}

void xfi_compute_run(const xfi_computer *computer, uint32_t first, uint32_t end, bool turned) {
    const xfi_arrays *at = &computer->tree->at;
    bool cached = true;
    for (uint32_t word = first / 64; cached && word * 64 < end; word++) {
        if (XF_LIKELY(!(uncached(at->marks.words[word]) & range_bits(word, first, end)))) continue;
        if (computer->fills_cache)
            fill_cache(computer, word, first, end);
        else
            cached = false;
    }
    if (cached) {
        const xfi_locals locals = locals_from(&at->local, first);
        propagate(computer, &locals, first, end, turned);
        return;
    }
    scratch aside;
    const xfi_locals locals = {{aside.part[0], aside.part[1], aside.part[2]}};
    for (uint32_t to; first < end; first = to) {
        to = next_multiple(first, PIECE, end);
        compose_aside(computer, &locals, first, to);
        propagate(computer, &locals, first, to, turned);
    }
}

void xfi_compute_list(const xfi_computer *computer, const uint32_t *slots, size_t count, bool turned) {
    xf_tree *tree = computer->tree;
    const xfi_arrays *at = &tree->at;
    xf_trs trs[MAX_LIST];
    xfi_shape shapes[MAX_LIST];
    uint64_t custom = 0;
    if (count <= FEW) {
        for (size_t i = 0; i < count; i++) compute_alone(tree, slots[i]);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t slot = slots[i], parent = at->parent[slot];
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) {
            xf_prefetch(at->world.column[k] + parent);
            if (turned || k == 3) xf_prefetch(at->world.column[k] + slot);
        }
        trs[i] = at->trs[slot];
        if (tree->anchored) shapes[i] = at->shape[slot];
        custom |= (uint64_t)has_mark(&at->marks, MARK_CUSTOM, slot) << i;
    }
    scratch aside;
    const xfi_locals locals = {{aside.part[0], aside.part[1], aside.part[2]}};
    computer->kernels->tree_compose(&locals, trs, tree->anchored ? shapes : nullptr, count);

    size_t done = 0;
    for (; custom; custom &= custom - 1) {
        const size_t i = xf_lowest_bit(custom);
        if (!has_mark(&at->marks, MARK_PROJECTIVE, slots[i])) {
            xfi_compose_one(&locals, i, tree, slots[i]);
            continue;
        }
        const xfi_locals earlier = locals_from(&locals, done);
        computer->kernels->tree_propagate_list(&at->world, &earlier, at->parent, slots + done, i - done, turned);
        compute_alone(tree, slots[i]);
        done = i + 1;
    }
    const xfi_locals rest = locals_from(&locals, done);
    computer->kernels->tree_propagate_list(&at->world, &rest, at->parent, slots + done, count - done, turned);
}
