/* The shapes of hierarchies. */
#ifndef BENCH_CASES_SHAPES_H
#define BENCH_CASES_SHAPES_H

#include "harness/random.h"

#include <stddef.h>

/* Fills in parents as xf_propagate takes them: each is less than its child's index, or -1 under the root. */
typedef void bench_shape(int32_t *parents, size_t count, bench_random *random);

bench_shape bench_shape_fan4;   /* four children each, level by level */
bench_shape bench_shape_random; /* each node under any earlier one */
bench_shape bench_shape_crowd;  /* skeletons of 64 joints, each depth first */

#endif
