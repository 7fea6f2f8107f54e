/* Faults that users of other libraries have reported, as they would show in a tree. */
#include <stdlib.h>

#include "support/backends.h"
#include "tree/trees.h"

static xf_tree *tree;
static xf_layer root;

static void set_up(void) {
    tree = new_tree(nullptr);
    root = xf_tree_root(tree);
}

static void tear_down(void) { xf_tree_destroy(tree); }

TestSuite(tree_cases, .init = set_up, .fini = tear_down);

static xf_layer with_matrix(xf_layer layer, xf_mat4 matrix) {
    OK(xf_layer_set_matrix(tree, layer, &matrix));
    return layer;
}

static xf_layer with_scale(xf_layer layer, float x, float y, float z) {
    OK(xf_layer_set_scale(tree, layer, (xf_vec3){x, y, z}));
    return layer;
}

static xf_layer tilted(xf_layer layer) {
    return with_matrix(layer, by_rows((const double[]){.6, 0, .8, 0, 0, 1, 0, 0, -.8, 0, .6, 0, .002, 0, -.0015, 1}));
}

static void expect_hit(float x, float y, xf_layer layer, float local_x, float local_y, double tolerance) {
    const xf_hit hit = hit_at(tree, x, y);
    cr_expect(is_same(hit.layer, layer), "(%g, %g) hits another layer", x, y);
    expect_values(&hit.local, tolerance, local_x, local_y);
}

static void expect_miss(float x, float y) {
    cr_expect(is_same(hit_at(tree, x, y).layer, NO_LAYER), "(%g, %g) hits", x, y);
}

static void expect_origin(xf_layer layer, float x, float y) {
    const xf_mat4 world = world_of(tree, layer), wanted = xf_mat4_translation((xf_vec3){x, y, 0});
    expect_near(&world, &wanted, 0);
}

Test(tree_cases, a_small_scale_inverts) {
    const xf_layer small = with_scale(add_group(tree, root, 0, 0), 0x1p-10F, 0x1p-10F, 0x1p-10F);
    OK(xf_layer_set_position(tree, small, (xf_vec3){1, 2, 3}));
    xf_mat4 inverse;
    OK(xf_layer_to_layer(tree, root, small, &inverse));
    expect_values(&inverse, 0, 1024, 0, 0, 0, 0, 1024, 0, 0, 0, 0, 1024, 0, -1024, -2048, -3072, 1);
}

Test(tree_cases, a_determinant_outside_floats_range_inverts) {
    for (size_t i = 0; i < 2; i++) {
        const float scale = i ? 0x1p55F : 0x1p-55F;
        const xf_layer layer = with_scale(add_picture(tree, root, 0, 0, 4, 4), scale, scale, scale);
        xf_mat4 inverse;
        OK(xf_layer_to_layer(tree, root, layer, &inverse));
        const xf_mat4 wanted = xf_mat4_scaling((xf_vec3){1 / scale, 1 / scale, 1 / scale});
        expect_near(&inverse, &wanted, 0);
        expect_hit(3 * scale, scale, layer, 3, 1, 0);
        expect_miss(5 * scale, scale);

        const xf_layer child = add_group(tree, root, 1, 2);
        OK(xf_layer_move(tree, child, layer, NO_LAYER, XF_KEEP_WORLD));
        expect_origin(child, 1, 2);
    }
}

static void expect_singular(xf_layer parent) {
    const xf_layer child = add_group(tree, root, 1, 2);
    xf_mat4 inverse;
    xf_layer above;
    cr_expect_eq(xf_layer_to_layer(tree, root, parent, &inverse), XF_ERR_SINGULAR);
    cr_expect_eq(xf_layer_move(tree, child, parent, NO_LAYER, XF_KEEP_WORLD), XF_ERR_SINGULAR);
    OK(xf_layer_parent(tree, child, &above));
    cr_expect(is_same(above, root));
    expect_origin(child, 1, 2);
}

Test(tree_cases, noise_is_no_inverse) {
    expect_singular(with_matrix(add_group(tree, root, 0, 0),
                                (xf_mat4){{.1F, .7F, .3F, 0, .9F, .2F, .6F, 0, .1F, .7F, .3F, 0, 0, 0, 0, 1}}));
}

