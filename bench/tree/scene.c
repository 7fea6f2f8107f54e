#include "tree/scene.h"

#include "cases/data.h"
#include "harness/case.h"
#include "harness/options.h"

#include <math.h>
#include <stdlib.h>

static constexpr int CARD_PITCH = 60;
static constexpr int MARKER_PITCH = 40;

/* A card: its background, an icon, two lines of text, and a button with a label. */
static const struct part {
    int32_t parent; /* within the card */
    xf_vec2 position, size;
} card[] = {
    {-1, {20, 0}, {960, 56}}, {0, {8, 8}, {40, 40}},     {0, {56, 8}, {600, 20}},
    {0, {56, 32}, {400, 16}}, {0, {840, 12}, {112, 32}}, {4, {16, 8}, {80, 16}},
};
static constexpr int PARTS = BENCH_LENGTH(card);
static constexpr int FIRST_CARD = 2;

static xf_trs flat_pose(xf_vec2 position, float degrees, float scale) {
    return (xf_trs){{position.x, position.y, 0},
                    xf_quat_from_axis_angle((xf_vec3){0, 0, 1}, xf_degrees(degrees)),
                    {scale, scale, 1}};
}

static void place_flat(bench_scene *scene, size_t layer, xf_vec2 position, float degrees, bench_random *random) {
    const float turn = bench_random_float(random, 1, 5);
    scene->poses[0][layer] = flat_pose(position, degrees, 1);
    scene->poses[1][layer] = flat_pose((xf_vec2){position.x + 3, position.y + 2}, degrees + turn, 1.05F);
}

/* A list of cards, scrolled to its middle. */
static void lay_out_ui(bench_scene *scene, bench_random *random) {
    const size_t cards_above = scene->count / PARTS / 2;
    place_flat(scene, 0, (xf_vec2){0, 0}, 0, random);
    place_flat(scene, 1, (xf_vec2){0, -(float)(cards_above * CARD_PITCH)}, 0, random);
    for (size_t layer = FIRST_CARD; layer < scene->count; layer++) {
        const size_t row = (layer - FIRST_CARD) / PARTS;
        const struct part *part = &card[(layer - FIRST_CARD) % PARTS];
        xf_vec2 position = part->position;
        if (part->parent < 0) position.y = (float)(row * CARD_PITCH);
        scene->parents[layer] = part->parent < 0 ? 1 : (int32_t)(FIRST_CARD + row * PARTS) + part->parent;
        scene->sizes[layer] = part->size;
        place_flat(scene, layer, position, 0, random);
    }
}

/* Markers on a map, in no order. */
static void lay_out_fan(bench_scene *scene, bench_random *random) {
    const float reach = sqrtf((float)scene->count) * MARKER_PITCH / 2;
    place_flat(scene, 0, (xf_vec2){0, 0}, 0, random);
    for (size_t layer = 1; layer < scene->count; layer++) {
        xf_vec2 position;
        position.x = bench_random_float(random, -reach, reach);
        position.y = bench_random_float(random, -reach, reach);
        scene->sizes[layer] = (xf_vec2){24, 24};
        place_flat(scene, layer, position, bench_random_float(random, -180, 180), random);
    }
}

/* Half turns and whole steps, which a million products leave exact in every library. */
static void lay_out_chain(bench_scene *scene, bench_random *random) {
    static const xf_quat half_turns[2][2] = {{{1, 0, 0, 0}, {0, 1, 0, 0}}, {{0, 0, 1, 0}, {0, 0, 0, 1}}};
    for (size_t layer = 0; layer < scene->count; layer++) {
        scene->parents[layer] = (int32_t)layer - 1;
        if (layer) scene->sizes[layer] = (xf_vec2){2, 2};
        for (uint32_t side = 0; side < 2; side++) {
            const float step = (float)(4 * side + bench_random_below(random, 4));
            scene->poses[side][layer] =
                (xf_trs){{step, 1, 2}, half_turns[side][bench_random_below(random, 2)], {1, 1, 1}};
        }
    }
}

static void lay_out_in_space(bench_scene *scene, bench_shape *shape, bench_random *random) {
    shape(scene->parents + 1, scene->count - 1, random);
    for (size_t layer = 0; layer < scene->count; layer++) {
        scene->parents[layer]++;
        if (layer) scene->sizes[layer] = (xf_vec2){2, 2};
        for (size_t side = 0; side < 2; side++) scene->poses[side][layer] = bench_random_trs(random);
    }
}

