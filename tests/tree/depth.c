/* Deep and wide trees, on a stack of 64 KiB. */
#define _POSIX_C_SOURCE 200809L
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

#include "tree/trees.h"

static constexpr int STACK_BYTES = 64 << 10;

/* Criterion's assertions need more stack, so the thread only notes what it finds. */
typedef struct job {
    size_t count; /* of pictures, each 1/8 to the right of the last */
    bool is_chain;
    int failed_line;
} job;

#define REQUIRE(condition) (j->failed_line = j->failed_line || (condition) ? j->failed_line : __LINE__)

static bool is_at(xf_tree *tree, xf_layer layer, float x) {
    xf_mat4 world;
    return xf_layer_world(tree, layer, &world) == XF_OK && world.m[12] == x;
}

static void read_far_end(job *j, xf_tree *tree, xf_layer last, float y) {
    const xf_layer root = xf_tree_root(tree);
    const float x = (float)j->count / 8;
    xf_hit hit;
    xf_rect bounds;
    xf_mat4 between;
    xf_vec2 point;
    size_t count;
    REQUIRE(is_at(tree, last, x));
    REQUIRE(xf_tree_hit_test(tree, (xf_vec2){x + 0.5F, y + 0.5F}, &hit) == XF_OK && is_same(hit.layer, last));
    REQUIRE(xf_layer_subtree_bounds(tree, root, &bounds) == XF_OK && bounds.min.x == 0.125F && bounds.max.x == x + 1 &&
            bounds.min.y == y);
    REQUIRE(xf_tree_visible(tree, (xf_rect){{x - 1, y}, {x + 1, y + 1}}, nullptr, nullptr, 0, &count) == XF_OK &&
            count == 16);
    REQUIRE(xf_layer_to_layer(tree, root, last, &between) == XF_OK && between.m[12] == -x);
    REQUIRE(xf_layer_point_to_layer(tree, last, root, (xf_vec2){0, 0}, &point) == XF_OK && point.x == x);
}

static void *live_and_die(void *argument) {
    job *j = argument;
    xf_tree *tree = nullptr;
    REQUIRE(xf_tree_create(&tree, &(xf_tree_options){.capacity = j->count + 1, .track_damage = true}) == XF_OK);
    if (j->failed_line) return nullptr;
    const xf_layer root = xf_tree_root(tree);
    xf_layer first = NO_LAYER, last = root;
    for (size_t i = 1; i <= j->count; i++) {
        REQUIRE(xf_tree_add_picture(tree, j->is_chain ? last : root, (xf_vec2){1, 1}, &last) == XF_OK);
        REQUIRE(xf_layer_set_position(tree, last, (xf_vec3){j->is_chain ? 0.125F : (float)i / 8, 0, 0}) == XF_OK);
        if (i == 1) first = last;
    }
    if (j->count + 1 == XF_TREE_MAX_LAYERS) REQUIRE(xf_tree_add_transform(tree, last, nullptr) == XF_ERR_LIMIT);

    read_far_end(j, tree, last, 0);
    REQUIRE(xf_tree_update(tree) == XF_OK);
    REQUIRE(xf_layer_set_position(tree, root, (xf_vec3){0, 4, 0}) == XF_OK);
    read_far_end(j, tree, last, 4);
    REQUIRE(xf_tree_update(tree) == XF_OK && xf_tree_changed(tree, nullptr, 0) == j->count + 1);
    read_far_end(j, tree, last, 4);

    REQUIRE(xf_layer_move(tree, first, last, NO_LAYER, XF_KEEP_WORLD) == (j->is_chain ? XF_ERR_CYCLE : XF_OK));
    REQUIRE(xf_layer_move(tree, last, root, NO_LAYER, XF_KEEP_WORLD) == XF_OK &&
            is_at(tree, last, (float)j->count / 8));
    REQUIRE(xf_layer_remove(tree, first) == XF_OK && xf_tree_layer_count(tree) == (j->is_chain ? 2 : j->count));
    REQUIRE(xf_tree_add_transform(tree, last, nullptr) == XF_OK && xf_tree_update(tree) == XF_OK);
    xf_tree_destroy(tree);
    return nullptr;
}

static void run_on_small_stack(size_t count, bool is_chain) {
    job j = {count, is_chain, 0};
    pthread_attr_t attributes;
    pthread_t thread;
    cr_assert_eq(pthread_attr_init(&attributes), 0);
    /* Some systems give a thread no less than 128 KiB. */
    cr_assert_eq(
        pthread_attr_setstacksize(&attributes, STACK_BYTES > PTHREAD_STACK_MIN ? STACK_BYTES : PTHREAD_STACK_MIN), 0);
    cr_assert_eq(pthread_create(&thread, &attributes, live_and_die, &j), 0);
    cr_assert_eq(pthread_join(thread, nullptr), 0);
    pthread_attr_destroy(&attributes);
    cr_assert_eq(j.failed_line, 0, "line %d does not hold", j.failed_line);
}

Test(tree_depth, a_chain_of_100000) { run_on_small_stack(100000, true); }

Test(tree_depth, a_fan_of_100000) { run_on_small_stack(100000, false); }

Test(tree_depth, a_chain_and_a_fan_at_the_limit) {
    if (!getenv("XFORM_TEST_LIMIT")) cr_skip_test("it needs 4 GiB: set XFORM_TEST_LIMIT=1");
    run_on_small_stack(XF_TREE_MAX_LAYERS - 1, true);
    run_on_small_stack(XF_TREE_MAX_LAYERS - 1, false);
}

/* Deep reads refresh the tree a part at a time, here always less than is stale. */
Test(tree_depth, deep_reads_between_sets_are_right_and_leave_the_changes) {
    constexpr int DEEP = 200;
    constexpr int WIDE = 30000;
    static xf_layer chain[DEEP], fan[WIDE];
    xf_tree *tree;
    cr_assert_eq(xf_tree_create(&tree, nullptr), XF_OK);
    const xf_layer root = xf_tree_root(tree);
    for (size_t i = 0; i < DEEP; i++) {
        cr_assert_eq(xf_tree_add_transform(tree, i ? chain[i - 1] : root, &chain[i]), XF_OK);
        cr_assert_eq(xf_layer_set_position(tree, chain[i], (xf_vec3){1, 0, 0}), XF_OK);
    }
    for (size_t i = 0; i < WIDE; i++) cr_assert_eq(xf_tree_add_transform(tree, chain[0], &fan[i]), XF_OK);
    cr_assert_eq(xf_tree_update(tree), XF_OK);

    for (size_t step = 1; step <= 50; step++) {
        cr_assert_eq(xf_layer_set_position(tree, chain[0], (xf_vec3){(float)step + 1, 0, 0}), XF_OK);
        for (size_t read = 0; read < step % 5; read++) {
            cr_assert(is_at(tree, chain[DEEP - 1], (float)(DEEP + step)));
            for (size_t i = read; i < WIDE; i += 2999) cr_assert(is_at(tree, fan[i], (float)step + 1));
        }
        if (step % 7) continue;
        cr_assert_eq(xf_tree_update(tree), XF_OK);
        cr_assert_eq(xf_tree_changed(tree, nullptr, 0), DEEP + WIDE);
        for (size_t i = 0; i < WIDE; i++) cr_assert(is_at(tree, fan[i], (float)step + 1));
    }
    xf_tree_destroy(tree);
}
