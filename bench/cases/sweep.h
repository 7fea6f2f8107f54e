/* The lists of cases. */
#ifndef BENCH_CASES_SWEEP_H
#define BENCH_CASES_SWEEP_H

#include "cases/op.h"

static constexpr int BENCH_SHAPES = 3;
extern const bench_variant bench_shapes[BENCH_SHAPES];

/* Returns count, or with --seed up to a third less. */
size_t bench_seeded_count(size_t count);

/* Every batch and single call, in its variants and sizes. */
void bench_add_sweep(void);

/* The frames of bench/tree. */
void bench_add_tree_frames(void);

#endif