/* Only the parents are renumbered: where that changes them, the poses are random and any layer may have any. */
static void number_depth_first(bench_scene *scene) {
    const size_t count = scene->count;
    int32_t *parents = scene->parents;
    int32_t *descendants = bench_allocate(count * sizeof *descendants);
    int32_t *number = bench_allocate(count * sizeof *number);
    int32_t *last_given = bench_allocate(count * sizeof *last_given);
    scene->parents = bench_allocate(count * sizeof *parents);
    for (size_t layer = count - 1; layer > 0; layer--) descendants[parents[layer]] += descendants[layer] + 1;
    for (size_t layer = 1; layer < count; layer++) {
        number[layer] = last_given[layer] = last_given[parents[layer]] + 1;
        last_given[parents[layer]] += descendants[layer] + 1;
        scene->parents[number[layer]] = number[parents[layer]];
    }
    free(parents);
    free(descendants);
    free(number);
    free(last_given);
}

static bench_picks no_picks(const bench_scene *scene) {
    return (bench_picks){bench_allocate(scene->count * sizeof(uint32_t)), 0};
}

static void pick(bench_picks *picks, uint32_t layer) { picks->layers[picks->count++] = layer; }

static void pick_layers(bench_scene *scene, bench_random *random) {
    scene->all = no_picks(scene), scene->leaves = no_picks(scene);
    scene->mortal = no_picks(scene), scene->mobile = no_picks(scene);
    bool *has_child = bench_allocate(scene->count * sizeof *has_child);
    for (uint32_t layer = 1; layer < scene->count; layer++) {
        uint32_t *place = &scene->all.layers[bench_random_below(random, layer)];
        pick(&scene->all, *place);
        *place = layer;
        has_child[scene->parents[layer]] = true;
    }
    for (size_t i = 0; i < scene->all.count; i++) {
        const uint32_t layer = scene->all.layers[i];
        if (!has_child[layer]) pick(&scene->leaves, layer);
        pick(!has_child[layer] && scene->leaves.count % 2 ? &scene->mortal : &scene->mobile, layer);
    }
    free(has_child);
}

/* In shuffled order, each layer gets the parent of the last one that was as deep. */
static void pick_other_parents(bench_scene *scene) {
    uint32_t *depth = bench_allocate(scene->count * sizeof *depth);
    uint32_t *last_parent = bench_allocate(scene->count * sizeof *last_parent);
    scene->other_parents = bench_allocate(scene->count * sizeof *scene->other_parents);
    for (size_t layer = 1; layer < scene->count; layer++) {
        depth[layer] = depth[scene->parents[layer]] + 1;
        last_parent[depth[layer]] = (uint32_t)scene->parents[layer];
    }
    for (size_t i = 0; i < scene->all.count; i++) {
        const uint32_t layer = scene->all.layers[i];
        scene->other_parents[layer] = last_parent[depth[layer]];
        last_parent[depth[layer]] = (uint32_t)scene->parents[layer];
    }
    free(depth);
    free(last_parent);
}

bench_scene *bench_create_scene(bench_figure figure, size_t count, uint32_t traits) {
    bench_random random = {bench_options.seed};
    bench_scene *scene = bench_allocate(sizeof *scene);
    scene->count = count;
    scene->traits = traits;
    scene->parents = bench_allocate(count * sizeof *scene->parents);
    scene->sizes = bench_allocate(count * sizeof *scene->sizes);
    for (size_t side = 0; side < 2; side++) scene->poses[side] = bench_allocate(count * sizeof(xf_trs));

    switch (figure) {
    case BENCH_FAN4: lay_out_in_space(scene, bench_shape_fan4, &random); break;
    case BENCH_RANDOM: lay_out_in_space(scene, bench_shape_random, &random); break;
    case BENCH_CROWD: lay_out_in_space(scene, bench_shape_crowd, &random); break;
    case BENCH_UI: lay_out_ui(scene, &random); break;
    case BENCH_CHAIN: lay_out_chain(scene, &random); break;
    case BENCH_FAN: lay_out_fan(scene, &random); break;
    }
    if (traits & BENCH_DEPTH_FIRST) number_depth_first(scene);
    scene->parents[0] = -1;
    pick_layers(scene, &random);
    pick_other_parents(scene);
    for (size_t i = 0; i < BENCH_TAPS; i++) {
        scene->taps[i].x = (float)bench_random_below(&random, BENCH_VIEW_WIDTH) + 0.5F;
        scene->taps[i].y = (float)bench_random_below(&random, BENCH_VIEW_HEIGHT) + 0.5F;
    }
    return scene;
}

void bench_destroy_scene(bench_scene *scene) {
    void *const blocks[] = {
        scene->parents,    scene->other_parents, scene->poses[0],      scene->poses[1],      scene->sizes,
        scene->all.layers, scene->leaves.layers, scene->mortal.layers, scene->mobile.layers, scene};
    for (size_t i = 0; i < BENCH_LENGTH(blocks); i++) free(blocks[i]);
}
