/* Steps that read values, links and matrices. */
#include <stdlib.h>

#include "tree/scenario.h"

static void expect_link(scenario *s, xf_status (*get)(const xf_tree *, xf_layer, xf_layer *), uint32_t id,
                        uint32_t wanted, const char *name) {
    xf_layer got = {1, 2};
    EXPECT_STATUS(s, XF_OK, get(s->tree, node_at(s, id)->handle, &got));
    if (!same_layer(got, node_at(s, wanted)->handle))
        expect(s->t, false, "the %s of node %" PRIu32 " is not %" PRIu32, name, id, wanted);
}

static void check_links(scenario *s, uint32_t id) {
    const model *m = &s->model;
    const node *n = node_at(s, id);
    expect_link(s, xf_layer_parent, id, n->parent, "parent");
    expect_link(s, xf_layer_first_child, id, n->first_child, "first child");
    expect_link(s, xf_layer_last_child, id, n->last_child, "last child");
    expect_link(s, xf_layer_next_sibling, id, n->next_sibling, "next sibling");
    expect_link(s, xf_layer_previous_sibling, id, n->previous_sibling, "previous sibling");
    expect_link(s, xf_layer_next_in_paint_order, id, n->first + 1 < m->count ? m->order[n->first + 1] : NO_NODE,
                "next in paint order");
}

static void check_values(scenario *s, const node *n) {
    const xf_tree *tree = s->tree;
    properties got;
    uint64_t user = 0;
    bool is_picture = false;
    memset(&got, POISON, sizeof got);
    xf_layer_position(tree, n->handle, &got.trs.translation);
    xf_layer_rotation(tree, n->handle, &got.trs.rotation);
    xf_layer_scale(tree, n->handle, &got.trs.scale);
    xf_layer_skew(tree, n->handle, &got.skew[0], &got.skew[1]);
    xf_layer_matrix(tree, n->handle, &got.matrix);
    xf_layer_anchor(tree, n->handle, &got.anchor);
    xf_layer_size(tree, n->handle, &got.size);
    xf_layer_flags(tree, n->handle, &got.flags);
    xf_layer_user(tree, n->handle, &user);
    xf_layer_is_picture(tree, n->handle, &is_picture);
    EXPECT_SAME(s, got, n->set);
    expect(s->t, xf_layer_exists(tree, n->handle) && user == n->user && is_picture == n->is_picture,
           "a layer's kind or user value is wrong");
}

static void check_angle(scenario *s, const node *n) {
    xf_angle angle;
    EXPECT_STATUS(s, XF_OK, xf_layer_angle(s->tree, n->handle, &angle));
    RECORD(s->t, angle);
    if (SAME_BITS(n->set.trs.rotation, n->angle_rotation)) {
        EXPECT_SAME(s, angle, n->angle);
        return;
    }
    const xf_mat4 turn = xf_mat4_rotation(n->set.trs.rotation);
    const float x = xf_cos(angle), y = xf_sin(angle);
    expect(s->t, fabsf(x * turn.m[1] - y * turn.m[0]) < 1e-5F && x * turn.m[0] + y * turn.m[1] > -1e-5F,
           "%g degrees is not where the X axis points", angle.degrees);
}

static void check_matrices(scenario *s, const node *n) {
    xf_mat4 local, world;
    xf_rect bounds;
    EXPECT_STATUS(s, XF_OK, xf_layer_local(s->tree, n->handle, &local));
    EXPECT_STATUS(s, XF_OK, xf_layer_world(s->tree, n->handle, &world));
    EXPECT_STATUS(s, XF_OK, xf_layer_bounds(s->tree, n->handle, &bounds));
    RECORD(s->t, world);
    if (!judges(s)) return;
    EXPECT_SAME(s, local, n->now.local);
    EXPECT_SAME(s, world, n->now.world);
    EXPECT_SAME(s, bounds, n->now.bounds);
    check_values(s, n);
    check_links(s, (uint32_t)(n - s->model.nodes));
    if (s->t->failed) note(s->t, "for node %u", (unsigned)(n - s->model.nodes));
}

