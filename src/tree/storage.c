#include "tree/storage.h"

#include <stdckdint.h>
#include <stdlib.h>
#include <xform/rect.h>

#include "tree/change.h"

static constexpr int LINE = 64;
static constexpr int LEAST_CAPACITY = 16;

static void *default_allocate([[maybe_unused]] void *context, size_t size) { return malloc(size); }

static void default_release([[maybe_unused]] void *context, void *block, [[maybe_unused]] size_t size) { free(block); }

/* Returns the block's first whole cache line, or null. */
static void *allocate(const xf_allocator *allocator, xfi_block *block, uint64_t size) {
    if (ckd_add(&block->size, size, (size_t)LINE)) return nullptr;
    block->start = allocator->allocate(allocator->context, block->size);
    return block->start ? block->start + (LINE - (uintptr_t)block->start % LINE) : nullptr;
}

static void release(const xf_allocator *allocator, xfi_block block) {
    if (block.start) allocator->release(allocator->context, block.start, block.size);
}

/* Deals out the arrays of one block. With no base it only adds up their sizes. */
typedef struct dealer {
    unsigned char *base;
    uint64_t size;
} dealer;

static void *deal(dealer *d, const void *old, size_t item_size, size_t kept, size_t count) {
    unsigned char *array = d->base ? d->base + d->size : nullptr;
    if (array && old) memcpy(array, old, kept * item_size);
    d->size += ((uint64_t)count * item_size + LINE - 1) / LINE * LINE;
    return array;
}

static void *deal_zeros(dealer *d, const void *old, size_t item_size, size_t kept, size_t count) {
    unsigned char *array = deal(d, old, item_size, kept, count);
    if (array) memset(array + kept * item_size, 0, (count - kept) * item_size);
    return array;
}

static size_t words_for(size_t bits) { return (bits + 63) / 64; }

/* Points each array into the dealer's block, and copies the slots in use there. */
static void deal_arrays(dealer *d, xfi_arrays *at, size_t used, size_t slots) {
    xfi_marks *marks = &at->marks;
    marks->words = deal_zeros(d, marks->words, sizeof *marks->words, words_for(used), words_for(slots));
    xfi_summary *const summaries[] = {&marks->stale, &marks->changed, &marks->reported};
    for (size_t k = 0; k < 3; k++)
        summaries[k]->words = deal_zeros(d, summaries[k]->words, sizeof(uint64_t), words_for(words_for(used)),
                                         words_for(words_for(slots)));
    for (size_t k = 0; k < 4; k++) at->world.column[k] = deal(d, at->world.column[k], sizeof(xfi_quad), used, slots);
    /* Flattening borrows these three as one. */
    for (size_t k = 0; k < 3; k++) at->local.part[k] = deal(d, at->local.part[k], sizeof(xfi_quad), used, slots);
    at->trs = deal(d, at->trs, sizeof *at->trs, used, slots);
    at->shape = deal(d, at->shape, sizeof *at->shape, used, slots);
    at->parent = deal(d, at->parent, sizeof *at->parent, used, slots);
    at->children = deal(d, at->children, sizeof *at->children, used + 1, slots + 1);
    at->links = deal(d, at->links, sizeof *at->links, used, slots);
    at->flags = deal(d, at->flags, sizeof *at->flags, used, slots);
    at->handle = deal(d, at->handle, sizeof *at->handle, used, slots);
    at->slot = deal(d, at->slot, sizeof *at->slot, used, slots);
    at->details = deal(d, at->details, sizeof *at->details, used, slots);
    at->entries = deal(d, at->entries, sizeof *at->entries, used, slots);
    at->groups = deal(d, at->groups, sizeof *at->groups, groups_for(used), groups_for(slots));
}

static xf_status reserve_layers(xf_tree *tree, size_t layers) {
    const size_t slots = layers + 1;
    if (slots <= tree->capacity) return XF_OK;

    xfi_arrays grown = tree->at;
    dealer measure = {};
    deal_arrays(&measure, &grown, tree->used, slots);
    grown = tree->at;
    dealer d = {.base = allocate(&tree->allocator, &grown.block, measure.size)};
    if (!d.base) return XF_ERR_MEMORY;

    deal_arrays(&d, &grown, tree->used, slots);
    release(&tree->allocator, tree->at.block);
    tree->at = grown;
    tree->capacity = (uint32_t)slots;
    return XF_OK;
}

static xf_status reserve_matrices(xf_tree *tree, size_t capacity) {
    xfi_matrix_pool *pool = &tree->matrices;
    if (capacity <= pool->capacity) return XF_OK;

    xfi_block block;
    xfi_own_matrix *items = allocate(&tree->allocator, &block, (uint64_t)capacity * sizeof *items);
    if (!items) return XF_ERR_MEMORY;
    if (pool->used) memcpy(items, pool->items, pool->used * sizeof *items);
    release(&tree->allocator, pool->block);
    pool->block = block, pool->items = items, pool->capacity = (uint32_t)capacity;
    return XF_OK;
}

static size_t within_limit(size_t count) { return count < XF_TREE_MAX_LAYERS ? count : XF_TREE_MAX_LAYERS; }

xf_status xf_tree_reserve(xf_tree *tree, size_t layers, size_t matrices) {
    if (layers > XF_TREE_MAX_LAYERS || matrices > XF_TREE_MAX_LAYERS) return XF_ERR_LIMIT;
    /* Matrices first: a failure must not have moved the array of the storage order. */
    const xf_status status = reserve_matrices(tree, matrices);
    return status == XF_OK ? reserve_layers(tree, layers) : status;
}