Test(tree_cases, a_flattened_layer_is_singular_and_a_far_camera_is_not) {
    rng r = {test_seed()};
    for (size_t round = 0; round < 100; round++) {
        const xf_layer outer = with_scale(add_group(tree, root, 0, 0), 1, 1, 0), inner = add_group(tree, outer, 0, 0);
        OK(xf_layer_set_rotation(tree, outer, random_quat(&r)));
        OK(xf_layer_set_rotation(tree, inner, random_quat(&r)));
        expect_singular(inner);
        expect_singular(with_matrix(add_group(tree, root, 0, 0), world_of(tree, inner)));
    }
    xf_mat4 view, projection, inverse;
    OK(xf_mat4_look_at(&view, (xf_vec3){1200, 0, 1600}, (xf_vec3){0, 0, 0}, (xf_vec3){0, 1, 0}, 0));
    OK(xf_mat4_perspective(&projection, deg(60), 1.5F, 0.1F, 10000, 0));
    const xf_layer camera = with_matrix(add_group(tree, root, 0, 0), projection);
    cr_expect_eq(xf_layer_to_layer(tree, root, with_matrix(add_group(tree, camera, 0, 0), view), &inverse), XF_OK);
}

Test(tree_cases, batches_take_any_offset) {
    constexpr int COUNT = 70;
    static float poses[10 * COUNT + 16], worlds[16 * COUNT + 16];
    xf_layer layers[COUNT];
    grow_figure(tree, layers, COUNT, FAN);
    for (size_t backend = 0; use_backend(backend); backend++) {
        for (size_t offset = 0; offset < 16; offset++) {
            xf_trs *trs = (xf_trs *)(poses + offset);
            xf_mat4 *out = (xf_mat4 *)(worlds + offset);
            for (size_t i = 1; i < COUNT; i++) trs[i] = (xf_trs){{(float)i, (float)offset, 0}, {0, 0, 0, 1}, {1, 1, 1}};
            cr_assert_eq(xf_tree_set_trs_batch(tree, nullptr, layers + 1, trs + 1, COUNT - 1), 0);
            cr_assert_eq(xf_tree_world_batch(tree, out, nullptr, layers, COUNT), 0);
            for (size_t i = 1; i < COUNT; i++)
                expect_values(&out[i], 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, (float)i, (float)offset, 0, 1);
        }
    }
}

/* A fused multiply-add would give 2^-24. */
Test(tree_cases, no_backend_fuses) {
    const float x = 1 + 0x1p-12F, y = 1 + 0x1p-11F;
    xf_layer children[40];
    for (size_t backend = 0; use_backend(backend); backend++) {
        const xf_layer parent = with_scale(add_group(tree, root, -y, 0), x, 1, 1);
        for (size_t i = 0; i < 40; i++) children[i] = add_group(tree, parent, x, 0);
        cr_expect_eq(world_of(tree, children[0]).m[12], 0);
        OK(xf_tree_update(tree));
        for (size_t i = 0; i < 40; i++) cr_expect_eq(world_of(tree, children[i]).m[12], 0);
    }
}

Test(tree_cases, a_quarter_turn_is_exact) {
    const xf_layer by_angle = add_group(tree, root, 0, 0), by_quaternion = add_group(tree, root, 0, 0);
    OK(xf_layer_set_angle(tree, by_angle, deg(90)));
    OK(xf_layer_set_rotation(tree, by_quaternion, xf_quat_from_axis_angle((xf_vec3){0, 0, 1}, deg(90))));
    for (size_t i = 0; i < 2; i++) {
        const xf_mat4 world = world_of(tree, add_group(tree, i ? by_angle : by_quaternion, 0, 1000));
        expect_values(&world, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, -1000, 0, 0, 1);
    }
}

Test(tree_cases, an_angle_keeps_its_whole_turns) {
    xf_angle angle;
    OK(xf_layer_set_angle(tree, root, deg(720)));
    OK(xf_layer_angle(tree, root, &angle));
    cr_expect_eq(angle.degrees, 720);
    expect_origin(root, 0, 0);
}

Test(tree_cases, an_anchor_does_not_disturb_a_position) {
    const xf_layer layer = add_picture(tree, root, 0.1F, 1e-6F, 333.3F, 1e7F);
    OK(xf_layer_set_anchor(tree, layer, (xf_vec2){0.5F, 0.3F}));
    expect_origin(layer, 0.1F, 1e-6F);
}

Test(tree_cases, a_tap_lands_on_a_tilted_layer) {
    const xf_layer layer = tilted(add_picture(tree, root, 0, 0, 200, 100));
    xf_vec2 local;
    expect_hit(60, 40, layer, 125, 50, 1e-6);
    OK(xf_layer_point_from_world(tree, layer, (xf_vec2){60, 40}, &local));
    expect_values(&local, 1e-6, 125, 50);
}

