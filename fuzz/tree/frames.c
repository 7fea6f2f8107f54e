/* Steps that end a frame, and read what it reports. */
#include <stdlib.h>

#include "tree/scenario.h"

static void damage(scenario *s, verdict v, const node *n, const view *at) {
    if (!n->is_picture || at->is_hidden) return;
    if (v >= MAYBE) s->most_damage = xf_rect_union(s->most_damage, at->bounds);
    if (v == YES) s->least_damage = xf_rect_union(s->least_damage, at->bounds);
}

static void end_frame(scenario *s) {
    const model *m = &s->model;
    s->least_damage = s->most_damage = xf_rect_empty();
    for (uint32_t place = 0; place < m->count; place++) {
        node *n = node_at(s, m->order[place]);
        const node *parent = node_at(s, n->parent);
        raise_to(&n->changed, parent->changed);
        raise_to(&n->repaints_below, parent->repaints_below);
        n->reported = SAME_BITS(n->now.world, n->at_update.world) ? n->changed : YES;
        raise_to(&n->repaints, n->reported);
        raise_to(&n->repaints, parent->repaints_below);
        if (n->now.is_hidden != n->at_update.is_hidden) n->repaints = YES;
        damage(s, n->repaints, n, &n->at_update);
        damage(s, n->repaints, n, &n->now);
    }
    for (uint32_t id = ROOT_NODE; id < m->used; id++) {
        node *n = node_at(s, id);
        if (!n->is_alive) damage(s, YES, n, &n->at_update);
        n->at_update = n->now;
        n->at_update.is_hidden |= !n->is_alive;
        n->changed = n->repaints = n->repaints_below = NO;
    }
}

static void check_damage(scenario *s) {
    xf_rect got;
    if (!s->tracks_damage || !EXPECT_STATUS(s, XF_OK, xf_tree_damage(s->tree, &got))) return;
    RECORD(s->t, got);
    if (s->t->is_reference) expect_between(s->t, "the damage", got, s->least_damage, s->most_damage);
}

static void check_changed(scenario *s) {
    const model *m = &s->model;
    const size_t count = xf_tree_changed(s->tree, nullptr, 0);
    record_integer(s->t, "the number changed", (uint32_t)count);
    if (!expect(s->t, count <= m->count, "more layers changed than there are")) return;
    xf_layer *layers = reallocate(nullptr, (count + 1) * sizeof *layers);
    const size_t capacity = draw_below(s->source, m->count + 1), written = capacity < count ? capacity : count;
    memset(layers, POISON, (count + 1) * sizeof *layers);
    expect(s->t,
           xf_tree_changed(s->tree, layers, capacity) == count &&
               is_all_bytes(layers + written, POISON, (count + 1 - written) * sizeof *layers) &&
               (written == 0 || node_of(m, layers[written - 1])),
           "a short list of changes is wrong");

    xf_tree_changed(s->tree, layers, count);
    bool *is_listed = memset(reallocate(nullptr, m->used), 0, m->used);
    is_listed[NO_NODE] = true;
    for (size_t i = 0; i < count; i++) {
        const uint32_t id = node_of(m, layers[i]);
        if (is_listed[id]) expect(s->t, false, "a changed layer is stale or listed twice");
        is_listed[id] = true;
    }
    for (uint32_t i = 0; i < m->count && s->t->is_reference; i++) {
        const uint32_t id = m->living[i];
        if (node_at(s, id)->reported == (is_listed[id] ? NO : YES))
            expect(s->t, false, "node %" PRIu32 " is %s as changed", id, is_listed[id] ? "listed" : "not listed");
    }
    free(layers), free(is_listed);
}

/* What an update reports stays until the next one. */
void read_changes(scenario *s) {
    check_changed(s);
    check_damage(s);
}

void update(scenario *s) {
    note(s->t, "update");
    EXPECT_STATUS(s, XF_OK, xf_tree_update(s->tree));
    if (judges(s)) end_frame(s);
    read_changes(s);
}