xf_status xf_tree_create(xf_tree **out, const xf_tree_options *options) {
    xf_tree_options chosen = options ? *options : (xf_tree_options){0};
    if (!out || !chosen.allocator.allocate != !chosen.allocator.release) return XF_ERR_ARGUMENT;
    if (chosen.capacity > XF_TREE_MAX_LAYERS || chosen.matrix_capacity > XF_TREE_MAX_LAYERS) return XF_ERR_LIMIT;
    if (!chosen.allocator.allocate) chosen.allocator = (xf_allocator){default_allocate, default_release, nullptr};

    xfi_block block;
    xf_tree *tree = allocate(&chosen.allocator, &block, sizeof *tree);
    if (!tree) return XF_ERR_MEMORY;
    *tree = (xf_tree){.track_damage = chosen.track_damage,
                      .damage = xf_rect_empty(),
                      .pending_damage = xf_rect_empty(),
                      .allocator = chosen.allocator,
                      .workers = chosen.workers,
                      .block = block};
    const xf_status status =
        xf_tree_reserve(tree, chosen.capacity ? chosen.capacity : LEAST_CAPACITY, chosen.matrix_capacity);
    if (status != XF_OK) {
        xf_tree_destroy(tree);
        return status;
    }

    xfi_arrays *at = &tree->at;
    at->handle[NO_SLOT] = (xf_layer){0}, at->slot[0] = NO_SLOT;
    at->handle[ROOT_SLOT] = (xf_layer){ROOT_SLOT, 1}, at->slot[ROOT_SLOT] = ROOT_SLOT;
    tree->used = tree->end = ROOT_SLOT + 1;
    xfi_reset_slot(tree, NO_SLOT, NO_SLOT);
    xfi_reset_slot(tree, ROOT_SLOT, NO_SLOT);
    store_world(tree, NO_SLOT, &mat4_identity);
    tree->count = 1;
    mark_transform_set(tree, ROOT_SLOT, true);
    *out = tree;
    return XF_OK;
}

void xf_tree_destroy(xf_tree *tree) {
    if (!tree) return;
    const xf_allocator allocator = tree->allocator;
    release(&allocator, tree->matrices.block);
    release(&allocator, tree->at.block);
    release(&allocator, tree->block);
}

/* A slot whose generation has wrapped to 0 is never used again, so that no handle is ever repeated. */
static bool is_worn_out(const xf_tree *tree, uint32_t slot) { return tree->at.handle[slot].generation == 0; }

xf_status xfi_take_slot(xf_tree *tree, uint32_t *slot) {
    if (tree->first_free) {
        *slot = tree->first_free;
        tree->first_free = tree->at.links[*slot].next;
    } else {
        while (tree->end < tree->used && is_worn_out(tree, tree->end)) tree->end++;
        if (tree->end == tree->capacity) {
            const size_t layers = tree->capacity - 1;
            if (layers == XF_TREE_MAX_LAYERS) return XF_ERR_LIMIT;
            const xf_status status = reserve_layers(tree, within_limit(2 * layers));
            if (status != XF_OK) return status;
        }
        *slot = tree->end++;
    }
    if (*slot == tree->used) {
        tree->at.handle[*slot] = (xf_layer){.index = *slot};
        tree->at.slot[tree->used++] = *slot;
        store_world(tree, *slot, &mat4_identity); /* sifting reads it, even if the layer is gone before a refresh */
    }
    tree->at.handle[*slot].generation++;
    tree->count++;
    return XF_OK;
}

void xfi_free_slot(xf_tree *tree, uint32_t slot) {
    xfi_free_matrix(tree, slot);
    for (size_t mark = 0; mark < MARK_COUNT; mark++) tree->at.marks.words[slot / 64][mark] &= ~slot_bit(slot);
    tree->at.handle[slot].generation++;
    tree->count--;
    if (is_worn_out(tree, slot)) return;
    tree->at.links[slot].next = tree->first_free;
    tree->first_free = slot;
}

xf_status xfi_take_matrix(xf_tree *tree, uint32_t slot) {
    xfi_matrix_pool *pool = &tree->matrices;
    if (!pool->free_count && pool->used == pool->capacity) {
        const xf_status status = reserve_matrices(tree, within_limit(pool->capacity + pool->capacity / 2 + 4));
        if (status != XF_OK) return status;
    }
    const uint32_t own = pool->free_count ? pool->first_free : pool->used++;
    if (pool->free_count) pool->first_free = pool->items[own].next_free, pool->free_count--;
    xfi_details *details = &tree->at.details[tree->at.handle[slot].index];
    pool->items[own].skew = details->skew;
    details->own = own;
    tree->at.flags[slot] ^= FLAG_MATRIX;
    return XF_OK;
}

void xfi_free_matrix(xf_tree *tree, uint32_t slot) {
    if (!(tree->at.flags[slot] & FLAG_MATRIX)) return;
    xfi_matrix_pool *pool = &tree->matrices;
    xfi_details *details = &tree->at.details[tree->at.handle[slot].index];
    const uint32_t own = details->own;
    details->skew = pool->items[own].skew;
    pool->items[own].next_free = pool->first_free;
    pool->first_free = own, pool->free_count++;
    tree->at.flags[slot] ^= FLAG_MATRIX;
}
