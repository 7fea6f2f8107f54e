/* Shorthands for the tree's tests. Each requires its call to succeed. */
#ifndef XF_TESTS_TREE_TREES_H
#define XF_TESTS_TREE_TREES_H

#include "math/expect.h"

/* Criterion's own assertions are too slow for a million calls. */
#define OK(call) require_ok(__FILE__, __LINE__, call)

static inline void require_ok(const char *file, int line, xf_status status) {
    if (status != XF_OK) cr_assert_fail("%s:%d: %s", file, line, xf_status_string(status));
}

static const xf_layer NO_LAYER;

static inline bool is_same(xf_layer a, xf_layer b) { return a.index == b.index && a.generation == b.generation; }

static inline xf_tree *new_tree(const xf_tree_options *options) {
    xf_tree *tree = nullptr;
    OK(xf_tree_create(&tree, options));
    return tree;
}

static inline xf_layer add_group(xf_tree *tree, xf_layer parent, float x, float y) {
    xf_layer layer = NO_LAYER;
    OK(xf_tree_add_transform(tree, parent, &layer));
    OK(xf_layer_set_position(tree, layer, (xf_vec3){x, y, 0}));
    return layer;
}

static inline xf_layer add_picture(xf_tree *tree, xf_layer parent, float x, float y, float width, float height) {
    xf_layer layer = NO_LAYER;
    OK(xf_tree_add_picture(tree, parent, (xf_vec2){width, height}, &layer));
    OK(xf_layer_set_position(tree, layer, (xf_vec3){x, y, 0}));
    return layer;
}

static inline xf_mat4 world_of(xf_tree *tree, xf_layer layer) {
    xf_mat4 world = {{0}};
    OK(xf_layer_world(tree, layer, &world));
    return world;
}

static inline xf_hit hit_at(xf_tree *tree, float x, float y) {
    xf_hit hit = {};
    OK(xf_tree_hit_test(tree, (xf_vec2){x, y}, &hit));
    return hit;
}

static inline size_t update_and_count(xf_tree *tree) {
    OK(xf_tree_update(tree));
    return xf_tree_changed(tree, nullptr, 0);
}

typedef enum figure { FAN4, RANDOM, CROWD, CARDS, CHAIN, FAN, FIGURES } figure;

/* The parent of a layer, where 0 is the root. */
static inline size_t parent_in(figure f, size_t layer, rng *r) {
    const size_t joint = (layer - 1) % 64, part = (layer - 1) % 6;
    switch (f) {
    case FAN4: return (layer - 1) / 4;
    case RANDOM: return random_below(r, (uint32_t)layer);
    case CROWD: return joint == 0 ? 0 : joint % 4 == 1 ? layer - joint : layer - 1;
    case CARDS: return part == 0 ? 0 : layer - part;
    case CHAIN: return layer - 1;
    default: return 0;
    }
}

/* Adds pictures until the tree has count layers, and lists them all. */
static inline void grow_figure(xf_tree *tree, xf_layer *layers, size_t count, figure f) {
    rng r = {test_seed()};
    layers[0] = xf_tree_root(tree);
    for (size_t i = 1; i < count; i++)
        layers[i] = add_picture(tree, layers[parent_in(f, i, &r)], (float)(i % 7), (float)(i % 5), 4, 4);
}

#endif
