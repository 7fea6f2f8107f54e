/* What a tree asks of its allocator. */
#include <stdlib.h>

#include "tree/trees.h"

typedef struct ledger {
    size_t calls, failing_call; /* counted from 1 */
    size_t bytes, most_bytes;
} ledger;

static void *allocate(void *context, size_t size) {
    ledger *l = context;
    if (++l->calls == l->failing_call) return nullptr;
    l->bytes += size;
    if (l->bytes > l->most_bytes) l->most_bytes = l->bytes;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    ((ledger *)context)->bytes -= size;
    free(block);
}

static xf_tree_options on_ledger(ledger *l, size_t capacity, size_t matrix_capacity) {
    return (xf_tree_options){.allocator = {allocate, release, l},
                             .capacity = capacity,
                             .matrix_capacity = matrix_capacity,
                             .track_damage = true};
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return hash;
}

/* Of the layers in paint order, and of what the last update reported. */
static uint64_t hash_tree(xf_tree *tree) {
    uint64_t hash = xf_tree_layer_count(tree) + (xf_tree_changed(tree, nullptr, 0) << 16);
    xf_rect rect;
    OK(xf_tree_damage(tree, &rect));
    hash = hash_bytes(hash, &rect, sizeof rect);
    for (xf_layer layer = xf_tree_root(tree); !is_same(layer, NO_LAYER);
         OK(xf_layer_next_in_paint_order(tree, layer, &layer))) {
        xf_mat4 matrices[2] = {world_of(tree, layer)};
        OK(xf_layer_matrix(tree, layer, &matrices[1]));
        hash = hash_bytes(hash_bytes(hash, &layer, sizeof layer), matrices, sizeof matrices);
    }
    return hash;
}

static constexpr int SCRIPT_LAYERS = 120;
static constexpr int SCRIPT_STEPS = 3 * SCRIPT_LAYERS;

/* Every kind of call that can allocate. */
static xf_status script_step(xf_tree *tree, xf_layer *layers, size_t step) {
    const size_t i = step / 3 + 1;
    const xf_mat4 shear = xf_mat4_skew(deg((double)(i % 9) + 1), deg(0));
    if (step % 3 == 0)
        return i % 2 ? xf_tree_add_picture(tree, layers[i / 3], (xf_vec2){5, 5}, &layers[i])
                     : xf_tree_add_transform(tree, layers[i / 3], &layers[i]);
    if (step % 3 == 1)
        return i / 20 % 2 ? xf_layer_move(tree, layers[i], layers[i / 5], NO_LAYER, XF_KEEP_WORLD)
                          : xf_layer_set_matrix(tree, layers[i], &shear);
    if (i == 100) return xf_tree_reserve(tree, 1000, 1000);
    return i % 4 ? xf_layer_set_angle(tree, layers[i], deg((double)i)) : xf_tree_update(tree);
}

/* Returns the hash of the finished tree. A step that fails must change nothing, and is made again. */
static uint64_t run_script(ledger *l, size_t *failures, const uint64_t *hashes_before, uint64_t *hashes) {
    const xf_tree_options options = on_ledger(l, 0, 1);
    xf_tree *tree = nullptr;
    const xf_status created = xf_tree_create(&tree, &options);
    if (created != XF_OK) {
        cr_assert(created == XF_ERR_MEMORY && !tree && l->bytes == 0);
        ++*failures;
        tree = new_tree(&options);
    }
    xf_layer layers[SCRIPT_LAYERS + 1] = {xf_tree_root(tree)};
    for (size_t step = 0; step < SCRIPT_STEPS; step++) {
        if (hashes) hashes[step] = hash_tree(tree);
        const xf_status status = script_step(tree, layers, step);
        if (status == XF_OK) continue;
        cr_assert(status == XF_ERR_MEMORY && hashes_before, "step %zu: %s", step, xf_status_string(status));
        cr_assert_eq(hash_tree(tree), hashes_before[step], "step %zu failed, and changed the tree", step);
        ++*failures;
        OK(script_step(tree, layers, step));
    }
    OK(xf_tree_update(tree));
    const uint64_t hash = hash_tree(tree);
    xf_tree_destroy(tree);
    cr_assert_eq(l->bytes, 0);
    return hash;
}