void read_one(scenario *s) {
    const uint32_t id = draw_node(s);
    note(s->t, "read node %" PRIu32, id);
    check_angle(s, node_at(s, id));
    check_matrices(s, node_at(s, id));
}

void read_children(scenario *s, uint32_t id) {
    for (uint32_t child = node_at(s, id)->first_child; child; child = node_at(s, child)->next_sibling)
        check_matrices(s, node_at(s, child));
}

void read_all(scenario *s) {
    note(s->t, "read all %" PRIu32 " nodes", s->model.count);
    expect(s->t, xf_tree_layer_count(s->tree) == s->model.count, "the count of layers is wrong");
    for (uint32_t i = 0; i < s->model.count && !s->t->failed; i++) check_matrices(s, node_at(s, s->model.living[i]));
}

void list_in_storage_order(scenario *s, xf_layer *out) {
    const xf_layer *layers = nullptr;
    size_t count = 0;
    EXPECT_STATUS(s, XF_OK, xf_tree_storage_order(s->tree, &layers, &count));
    if (!expect(s->t, count == s->model.count, "the storage order has the wrong length")) return;
    bool *is_listed = memset(reallocate(nullptr, s->model.used), 0, s->model.used);
    is_listed[NO_NODE] = true;
    for (size_t i = 0; i < count; i++) {
        const uint32_t id = node_of(&s->model, out[i] = layers[i]);
        if (is_listed[id] || !is_listed[node_at(s, id)->parent])
            expect(s->t, false, "place %u of the storage order is stale, repeated or before its parent", (unsigned)i);
        is_listed[id] = true;
    }
    free(is_listed);
}

/* Returns false for an item that must fail, and leaves zeros. */
static bool wanted_item(float *out, const xf_export *to, const node *n) {
    xf_mat4 m = n->now.world;
    if (to->view_projection) xf_mat4_mul(&m, to->view_projection, &m);
    const bool plane_is_affine = m.m[3] == 0 && m.m[7] == 0 && m.m[15] == 1;
    memset(out, 0, sizeof m);
    if (!n->is_alive || (to->format != XF_EXPORT_MAT4 && !plane_is_affine) ||
        (to->format == XF_EXPORT_AFFINE3 && m.m[11] != 0))
        return false;
    if (to->format == XF_EXPORT_MAT4) memcpy(out, &m, sizeof m);
    if (to->format == XF_EXPORT_AFFINE3) *(xf_affine3 *)out = xf_affine3_from_mat4(&m);
    if (to->format == XF_EXPORT_AFFINE2)
        *(xf_affine2 *)out = (xf_affine2){m.m[0], m.m[1], m.m[4], m.m[5], m.m[12], m.m[13]};
    return true;
}

/* Returns how many. */
static uint32_t draw_list(scenario *s, xf_layer *layers, uint32_t most_drawn) {
    const uint32_t order = draw_below(s->source, 4);
    const uint32_t count = order < 2 ? draw_below(s->source, most_drawn) : s->model.count;
    note(s->t, "read a batch of %" PRIu32 " in order %" PRIu32, count, order);
    if (order == 3) list_in_storage_order(s, layers);
    for (uint32_t i = 0; i < count && order == 2; i++) layers[i] = node_at(s, s->model.living[i])->handle;
    for (uint32_t i = 0; i < count && order < 2; i++)
        layers[i] = draw_one_in(s->source, 12) ? draw_bad_handle(s) : node_at(s, draw_node(s))->handle;
    return count;
}

