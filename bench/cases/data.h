/* Random operands, in ranges that every contender computes well. */
#ifndef BENCH_CASES_DATA_H
#define BENCH_CASES_DATA_H

#include "cases/kinds.h"
#include "harness/random.h"

typedef enum bench_matrices { BENCH_RIGID_MATRICES, BENCH_AFFINE_MATRICES, BENCH_PERSPECTIVE_MATRICES } bench_matrices;

/* A translation within 10, a unit quaternion, and scales within a quarter of 1. */
xf_trs bench_random_trs(bench_random *random);

/* Fills an array of any kind that is an input, except KIND_PARENT. */
void bench_fill(float *items, size_t count, bench_kind kind, bench_matrices matrices, bench_random *random);

/* Collapses an axis of one matrix in every hundred. */
void bench_plant_singular(float *items, size_t count, bench_kind kind, bench_random *random);

#endif
