/* The frames, written once for xform and for the pointer tree. Each gives what it sets a value that it did not have. */
#include "tree/stage.inl"

static const xf_rect VIEW = {{0, 0}, {BENCH_VIEW_WIDTH, BENCH_VIEW_HEIGHT}};
static const xf_rect PATCH = {{1, 2}, {30, 20}};
static const xf_vec3 SPOTS[2] = {{1, 2, 0}, {5, 3, 0}};
static const xf_quat TURNS[2] = {{0, 0, 0.6F, 0.8F}, {0, 0, 0.28F, 0.96F}};

static inline size_t next_side(stage *s) { return ++s->frame & 1; }
static inline layer next_layer(stage *s) { return s->layers[visit(&s->all)]; }
static inline xf_vec2 next_tap(stage *s) { return s->scene->taps[s->frame++ % BENCH_TAPS]; }

static inline void wrote(stage *s, size_t results, size_t bytes_each) {
    s->results = results;
    s->floats = bytes_each / sizeof(float);
}

static inline void wrote_count(stage *s, float *out, size_t count) {
    *out = (float)count;
    wrote(s, 1, sizeof *out);
}

/* The whole tree. */

static void moved(stage *s, [[maybe_unused]] void *out) {
    CALL(layer_set_position)(s->tree, s->layers[0], s->scene->poses[next_side(s)][0].translation);
    CALL(tree_update)(s->tree);
}

static void turned(stage *s, [[maybe_unused]] void *out) {
    CALL(layer_set_rotation)(s->tree, s->layers[0], s->scene->poses[next_side(s)][0].rotation);
    CALL(tree_update)(s->tree);
}

static void animate(stage *s, xf_mat4 *out, const layer *layers, const xf_trs *poses) {
    CALL(tree_set_trs_batch)(s->tree, nullptr, layers, poses, s->scene->count);
    CALL(tree_update)(s->tree);
    CALL(tree_world_batch)(s->tree, out, nullptr, layers, s->scene->count);
    wrote(s, s->scene->count, sizeof *out);
}

static void animated(stage *s, void *out) {
    animate(s, out, s->order, s->poses[next_side(s)]);
    s->in_storage_order = true;
}

static void animated_as_made(stage *s, void *out) { animate(s, out, s->layers, s->scene->poses[next_side(s)]); }

static void export_all(stage *s, xf_export to) {
    CALL(tree_export)(s->tree, &to, nullptr, s->order, s->scene->count);
    wrote(s, s->scene->count, to.stride);
    s->in_storage_order = true;
}

static void export_mat4(stage *s, void *out) {
    export_all(s, (xf_export){out, sizeof(xf_mat4), XF_EXPORT_MAT4, nullptr});
}

static void export_projected(stage *s, void *out) {
    export_all(s, (xf_export){out, sizeof(xf_mat4), XF_EXPORT_MAT4, &CAMERA});
}

static void export_affine3(stage *s, void *out) {
    export_all(s, (xf_export){out, sizeof(xf_affine3), XF_EXPORT_AFFINE3, nullptr});
}

static void export_affine2(stage *s, void *out) {
    export_all(s, (xf_export){out, sizeof(xf_affine2), XF_EXPORT_AFFINE2, nullptr});
}

static void changed(stage *s, void *out) {
    moved(s, out);
    wrote_count(s, out, CALL(tree_changed)(s->tree, s->found, s->scene->count));
}

/* A few layers. */

static inline size_t one_in(size_t share, size_t count) { return count > share ? count / share : 1; }

static void leaves(stage *s, [[maybe_unused]] void *out) {
    for (size_t i = one_in(100, s->scene->leaves.count); i > 0; i--) {
        const layer leaf = s->layers[visit(&s->leaves)];
        CALL(layer_set_position)(s->tree, leaf, SPOTS[s->leaves.side]);
    }
    CALL(tree_update)(s->tree);
}

static void leaves_turned(stage *s, [[maybe_unused]] void *out) {
    for (size_t i = one_in(100, s->scene->leaves.count); i > 0; i--) {
        const layer leaf = s->layers[visit(&s->leaves)];
        CALL(layer_set_rotation)(s->tree, leaf, TURNS[s->leaves.side]);
    }
    CALL(tree_update)(s->tree);
}

