/* Steps that change the structure. */
#include "tree/scenario.h"

static constexpr int LONGEST_CHAIN = 48;

static uint32_t add(scenario *s, uint32_t parent) {
    const xf_layer above = node_at(s, parent)->handle;
    const bool is_picture = !draw_one_in(s->source, 4);
    const xf_vec2 size = is_picture ? draw_size(s) : (xf_vec2){0, 0};
    xf_layer handle = {};
    xf_status status;
    WITH_FAULTS(s, status,
                is_picture ? xf_tree_add_picture(s->tree, above, size, &handle)
                           : xf_tree_add_transform(s->tree, above, &handle));
    if (!EXPECT_STATUS(s, XF_OK, status)) return parent;
    expect(s->t,
           handle.generation != 0 && handle.index <= s->model.used &&
               !node_at(s, s->model.by_index[handle.index % s->model.capacity])->is_alive,
           "a new layer's handle is null, or has a living layer's index or too high a one");

    const uint32_t id = add_node(&s->model, parent, handle);
    node_at(s, id)->is_picture = is_picture;
    node_at(s, id)->set.size = size;
    forget_twin(s);
    if (!draw_one_in(s->source, 8)) dress(s, id);
    return id;
}

void add_one(scenario *s) {
    if (s->model.count >= s->most_layers) return;
    const uint32_t parent = draw_node(s);
    s->last_picked = add(s, parent);
    note(s->t, "add node %" PRIu32 " under %" PRIu32, s->last_picked, parent);
}

void add_many(scenario *s, uint32_t count) {
    source *outer = s->source, inner = source_from_seed(draw_bits(outer));
    s->source = &inner;
    const uint32_t top = draw_node(s), first = s->model.used, figure = draw_below(&inner, 5);
    const uint32_t fan_out = 2 + draw_below(&inner, 6), chain = 2 + draw_below(&inner, LONGEST_CHAIN);
    note(s->t, "add %" PRIu32 " nodes in figure %" PRIu32 " under %" PRIu32, count, figure, top);
    for (uint32_t i = 0; i < count && !s->t->failed; i++) {
        uint32_t parent = top;
        if (figure == 0 && i) parent = first + (i - 1) / fan_out;                               /* balanced */
        if (figure == 1 && i) parent = first + draw_below(&inner, i);                           /* random */
        if (figure == 2 && i % fan_out) parent = first + i - i % fan_out;                       /* a list of cards */
        if (figure == 3 && i) parent = first + (i % chain ? i - 1 : draw_below(&inner, i) / 2); /* chains */
        add(s, parent);
    }
    s->source = outer;
}

static void remove_layer(scenario *s, uint32_t id) {
    note(s->t, "remove node %" PRIu32, id);
    if (!EXPECT_STATUS(s, id == ROOT_NODE ? XF_ERR_ARGUMENT : XF_OK,
                       xf_layer_remove(s->tree, node_at(s, id)->handle)) ||
        id == ROOT_NODE)
        return;
    remove_node(&s->model, id);
    forget_twin(s);
}

/* The tree should mostly stay large, so a leaf goes more often than a subtree. */
void remove_one(scenario *s) {
    uint32_t id = draw_node(s);
    if (!draw_one_in(s->source, 6))
        while (node_at(s, id)->first_child) id = node_at(s, id)->first_child;
    remove_layer(s, id);
}

static uint32_t draw_place(scenario *s, uint32_t parent) {
    if (draw_one_in(s->source, 16)) return draw_node(s);
    if (draw_one_in(s->source, 3)) return NO_NODE;
    uint32_t child = node_at(s, parent)->first_child;
    for (uint32_t i = draw_below(s->source, draw_one_in(s->source, 2) ? 4 : 200); i && child; i--)
        child = node_at(s, child)->next_sibling;
    return child;
}

static bool has_zero_scale(const scenario *s, uint32_t id) {
    for (; id; id = node_at(s, id)->parent) {
        const xf_vec3 scale = node_at(s, id)->set.trs.scale;
        if (scale.x == 0 || scale.y == 0 || scale.z == 0) return true;
    }
    return false;
}

static void judge_inversion(scenario *s, uint32_t parent, xf_status status) {
    real_mat4 world, adjugate;
    if (s->uses & USES_EXTREMES || path_has_flag(&s->model, parent, NO_NODE, XF_LAYER_FLATTEN)) return;
    if (has_zero_scale(s, parent))
        EXPECT_STATUS(s, XF_ERR_SINGULAR, status);
    else if (exact_path(&world, &s->model, parent, NO_NODE) && real_is_clear(real_adjugate(&adjugate, &world)))
        EXPECT_STATUS(s, XF_OK, status);
}

