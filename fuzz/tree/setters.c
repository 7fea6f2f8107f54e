/* Steps that set values. */
#include <stdlib.h>

#include "tree/scenario.h"

typedef enum property {
    POSITION,
    ROTATION,
    SCALE,
    ANGLE,
    SKEW,
    MATRIX,
    ANCHOR,
    SIZE,
    FLAGS,
    USER,
    PROPERTIES
} property;

static void flags_changed(const scenario *s, node *n, uint32_t toggled) {
    if (toggled & (XF_LAYER_HIDDEN | XF_LAYER_CLIP | XF_LAYER_HIDE_BACK)) raise_to(&n->repaints, MAYBE);
    if (toggled & XF_LAYER_HIDDEN) raise_to(&n->repaints_below, MAYBE);
    if (toggled & XF_LAYER_CLIP) n->repaints_below = YES;
    for (uint32_t child = n->first_child; child && toggled & XF_LAYER_FLATTEN; child = node_at(s, child)->next_sibling)
        raise_to(&node_at(s, child)->changed, MAYBE);
}

/* Where a change may leave the world as it is, the update finds out by comparing. */
static void store(scenario *s, node *n, const properties *p) {
    if (memcmp(&n->set, p, sizeof *p) == 0) return;
    const bool is_resized = !SAME_BITS(n->set.size, p->size);
    if (memcmp(&n->set, p, offsetof(properties, anchor)) != 0) n->changed = YES;
    if (!SAME_BITS(n->set.anchor, p->anchor) || (is_resized && (p->anchor.x != 0 || p->anchor.y != 0)))
        raise_to(&n->changed, MAYBE);
    if (is_resized) n->repaints = YES;
    if (is_resized && p->flags & XF_LAYER_CLIP) n->repaints_below = YES;
    flags_changed(s, n, n->set.flags ^ p->flags);
    n->set = *p;
    n->is_judged = false;
    forget_twin(s);
}

static xf_status set_angle(scenario *s, node *n, properties *p) {
    n->angle = draw_turn(s);
    const xf_status status = xf_layer_set_angle(s->tree, n->handle, n->angle);
    p->trs.rotation = n->angle_rotation = xf_quat_from_axis_angle((xf_vec3){0, 0, 1}, n->angle);
    xf_quat got;
    xf_layer_rotation(s->tree, n->handle, &got);
    const xf_quat *q = &p->trs.rotation;
    expect(s->t, got.x == 0 && got.y == 0 && got.z == q->z && got.w == q->w, "an angle is not that turn about Z");
    p->trs.rotation = n->angle_rotation = got; /* the signs of its zeros are open */
    return status;
}

static void set(scenario *s, uint32_t id, property which) {
    node *n = node_at(s, id);
    properties p = n->set;
    xf_tree *tree = s->tree;
    const bool is_new = !draw_one_in(s->source, 10);
    xf_status status = XF_OK;
    switch (which) {
    case POSITION:
        if (is_new) p.trs.translation = draw_pose(s).translation;
        status = xf_layer_set_position(tree, n->handle, p.trs.translation);
        break;
    case ROTATION:
        if (is_new) p.trs.rotation = draw_pose(s).rotation;
        status = xf_layer_set_rotation(tree, n->handle, p.trs.rotation);
        break;
    case SCALE:
        if (is_new) p.trs.scale = draw_pose(s).scale;
        status = xf_layer_set_scale(tree, n->handle, p.trs.scale);
        break;
    case ANGLE: status = set_angle(s, n, &p); break;
    case SKEW:
        for (size_t i = 0; i < 2 && is_new; i++) p.skew[i] = draw_skew(s);
        status = xf_layer_set_skew(tree, n->handle, p.skew[0], p.skew[1]);
        break;
    case MATRIX:
        if (is_new) p.matrix = draw_own_matrix(s);
        WITH_FAULTS(s, status, xf_layer_set_matrix(tree, n->handle, &p.matrix));
        break;
    case ANCHOR:
        if (is_new) p.anchor = draw_anchor(s);
        status = xf_layer_set_anchor(tree, n->handle, p.anchor);
        break;
    case SIZE:
        if (is_new) p.size = draw_size(s);
        status = xf_layer_set_size(tree, n->handle, p.size);
        break;
    case FLAGS:
        if (is_new) p.flags = draw_flags(s);
        status = xf_layer_set_flags(tree, n->handle, p.flags);
        break;
    default: n->user = hash_word(0, draw_bits(s->source)); status = xf_layer_set_user(tree, n->handle, n->user);
    }
    EXPECT_STATUS(s, XF_OK, status);
    store(s, n, &p);
}

static property draw_property(scenario *s) {
    return draw_one_in(s->source, 4) ? POSITION : (property)draw_below(s->source, PROPERTIES);
}

