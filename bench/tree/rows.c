/* The tree's cases. Where a frame is set against a loop over all layers, its items are layers. Elsewhere they are calls
 * or frames, and the variant ends in the number of layers. */
#include "cases/sweep.h"
#include "harness/options.h"
#include "tree/fixture.h"
#include "tree/flat.h"
#include "tree/frames.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int MOST_CASES = 1024;
static constexpr int LEAST_LAYERS = 16;
static constexpr int ROUNDS = 3;

static constexpr int FAN4 = 1 << BENCH_FAN4;
static constexpr int RANDOM = 1 << BENCH_RANDOM;
static constexpr int CROWD = 1 << BENCH_CROWD;
static constexpr int UI = 1 << BENCH_UI;
static constexpr int CHAIN = 1 << BENCH_CHAIN;
static constexpr int FAN = 1 << BENCH_FAN;
static constexpr int THREE = FAN4 | RANDOM | CROWD;
static constexpr int FOUR = THREE | UI;
static const char *const figure_names[] = {"fan4", "random", "crowd", "ui", "chain", "fan"};

static constexpr int K1 = 1;
static constexpr int K8 = 2;
static constexpr int K100 = 4;
static constexpr int M1 = 8;
static constexpr int ALL = K1 | K100 | M1;
static const size_t sizes[] = {1000, 8192, 100000, 1000000};

typedef struct frame {
    const char *op;
    const char *flat_op;
    size_t items;  /* in a run; 0 for the layers */
    bool is_whole; /* it does what the flat loop does, so it races on every backend and against every build */
    bool repeats;  /* a run holds bench_edit_frames() of it */
} frame;

static const frame moved = {"tree_moved", "propagate", .is_whole = true};
static const frame turned = {"tree_turned", "propagate", .is_whole = true};
static const frame animated = {"tree_animated", "propagate_trs", .is_whole = true};
static const frame as_made = {"tree_animated_as_made", "propagate_trs", .is_whole = true};
static const frame leaves = {"tree_leaves", .flat_op = "propagate_trs"};
static const frame edits = {"tree_edits", "propagate_trs", .repeats = true};
static const frame hit_test = {"tree_hit_test", .items = BENCH_HITS};

#define CALLS(name) (&(const frame){"tree_" #name, .items = BENCH_CALLS})

