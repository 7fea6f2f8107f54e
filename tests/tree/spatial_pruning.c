/* Pruning changes no answer: in long lists that are edited, in deep trees, and where rounding is at its worst. */
#include <criterion/criterion.h>
#include <math.h>

#include "support/random.h"
#include "tree/spatial_naive.h"

static constexpr int MOST_LAYERS = 4000;

typedef enum style {
    PIXELS,    /* whole-pixel translations and quarter turns, so that many edges coincide */
    FRACTIONS, /* translations only, which round */
    SOLID,     /* any transform in ordinary units */
    FAR,       /* offsets that cancel, which leaves much rounding */
    UNITS,     /* scales that underflow and overflow on the way down */
    STYLES
} style;

typedef struct scene {
    xf_tree *tree;
    xf_layer layers[MOST_LAYERS]; /* some have been removed */
    uint32_t count;
    style style;
    uint32_t flag_odds;
    rng r;
    size_t hits, visible;
} scene;

static bool one_in(scene *s, uint32_t n) { return random_below(&s->r, n) == 0; }

static float random_length(scene *s, float min, float max) {
    const float length = random_float(&s->r, min, max);
    return s->style == PIXELS ? floorf(length / 8) * 8 : length;
}

static xf_layer any_layer(scene *s, uint32_t among) {
    for (;;) {
        const xf_layer layer = s->layers[random_below(&s->r, among < s->count ? among : s->count)];
        if (xf_layer_exists(s->tree, layer)) return layer;
    }
}

static void turn(scene *s, xf_layer layer) {
    if (one_in(s, 2)) xf_layer_set_angle(s->tree, layer, xf_degrees(random_float(&s->r, -180, 180)));
    if (one_in(s, 5)) xf_layer_set_rotation(s->tree, layer, random_quat(&s->r));
    if (one_in(s, 4)) xf_layer_set_scale(s->tree, layer, random_vec3(&s->r, -1.5F, 1.5F));
    if (one_in(s, 8)) xf_layer_set_skew(s->tree, layer, xf_degrees(random_float(&s->r, -60, 60)), xf_degrees(0));
    if (one_in(s, 4)) xf_layer_set_anchor(s->tree, layer, (xf_vec2){0.5F, 0.5F});
    if (one_in(s, 8)) {
        const xf_mat4 perspective = xf_mat4_css_perspective(random_float(&s->r, 20, 2000));
        xf_layer_set_matrix(s->tree, layer, &perspective);
    }
}

static void place(scene *s, xf_layer layer) {
    xf_vec3 position = {};
    position.x = random_length(s, -300, 300);
    position.y = random_length(s, -300, 300);
    if (s->style >= SOLID && one_in(s, 4)) position.z = random_length(s, -50, 50);
    if (s->style == FAR) position.x += 1e7F * (float)((int32_t)random_below(&s->r, 3) - 1);
    xf_layer_set_position(s->tree, layer, position);

    if (s->style == PIXELS && one_in(s, 8))
        xf_layer_set_angle(s->tree, layer, xf_degrees(90 * (float)random_below(&s->r, 4)));
    if (s->style >= SOLID && (s->style == SOLID || one_in(s, 3))) turn(s, layer);
    if (s->style == UNITS && one_in(s, 2)) {
        const float scale = ldexpf(1.3F, (int32_t)random_below(&s->r, 161) - 80);
        xf_layer_set_scale(s->tree, layer, (xf_vec3){scale, one_in(s, 2) ? scale : 1, 1});
    }
}

static xf_vec2 random_size(scene *s) {
    const float width = random_length(s, 0, 90);
    return (xf_vec2){width, random_length(s, 0, 90)};
}

static void set_flags(scene *s, xf_layer layer) {
    uint32_t flags = 0;
    for (uint32_t flag = 1; flag <= XF_LAYER_FLATTEN; flag *= 2) flags |= one_in(s, s->flag_odds) ? flag : 0;
    xf_layer_set_flags(s->tree, layer, flags);
}

static xf_layer add(scene *s, xf_layer parent) {
    xf_layer *layer = &s->layers[s->count++];
    if (one_in(s, 5))
        xf_tree_add_transform(s->tree, parent, layer);
    else
        xf_tree_add_picture(s->tree, parent, random_size(s), layer);
    place(s, *layer);
    set_flags(s, *layer);
    return *layer;
}

