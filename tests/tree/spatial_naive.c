#include "tree/spatial_naive.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

#include "base/plane.h"

typedef struct state {
    xf_layer layer;
    xf_mat4 world, facing;
    xf_rect window;    /* that its descendants show in */
    xf_vec2 local;     /* of the probe */
    xf_rect shown;     /* its bounds in the window; empty unless it is a painted picture */
    bool open, within; /* its descendants can be painted; it is in the subtree that was asked about */
    bool passes, hit;  /* the probe reaches its descendants; and hits it */
} state;

static const xf_rect EVERYWHERE = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

static bool same(xf_layer a, xf_layer b) { return a.index == b.index && a.generation == b.generation; }

static state state_below(xf_tree *tree, xf_layer layer, const state *parent, xf_layer top, xf_vec2 probe) {
    state s = *parent;
    uint32_t flags;
    xf_vec2 size;
    xf_mat4 local;
    bool is_picture;
    s.layer = layer;
    s.within |= same(layer, top);
    xf_layer_flags(tree, layer, &flags);
    xf_layer_size(tree, layer, &size);
    xf_layer_is_picture(tree, layer, &is_picture);
    xf_layer_local(tree, layer, &local);
    xf_layer_world(tree, layer, &s.world);
    xf_mat4_mul(&s.facing, &parent->facing, &local);

    const xf_rect rect = {{0, 0}, size}, bounds = xf_transform_rect(&s.world, rect), window = parent->window;
    const xfi_plane plane = plane_of(&s.world);
    const bool shows = size.x > 0 && size.y > 0 && plane_orientation(&plane) != 0 && bounds.min.x < window.max.x &&
                       window.min.x < bounds.max.x && bounds.min.y < window.max.y && window.min.y < bounds.max.y;
    const bool inside =
        xf_layer_point_from_world(tree, layer, probe, &s.local) == XF_OK && xf_rect_contains(rect, s.local);
    if (flags & XF_LAYER_HIDDEN) s.open = s.passes = false;
    const bool painted = is_picture && !(flags & XF_LAYER_HIDE_BACK && xf_mat4_is_back_facing(&s.facing));
    s.shown = painted && s.within && s.open && shows ? xf_rect_intersection(bounds, window) : xf_rect_empty();
    s.hit = painted && s.passes && inside && !(flags & XF_LAYER_PASS_THROUGH);

    if (flags & XF_LAYER_CLIP && s.within) {
        s.open &= shows, s.passes &= inside;
        s.window = xf_rect_intersection(window, bounds);
    }
    if (flags & XF_LAYER_FLATTEN) s.facing = xf_mat4_identity();
    return s;
}

/* Returns the state of every layer, in paint order, for the caller to free. */
static state *walk(xf_tree *tree, xf_layer top, xf_rect viewport, xf_vec2 probe) {
    const state outside = {.facing = xf_mat4_identity(), .window = viewport, .open = true, .passes = true};
    const size_t count = xf_tree_layer_count(tree);
    state *states = calloc(count, sizeof *states);
    size_t *parents = calloc(count, sizeof *parents);
    xf_layer layer = xf_tree_root(tree), parent;
    states[0] = state_below(tree, layer, &outside, top, probe);
    for (size_t i = 1; i < count; i++) {
        xf_layer_next_in_paint_order(tree, layer, &layer);
        xf_layer_parent(tree, layer, &parent);
        for (parents[i] = i - 1; !same(states[parents[i]].layer, parent);) parents[i] = parents[parents[i]];
        states[i] = state_below(tree, layer, &states[parents[i]], top, probe);
    }
    free(parents);
    return states;
}

static bool same_floats(const void *a, const void *b, size_t size) { return memcmp(a, b, size) == 0; }

size_t assert_hits_are_naive(xf_tree *tree, xf_vec2 point) {
    const size_t layers = xf_tree_layer_count(tree);
    xf_hit *hits = calloc(layers, sizeof *hits), topmost;
    size_t count, expected = 0;
    cr_assert_eq(xf_tree_hit_test(tree, point, &topmost), XF_OK);
    cr_assert_eq(xf_tree_hit_test_all(tree, point, nullptr, hits, layers, &count), XF_OK);
    cr_assert(same(topmost.layer, hits[0].layer) && same_floats(&topmost.local, &hits[0].local, sizeof(xf_vec2)));

    state *states = walk(tree, xf_tree_root(tree), EVERYWHERE, point);
    for (size_t i = layers; i--;) {
        if (!states[i].hit) continue;
        const xf_hit *hit = &hits[expected++];
        if (!same(hit->layer, states[i].layer) || !same_floats(&hit->local, &states[i].local, sizeof(xf_vec2)))
            cr_assert_fail("hit %zu at (%a, %a) is layer %u, not %u", expected - 1, point.x, point.y, hit->layer.index,
                           states[i].layer.index);
    }
    cr_assert_eq(count, expected);
    free(states), free(hits);
    return count;
}

size_t assert_visible_is_naive(xf_tree *tree, xf_rect viewport) {
    const size_t layers = xf_tree_layer_count(tree);
    xf_layer *visible = calloc(layers, sizeof *visible);
    xf_mat4 *worlds = calloc(layers, sizeof *worlds);
    size_t count, expected = 0;
    cr_assert_eq(xf_tree_visible(tree, viewport, visible, worlds, layers, &count), XF_OK);

    state *states = walk(tree, xf_tree_root(tree), viewport, (xf_vec2){0, 0});
    for (size_t i = 0; i < layers; i++) {
        if (xf_rect_is_empty(states[i].shown)) continue;
        if (!same(visible[expected], states[i].layer) ||
            !same_floats(&worlds[expected], &states[i].world, sizeof(xf_mat4)))
            cr_assert_fail("picture %zu is layer %u, not %u", expected, visible[expected].index, states[i].layer.index);
        expected++;
    }
    cr_assert_eq(count, expected);
    free(states), free(visible), free(worlds);
    return count;
}

xf_rect assert_bounds_are_naive(xf_tree *tree, xf_layer layer) {
    xf_rect got, want = xf_rect_empty();
    cr_assert_eq(xf_layer_subtree_bounds(tree, layer, &got), XF_OK);
    state *states = walk(tree, layer, EVERYWHERE, (xf_vec2){0, 0});
    for (size_t i = 0; i < xf_tree_layer_count(tree); i++) want = xf_rect_union(want, states[i].shown);
    free(states);
    cr_assert(got.min.x == want.min.x && got.min.y == want.min.y && got.max.x == want.max.x && got.max.y == want.max.y,
              "[%.9g, %.9g] x [%.9g, %.9g] is not [%.9g, %.9g] x [%.9g, %.9g]", got.min.x, got.max.x, got.min.y,
              got.max.y, want.min.x, want.max.x, want.min.y, want.max.y);
    return got;
}