static const struct row {
    const frame *frame;
    uint32_t traits, figures, sizes;
    uint32_t headline_sizes;
} rows[] = {
    {&moved, 0, THREE, ALL | K8, K8 | K100},
    {&moved, 0, UI, ALL, 0},
    {&moved, 0, CHAIN | FAN, K100 | M1, 0},
    {&turned, 0, THREE, ALL | K8, K8 | K100},
    {&turned, 0, UI, ALL, 0},
    {&turned, 0, CHAIN | FAN, K100 | M1, 0},
    {&animated, 0, FOUR, ALL, K100},
    {&animated, 0, CHAIN | FAN, K100 | M1, 0},
    {&as_made, BENCH_DEPTH_FIRST, FOUR, ALL, K100},
    {&leaves, 0, FOUR, ALL, K100},
    {&edits, 0, FOUR, ALL, K100},
    {CALLS(idle), 0, UI, ALL, K1 | K100},
    {CALLS(idle), 0, THREE, K1 | K100, 0},
    {&hit_test, 0, UI, ALL, K100},
    {&hit_test, 0, FAN, K1 | K100, 0},
    {&(const frame){"tree_scrolled", "propagate_trs", .items = 1}, 0, UI, ALL, K100},
#ifdef _OPENMP
    {&moved, BENCH_TWO_THREADS, FOUR, M1, 0},
    {&turned, BENCH_TWO_THREADS, FOUR, M1, 0},
#endif

    {&turned, BENCH_ANCHORED, UI, K8, 0},
    {&turned, BENCH_MATRICES, CROWD, K8 | K100, 0},
    {&moved, BENCH_CAMERA, CROWD, K8, 0},
    {&turned, BENCH_CAMERA, CROWD, K8 | K100, 0},
    {&animated, BENCH_ANCHORED, UI, K8 | K100, 0},
    {&animated, BENCH_MATRICES, CROWD, K8, 0},
    {&animated, BENCH_CAMERA, CROWD, K8, 0},
    {&hit_test, BENCH_CAMERA, UI, K100, 0},
    {&(const frame){"tree_leaves_turned", .flat_op = "propagate_trs"}, 0, CROWD | UI, K100, 0},
    {&(const frame){"tree_leaves_exported", .flat_op = "propagate_trs"}, 0, CROWD | UI, K100, 0},
    {&(const frame){"tree_damage", .flat_op = "propagate_trs"}, BENCH_DAMAGE, UI, K1 | K100, 0},
    {&moved, BENCH_DAMAGE, UI, K8, 0},
    {&(const frame){"tree_edits_turned", "propagate", .repeats = true}, 0, CROWD | UI, K8, 0},
    {&(const frame){.op = "tree_changed"}, 0, CROWD, K1 | K100, 0},
    {&(const frame){"tree_export_mat4", .is_whole = true}, 0, CROWD, K1 | K100, 0},
    {&(const frame){"tree_export_projected", "mat4_premul", .is_whole = true}, 0, CROWD, K1 | K100, 0},
    {&(const frame){"tree_export_affine3", "affine3_from_mat4", .is_whole = true}, 0, CROWD, K1 | K100, 0},
    {&(const frame){"tree_export_affine2", .is_whole = true}, 0, UI, K1 | K100, 0},
    {&(const frame){"tree_hit_test_all", .items = BENCH_HITS}, 0, UI, K1 | K100, 0},
    {&(const frame){"tree_visible", .items = 1}, 0, UI | FAN, K1 | K100, 0},
    {&(const frame){"tree_leaves_bounded", .flat_op = "propagate_trs"}, 0, UI | FAN, K100, 0},
    {&(const frame){.op = "tree_animated_bounded"}, 0, CROWD | UI, K8, 0},
    {&(const frame){.op = "tree_edit_then_order"}, 0, RANDOM, K1 | K100, 0},

    {CALLS(set_position), 0, CROWD, K1 | K100, 0},
    {CALLS(set_rotation), 0, CROWD, K1, 0},
    {CALLS(set_angle), 0, UI, K1, 0},
    {CALLS(set_scale), 0, CROWD, K1, 0},
    {CALLS(set_size), 0, UI, K1, 0},
    {CALLS(set_matrix), BENCH_MATRICES, CROWD, K1, 0},
    {CALLS(set_anchor), 0, FAN, K1, 0},
    {CALLS(set_skew), 0, UI, K1, 0},
    {CALLS(set_flags), 0, UI, K1, 0},
    {CALLS(getters), 0, UI, K1, 0},
    {CALLS(links), 0, UI, K1, 0},
    {CALLS(local), 0, CROWD, K1, 0},
    {CALLS(move_keeping_world), 0, UI, K1, 0},
    {CALLS(world), 0, CROWD, K1 | K100, 0},
    {CALLS(set_then_world), 0, CROWD | UI, K1 | K100, 0},
    {CALLS(to_layer), 0, CROWD | UI, K1, 0},
    {CALLS(bounds), 0, UI | FAN, K1, 0},
    {CALLS(bounds), BENCH_CAMERA, CROWD, K1, 0},
    {CALLS(subtree_bounds), 0, CROWD | UI, K1, 0},
    {CALLS(point_to_world), 0, FAN, K1, 0},
    {CALLS(point_from_world), 0, FAN, K1, 0},
    {CALLS(point_to_layer), 0, UI | FAN, K1, 0},
    {CALLS(rect_to_world), 0, FAN, K1, 0},
    {CALLS(rect_from_world), 0, FAN, K1, 0},
    {CALLS(rect_to_layer), 0, UI | FAN, K1, 0},
};