Test(tree_cases, corners_behind_the_eye_are_clipped) {
    const xf_layer layer = add_picture(tree, tilted(add_group(tree, root, 0, 0)), -1000, 0, 1125, 50);
    for (size_t i = 0; i < 2; i++) {
        xf_rect bounds;
        OK(i ? xf_layer_bounds(tree, layer, &bounds) : xf_layer_subtree_bounds(tree, root, &bounds));
        cr_expect(bounds.min.x == -INFINITY && bounds.min.y == 0 && bounds.max.y == INFINITY);
        cr_expect_float_eq(bounds.max.x, 60, 1e-4);
    }
    expect_miss(900, -50);
}

Test(tree_cases, a_collapsed_layer_takes_no_taps) {
    const xf_layer layer = with_scale(add_picture(tree, root, 0, 0, 100, 100), 1, 0, 1);
    expect_miss(20, 0);
    expect_miss(20, 20);
    expect_hit(20, 20, with_scale(layer, 2, 2, 0), 10, 10, 0);
}

Test(tree_cases, a_child_outside_its_parent_is_hit_unless_that_clips) {
    const xf_layer parent = add_picture(tree, root, 0, 0, 100, 100), child = add_picture(tree, parent, 150, 0, 50, 50);
    expect_hit(160, 10, child, 10, 10, 0);
    OK(xf_layer_set_flags(tree, parent, XF_LAYER_CLIP));
    expect_miss(160, 10);
}

Test(tree_cases, an_empty_child_adds_nothing_to_bounds) {
    const xf_layer group = add_group(tree, root, 0, 0);
    OK(xf_layer_set_angle(tree, group, deg(90)));
    add_group(tree, group, 0, 0);
    add_picture(tree, group, 10, 10, 20, 10);
    xf_rect bounds;
    OK(xf_layer_subtree_bounds(tree, group, &bounds));
    expect_values(&bounds, 0, -20, 10, -10, 30);
}

Test(tree_cases, a_grandchild_is_never_stale) {
    static const size_t orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    static const float offsets[] = {0, 2, 5};
    const xf_layer child = add_group(tree, root, 2, 0), layers[] = {root, child, add_group(tree, child, 3, 0)};
    for (size_t order = 0; order < 6; order++) {
        OK(xf_layer_set_position(tree, root, (xf_vec3){0, 0, 0}));
        OK(xf_tree_update(tree));
        OK(xf_layer_set_position(tree, root, (xf_vec3){0, 7, 0}));
        for (size_t i = 0; i < 3; i++) expect_origin(layers[orders[order][i]], offsets[orders[order][i]], 7);
        cr_expect_eq(update_and_count(tree), 3);
    }
}

Test(tree_cases, a_cycle_is_refused) {
    const xf_layer a = add_group(tree, root, 1, 0), b = add_group(tree, a, 2, 0), c = add_group(tree, b, 4, 0);
    OK(xf_tree_update(tree));
    for (xf_keep keep = XF_KEEP_LOCAL; keep <= XF_KEEP_WORLD; keep++) {
        cr_expect_eq(xf_layer_move(tree, a, c, NO_LAYER, keep), XF_ERR_CYCLE);
        cr_expect_eq(xf_layer_move(tree, a, a, NO_LAYER, keep), XF_ERR_CYCLE);
    }
    expect_origin(c, 7, 0);
    cr_expect_eq(update_and_count(tree), 0);
}

Test(tree_cases, a_new_parent_keeps_shear) {
    const xf_layer child = add_group(tree, with_scale(add_group(tree, root, 0, 0), 2, 1, 1), 0, 0);
    OK(xf_layer_set_rotation(tree, child, (xf_quat){0, 0, 1, 2}));
    OK(xf_layer_move(tree, child, root, NO_LAYER, XF_KEEP_WORLD));
    const xf_mat4 world = world_of(tree, child);
    expect_values(&world, 1e-6, 1.2F, .8F, 0, 0, -1.6F, .6F, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
}

Test(tree_cases, a_new_parent_that_only_translates_leaves_the_matrix) {
    const xf_layer turned = add_group(tree, root, 3, 4);
    OK(xf_layer_set_angle(tree, turned, deg(33)));
    const xf_mat4 shear = xf_mat4_skew(deg(10), deg(0));
    const xf_layer child = with_matrix(add_group(tree, add_group(tree, turned, 10, 20), 1, 2), shear);
    OK(xf_layer_move(tree, child, add_group(tree, turned, -5, 8), NO_LAYER, XF_KEEP_WORLD));
    xf_mat4 matrix;
    xf_vec3 position;
    OK(xf_layer_matrix(tree, child, &matrix));
    OK(xf_layer_position(tree, child, &position));
    cr_expect_arr_eq(&matrix, &shear, sizeof shear);
    expect_values(&position, 0, 16, 14, 0);
}

Test(tree_cases, a_new_parent_keeps_a_world_whose_anchor_is_near_the_eye) {
    static const float depths[] = {0, 400, 499, 499.99F, 500, 500.01F, 600};
    const xf_layer stage = with_matrix(add_group(tree, root, 0, 0), xf_mat4_css_perspective(500));
    for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
        const xf_layer floor = add_picture(tree, stage, 0, 0, 100, 1000);
        OK(xf_layer_set_anchor(tree, floor, (xf_vec2){0.5F, 0}));
        OK(xf_layer_set_position(tree, floor, (xf_vec3){3, 80, depths[i]}));
        OK(xf_layer_set_rotation(tree, floor, xf_quat_from_axis_angle((xf_vec3){1, 0, 0}, deg(-70))));
        const xf_mat4 before = world_of(tree, floor);
        OK(xf_layer_move(tree, floor, root, NO_LAYER, XF_KEEP_WORLD));
        const xf_mat4 after = world_of(tree, floor);
        expect_same_columns(&after, &before, 2e-5);
    }
}

