#include <xform/xform.h>

typedef xf_tree tree;
typedef xf_layer layer;
typedef xf_hit hit;
#define CALL(name) xf_##name
#include "tree/frames.inl"

/* The pointer tree has nothing like the calls below. */

SETTER(anchor, ((xf_vec2){s->all.side ? 0.5F : 0.25F, 0}))
SETTER(flags, s->all.side ? XF_LAYER_CLIP : 0)

static void set_skew(stage *s, [[maybe_unused]] void *out) {
    for (size_t i = 0; i < BENCH_CALLS; i++) {
        const xf_layer it = next_layer(s);
        xf_layer_set_skew(s->tree, it, (xf_angle){s->all.side ? 5.0F : 8.0F}, (xf_angle){0});
    }
}

READER(local, xf_mat4, xf_layer_local(s->tree, it, result))

/* Seven calls. */
static float count_relatives(const xf_tree *of, xf_layer it) {
    xf_layer found[6];
    xf_layer_parent(of, it, &found[0]);
    xf_layer_first_child(of, it, &found[1]);
    xf_layer_last_child(of, it, &found[2]);
    xf_layer_next_sibling(of, it, &found[3]);
    xf_layer_previous_sibling(of, it, &found[4]);
    xf_layer_next_in_paint_order(of, it, &found[5]);
    uint32_t count = xf_layer_exists(of, it);
    for (size_t i = 0; i < BENCH_LENGTH(found); i++) count += found[i].generation != 0;
    return (float)count;
}
READER(links, float, *result = count_relatives(s->tree, it))

/* Ten calls. */
static void get_values(xf_trs *out, const xf_tree *of, xf_layer it) {
    xf_angle angles[3];
    xf_vec2 anchor, size;
    xf_mat4 matrix;
    uint32_t flags;
    bool is_picture;
    xf_layer_position(of, it, &out->translation);
    xf_layer_rotation(of, it, &out->rotation);
    xf_layer_scale(of, it, &out->scale);
    xf_layer_angle(of, it, &angles[0]);
    xf_layer_skew(of, it, &angles[1], &angles[2]);
    xf_layer_matrix(of, it, &matrix);
    xf_layer_anchor(of, it, &anchor);
    xf_layer_size(of, it, &size);
    xf_layer_flags(of, it, &flags);
    xf_layer_is_picture(of, it, &is_picture);
}
READER(getters, xf_trs, get_values(result, s->tree, it))

static void move_keeping_world(stage *s, [[maybe_unused]] void *out) {
    for (size_t i = 0; i < BENCH_CALLS; i++) {
        const uint32_t number = visit(&s->moves);
        const xf_layer parent = s->layers[parent_on_side(s, number, s->moves.side)];
        xf_layer_move(s->tree, s->layers[number], parent, NO_LAYER, XF_KEEP_WORLD);
    }
}

static void leaves_bounded(stage *s, void *out) {
    leaves(s, out);
    xf_tree_update_bounds(s->tree);
}

static void animated_bounded(stage *s, void *out) {
    animated(s, out);
    xf_tree_update_bounds(s->tree);
}

static void edit_then_order(stage *s, void *out) {
    size_t count = 0;
    edit(s);
    xf_tree_storage_order(s->tree, &s->order, &count);
    wrote_count(s, out, count);
}

/* clang-format off */
#define OUR_FRAMES(X)                                                                                                  \
    X(set_anchor, keeper) X(set_flags, keeper) X(set_skew, keeper) X(local, keeper) X(links, keeper)                   \
    X(getters, keeper) X(move_keeping_world, keeper) X(leaves_bounded, keeper) X(animated_bounded, animated_keeper)    \
    X(edit_then_order, keeper)
/* clang-format on */
OUR_FRAMES(DEFINE_RUN)

static const bench_loop loops[] = {FRAMES(LIST_LOOP) OUR_FRAMES(LIST_LOOP)};
const bench_library bench_our_frames = {"", false, loops, BENCH_LENGTH(loops)};
