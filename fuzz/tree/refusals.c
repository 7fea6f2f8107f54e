/* Steps whose calls must fail. The model stays as it is, so later steps find out if the tree has not. */
#include "tree/scenario.h"

typedef union outputs {
    xf_layer layer;
    xf_vec2 vec2;
    xf_vec3 vec3;
    xf_quat quat;
    xf_angle angles[2];
    xf_mat4 mat4;
    xf_rect rect;
    xf_hit hit;
    uint32_t flags;
    uint64_t user;
    size_t count;
    bool flag;
} outputs;

static void expect_all(scenario *s, xf_status wanted, const xf_status *got, size_t count, const outputs *out) {
    for (size_t i = 0; i < count; i++)
        if (got[i] != wanted)
            expect(s->t, false, "call %u of the list: %s, and not: %s", (unsigned)i, xf_status_string(got[i]),
                   xf_status_string(wanted));
    expect(s->t, is_all_bytes(out, POISON, sizeof *out), "a call failed, yet changed its output");
}

void refuse_handle(scenario *s) {
    xf_tree *tree = s->tree;
    const xf_layer bad = draw_bad_handle(s), good = node_at(s, draw_node(s))->handle, none = {};
    const xf_vec2 one = {1, 1};
    const xf_rect unit = {{0, 0}, one};
    const xf_mat4 doubling = xf_mat4_scaling((xf_vec3){2, 2, 2});
    note(s->t, "pass the bad handle %" PRIu32 ", %" PRIu32, bad.index, bad.generation);
    outputs out;
    memset(&out, POISON, sizeof out);
    const xf_status got[] = {
        xf_tree_add_transform(tree, bad, &out.layer),
        xf_tree_add_picture(tree, bad, one, &out.layer),
        xf_layer_remove(tree, bad),
        xf_layer_move(tree, bad, good, none, XF_KEEP_LOCAL),
        xf_layer_move(tree, good, bad, none, XF_KEEP_WORLD),
        same_layer(bad, none) ? XF_ERR_HANDLE : xf_layer_move(tree, good, xf_tree_root(tree), bad, XF_KEEP_LOCAL),
        xf_layer_parent(tree, bad, &out.layer),
        xf_layer_first_child(tree, bad, &out.layer),
        xf_layer_last_child(tree, bad, &out.layer),
        xf_layer_next_sibling(tree, bad, &out.layer),
        xf_layer_previous_sibling(tree, bad, &out.layer),
        xf_layer_next_in_paint_order(tree, bad, &out.layer),
        xf_layer_set_position(tree, bad, (xf_vec3){1, 2, 3}),
        xf_layer_set_rotation(tree, bad, (xf_quat){1, 2, 3, 4}),
        xf_layer_set_angle(tree, bad, xf_degrees(5)),
        xf_layer_set_skew(tree, bad, xf_degrees(5), xf_degrees(6)),
        xf_layer_set_scale(tree, bad, (xf_vec3){1, 2, 3}),
        xf_layer_set_matrix(tree, bad, &doubling),
        xf_layer_set_anchor(tree, bad, one),
        xf_layer_set_size(tree, bad, one),
        xf_layer_set_flags(tree, bad, XF_LAYER_HIDDEN),
        xf_layer_set_user(tree, bad, 7),
        xf_layer_position(tree, bad, &out.vec3),
        xf_layer_rotation(tree, bad, &out.quat),
        xf_layer_angle(tree, bad, out.angles),
        xf_layer_skew(tree, bad, out.angles, out.angles + 1),
        xf_layer_scale(tree, bad, &out.vec3),
        xf_layer_matrix(tree, bad, &out.mat4),
        xf_layer_anchor(tree, bad, &out.vec2),
        xf_layer_size(tree, bad, &out.vec2),
        xf_layer_flags(tree, bad, &out.flags),
        xf_layer_user(tree, bad, &out.user),
        xf_layer_is_picture(tree, bad, &out.flag),
        xf_layer_local(tree, bad, &out.mat4),
        xf_layer_world(tree, bad, &out.mat4),
        xf_layer_to_layer(tree, bad, good, &out.mat4),
        xf_layer_to_layer(tree, good, bad, &out.mat4),
        xf_layer_point_to_world(tree, bad, one, &out.vec2),
        xf_layer_point_from_world(tree, bad, one, &out.vec2),
        xf_layer_point_to_layer(tree, bad, good, one, &out.vec2),
        xf_layer_point_to_layer(tree, good, bad, one, &out.vec2),
        xf_layer_rect_to_world(tree, bad, unit, &out.rect),
        xf_layer_rect_from_world(tree, bad, unit, &out.rect),
        xf_layer_rect_to_layer(tree, bad, good, unit, &out.rect),
        xf_layer_rect_to_layer(tree, good, bad, unit, &out.rect),
        xf_layer_bounds(tree, bad, &out.rect),
        xf_layer_subtree_bounds(tree, bad, &out.rect),
    };
    expect_all(s, XF_ERR_HANDLE, got, sizeof got / sizeof *got, &out);
    expect(s->t, !xf_layer_exists(tree, bad), "a bad handle exists");
}

