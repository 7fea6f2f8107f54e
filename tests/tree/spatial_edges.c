/* Edges, units, horizons and the rules that spatial.h states. */
#include <float.h>
#include <math.h>

#include "support/backends.h"
#include "tree/spatial_naive.h"

static xf_tree *tree;
static xf_layer root;

static void create(void) {
    cr_assert_eq(xf_tree_create(&tree, nullptr), XF_OK);
    root = xf_tree_root(tree);
}

static void destroy(void) { xf_tree_destroy(tree); }

TestSuite(spatial, .init = create, .fini = destroy);

static xf_layer picture(xf_layer parent, float x, float y, float width, float height) {
    xf_layer layer;
    cr_assert_eq(xf_tree_add_picture(tree, parent, (xf_vec2){width, height}, &layer), XF_OK);
    cr_assert_eq(xf_layer_set_position(tree, layer, (xf_vec3){x, y, 0}), XF_OK);
    return layer;
}

static xf_hit hit_at(float x, float y) {
    xf_hit hit;
    cr_assert_eq(xf_tree_hit_test(tree, (xf_vec2){x, y}, &hit), XF_OK);
    return hit;
}

static bool is_near(float got, float want) {
    return got == want || fabsf(got - want) <= 1e-5F * fminf(fabsf(want), 1e30F);
}

static void assert_rect(xf_rect got, xf_rect want) {
    cr_assert(is_near(got.min.x, want.min.x) && is_near(got.min.y, want.min.y) && is_near(got.max.x, want.max.x) &&
                  is_near(got.max.y, want.max.y),
              "[%.9g, %.9g] x [%.9g, %.9g]", got.min.x, got.max.x, got.min.y, got.max.y);
}

/* Its point (u, v) lands at (0.6 u, v) / (1 + 0.002 u), so its horizon is x = 300. */
static xf_layer tilted_picture(void) {
    const xf_layer layer = picture(root, 0, 0, 200, 100);
    const xf_mat4 tilt = {{0.6F, 0, -0.8F, 0.002F, 0, 1, 0, 0, 0.8F, 0, 0.6F, -0.0015F, 0, 0, 0, 1}};
    cr_assert_eq(xf_layer_set_matrix(tree, layer, &tilt), XF_OK);
    return layer;
}

Test(spatial, tiles_share_no_point_and_leave_none_out) {
    const xf_layer board = picture(root, 0, 0, 0, 0);
    for (int32_t column = -2; column < 2; column++)
        for (int32_t row = -2; row < 2; row++) picture(board, 100.0F * (float)column, 100.0F * (float)row, 100, 100);

    static const float shifts[] = {0, 1, 50, -37, 1000000};
    for (size_t backend = 0; use_backend(backend); backend++) {
        for (size_t k = 0; k < 20; k++) { /* each shift under each quarter turn */
            const float shift = shifts[k / 4];
            xf_layer_set_position(tree, board, (xf_vec3){shift, shift, 0});
            xf_layer_set_angle(tree, board, xf_degrees(90.0F * (float)(k % 4)));
            const float near_edge[] = {nextafterf(shift, -INFINITY), shift,       nextafterf(shift, INFINITY),
                                       nextafterf(shift + 100, 0),   shift + 100, nextafterf(shift - 100, 0)};
            for (size_t i = 0; i < 36; i++)
                cr_assert_eq(assert_hits_are_naive(tree, (xf_vec2){near_edge[i % 6], near_edge[i / 6]}), 1,
                             "case %zu at (%a, %a)", k, near_edge[i % 6], near_edge[i / 6]);
        }
    }
}

Test(spatial, hits_do_not_depend_on_units) {
    const xf_layer layer = picture(root, 0, 0, 100, 100);
    for (size_t backend = 0; use_backend(backend); backend++) {
        for (int32_t x = -120; x <= 120; x += 20) {
            for (int32_t y = -120; y <= 120; y += 20) {
                xf_layer_set_scale(tree, layer, (xf_vec3){ldexpf(1, x), ldexpf(1, y), 1});
                const xf_hit hit = hit_at(ldexpf(30, x), ldexpf(70, y));
                cr_assert(hit.layer.index == layer.index && hit.local.x == 30 && hit.local.y == 70, "2^%d, 2^%d", x, y);
                cr_assert_eq(hit_at(ldexpf(100, x), ldexpf(70, y)).layer.index, 0);
            }
        }
    }
}

