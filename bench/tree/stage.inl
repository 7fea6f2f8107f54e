/* Builds a scene, and samples it for the check. As in frames.inl, the includer defines the types tree, layer and hit,
 * and CALL(name), which is xf_name or its like. */
#include "tree/frames.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

/* Goes through a list of layers again and again. A value that depends on `side` is new at each visit. */
typedef struct tour {
    const bench_picks *picks;
    size_t next, side;
} tour;

typedef struct stage {
    const bench_scene *scene;
    tree *tree;
    layer *layers;       /* by number in the scene */
    layer *found;        /* room for a list of layers */
    const layer *order;  /* storage order, until the first edit */
    uint32_t *place;     /* of each layer in that order */
    xf_trs *poses[2];    /* in that order, for the frame that needs them */
    size_t frame, edits; /* so far */
    tour all, leaves, removals, additions, moves;
    size_t results, floats; /* the last frame wrote so many results of so many floats */
    bool in_storage_order;  /* and they were one for each layer */
} stage;

static const layer NO_LAYER;
static const xf_mat4 CAMERA = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -0.0005F, 0, 0, 0, 1}};
static const xf_mat4 SHEARS[2] = {{{1, 0, 0, 0, 0.125F, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}},
                                  {{1, 0.25F, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}};

static void require(bool success) {
    if (success) return;
    fputs("xform-bench: a tree could not be built\n", stderr);
    exit(EXIT_FAILURE);
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory != nullptr);
    return memory;
}

static inline uint32_t visit(tour *t) {
    if (t->next == t->picks->count) {
        t->next = 0;
        t->side ^= 1;
    }
    return t->picks->layers[t->next++];
}

static inline void add_layer(stage *s, size_t number, size_t parent) {
    const xf_vec2 size = s->scene->sizes[number];
    require((size.x > 0 ? CALL(tree_add_picture)(s->tree, s->layers[parent], size, &s->layers[number])
                        : CALL(tree_add_transform)(s->tree, s->layers[parent], &s->layers[number])) == XF_OK);
}

static void dress_layer(const stage *s, size_t number) {
    const uint32_t traits = s->scene->traits;
    const layer it = s->layers[number];
    CALL(layer_set_user)(s->tree, it, number);
    if (traits & BENCH_ANCHORED) CALL(layer_set_anchor)(s->tree, it, (xf_vec2){0.5F, 0.5F});
    if (traits & BENCH_MATRICES) CALL(layer_set_matrix)(s->tree, it, &SHEARS[0]);
    if (traits & BENCH_CAMERA && number == 0) CALL(layer_set_matrix)(s->tree, it, &CAMERA);
}

static inline size_t number_of(const stage *s, layer it) {
    uint64_t number = 0;
    CALL(layer_user)(s->tree, it, &number);
    return (size_t)number;
}

static void *create_stage(const bench_args *args) {
    const bench_scene *scene = args->operand[BENCH_SCENE];
    stage *s = allocate(1, sizeof *s);
    *s = (stage){.scene = scene,
                 .layers = allocate(scene->count, sizeof(layer)),
                 .found = allocate(scene->count, sizeof(layer)),
                 .place = allocate(scene->count, sizeof(uint32_t)),
                 .all = {&scene->all, 0, 1},
                 .leaves = {&scene->leaves, 0, 1},
                 .removals = {&scene->mortal, 0, 1},
                 .additions = {&scene->mortal, 0, 1},
                 .moves = {&scene->mobile, 0, 1}};
    const xf_tree_options options = {
        .workers = scene->workers, .capacity = scene->count, .track_damage = scene->traits & BENCH_DAMAGE};
    require(CALL(tree_create)(&s->tree, &options) == XF_OK);
    s->layers[0] = CALL(tree_root)(s->tree);
    for (size_t number = 0; number < scene->count; number++) {
        if (number) add_layer(s, number, (size_t)scene->parents[number]);
        dress_layer(s, number);
    }
    CALL(tree_set_trs_batch)(s->tree, nullptr, s->layers, scene->poses[0], scene->count);
    CALL(tree_update)(s->tree);

    size_t count = 0;
    require(CALL(tree_storage_order)(s->tree, &s->order, &count) == XF_OK && count == scene->count);
    for (uint32_t place = 0; place < count; place++) s->place[number_of(s, s->order[place])] = place;
    return s;
}

static void *create_animated_stage(const bench_args *args) {
    stage *s = create_stage(args);
    for (size_t side = 0; side < 2; side++) {
        s->poses[side] = allocate(s->scene->count, sizeof(xf_trs));
        for (size_t number = 0; number < s->scene->count; number++)
            s->poses[side][s->place[number]] = s->scene->poses[side][number];
    }
    return s;
}

static void collect(const bench_args *args) {
    const stage *s = args->state;
    const float *out = args->operand[BENCH_OUT];
    bench_digest *digest = args->operand[BENCH_DIGEST];
    memset(digest, 0, sizeof *digest);
    for (size_t i = 0; i < BENCH_SAMPLES; i++) {
        const layer it = s->layers[bench_sampled(i, s->scene->count)];
        if (memcmp(&it, &NO_LAYER, sizeof(layer)) != 0) CALL(layer_world)(s->tree, it, &digest->worlds[i]);
        if (s->results == 0) continue;
        const size_t result =
            s->in_storage_order ? s->place[bench_sampled(i, s->results)] : bench_sampled(i, s->results);
        memcpy(&digest->results[i], out + result * s->floats, s->floats * sizeof *out);
    }
}

static void destroy_stage(void *state) {
    stage *s = state;
    CALL(tree_destroy)(s->tree);
    void *const blocks[] = {s->layers, s->found, s->place, s->poses[0], s->poses[1], s};
    for (size_t i = 0; i < BENCH_LENGTH(blocks); i++) free(blocks[i]);
}

static const bench_keeper keeper = {create_stage, collect, destroy_stage};
static const bench_keeper animated_keeper = {create_animated_stage, collect, destroy_stage};