static void start(scene *s, uint64_t round) {
    *s = (scene){.count = 1, .style = (style)(round % STYLES), .flag_odds = 20, .r = {test_seed() * 1000003 + round}};
    cr_assert_eq(xf_tree_create(&s->tree, nullptr), XF_OK);
    s->layers[0] = xf_tree_root(s->tree);
}

static float nudged(scene *s, float value) {
    return one_in(s, 2) ? value : nextafterf(value, one_in(s, 2) ? INFINITY : -INFINITY);
}

/* Just at a corner of some layer, where a box is tightest. */
static xf_vec2 random_probe(scene *s) {
    const xf_layer layer = any_layer(s, MOST_LAYERS);
    xf_vec2 size, point = {0, 0};
    xf_layer_size(s->tree, layer, &size);
    size.x *= (float)random_below(&s->r, 3) / 2;
    size.y *= (float)random_below(&s->r, 3) / 2;
    xf_layer_point_to_world(s->tree, layer, size, &point);
    point.x = nudged(s, point.x);
    point.y = nudged(s, point.y);
    return isfinite(point.x) && isfinite(point.y) ? point : (xf_vec2){0, 0};
}

/* The walk leaves the tree up to date, so each query has an edit of its own. */
static void ask(scene *s) {
    const xf_vec2 probe = random_probe(s);
    xf_vec3 position;
    const xf_layer moved = any_layer(s, 8);
    xf_layer_position(s->tree, moved, &position);
    if (one_in(s, 2)) {
        xf_layer_set_position(s->tree, moved, (xf_vec3){1, 2, 3});
        xf_layer_set_position(s->tree, moved, position);
    }
    const uint32_t query = random_below(&s->r, 4);
    if (query == 0) {
        const float reach = one_in(s, 8) ? INFINITY : 40;
        const xf_rect after = {probe, {probe.x + reach, probe.y + 40}},
                      before = {{probe.x - 40, probe.y - reach}, probe};
        s->visible += assert_visible_is_naive(s->tree, one_in(s, 2) ? after : before);
    } else if (query == 1) {
        assert_bounds_are_naive(s->tree, any_layer(s, one_in(s, 4) ? MOST_LAYERS : 4));
    } else {
        s->hits += assert_hits_are_naive(s->tree, probe);
    }
}

static void edit(scene *s, uint32_t parents) {
    const xf_layer layer = any_layer(s, MOST_LAYERS), other = any_layer(s, MOST_LAYERS);
    xf_layer parent;
    xf_layer_parent(s->tree, other, &parent);
    switch (random_below(&s->r, 8)) {
    case 0: place(s, layer); break;
    case 1: set_flags(s, layer); break;
    case 2: xf_layer_set_size(s->tree, layer, random_size(s)); break;
    case 3:
        if (layer.index > parents + 1) xf_layer_remove(s->tree, layer);
        break;
    case 4:
        if (s->count < MOST_LAYERS) add(s, any_layer(s, parents));
        break;
    case 5: xf_layer_move(s->tree, layer, any_layer(s, parents), (xf_layer){0}, XF_KEEP_LOCAL); break;
    default: xf_layer_move(s->tree, layer, parent, other, XF_KEEP_LOCAL);
    }
}

/* Returns how many hits and visible pictures there were. */
static size_t edit_and_ask(scene *s, uint32_t parents, size_t frames, uint32_t most_edits) {
    for (size_t frame = 0; frame < frames; frame++) {
        for (uint32_t edits = random_below(&s->r, most_edits); edits; edits--) edit(s, parents);
        if (one_in(s, 4)) xf_tree_update(s->tree);
        if (one_in(s, 16)) xf_tree_update_bounds(s->tree);
        ask(s);
    }
    xf_tree_destroy(s->tree);
    return s->hits < s->visible ? s->hits : s->visible;
}

static scene the_scene;

Test(pruning, small_trees) {
    scene *s = &the_scene;
    size_t found = 0;
    for (uint64_t round = 0; round < 300; round++) {
        start(s, round);
        while (s->count < 30) add(s, any_layer(s, MOST_LAYERS));
        found += edit_and_ask(s, 10, 40, 3);
    }
    cr_assert_gt(found, 1000);
}