/* The tree chooses the new position and matrix; whether they keep the world is judged. */
static void adopt_kept_world(scenario *s, uint32_t id, const real_mat4 *before) {
    node *n = node_at(s, id);
    xf_layer_position(s->tree, n->handle, &n->set.trs.translation);
    xf_layer_matrix(s->tree, n->handle, &n->set.matrix);
    RECORD(s->t, n->set.trs.translation);
    RECORD(s->t, n->set.matrix);
    n->is_judged = false;
    real_mat4 after;
    if (!before || !exact_path(&after, &s->model, id, NO_NODE)) return;
    const bool loses_depth = path_has_flag(&s->model, n->parent, NO_NODE, XF_LAYER_FLATTEN);
    for (size_t i = 0; i < 16; i++)
        if (i % 4 != 2 || !loses_depth) expect_near_real(s->t, "the kept world", after.m[i], before->m[i]);
}

static xf_status refusal(const model *m, uint32_t id, uint32_t parent, uint32_t before) {
    if (id == ROOT_NODE) return XF_ERR_ARGUMENT;
    if (is_within(m, parent, id)) return XF_ERR_CYCLE;
    return before && m->nodes[before].parent != parent ? XF_ERR_ARGUMENT : XF_OK;
}

void move_one(scenario *s) {
    const uint32_t id = draw_node(s);
    node *n = node_at(s, id);
    const uint32_t parent = draw_one_in(s->source, 3) && n->parent ? n->parent : draw_node(s);
    const uint32_t before = draw_place(s, parent);
    const xf_keep keep = s->uses & USES_MATRICES && draw_one_in(s->source, 2) ? XF_KEEP_WORLD : XF_KEEP_LOCAL;
    note(s->t, "move node %" PRIu32 " under %" PRIu32 " before %" PRIu32 ", keeping %d", id, parent, before, (int)keep);
    xf_status status;
    WITH_FAULTS(s, status,
                xf_layer_move(s->tree, n->handle, node_at(s, parent)->handle, node_at(s, before)->handle, keep));
    record_integer(s->t, "the status of a move", status);

    const xf_status wanted = refusal(&s->model, id, parent, before);
    const bool inverts = wanted == XF_OK && keep == XF_KEEP_WORLD, is_judged = inverts && s->t->is_reference;
    if (is_judged) judge_inversion(s, parent, status);
    if ((inverts && status == XF_ERR_SINGULAR) || !EXPECT_STATUS(s, wanted, status) || status != XF_OK) return;
    if (before == id || (parent == n->parent && before == n->next_sibling)) return;

    real_mat4 world;
    const bool knows_world = is_judged && !(s->uses & USES_EXTREMES) && exact_path(&world, &s->model, id, NO_NODE);
    if (parent != n->parent) n->changed = YES;
    n->repaints = n->repaints_below = YES;
    unlink_node(&s->model, id);
    link_node(&s->model, id, parent, before);
    if (inverts) adopt_kept_world(s, id, knows_world ? &world : nullptr);
    forget_twin(s);
    s->last_picked = id;
}

void edit_burst(scenario *s) {
    const uint32_t room = s->most_layers - s->model.count, count = 1 + draw_below(s->source, s->most_layers / 8);
    if (draw_one_in(s->source, 3) && s->model.count < s->most_layers) {
        add_many(s, count < room ? count : room);
        return;
    }
    source *outer = s->source, inner = source_from_seed(draw_bits(outer));
    s->source = &inner;
    step *const edits[] = {add_one, remove_one, move_one};
    for (uint32_t i = 0; i < count && !s->t->failed; i++) edits[draw_below(&inner, 3)](s);
    s->source = outer;
}

void reserve(scenario *s) {
    const uint32_t layers = draw_below(s->source, 2 * s->most_layers), matrices = draw_below(s->source, s->most_layers);
    note(s->t, "reserve %" PRIu32 " layers and %" PRIu32 " matrices", layers, matrices);
    xf_status status;
    WITH_FAULTS(s, status, xf_tree_reserve(s->tree, layers, matrices));
    EXPECT_STATUS(s, XF_OK, status);
}