static void leaves_exported(stage *s, void *out) {
    leaves(s, out);
    const size_t count = CALL(tree_changed)(s->tree, s->found, s->scene->count);
    CALL(tree_export)(s->tree, &(xf_export){out, sizeof(xf_affine3), XF_EXPORT_AFFINE3, nullptr}, nullptr, s->found,
                      count);
    wrote_count(s, out, count); /* the list has no set order */
}

static void damage(stage *s, void *out) {
    leaves(s, out);
    CALL(tree_damage)(s->tree, out);
    wrote(s, 1, sizeof(xf_rect));
}

static inline size_t parent_on_side(const stage *s, uint32_t number, size_t side) {
    return side ? s->scene->other_parents[number] : (size_t)s->scene->parents[number];
}

/* In turn: removes a leaf, adds and places one that went a while ago, and moves a layer with its subtree. */
static inline void edit(stage *s) {
    const size_t kind = s->edits % 3, round = s->edits++ / 3;
    if (kind == 0) {
        layer *gone = &s->layers[visit(&s->removals)];
        CALL(layer_remove)(s->tree, *gone);
        *gone = NO_LAYER;
    } else if (kind == 1 && round >= s->scene->mortal.count / 64) {
        const uint32_t number = visit(&s->additions);
        add_layer(s, number, parent_on_side(s, number, s->additions.side));
        CALL(layer_set_position)(s->tree, s->layers[number], SPOTS[0]);
    } else {
        const uint32_t number = visit(&s->moves);
        const layer parent = s->layers[parent_on_side(s, number, s->moves.side)];
        CALL(layer_move)(s->tree, s->layers[number], parent, NO_LAYER, XF_KEEP_LOCAL);
    }
}

static void edits_frame(stage *s, [[maybe_unused]] void *out) {
    for (size_t i = one_in(1000, s->scene->count); i > 0; i--) edit(s);
    CALL(tree_update)(s->tree);
}

static void edits(stage *s, void *out) {
    for (size_t i = bench_edit_frames(s->scene->count); i > 0; i--) edits_frame(s, out);
}

/* What edits cost a tree that then has to compute everything. */
static void edits_turned_frame(stage *s, void *out) {
    for (size_t i = one_in(1000, s->scene->count); i > 0; i--) edit(s);
    turned(s, out);
}

static void edits_turned(stage *s, void *out) {
    for (size_t i = bench_edit_frames(s->scene->count); i > 0; i--) edits_turned_frame(s, out);
}

/* Pointing and culling. */

static inline void find_hit(stage *s, xf_vec3 *out, xf_vec2 tap) {
    hit found;
    CALL(tree_hit_test)(s->tree, tap, &found);
    const size_t number = memcmp(&found.layer, &NO_LAYER, sizeof(layer)) ? number_of(s, found.layer) : 0;
    /* The check allows an error in proportion, so it gets the number's last digits. */
    *out = number ? (xf_vec3){found.local.x, found.local.y, (float)(number % 256 + 1)} : (xf_vec3){0, 0, 0};
}

static void hit_test(stage *s, void *out) {
    for (size_t i = 0; i < BENCH_HITS; i++) find_hit(s, (xf_vec3 *)out + i, next_tap(s));
    wrote(s, BENCH_HITS, sizeof(xf_vec3));
}

static void hit_test_all(stage *s, void *out) {
    for (size_t i = 0; i < BENCH_HITS; i++) {
        hit found[16];
        size_t count = 0;
        CALL(tree_hit_test_all)(s->tree, next_tap(s), nullptr, found, BENCH_LENGTH(found), &count);
        ((float *)out)[i] = (float)count;
    }
    wrote(s, BENCH_HITS, sizeof(float));
}

static void visible(stage *s, void *out) {
    size_t count = 0;
    CALL(tree_visible)(s->tree, VIEW, s->found, out, s->scene->count, &count);
    wrote(s, count, sizeof(xf_mat4));
}

static void scrolled(stage *s, void *out) {
    xf_vec3 position = s->scene->poses[0][1].translation;
    position.y -= (float)(s->frame % 512) + 1.25F; /* never with an edge on the viewport's */
    CALL(layer_set_position)(s->tree, s->layers[1], position);
    xf_vec3 under_pointer;
    find_hit(s, &under_pointer, next_tap(s));
    visible(s, out);
    memcpy((xf_mat4 *)out + s->results++, &(xf_mat4){{under_pointer.x, under_pointer.y, under_pointer.z}},
           sizeof(xf_mat4));
}

/* Single calls, each on another layer, `it`. */