Test(tree_memory, each_allocation_fails_in_turn) {
    static uint64_t hashes[SCRIPT_STEPS];
    ledger sound = {};
    size_t failures = 0;
    const uint64_t finished = run_script(&sound, &failures, nullptr, hashes);
    cr_assert_gt(sound.calls, 10);
    for (size_t call = 1; call <= sound.calls; call++) {
        cr_assert_eq(run_script(&(ledger){.failing_call = call}, &failures, hashes, nullptr), finished);
        cr_assert_eq(failures, call, "the failure of allocation %zu was not reported", call);
    }
}

Test(tree_memory, an_allocator_needs_both_functions) {
    xf_tree *tree = nullptr;
    cr_expect_eq(xf_tree_create(&tree, &(xf_tree_options){.allocator.allocate = allocate}), XF_ERR_ARGUMENT);
    cr_expect_eq(xf_tree_create(&tree, &(xf_tree_options){.allocator.release = release}), XF_ERR_ARGUMENT);
    cr_expect_null(tree);
    xf_tree_destroy(nullptr);
}

static constexpr int LAYERS = 5000;

static void set_update_and_read(xf_tree *tree, const xf_layer *layers, rng *r) {
    static xf_layer found[LAYERS];
    static xf_mat4 worlds[LAYERS];
    static xf_trs poses[LAYERS];
    const xf_layer *order;
    size_t count;
    OK(xf_tree_storage_order(tree, &order, &count));
    for (size_t i = 0; i < count; i++) poses[i] = (xf_trs){random_vec3(r, -9, 9), random_quat(r), {1, 1, 1}};
    cr_assert_eq(xf_tree_set_trs_batch(tree, nullptr, order, poses, count), 0);

    const xf_layer layer = layers[random_below(r, LAYERS)];
    OK(xf_layer_set_angle(tree, layer, deg(10)));
    OK(xf_layer_set_skew(tree, layer, deg(10), deg(20)));
    OK(xf_layer_set_anchor(tree, layer, (xf_vec2){0.5F, 0.5F}));
    OK(xf_layer_set_size(tree, layer, (xf_vec2){7, 8}));
    OK(xf_layer_set_flags(tree, layer, XF_LAYER_HIDE_BACK | XF_LAYER_FLATTEN));
    for (size_t pass = 0; pass < 2; pass++) {
        xf_rect rect;
        hit_at(tree, 1, 1);
        OK(xf_layer_subtree_bounds(tree, layers[0], &rect));
        OK(xf_tree_visible(tree, rect, found, worlds, LAYERS, &count));
        OK(xf_layer_to_layer(tree, layer, layers[0], worlds));
        cr_assert_eq(xf_tree_world_batch(tree, worlds, nullptr, layers, LAYERS), 0);
        OK(xf_tree_update(tree));
        OK(xf_tree_update_bounds(tree));
        OK(xf_tree_damage(tree, &rect));
        count = xf_tree_changed(tree, found, LAYERS);
        cr_assert_eq(xf_tree_export(tree, &(xf_export){worlds, 0, XF_EXPORT_AFFINE3, nullptr}, nullptr, found, count),
                     0);
    }
}

Test(tree_memory, frames_do_not_allocate) {
    static xf_layer layers[LAYERS];
    rng r = {test_seed()};
    for (figure f = 0; f < FIGURES; f++) {
        ledger l = {};
        const xf_tree_options options = on_ledger(&l, 0, 0);
        xf_tree *tree = new_tree(&options);
        grow_figure(tree, layers, LAYERS, f);
        const size_t calls = l.calls;
        for (size_t frame = 0; frame < 3; frame++) set_update_and_read(tree, layers, &r);
        cr_expect_eq(l.calls, calls, "figure %d", (int)f);
        xf_tree_destroy(tree);
    }
}

