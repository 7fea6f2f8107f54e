/* Steps that ask where layers are. The model looks at every layer, and prunes nothing but what a clip cuts away. */
#include <stdlib.h>

#include "tree/scenario.h"

static const xf_rect EVERYWHERE = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

static bool meets(xf_rect a, xf_rect b) {
    return !xf_rect_is_empty(b) && a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/* For each node of top's subtree, what its ancestors from top down leave of the viewport. For free(). */
static xf_rect *find_windows(const scenario *s, uint32_t top, xf_rect viewport) {
    xf_rect *windows = reallocate(nullptr, s->model.used * sizeof *windows);
    windows[top] = viewport;
    for (uint32_t place = node_at(s, top)->first + 1; place < node_at(s, top)->end; place++) {
        const uint32_t id = s->model.order[place], above = node_at(s, id)->parent;
        const node *parent = node_at(s, above);
        windows[id] = windows[above];
        if (!(parent->set.flags & XF_LAYER_CLIP)) continue;
        const bool is_open = parent->now.has_area && meets(parent->now.bounds, windows[above]);
        windows[id] = is_open ? xf_rect_intersection(parent->now.bounds, windows[above]) : xf_rect_empty();
    }
    return windows;
}

static verdict shows(const node *n, xf_rect window) { return meets(n->now.bounds, window) ? n->now.is_painted : NO; }

void read_subtree_bounds(scenario *s) {
    const uint32_t top = draw_node(s);
    note(s->t, "get the subtree bounds of node %" PRIu32, top);
    xf_rect got, least = xf_rect_empty(), most = least;
    EXPECT_STATUS(s, XF_OK, xf_layer_subtree_bounds(s->tree, node_at(s, top)->handle, &got));
    RECORD(s->t, got);
    if (!judges(s)) return;
    xf_rect *windows = find_windows(s, top, EVERYWHERE);
    for (uint32_t place = node_at(s, top)->first; place < node_at(s, top)->end; place++) {
        const uint32_t id = s->model.order[place];
        const verdict v = shows(node_at(s, id), windows[id]);
        const xf_rect shown = xf_rect_intersection(node_at(s, id)->now.bounds, windows[id]);
        if (v >= MAYBE) most = xf_rect_union(most, shown);
        if (v == YES) least = xf_rect_union(least, shown);
    }
    free(windows);
    expect_between(s->t, "the subtree bounds", got, least, most);
}

void cull(scenario *s) {
    const model *m = &s->model;
    const xf_rect viewport = draw_rect(s);
    const size_t capacity = draw_one_in(s->source, 3) ? draw_below(s->source, 4) : m->count;
    note_floats(s->t, "cull to", (const float *)&viewport, 4);
    xf_layer *layers = capacity ? reallocate(nullptr, capacity * sizeof *layers) : nullptr;
    xf_mat4 *worlds = draw_one_in(s->source, 2) && capacity ? reallocate(nullptr, capacity * sizeof *worlds) : nullptr;
    size_t count = 0, at = 0;
    EXPECT_STATUS(s, XF_OK, xf_tree_visible(s->tree, viewport, layers, worlds, capacity, &count));
    record_integer(s->t, "the number visible", (uint32_t)count);
    const size_t written = count < capacity ? count : capacity;
    for (size_t i = 0; i < written; i++) record_integer(s->t, "a visible node", node_of(m, layers[i]));
    if (worlds && written) record_floats(s->t, "the visible worlds", worlds->m, 16 * written);

    xf_rect *windows = judges(s) ? find_windows(s, ROOT_NODE, viewport) : nullptr;
    size_t least = 0, most = 0;
    for (uint32_t place = 0; windows && place < m->count; place++) {
        const uint32_t id = m->order[place];
        const node *n = node_at(s, id);
        const verdict v = shows(n, windows[id]);
        least += v == YES, most += v >= MAYBE;
        const bool is_listed = at < written && same_layer(layers[at], n->handle);
        if (at < capacity && v == (is_listed ? NO : YES))
            expect(s->t, false, "node %" PRIu32 " is wrongly %s", id, is_listed ? "visible" : "culled");
        if (is_listed && worlds) EXPECT_SAME(s, worlds[at], n->now.world);
        at += is_listed;
    }
    expect(s->t, !windows || (at == written && least <= count && count <= most),
           "the visible list is out of order, or its count is wrong");
    free(layers), free(worlds), free(windows);
}

static bool lands_on(const scenario *s, const node *n, xf_vec2 point, xf_vec2 *local) {
    return xf_layer_point_from_world(s->twin, n->in_twin, point, local) == XF_OK &&
           xf_rect_contains((xf_rect){{0, 0}, n->set.size}, *local);
}

static verdict is_hit(const scenario *s, const node *n, xf_vec2 point, xf_vec2 *local) {
    if (n->now.is_painted == NO || n->set.flags & XF_LAYER_PASS_THROUGH || !lands_on(s, n, point, local)) return NO;
    xf_vec2 unused;
    for (const node *above = node_at(s, n->parent); above->is_alive; above = node_at(s, above->parent))
        if (above->set.flags & XF_LAYER_CLIP && !lands_on(s, above, point, &unused)) return NO;
    return n->now.is_painted;
}

/* The shape of a third of the pictures is nothing, and of the others the part below their diagonal. */
static bool contains(void *context, xf_layer layer, xf_vec2 local) {
    const scenario *s = context;
    xf_vec2 size = {};
    xf_layer_size(s->tree, layer, &size);
    return node_of(&s->model, layer) % 3 && local.y * size.x >= local.x * size.y;
}

/* Often a corner or the middle of a layer, where the slightest error in pruning shows. */
static xf_vec2 draw_tap(scenario *s) {
    xf_vec2 tap = draw_point(s);
    if (draw_one_in(s->source, 3)) return tap;
    const node *n = node_at(s, draw_node(s));
    const float across = (float)draw_below(s->source, 3) / 2, down = (float)draw_below(s->source, 3) / 2;
    xf_layer_point_to_world(s->tree, n->handle, (xf_vec2){across * n->set.size.x, down * n->set.size.y}, &tap);
    return tap;
}

static void judge_hits(scenario *s, xf_vec2 tap, bool is_filtered, const xf_hit *hits, size_t count, size_t capacity) {
    size_t at = 0;
    for (uint32_t place = s->model.count; place-- > 0 && at < capacity;) {
        const uint32_t id = s->model.order[place];
        const node *n = node_at(s, id);
        xf_vec2 local = {};
        verdict v = is_hit(s, n, tap, &local);
        if (v != NO && is_filtered && !contains(s, n->handle, local)) v = NO;
        const bool is_listed = at < count && same_layer(hits[at].layer, n->handle);
        if (v == (is_listed ? NO : YES))
            expect(s->t, false, "node %" PRIu32 " is wrongly %s", id, is_listed ? "hit" : "missed");
        if (is_listed) EXPECT_SAME(s, hits[at].local, local);
        at += is_listed;
    }
    expect(s->t, at == count, "the hits are out of order");
}

void hit_test(scenario *s) {
    const xf_vec2 tap = draw_tap(s);
    const uint32_t kind = draw_below(s->source, 4);
    const size_t capacity = kind == 0 ? 1 : draw_one_in(s->source, 3) ? draw_below(s->source, 4) : s->model.count;
    note_floats(s->t, "tap", (const float *)&tap, 2);
    xf_hit *hits = capacity ? reallocate(nullptr, capacity * sizeof *hits) : nullptr;
    size_t count = 0;
    if (kind == 0) {
        EXPECT_STATUS(s, XF_OK, xf_tree_hit_test(s->tree, tap, hits));
        count = !same_layer(hits->layer, (xf_layer){0});
    } else {
        const xf_hit_filter filter = {contains, s};
        EXPECT_STATUS(s, XF_OK,
                      xf_tree_hit_test_all(s->tree, tap, kind == 1 ? &filter : nullptr, hits, capacity, &count));
    }
    record_integer(s->t, "the number of hits", (uint32_t)count);
    expect(s->t, count <= capacity, "there are more hits than room");
    for (size_t i = 0; i < count && i < capacity; i++) {
        record_integer(s->t, "a node that is hit", node_of(&s->model, hits[i].layer));
        RECORD(s->t, hits[i].local);
    }
    if (judges(s)) judge_hits(s, tap, kind == 1, hits, count, capacity);
    free(hits);
}

void update_bounds(scenario *s) {
    note(s->t, "update the bounds");
    EXPECT_STATUS(s, XF_OK, xf_tree_update_bounds(s->tree));
}