#define SETTER(name, value)                                                                                            \
    static void set_##name(stage *s, [[maybe_unused]] void *out) {                                                     \
        for (size_t i = 0; i < BENCH_CALLS; i++) {                                                                     \
            const layer it = next_layer(s);                                                                            \
            CALL(layer_set_##name)(s->tree, it, value);                                                                \
        }                                                                                                              \
    }
SETTER(position, SPOTS[s->all.side])
SETTER(rotation, TURNS[s->all.side])
SETTER(angle, (xf_angle){s->all.side ? 20.0F : 50.0F})
SETTER(scale, ((xf_vec3){s->all.side ? 1.125F : 0.875F, 1, 1}))
SETTER(size, ((xf_vec2){s->all.side ? 3.0F : 4.0F, 1}))
SETTER(matrix, &SHEARS[s->all.side])

/* NOLINTBEGIN(bugprone-macro-parentheses): Result is a type. */
#define READER(name, Result, ...)                                                                                      \
    static void name(stage *s, void *out) {                                                                            \
        for (Result *result = out; result < (Result *)out + BENCH_CALLS; result++) {                                   \
            const layer it = next_layer(s);                                                                            \
            __VA_ARGS__;                                                                                               \
        }                                                                                                              \
        wrote(s, BENCH_CALLS, sizeof(Result));                                                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
READER(world, xf_mat4, CALL(layer_world)(s->tree, it, result))
READER(set_then_world, xf_mat4, CALL(layer_set_position)(s->tree, it, SPOTS[s->all.side]);
       CALL(layer_world)(s->tree, it, result))
READER(to_layer, xf_mat4, CALL(layer_to_layer)(s->tree, it, next_layer(s), result))
READER(bounds, xf_rect, CALL(layer_bounds)(s->tree, it, result))
READER(subtree_bounds, xf_rect, CALL(layer_subtree_bounds)(s->tree, it, result))
READER(point_to_world, xf_vec2, CALL(layer_point_to_world)(s->tree, it, PATCH.max, result))
READER(point_from_world, xf_vec2, CALL(layer_point_from_world)(s->tree, it, PATCH.max, result))
READER(point_to_layer, xf_vec2, CALL(layer_point_to_layer)(s->tree, it, next_layer(s), PATCH.max, result))
READER(rect_to_world, xf_rect, CALL(layer_rect_to_world)(s->tree, it, PATCH, result))
READER(rect_from_world, xf_rect, CALL(layer_rect_from_world)(s->tree, it, PATCH, result))
READER(rect_to_layer, xf_rect, CALL(layer_rect_to_layer)(s->tree, it, next_layer(s), PATCH, result))

static void idle(stage *s, [[maybe_unused]] void *out) {
    for (size_t i = 0; i < BENCH_CALLS; i++) CALL(tree_update)(s->tree);
}

/* clang-format off */
#define FRAMES(X)                                                                                                      \
    X(moved, keeper) X(turned, keeper) X(animated, animated_keeper) X(animated_as_made, keeper) X(changed, keeper)     \
    X(export_mat4, keeper) X(export_projected, keeper) X(export_affine3, keeper) X(export_affine2, keeper)             \
    X(leaves, keeper) X(leaves_turned, keeper) X(leaves_exported, keeper) X(damage, keeper) X(edits_frame, keeper)     \
    X(edits, keeper) X(hit_test, keeper) X(hit_test_all, keeper) X(visible, keeper) X(scrolled, keeper)                \
    X(set_position, keeper) X(set_rotation, keeper) X(set_angle, keeper) X(set_scale, keeper) X(set_size, keeper)      \
    X(set_matrix, keeper) X(world, keeper) X(set_then_world, keeper) X(to_layer, keeper) X(bounds, keeper)             \
    X(subtree_bounds, keeper) X(point_to_world, keeper) X(point_from_world, keeper) X(point_to_layer, keeper)          \
    X(rect_to_world, keeper) X(rect_from_world, keeper) X(rect_to_layer, keeper) X(idle, keeper)                       \
    X(edits_turned, keeper) X(edits_turned_frame, keeper)
/* clang-format on */

#define DEFINE_RUN(name, its_keeper)                                                                                   \
    static void run_##name(const bench_args *args) { name(args->state, args->operand[BENCH_OUT]); }
FRAMES(DEFINE_RUN)

#define LIST_LOOP(name, its_keeper) {"tree_" #name, "", BENCH_ANY, {0}, run_##name, &(its_keeper)},