/* Returns the most bytes that a full tree held, through frames and edits that must not allocate. */
static size_t bytes_at_capacity(figure f, size_t matrices) {
    static xf_layer layers[LAYERS];
    rng r = {test_seed()};
    ledger l = {};
    const xf_tree_options options = on_ledger(&l, LAYERS, matrices);
    xf_tree *tree = new_tree(&options);
    const size_t calls = l.calls;
    grow_figure(tree, layers, LAYERS, f);
    const xf_mat4 shear = xf_mat4_skew(deg(0.01), deg(0));
    for (size_t i = 0; i < matrices; i++) OK(xf_layer_set_matrix(tree, layers[i], &shear));
    set_update_and_read(tree, layers, &r);
    for (size_t i = 0; i < LAYERS; i++) {
        OK(xf_layer_remove(tree, layers[LAYERS - 1]));
        layers[LAYERS - 1] = add_picture(tree, layers[random_below(&r, LAYERS - 1)], 0, 0, 1, 1);
        if (matrices) OK(xf_layer_set_matrix(tree, layers[LAYERS - 1], &shear));
    }
    const xf_mat4 camera = xf_mat4_css_perspective(1000);
    if (matrices) OK(xf_layer_set_matrix(tree, layers[0], &camera));
    OK(xf_tree_update(tree));
    hit_at(tree, 1, 1);
    cr_expect_eq(l.calls, calls, "figure %d allocates within its capacity", (int)f);
    xf_tree_destroy(tree);
    return l.most_bytes;
}

Test(tree_memory, a_layer_takes_256_bytes_and_a_matrix_128) {
    for (figure f = 0; f < FIGURES; f++) {
        const size_t plain = bytes_at_capacity(f, 0), with_matrices = bytes_at_capacity(f, LAYERS);
        cr_expect_leq(plain, 256 * LAYERS, "figure %d takes %zu bytes a layer", (int)f, plain / LAYERS);
        cr_expect_leq(with_matrices - plain, 128 * LAYERS);
    }
}

/* The tree itself takes a little, which only a small one shows. */
Test(tree_memory, no_capacity_takes_more) {
    for (size_t round = 16; round <= 1 << 18; round *= 2) {
        for (size_t capacity = round - 1; capacity < 2 * round - 1; capacity += 1 + round / 5) {
            ledger l = {};
            const xf_tree_options options = on_ledger(&l, capacity, 0);
            xf_tree_destroy(new_tree(&options));
            cr_assert_leq(l.most_bytes, 256 * capacity + (capacity < 4096 ? 4096 : 0), "%zu layers take %zu bytes",
                          capacity, l.most_bytes);
        }
    }
}

Test(tree_memory, past_the_limit_nothing_is_allocated) {
    cr_assert_geq(XF_TREE_MAX_LAYERS, 16000000);
    ledger l = {};
    xf_tree_options options = on_ledger(&l, 0, 0);
    xf_tree *tree = new_tree(&options), *refused = nullptr;
    l.calls = 0;
    for (size_t i = 0; i < 2; i++) {
        const size_t too_many = i ? SIZE_MAX : XF_TREE_MAX_LAYERS + 1;
        cr_expect_eq(xf_tree_reserve(tree, too_many, 0), XF_ERR_LIMIT);
        cr_expect_eq(xf_tree_reserve(tree, 100, too_many), XF_ERR_LIMIT);
        options = on_ledger(&l, too_many, 0);
        cr_expect_eq(xf_tree_create(&refused, &options), XF_ERR_LIMIT);
        options = on_ledger(&l, 0, too_many);
        cr_expect_eq(xf_tree_create(&refused, &options), XF_ERR_LIMIT);
    }
    cr_expect(l.calls == 0 && !refused);
    l.failing_call = 1;
    cr_expect_eq(xf_tree_reserve(tree, XF_TREE_MAX_LAYERS, 0), XF_ERR_MEMORY, "the limit itself is tried");
    xf_tree_destroy(tree);
}
