/* Cases in which xform's tree races the pointer tree and the flat loops. */
#ifndef BENCH_TREE_FIXTURE_H
#define BENCH_TREE_FIXTURE_H

#include "harness/case.h"
#include "tree/scene.h"

typedef struct bench_tree_case {
    bench_figure figure;
    uint32_t traits;
    size_t layers;
    const char *flat_op; /* may be null */
    char variant[BENCH_NAME_SIZE], size[BENCH_NAME_SIZE];
} bench_tree_case;

/* Its first detail is a bench_tree_case. */
extern const bench_fixture bench_tree_fixture;

/* Finds a frame by its name and a suffix, or returns null. */
const bench_loop *bench_find_frame(const bench_library *library, const char *op, const char *suffix);

#endif