/* Fills floats with ones, but for one of them. */
static void spoil(scenario *s, float *values, uint32_t count, float bad) {
    const uint32_t place = draw_below(s->source, count);
    for (uint32_t i = 0; i < count; i++) values[i] = i == place ? bad : 1;
}

#define SPOIL(s, variable, bad) spoil(s, (float *)&(variable), (uint32_t)floats_in(sizeof(variable)), bad)

static void refuse_export(scenario *s, xf_layer layer) {
    outputs out;
    memset(&out, POISON, sizeof out);
    const xf_export bad[] = {
        {.buffer = &out, .format = (xf_export_format)(XF_EXPORT_AFFINE2 + 1)},
        {.buffer = &out, .stride = sizeof(xf_affine3) - sizeof(float), .format = XF_EXPORT_AFFINE3}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        bool ok = true;
        expect(s->t,
               xf_tree_export(s->tree, &bad[i], &ok, &layer, 1) == 1 && !ok && is_all_bytes(&out, POISON, sizeof out),
               "an export with an unknown format or a short stride did not fail cleanly");
    }
}

void refuse_value(scenario *s) {
    xf_tree *tree = s->tree;
    const xf_layer it = node_at(s, draw_node(s))->handle, root = xf_tree_root(tree), none = {};
    const float bad = draw_not_finite(s), right_angle = 90 + 180 * ((float)draw_below(s->source, 8) - 4);
    xf_vec2 vec2, negative, skew, upright;
    xf_vec3 vec3;
    xf_quat quat;
    xf_mat4 mat4;
    xf_rect rect;
    SPOIL(s, vec2, bad), SPOIL(s, negative, -0x1p-149F), SPOIL(s, skew, bad), SPOIL(s, upright, right_angle);
    SPOIL(s, vec3, bad), SPOIL(s, quat, bad), SPOIL(s, mat4, bad), SPOIL(s, rect, NAN);
    const uint32_t unknown_flag = (uint32_t)XF_LAYER_FLATTEN << (1 + draw_below(s->source, 27));
    note(s->t, "pass bad values for node %" PRIu32, s->last_picked);
    outputs out;
    memset(&out, POISON, sizeof out);
    const xf_status got[] = {
        xf_tree_add_picture(tree, it, vec2, &out.layer),
        xf_tree_add_picture(tree, it, negative, &out.layer),
        xf_layer_remove(tree, root),
        xf_layer_move(tree, root, it, none, XF_KEEP_LOCAL),
        xf_layer_move(tree, it, root, none, (xf_keep)(XF_KEEP_WORLD + 1)),
        xf_layer_set_position(tree, it, vec3),
        xf_layer_set_rotation(tree, it, quat),
        xf_layer_set_angle(tree, it, xf_degrees(bad)),
        xf_layer_set_skew(tree, it, xf_degrees(skew.x), xf_degrees(skew.y)),
        xf_layer_set_skew(tree, it, xf_degrees(upright.x), xf_degrees(upright.y)),
        xf_layer_set_scale(tree, it, vec3),
        xf_layer_set_matrix(tree, it, &mat4),
        xf_layer_set_anchor(tree, it, vec2),
        xf_layer_set_size(tree, it, vec2),
        xf_layer_set_size(tree, it, negative),
        xf_layer_set_flags(tree, it, unknown_flag | XF_LAYER_HIDDEN),
        xf_layer_point_to_world(tree, it, vec2, &out.vec2),
        xf_layer_point_from_world(tree, it, vec2, &out.vec2),
        xf_layer_point_to_layer(tree, it, root, vec2, &out.vec2),
        xf_layer_rect_to_world(tree, it, rect, &out.rect),
        xf_layer_rect_from_world(tree, it, rect, &out.rect),
        xf_layer_rect_to_layer(tree, root, it, rect, &out.rect),
        xf_tree_visible(tree, rect, nullptr, nullptr, 0, &out.count),
        xf_tree_hit_test(tree, vec2, &out.hit),
        xf_tree_hit_test_all(tree, vec2, nullptr, nullptr, 0, &out.count),
        s->tracks_damage ? XF_ERR_ARGUMENT : xf_tree_damage(tree, &out.rect),
    };
    expect_all(s, XF_ERR_ARGUMENT, got, sizeof got / sizeof *got, &out);
    refuse_export(s, it);
    EXPECT_STATUS(s, XF_ERR_LIMIT, xf_tree_reserve(tree, XF_TREE_MAX_LAYERS + 1, 0));
    EXPECT_STATUS(s, XF_ERR_LIMIT, xf_tree_reserve(tree, 0, XF_TREE_MAX_LAYERS + 1));
}
