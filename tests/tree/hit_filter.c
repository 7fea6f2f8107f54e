/* What a hit filter may do. */
#include "tree/trees.h"

typedef struct world_reader {
    xf_tree *tree;
    size_t wrong;
} world_reader;

static bool reads_its_world(void *context, xf_layer layer, xf_vec2 local) {
    world_reader *reader = context;
    for (size_t i = 0; i < 10; i++) reader->wrong += world_of(reader->tree, layer).m[12] + local.x != 5;
    return true;
}

/* Enough reads to pay for a refresh, in a tree that a refresh would flatten. */
Test(hit_filter, a_filter_may_read_worlds_of_a_stale_tree) {
    constexpr int PAIRS = 100;
    xf_tree *tree = new_tree(nullptr);
    xf_layer pictures[PAIRS];
    for (size_t i = 0; i < PAIRS; i++)
        pictures[i] = add_picture(tree, add_group(tree, xf_tree_root(tree), 1, 0), 2, 0, 10, 10);

    world_reader reader = {tree, 0};
    xf_hit hits[PAIRS + 1];
    size_t count;
    OK(xf_tree_hit_test_all(tree, (xf_vec2){5, 5}, &(xf_hit_filter){reads_its_world, &reader}, hits, PAIRS + 1,
                            &count));
    cr_assert_eq(count, PAIRS);
    cr_assert_eq(reader.wrong, 0);
    for (size_t i = 0; i < PAIRS; i++) cr_assert(is_same(hits[i].layer, pictures[PAIRS - 1 - i]));
    xf_tree_destroy(tree);
}
