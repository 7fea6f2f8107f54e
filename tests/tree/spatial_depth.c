/* Queries on trees far deeper than a walk has frames, on a small stack. */
#define _POSIX_C_SOURCE 200809L
#include <criterion/criterion.h>
#include <limits.h>
#include <pthread.h>
#include <xform/xform.h>

static constexpr int DEPTH = 150000;
static constexpr int SMALL_STACK = 64 << 10;

typedef struct answers {
    xf_tree *tree;
    xf_layer tip;
    xf_hit hit;
    size_t hits, visible;
    xf_rect whole, of_tip;
} answers;

static bool count_hit(void *context, [[maybe_unused]] xf_layer layer, [[maybe_unused]] xf_vec2 local) {
    ++*(size_t *)context;
    return false;
}

static void *ask(void *context) {
    answers *a = context;
    size_t kept;
    a->hits = 0;
    xf_tree_hit_test_all(a->tree, (xf_vec2){DEPTH / 8.0F, 5}, &(xf_hit_filter){count_hit, &a->hits}, &a->hit, 1, &kept);
    xf_tree_hit_test(a->tree, (xf_vec2){0.5F, 5}, &a->hit);
    xf_tree_visible(a->tree, (xf_rect){{0, 0}, {1e6F, 100}}, nullptr, nullptr, 0, &a->visible);
    xf_layer_subtree_bounds(a->tree, xf_tree_root(a->tree), &a->whole);
    xf_layer_subtree_bounds(a->tree, a->tip, &a->of_tip);
    return nullptr;
}

static void ask_on_a_small_stack(answers *a) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    cr_assert_eq(
        pthread_attr_setstacksize(&attributes, SMALL_STACK < PTHREAD_STACK_MIN ? PTHREAD_STACK_MIN : SMALL_STACK), 0);
    cr_assert_eq(pthread_create(&thread, &attributes, ask, a), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

/* Each level clips and has a tooth on either side of the next, so a walk must come back to every one of them. */
Test(depth, a_comb_of_clips) {
    answers a = {};
    cr_assert_eq(xf_tree_create(&a.tree, nullptr), XF_OK);
    const xf_layer root = a.tip = xf_tree_root(a.tree);
    xf_layer_set_flags(a.tree, root, XF_LAYER_FLATTEN);
    for (size_t level = 0; level < DEPTH; level++) {
        const xf_layer parent = a.tip;
        xf_tree_add_picture(a.tree, parent, (xf_vec2){20000, 10}, nullptr);
        xf_tree_add_picture(a.tree, parent, (xf_vec2){20000, 10}, &a.tip);
        xf_tree_add_picture(a.tree, parent, (xf_vec2){0.125F, 10}, nullptr);
        xf_layer_set_position(a.tree, a.tip, (xf_vec3){0.125F, 0, 0});
        xf_layer_set_flags(a.tree, a.tip, XF_LAYER_CLIP | XF_LAYER_HIDE_BACK);
    }
    for (uint32_t round = 0; round < 2; round++) { /* with stored worlds, then without */
        const float y = (float)round;
        xf_layer_set_position(a.tree, root, (xf_vec3){0, y, 0});
        ask_on_a_small_stack(&a);
        cr_assert_eq(a.hits, 2 * (size_t)DEPTH);
        cr_assert_eq(a.visible, 3 * (size_t)DEPTH);
        cr_assert(a.hit.local.x == 0 && a.hit.local.y == 5 - y);
        cr_assert(a.whole.min.x == 0 && a.whole.max.x == 20000.125F && a.whole.max.y == 10 + y);
        cr_assert(a.of_tip.min.x == DEPTH / 8.0F && a.of_tip.max.x == DEPTH / 8.0F + 20000 && a.of_tip.min.y == y);
    }
    xf_tree_destroy(a.tree);
}