/* The product of the scales is three quarters of the least float, and rounds up to it. */
Test(spatial, a_world_that_underflow_has_enlarged_is_hit_all_over) {
    const xf_layer outer = picture(root, 0, 0, 0, 0), layer = picture(outer, 0, 0, 0x1p50F, 1);
    xf_layer_set_scale(tree, outer, (xf_vec3){0x1p-100F, 1, 1});
    xf_layer_set_scale(tree, layer, (xf_vec3){0x1.8p-50F, 1, 1});
    cr_assert_eq(assert_hits_are_naive(tree, (xf_vec2){0x1.ep-100F, 0.5F}), 1);
}

Test(spatial, a_layer_collapsed_between_two_turns_has_no_area) {
    const xf_layer squashed = picture(root, 0, 0, 0, 0), layer = picture(squashed, 0, 0, 100, 100);
    xf_layer_set_scale(tree, squashed, (xf_vec3){1.7F, 0, 1});
    for (int32_t degrees = 1; degrees < 90; degrees++) {
        xf_layer_set_angle(tree, squashed, xf_degrees((float)degrees));
        xf_layer_set_angle(tree, layer, xf_degrees(33));
        xf_vec2 point;
        xf_rect rect;
        cr_assert_eq(hit_at(0, 0).layer.index, 0);
        cr_assert_eq(xf_layer_point_from_world(tree, layer, (xf_vec2){0, 0}, &point), XF_ERR_SINGULAR);
        cr_assert_eq(xf_layer_point_to_layer(tree, root, layer, (xf_vec2){0, 0}, &point), XF_ERR_SINGULAR);
        cr_assert_eq(xf_layer_rect_from_world(tree, layer, (xf_rect){{0, 0}, {1, 1}}, &rect), XF_ERR_SINGULAR);
        cr_assert(xf_rect_is_empty(assert_bounds_are_naive(tree, root)));
    }
}

Test(spatial, a_world_rectangle_that_holds_the_horizon) {
    const xf_layer layer = tilted_picture();
    const struct {
        xf_rect in_world, on_plane;
    } cases[] = {
        {{{0, 10}, {60, 40}}, {{0, 10}, {125, 50}}},
        {{{60, 40}, {400, 80}}, {{125, 50}, {INFINITY, INFINITY}}},
        {{{60, -40}, {400, 0}}, {{125, -INFINITY}, {INFINITY, 0}}},
        {{{60, 40}, {INFINITY, 80}}, {{125, 50}, {INFINITY, INFINITY}}},
        {{{-INFINITY, 0}, {60, 40}}, {{-500, 0}, {125, 50}}},
        {{{-FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX}}, {{-500, -INFINITY}, {INFINITY, INFINITY}}},
        {{{400, 0}, {500, 40}}, xf_rect_empty()},
        {xf_rect_empty(), xf_rect_empty()},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        xf_rect got;
        cr_assert_eq(xf_layer_rect_from_world(tree, layer, cases[i].in_world, &got), XF_OK);
        assert_rect(got, cases[i].on_plane);
        cr_assert_eq(xf_layer_rect_to_layer(tree, root, layer, cases[i].in_world, &got), XF_OK);
        assert_rect(got, cases[i].on_plane);
    }
}

Test(spatial, what_is_behind_the_eye_maps_to_no_layer) {
    const xf_layer layer = tilted_picture(), child = picture(layer, 10, 20, 1, 1);
    xf_vec2 point;
    xf_rect rect;
    cr_assert_eq(xf_layer_point_to_layer(tree, layer, child, (xf_vec2){-600, 0}, &point), XF_ERR_SINGULAR);
    cr_assert_eq(xf_layer_rect_to_layer(tree, layer, child, (xf_rect){{-1000, 0}, {125, 50}}, &rect), XF_OK);
    assert_rect(rect, (xf_rect){{-510, -20}, {115, 30}});
    cr_assert_eq(xf_layer_rect_to_layer(tree, layer, child, (xf_rect){{0, 0}, {INFINITY, 50}}, &rect), XF_OK);
    assert_rect(rect, (xf_rect){{-10, -20}, {INFINITY, 30}});
    cr_assert_eq(xf_layer_rect_to_layer(tree, layer, root, (xf_rect){{-1000, 0}, {125, 50}}, &rect), XF_OK);
    assert_rect(rect, (xf_rect){{-INFINITY, 0}, {60, INFINITY}});
}

Test(spatial, siblings_map_exactly_however_far_their_parent_is) {
    const xf_layer parent = picture(root, 1e30F, -1e7F, 0, 0);
    const xf_layer from = picture(parent, 0.25F, 0, 1, 1), to = picture(parent, 0, 0.5F, 1, 1);
    for (int32_t depth = 0; depth < 2; depth++) {
        xf_layer_set_position(tree, to, (xf_vec3){0, 0.5F, (float)depth});
        xf_vec2 point;
        cr_assert_eq(xf_layer_point_to_layer(tree, from, to, (xf_vec2){1, 1}, &point), XF_OK);
        cr_assert(point.x == 1.25F && point.y == 0.5F);
    }
}

