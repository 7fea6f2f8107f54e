/* XF_LAYER_FLATTEN and XF_LAYER_HIDE_BACK against Chromium's transform-style and backface-visibility. */
#include <xform/xform.h>

#include "support/backends.h"
#include "support/records.h"

static constexpr int MOST_NODES = 16;

static xf_layer read_node(records *r, xf_tree *tree, const xf_layer *nodes, int32_t index) {
    records_expect(r, "node");
    const int32_t parent = record_int(r);
    const int32_t flags = record_int(r);
    const xf_vec2 size = record_vec2(r);
    const xf_mat4 matrix = record_mat4(r);
    xf_layer layer;
    cr_assert_eq(xf_tree_add_picture(tree, parent < 0 ? xf_tree_root(tree) : nodes[parent], size, &layer), XF_OK);
    cr_assert_eq(xf_layer_set_matrix(tree, layer, &matrix), XF_OK);
    cr_assert_eq(xf_layer_set_flags(tree, layer, (uint32_t)flags), XF_OK);
    cr_assert_eq(xf_layer_set_user(tree, layer, UINT64_C(1) << index), XF_OK);

    records_expect(r, "rect");
    xf_rect bounds;
    cr_assert_eq(xf_layer_bounds(tree, layer, &bounds), XF_OK);
    record_check_column(r, (const float *)&bounds, 4, 5e-6);
    return layer;
}

static uint64_t bit_of(const xf_tree *tree, xf_layer layer) {
    uint64_t bit = 0;
    xf_layer_user(tree, layer, &bit);
    return bit;
}

/* Chromium's hit test passes over the whole subtree of a layer that faces away, even the part that it paints. The flag
 * is for one layer, so the comparison leaves out the descendants of those that are not painted. */
static uint64_t nodes_below_unpainted(xf_tree *tree, const xf_layer *nodes, int32_t count) {
    xf_layer visible[MOST_NODES], parent;
    size_t found;
    cr_assert_eq(xf_tree_visible(tree, (xf_rect){{-1e6F, -1e6F}, {1e6F, 1e6F}}, visible, nullptr, MOST_NODES, &found),
                 XF_OK);
    uint64_t painted = 0, below = 0;
    for (size_t i = 0; i < found; i++) painted |= bit_of(tree, visible[i]);
    for (int32_t i = 0; i < count; i++) {
        xf_layer_parent(tree, nodes[i], &parent);
        if (bit_of(tree, parent) & (below | ~painted)) below |= bit_of(tree, nodes[i]);
    }
    return below;
}

static void check_probe(records *r, xf_tree *tree, uint64_t ignored) {
    records_expect(r, "probe");
    const xf_vec2 point = record_vec2(r);
    const uint64_t want = (uint64_t)record_int(r);
    xf_hit hits[MOST_NODES];
    size_t count;
    cr_assert_eq(xf_tree_hit_test_all(tree, point, nullptr, hits, MOST_NODES, &count), XF_OK);
    uint64_t got = 0;
    for (size_t i = 0; i < count; i++) got |= bit_of(tree, hits[i].layer) & ~ignored;
    cr_expect_eq(got, want, "line %zu: hit %u, not %u", r->line_number, (unsigned)got, (unsigned)want);
}

Test(chromium, flattening_and_back_faces) {
    for (size_t backend = 0; use_backend(backend); backend++) {
        size_t scenes = 0;
        records r;
        for (records_open(&r, TEST_DATA("chromium_flags.txt")); records_next(&r); scenes++) {
            record_int(&r);
            const int32_t node_count = record_int(&r);
            const int32_t probe_count = record_int(&r);
            cr_assert_leq(node_count, MOST_NODES);
            xf_tree *tree;
            xf_layer nodes[MOST_NODES];
            cr_assert_eq(xf_tree_create(&tree, nullptr), XF_OK);
            for (int32_t i = 0; i < node_count; i++) nodes[i] = read_node(&r, tree, nodes, i);
            const uint64_t ignored = nodes_below_unpainted(tree, nodes, node_count);
            for (int32_t i = 0; i < probe_count; i++) check_probe(&r, tree, ignored);
            xf_tree_destroy(tree);
        }
        cr_assert_eq(scenes, 120);
    }
}