Test(tree_cases, a_new_parent_whose_world_has_overflowed_is_singular) {
    const xf_layer huge = with_scale(add_group(tree, root, 0, 0), 1e30F, 1e30F, 1);
    const xf_layer parent = with_scale(add_group(tree, huge, 0, 0), 1e30F, 1e30F, 1);
    const xf_layer child = add_group(tree, root, 3, 4);
    cr_expect_eq(xf_layer_move(tree, child, parent, NO_LAYER, XF_KEEP_WORLD), XF_ERR_SINGULAR);
    expect_origin(child, 3, 4);
}

Test(tree_cases, still_layers_are_not_recomputed) {
    constexpr int COUNT = 111111;
    xf_layer *layers = calloc(COUNT, sizeof *layers);
    cr_assert_not_null(layers);
    layers[0] = root;
    for (size_t i = 1; i < COUNT; i++) layers[i] = add_group(tree, layers[(i - 1) / 10], 1, 0);
    OK(xf_tree_update(tree));
    cr_expect_eq(update_and_count(tree), 0);
    OK(xf_layer_set_angle(tree, layers[COUNT - 1], deg(5)));
    cr_expect_eq(update_and_count(tree), 1);
    OK(xf_layer_set_angle(tree, layers[(COUNT - 1) / 100 - 1], deg(5)));
    cr_expect_eq(update_and_count(tree), 111);
    free(layers);
}

Test(tree_cases, siblings_far_from_the_origin_do_not_jitter) {
    const xf_layer parent = add_group(tree, root, 1e7F, 0);
    const xf_layer first = add_group(tree, parent, 0, 0), second = add_group(tree, parent, 0.25F, 0);
    xf_mat4 between;
    xf_vec2 point;
    OK(xf_layer_to_layer(tree, second, first, &between));
    OK(xf_layer_point_to_layer(tree, second, first, (xf_vec2){0, 0}, &point));
    cr_expect(between.m[12] == 0.25F && point.x == 0.25F);
}

Test(tree_cases, a_reused_slot_never_answers_to_an_old_handle) {
    const xf_layer first = add_group(tree, root, 0, 0);
    xf_layer layer = first;
    for (size_t round = 0; round < 70000; round++) { /* past what 16 bits count */
        OK(xf_layer_remove(tree, layer));
        layer = add_group(tree, root, 0, 0);
        if (layer.index != first.index || xf_layer_exists(tree, first)) cr_assert_fail("in round %zu", round);
    }
}

/* The collapsed layer's second row is three times its first, and its parent takes one from the other. */
Test(tree_cases, noise_under_a_zero_scale_is_not_inverted) {
    const xf_layer other = add_group(tree, root, 1, 2), above = add_group(tree, root, 0, 0);
    xf_layer below = add_group(tree, above, 0, 0);
    OK(xf_layer_set_matrix(tree, above, &(xf_mat4){{1, -3, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}));
    OK(xf_layer_set_matrix(tree, below, &(xf_mat4){{0, 1, 0, 0, 1, 3, 2, 0, 5, 15, 1, 0, 0, 0, 0, 1}}));
    OK(xf_layer_set_scale(tree, below, (xf_vec3){0, 1, 1}));
    for (int32_t depth = 1; depth < 20; depth++) {
        below = add_group(tree, below, 0, 0);
        OK(xf_layer_set_rotation(tree, below, (xf_quat){1, 2, 3, (float)depth}));
        xf_mat4 m;
        cr_assert_eq(xf_layer_to_layer(tree, other, below, &m), XF_ERR_SINGULAR, "depth %d", depth);
        cr_assert_eq(xf_layer_move(tree, other, below, NO_LAYER, XF_KEEP_WORLD), XF_ERR_SINGULAR);
    }
}