void set_any(scenario *s, uint32_t id) {
    /* What was hidden or given perspective is soon shown or moved. */
    const properties *p = &node_at(s, id)->set;
    property which = s->uses & USES_FLAGS && draw_one_in(s->source, 6) ? FLAGS : draw_property(s);
    if (p->flags & XF_LAYER_HIDDEN && draw_one_in(s->source, 2)) which = FLAGS;
    if (s->uses & USES_PERSPECTIVE && draw_one_in(s->source, 4))
        which = xf_mat4_is_affine(&p->matrix) ? MATRIX : POSITION;
    set(s, id, which);
    note(s->t, "set property %d of node %" PRIu32, (int)which, id);
    note_floats(s->t, "its properties", (const float *)&node_at(s, id)->set, floats_in(offsetof(properties, flags)));
}

void set_one(scenario *s) { set_any(s, draw_node(s)); }

void dress(scenario *s, uint32_t id) {
    set(s, id, POSITION);
    if (draw_one_in(s->source, 2)) set(s, id, ROTATION);
    for (uint32_t count = draw_below(s->source, 3); count; count--) set(s, id, draw_property(s));
}

void set_burst(scenario *s) {
    source *outer = s->source, inner = source_from_seed(draw_bits(outer));
    s->source = &inner;
    const property which = draw_property(s);
    const uint32_t share = 1 + draw_below(&inner, 3) * draw_below(&inner, 16);
    note(s->t, "set property %d of one node in %" PRIu32, (int)which, share);
    for (uint32_t i = 0; i < s->model.count; i++)
        if (draw_one_in(&inner, share)) set(s, s->model.living[i], which);
    s->source = outer;
}

typedef struct item {
    xf_trs pose;
    bool is_stale, is_spoilt;
} item;

/* One for each node. They are drawn in the model's order, because storage order is the tree's own affair. */
static item *draw_items(scenario *s) {
    item *by_node = reallocate(nullptr, s->model.used * sizeof *by_node);
    const uint32_t kept = draw_below(s->source, 4), faults = draw_one_in(s->source, 3) ? 1 + s->model.count / 4 : 0;
    const bool only_moves = draw_one_in(s->source, 4);
    for (uint32_t i = 0; i < s->model.count; i++) {
        const uint32_t id = s->model.living[i];
        item *it = &by_node[id];
        *it = (item){.pose = node_at(s, id)->set.trs};
        if (kept == 3 && !draw_one_in(s->source, 4)) continue;
        const xf_trs pose = draw_pose(s);
        if (only_moves)
            it->pose.translation = pose.translation;
        else
            it->pose = pose;
        if (!faults || !draw_one_in(s->source, faults)) continue;
        it->is_stale = draw_one_in(s->source, 2);
        it->is_spoilt = !it->is_stale;
        float *spoilt = (float *)&it->pose + draw_below(s->source, 10);
        if (it->is_spoilt) *spoilt = draw_not_finite(s);
    }
    return by_node;
}

void set_batch(scenario *s) {
    source *outer = s->source, inner = source_from_seed(draw_bits(outer));
    s->source = &inner;
    const uint32_t order = draw_below(&inner, 4);
    const uint32_t count = order == 0 ? draw_below(&inner, 40) : s->model.count;
    note(s->t, "set a batch of %" PRIu32 " in order %" PRIu32, count, order);
    item *by_node = draw_items(s);
    xf_layer *layers = reallocate(nullptr, count * sizeof *layers + 1);
    xf_trs *poses = reallocate(nullptr, count * sizeof *poses + 1);
    bool *ok = reallocate(nullptr, count + 1), *wanted_ok = reallocate(nullptr, count + 1);
    if (order >= 2) list_in_storage_order(s, layers);

    size_t skipped = 0;
    for (uint32_t i = 0; i < count && !s->t->failed; i++) {
        const uint32_t id = order == 0 ? draw_node(s) : order == 1 ? s->model.living[i] : node_of(&s->model, layers[i]);
        const item it = order == 0 && i % 2 ? (item){.pose = draw_pose(s)} : by_node[id];
        layers[i] = node_at(s, id)->handle;
        layers[i].generation += 2 * it.is_stale;
        poses[i] = it.pose;
        wanted_ok[i] = !it.is_stale && !it.is_spoilt;
        skipped += !wanted_ok[i];
        properties p = node_at(s, id)->set;
        p.trs = it.pose;
        if (wanted_ok[i]) store(s, node_at(s, id), &p);
    }
    const bool asks = draw_one_in(&inner, 2);
    if (!s->t->failed) {
        expect(s->t, xf_tree_set_trs_batch(s->tree, asks ? ok : nullptr, layers, poses, count) == skipped,
               "the batch skipped the wrong number");
        expect(s->t, !asks || memcmp(ok, wanted_ok, count) == 0, "the batch skipped the wrong items");
    }
    free(by_node), free(layers), free(poses), free(ok), free(wanted_ok);
    s->source = outer;
}