Test(spatial, subtree_bounds_heed_hidden_ancestors_and_only_their_own_clips) {
    const xf_layer viewport = picture(root, 0, 0, 100, 100), list = picture(viewport, 0, -50, 0, 0);
    const xf_layer card = picture(list, 10, 0, 80, 400);
    picture(card, 70, 0, 50, 50);
    xf_layer_set_flags(tree, viewport, XF_LAYER_CLIP);
    assert_rect(assert_bounds_are_naive(tree, viewport), (xf_rect){{0, 0}, {100, 100}});
    assert_rect(assert_bounds_are_naive(tree, list), (xf_rect){{10, -50}, {130, 350}});
    xf_layer_set_flags(tree, card, XF_LAYER_CLIP);
    assert_rect(assert_bounds_are_naive(tree, list), (xf_rect){{10, -50}, {90, 350}});
    xf_layer_set_flags(tree, viewport, XF_LAYER_HIDDEN);
    assert_rect(assert_bounds_are_naive(tree, list), xf_rect_empty());
}

/* Cards that end on the same side are skipped without slack, which must not hide one that sticks out by a hair. */
Test(spatial, subtree_bounds_of_a_list_find_one_card_that_sticks_out) {
    constexpr int CARDS = 400;
    const xf_layer list = picture(root, 0, 0, 0, 0);
    xf_layer labels[CARDS];
    for (size_t i = 0; i < CARDS; i++)
        labels[i] = picture(picture(list, 20, 60.0F * (float)i, 960, 56), 840, 0, 120, 9);

    static const float scales[] = {1, 1.25F, 3, 1.1F, -1}, offsets[] = {0, 7.5F, 0.3F}, hairs[] = {0.25F, 0x1p-14F};
    for (size_t k = 0; k < 30; k++) {
        xf_layer_set_scale(tree, list, (xf_vec3){scales[k % 5], 1, 1});
        xf_layer_set_position(tree, list, (xf_vec3){offsets[k % 3], -0.1F, 0});
        const xf_rect even = assert_bounds_are_naive(tree, root);
        const xf_layer odd = labels[100 + 7 * k];
        xf_layer_set_position(tree, odd, (xf_vec3){840 + hairs[k % 2], 0, 0});
        const xf_rect uneven = assert_bounds_are_naive(tree, root);
        cr_assert(k % 2 || uneven.max.x > even.max.x || uneven.min.x < even.min.x);
        xf_layer_set_position(tree, odd, (xf_vec3){840, 0, 0});
    }
}

Test(spatial, a_picture_that_only_touches_the_viewport_is_not_visible) {
    picture(root, 100, 100, 100, 100);
    cr_assert_eq(assert_visible_is_naive(tree, (xf_rect){{0, 0}, {100, 1000}}), 0);
    cr_assert_eq(assert_visible_is_naive(tree, (xf_rect){{0, 200}, {1000, 1000}}), 0);
    cr_assert_eq(assert_visible_is_naive(tree, (xf_rect){{0, 0}, {nextafterf(100, 200), 1000}}), 1);
    cr_assert_eq(assert_visible_is_naive(tree, (xf_rect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}), 1);
    size_t count = 1;
    cr_assert_eq(xf_tree_visible(tree, (xf_rect){{160, 160}, {140, 140}}, nullptr, nullptr, 0, &count), XF_OK);
    cr_assert_eq(count, 0);
}

static bool is_every_fortieth(void *context, [[maybe_unused]] xf_layer layer, [[maybe_unused]] xf_vec2 local) {
    return ++*(size_t *)context % 40 == 0;
}

Test(spatial, the_filter_is_asked_no_more_than_it_must_be) {
    xf_layer pile[100];
    for (size_t i = 0; i < 100; i++) pile[i] = picture(root, 0, 0, 10, 10);
    size_t asked = 0, count;
    xf_hit hits[2];
    const xf_hit_filter filter = {is_every_fortieth, &asked};
    cr_assert_eq(xf_tree_hit_test_all(tree, (xf_vec2){5, 5}, &filter, hits, 2, &count), XF_OK);
    cr_assert(count == 2 && asked == 80);
    cr_assert(hits[0].layer.index == pile[60].index && hits[1].layer.index == pile[20].index);
}
