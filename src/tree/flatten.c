/* Sorting the slots into level order. The cache of local matrices is given up to serve as scratch space. */
#include <xform/tree_batch.h>

#include "tree/tree.h"

typedef struct sorting {
    uint32_t *source; /* the old slot of each new one */
    unsigned char *scratch;
    uint32_t live_end, end;
} sorting;

/* Sets source, and the new parents and children. The free slots follow the others, and keep their handles. */
static void visit_by_level(xf_tree *tree, const sorting *s) {
    const xfi_arrays *at = &tree->at;
    uint32_t tail = ROOT_SLOT + 1;
    s->source[NO_SLOT] = NO_SLOT, s->source[ROOT_SLOT] = ROOT_SLOT;
    at->children[NO_SLOT] = ROOT_SLOT;
    for (uint32_t slot = ROOT_SLOT; slot < tail; slot++) {
        at->children[slot] = tail;
        for (uint32_t child = at->links[s->source[slot]].first_child; child; child = at->links[child].next) {
            at->parent[tail] = slot;
            s->source[tail++] = child;
        }
    }
    at->children[tail] = tail;
    for (uint32_t slot = ROOT_SLOT; tail < s->end; slot++)
        if (!(at->handle[slot].generation & 1)) s->source[tail++] = slot;
}

XF_INLINE void sort_array(const sorting *s, void *array, size_t item_size, uint32_t end) {
    const unsigned char *items = array;
    const uint32_t *source = s->source;
    unsigned char *scratch = s->scratch;
    for (size_t slot = 0; slot < end; slot++)
        memcpy(scratch + slot * item_size, items + source[slot] * item_size, item_size);
    memcpy(array, scratch, end * item_size);
}

static void sort_mark(const sorting *s, xfi_marks *marks, xfi_mark mark) {
    if (find_mark(marks, mark, true, 0, s->end) == s->end) return;
    const uint32_t words = (s->end + 63) / 64;
    for (uint32_t word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (uint32_t slot = word * 64; slot < word * 64 + 64 && slot < s->live_end; slot++)
            bits |= (uint64_t)has_mark(marks, mark, s->source[slot]) << slot % 64;
        memcpy(s->scratch + word * sizeof bits, &bits, sizeof bits);
    }
    for (uint32_t word = 0; word < words; word++)
        memcpy(&marks->words[word][mark], s->scratch + word * sizeof(uint64_t), sizeof(uint64_t));
}

static void sort_marks(const sorting *s, xfi_marks *marks) {
    for (uint32_t word = 0; word * 64 < s->end; word++) {
        uint64_t *words = marks->words[word];
        words[MARK_CACHED] = words[MARK_ATTACHED] = words[MARK_PARENT] = words[MARK_ADOPTIVE] = words[MARK_SEAM] = 0;
    }
    for (xfi_mark mark = 0; mark < MARK_COUNT; mark++) sort_mark(s, marks, mark);
    for (uint32_t word = 0; word * 64 < s->live_end; word++) {
        uint64_t *words = marks->words[word];
        words[MARK_ATTACHED] = range_bits(word, ROOT_SLOT, s->live_end);
        if (words[MARK_STALE]) summary_add(&marks->stale, word);
        if (words[MARK_CHANGED] | words[MARK_REPAINT]) summary_add(&marks->changed, word);
        if (words[MARK_REPORTED]) summary_add(&marks->reported, word);
    }
}

static void relink(xfi_arrays *at, uint32_t live_end) {
    for (uint32_t slot = ROOT_SLOT; slot < live_end; slot++) {
        const uint32_t *siblings = at->children + at->parent[slot], *children = at->children + slot;
        const bool is_parent = children[0] < children[1];
        at->links[slot] = (xfi_links){.first_child = is_parent ? children[0] : NO_SLOT,
                                      .next = slot + 1 < siblings[1] ? slot + 1 : NO_SLOT,
                                      .previous = (slot > siblings[0] ? slot : siblings[1]) - 1};
        put_mark(&at->marks, MARK_PARENT, slot, is_parent);
    }
    at->links[ROOT_SLOT].previous = NO_SLOT;
}

void xfi_flatten(xf_tree *tree) {
    xfi_arrays *at = &tree->at;
    static_assert(sizeof(uint32_t) + sizeof(xf_trs) <= 3 * sizeof(xfi_quad), "the cache must hold both arrays");
    uint32_t *source = (uint32_t *)at->local.part[0];
    const sorting s = {source, (unsigned char *)(source + tree->end), tree->count + 1, tree->end};

    visit_by_level(tree, &s);
    for (size_t k = 0; k < 4; k++) sort_array(&s, at->world.column[k], sizeof(xfi_quad), s.live_end);
    sort_array(&s, at->trs, sizeof *at->trs, s.live_end);
    sort_array(&s, at->shape, sizeof *at->shape, s.live_end);
    sort_array(&s, at->flags, sizeof *at->flags, s.live_end);
    sort_array(&s, at->handle, sizeof *at->handle, s.end);
    for (uint32_t slot = ROOT_SLOT; slot < s.end; slot++) at->slot[at->handle[slot].index] = slot;
    sort_marks(&s, &at->marks);
    relink(at, s.live_end);

    tree->end = tree->flat_end = s.live_end;
    tree->first_free = NO_SLOT;
    tree->flat = true;
    tree->edits = tree->waste = 0;
}

xf_status xf_tree_storage_order(xf_tree *tree, const xf_layer **layers, size_t *count) {
    if (!tree->flat) xfi_flatten(tree);
    *layers = tree->at.handle + ROOT_SLOT;
    *count = tree->count;
    return XF_OK;
}