void read_batch(scenario *s) {
    constexpr int MOST_DRAWN = 40;
    static const size_t sizes[] = {sizeof(xf_mat4), sizeof(xf_affine3), sizeof(xf_affine2)};
    static fence buffer;
    const size_t room = s->model.count + MOST_DRAWN;
    xf_layer *layers = reallocate(nullptr, room * sizeof *layers);
    bool *ok = reallocate(nullptr, room);
    const uint32_t count = draw_list(s, layers, MOST_DRAWN);

    const bool is_export = !draw_one_in(s->source, 3), asks = draw_one_in(s->source, 2);
    const xf_mat4 camera = draw_own_matrix(s);
    xf_export to = {.format = is_export ? (xf_export_format)draw_below(s->source, 3) : XF_EXPORT_MAT4};
    const size_t size = sizes[to.format];
    if (is_export && draw_one_in(s->source, 2)) to.stride = size + sizeof(float) * draw_below(s->source, 6);
    if (is_export && draw_one_in(s->source, 2)) to.view_projection = &camera;
    const size_t stride = to.stride ? to.stride : size;
    unsigned char *out =
        fence_open(&buffer, (items){.size = size, .count = count}, stride, draw_below(s->source, PLACES));
    to.buffer = out;
    size_t failures = 0;
    if (!s->t->failed)
        failures = is_export ? xf_tree_export(s->tree, &to, asks ? ok : nullptr, layers, count)
                             : xf_tree_world_batch(s->tree, to.buffer, asks ? ok : nullptr, layers, count);
    record_integer(s->t, "the failures of a batch", (uint32_t)failures);

    uint64_t sum = 0; /* which the order cannot change */
    for (uint32_t i = 0; i < count && !s->t->failed; i++) {
        const float *got = (const float *)(out + i * stride);
        const uint32_t id = node_of(&s->model, layers[i]);
        uint64_t hash = id;
        for (size_t k = 0; k < floats_in(size); k++) hash = hash_word(hash, canonical_bits(got[k]));
        sum += hash;
        if (!judges(s)) continue;
        xf_mat4 wanted;
        const bool succeeds = wanted_item(wanted.m, &to, node_at(s, id));
        expect_same(s->t, "an item", got, wanted.m, floats_in(size));
        if (asks && ok[i] != succeeds) expect(s->t, false, "ok[%" PRIu32 "] is wrong", i);
        failures -= !succeeds;
    }
    record_integer(s->t, "the hash of a batch", (uint32_t)sum);
    expect(s->t, !judges(s) || failures == 0, "the number of failures is wrong");
    expect(s->t, fence_close(&buffer), "a batch wrote outside its items");
    free(layers), free(ok);
}

/* down * result = up, where those lead from the two layers to their common ancestor. */
static void judge_between(scenario *s, uint32_t from, uint32_t to, xf_status status, const xf_mat4 *between) {
    uint32_t top = from;
    while (!is_within(&s->model, to, top)) top = node_at(s, top)->parent;
    real_mat4 up, down, adjugate;
    if (s->uses & USES_EXTREMES || !exact_path(&up, &s->model, from, top) || !exact_path(&down, &s->model, to, top))
        return;
    const bool loses_depth =
        to != top && path_has_flag(&s->model, node_at(s, to)->parent, node_at(s, top)->parent, XF_LAYER_FLATTEN);
    if (real_is_clear(real_adjugate(&adjugate, &down))) EXPECT_STATUS(s, XF_OK, status);
    if (status != XF_OK) return;

    /* Each element of a solution is as uncertain as the largest in its column. */
    real_mat4 result = real_from_mat4(between);
    for (size_t i = 0; i < 16; i++)
        result.m[i].size +=
            0x1p-20L * (fabsl(result.m[i ^ 1].value) + fabsl(result.m[i ^ 2].value) + fabsl(result.m[i ^ 3].value));
    const real_mat4 product = real_product(&down, &result);
    for (size_t i = 0; i < 16; i++)
        if (i % 4 != 2 || !loses_depth) expect_near_real(s->t, "the way up", product.m[i], up.m[i]);
}

void read_between(scenario *s) {
    const uint32_t from = draw_node(s), to = draw_node(s);
    note(s->t, "get the matrix from node %" PRIu32 " to %" PRIu32, from, to);
    xf_mat4 between = {{0}}, wanted = {{0}};
    const xf_status status = xf_layer_to_layer(s->tree, node_at(s, from)->handle, node_at(s, to)->handle, &between);
    record_integer(s->t, "the status of xf_layer_to_layer", status);
    RECORD(s->t, between);
    if (!judges(s)) return;
    EXPECT_STATUS(s, status, xf_layer_to_layer(s->twin, node_at(s, from)->in_twin, node_at(s, to)->in_twin, &wanted));
    EXPECT_SAME(s, between, wanted);
    judge_between(s, from, to, status, &between);
}
