/* What a tree case starts from: layers, two poses for each, and the random choices of its frames. */
#ifndef BENCH_TREE_SCENE_H
#define BENCH_TREE_SCENE_H

#include "cases/shapes.h"

#include <xform/tree.h>

static constexpr int BENCH_VIEW_WIDTH = 1000;
static constexpr int BENCH_VIEW_HEIGHT = 800;
static constexpr int BENCH_TAPS = 1024;

typedef enum bench_figure { BENCH_FAN4, BENCH_RANDOM, BENCH_CROWD, BENCH_UI, BENCH_CHAIN, BENCH_FAN } bench_figure;

enum {
    BENCH_DEPTH_FIRST = 1,  /* the layers are made in paint order */
    BENCH_ANCHORED = 2,     /* each turns about its centre */
    BENCH_MATRICES = 4,     /* each has a matrix of its own */
    BENCH_CAMERA = 8,       /* the root has perspective */
    BENCH_TWO_THREADS = 16, /* xform gets a parallel-for */
    BENCH_DAMAGE = 32       /* the tree tracks damage */
};

typedef struct bench_picks {
    uint32_t *layers; /* shuffled */
    size_t count;
} bench_picks;

/* Layer 0 is the root. In the UI, layer 1 is the list. */
typedef struct bench_scene {
    size_t count;
    uint32_t traits;
    int32_t *parents;
    uint32_t *other_parents; /* as deep as the first, so that moving keeps the shape and makes no cycle */
    xf_trs *poses[2];        /* they differ for every layer; a tree starts in the first */
    xf_vec2 *sizes;          /* zero for a transform layer */
    bench_picks all, leaves; /* neither holds the root */
    bench_picks mortal;      /* half the leaves: they are removed and added */
    bench_picks mobile;      /* the other layers: they are moved */
    xf_vec2 taps[BENCH_TAPS];
    xf_workers workers;
} bench_scene;

bench_scene *bench_create_scene(bench_figure figure, size_t count, uint32_t traits);
void bench_destroy_scene(bench_scene *scene);

#endif