static const char *trait_name(uint32_t traits) {
    switch (traits) {
    case BENCH_ANCHORED: return "-anchored";
    case BENCH_MATRICES: return "-matrices";
    case BENCH_CAMERA: return "-perspective";
    case BENCH_TWO_THREADS: return "-2threads";
    case BENCH_DAMAGE: return "-damage";
    default: return "";
    }
}

/* A large pointer tree is slow to build, and far behind the flat loops where every layer changes. */
static const char *pointer_builds(const frame *f, size_t layers) {
    if (layers > BENCH_LARGE) return f->is_whole ? "" : "native";
    return f->is_whole && f->flat_op ? "native" : "native,portable";
}

static const char *flat_builds(const frame *f, size_t layers) {
    if (!f->is_whole) return "native";
    return bench_options.wide && layers <= BENCH_LARGE ? "*" : "native,portable";
}

static void enter_contenders(bench_case *c, const frame *f, const bench_tree_case *about) {
    const bool has_threads = about->traits & BENCH_TWO_THREADS;
    bench_add_xform(c, bench_find_frame(&bench_our_frames, f->op, ""), f->is_whole && !has_threads);
    const size_t first_peer = c->contender_count;
    bench_add_peers(c, f->op, BENCH_ANY);
    bench_keep_builds(c, first_peer, pointer_builds(f, about->layers));
    for (size_t i = 0; f->repeats && i < c->contender_count; i++)
        c->contenders[i].frames = bench_edit_frames(about->layers);
    if (f->flat_op) bench_add_flat_peers(c, f->flat_op, has_threads ? "native" : flat_builds(f, about->layers));
    if (has_threads) bench_add_flat_limit(c, f->flat_op);
}

static void add_case(const struct row *row, bench_figure figure, size_t size, bench_tier tier) {
    static bench_tree_case cases[MOST_CASES];
    static size_t used;
    if (used == MOST_CASES) abort();
    const frame *f = row->frame;
    const size_t layers = bench_options.items ? size : bench_seeded_count(size);
    bench_tree_case *about = &cases[used];
    *about = (bench_tree_case){.figure = figure, .traits = row->traits, .layers = layers, .flat_op = f->flat_op};
    snprintf(about->size, sizeof about->size, "%zu", size);
    snprintf(about->variant, sizeof about->variant, "%s%s", figure_names[figure], trait_name(row->traits));
    if (f->items) snprintf(strchr(about->variant, '\0'), sizeof "-16777216", "-%u", (unsigned)layers % 100000000);

    bench_case *c = bench_add_case(&(bench_spec){.op = f->op,
                                                 .variant = about->variant,
                                                 .size = about->size,
                                                 .count = f->items ? f->items : layers,
                                                 .bytes = layers * 2 * sizeof(xf_mat4),
                                                 .most_rounds = ROUNDS,
                                                 .group = BENCH_TREE,
                                                 .tier = tier,
                                                 .fixture = &bench_tree_fixture,
                                                 .detail = {about}});
    if (!c) return;
    used++;
    enter_contenders(c, f, about);
}

static void add_sizes(const struct row *row, bench_figure figure) {
    const size_t items = bench_options.items;
    if (items >= LEAST_LAYERS && items <= XF_TREE_MAX_LAYERS)
        add_case(row, figure, items, row->headline_sizes ? BENCH_HEADLINE : BENCH_SWEEP);
    for (size_t i = 0; !items && i < BENCH_LENGTH(sizes); i++) {
        const bench_tier tier = row->sizes >> i & 1 ? BENCH_SWEEP : BENCH_EXTRA;
        add_case(row, figure, sizes[i], row->headline_sizes >> i & 1 ? BENCH_HEADLINE : tier);
    }
}

void bench_add_tree_frames(void) {
    for (const struct row *row = rows; row < rows + BENCH_LENGTH(rows); row++)
        for (size_t figure = 0; figure < BENCH_LENGTH(figure_names); figure++)
            if (row->figures >> figure & 1) add_sizes(row, (bench_figure)figure);
}