Test(pruning, long_lists_under_edits) {
    scene *s = &the_scene;
    size_t found = 0;
    for (uint64_t round = 0; round < 20; round++) {
        start(s, round);
        const uint32_t parents = 1 + random_below(&s->r, 4), count = round < 10 ? 1500 : 100;
        while (s->count < count) add(s, any_layer(s, one_in(s, 5) ? MOST_LAYERS : parents));
        found += edit_and_ask(s, parents, 100, 150);
    }
    cr_assert_gt(found, 1000);
}

/* A queue empties every group that it fills, and so runs out of them again and again. */
Test(pruning, a_list_that_grows_at_one_end_and_shrinks_at_the_other) {
    scene *s = &the_scene;
    for (uint64_t at_front = 0; at_front < 2; at_front++) {
        start(s, at_front);
        const xf_layer root = s->layers[0];
        for (uint32_t oldest = 1; s->count < MOST_LAYERS;) {
            xf_layer first;
            xf_layer_first_child(s->tree, root, &first);
            const xf_layer added = add(s, root);
            if (at_front) xf_layer_move(s->tree, added, root, first, XF_KEEP_LOCAL);
            if (s->count > 700) xf_layer_remove(s->tree, s->layers[oldest++]);
            if (one_in(s, 20)) ask(s);
        }
        cr_assert_gt(edit_and_ask(s, 1, 1, 1), 0);
    }
}

/* Deeper than a walk has frames, with teeth before and after the spine. */
Test(pruning, combs) {
    scene *s = &the_scene;
    size_t found = 0;
    for (uint64_t round = 0; round < 12; round++) {
        start(s, round % 3);
        const uint32_t rare = (round & 1 ? XF_LAYER_CLIP : 0) | (round & 2 ? XF_LAYER_FLATTEN : 0);
        for (xf_layer spine = s->layers[0], next; s->count < 2500; spine = next) {
            add(s, spine);
            xf_tree_add_picture(s->tree, spine, (xf_vec2){3000, 3000}, &next);
            s->layers[s->count++] = next;
            xf_layer_set_position(s->tree, next, (xf_vec3){-1, random_float(&s->r, -1, 1), 0});
            xf_layer_set_rotation(s->tree, next, (xf_quat){0, random_float(&s->r, -0.02F, 0.02F), 0, 1});
            xf_layer_set_flags(s->tree, next, one_in(s, 100) ? rare : XF_LAYER_HIDE_BACK);
            xf_layer_set_scale(s->tree, next, (xf_vec3){1, 1, one_in(s, 2) ? 1 : -1}); /* turns it away */
            xf_layer tooth = spine;
            for (uint32_t length = one_in(s, 100) ? 100 : 1; length; length--) tooth = add(s, tooth);
        }
        found += edit_and_ask(s, 1, 24, 1);
    }
    cr_assert_gt(found, 1000);
}

/* Such a tree gives up its atlas, answers without for a while, and then draws another. */
Test(pruning, a_tree_that_changes_all_over) {
    scene *s = &the_scene;
    for (uint64_t round = 0; round < STYLES; round++) {
        start(s, round);
        while (s->count < 600) add(s, any_layer(s, one_in(s, 2) ? MOST_LAYERS : 3));
        for (size_t frame = 0; frame < 8; frame++) {
            for (uint32_t i = 1; i < s->count; i++) place(s, s->layers[i]);
            for (size_t query = 0; query < 10 * frame; query++) edit(s, 3), ask(s);
        }
        cr_assert_gt(edit_and_ask(s, 3, 1, 1), 0);
    }
}

/* Its queries must do without sweeps over the slots that it has left free. */
Test(pruning, a_tree_that_has_lost_most_of_its_layers) {
    constexpr int KEPT = 200;
    scene *s = &the_scene;
    for (uint64_t round = 0; round < STYLES; round++) {
        start(s, round);
        while (s->count < MOST_LAYERS) add(s, any_layer(s, one_in(s, 2) ? KEPT : 3));
        xf_tree_update_bounds(s->tree);
        while (s->count > KEPT) {
            xf_layer_remove(s->tree, s->layers[--s->count]);
            if (s->count % 100 == 0) ask(s);
        }
        for (size_t frame = 0; frame < 8; frame++) {
            for (uint32_t i = 1; i < s->count; i++) place(s, s->layers[i]);
            for (size_t query = 0; query < 10 * frame; query++) ask(s);
        }
        cr_assert_gt(edit_and_ask(s, 3, 20, 4), 0);
    }
}
