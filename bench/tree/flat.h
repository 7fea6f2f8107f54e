/* The flat peers: each library's loop over arrays, as the batch cases race it, on a scene. Such a loop
 * computes everything in every frame, and is not charged for setting values or for editing its arrays. */
#ifndef BENCH_TREE_FLAT_H
#define BENCH_TREE_FLAT_H

#include "harness/case.h"
#include "tree/scene.h"

typedef struct bench_flat bench_flat;

/* Drops the contenders from first on whose build does not match the patterns. */
void bench_keep_builds(bench_case *c, size_t first, const char *builds);

/* Enters the loops of a batch operation whose build matches the patterns. */
void bench_add_flat_peers(bench_case *c, const char *op, const char *builds);

/* Enters the operation's limit, with half the items for each of two threads. */
void bench_add_flat_limit(bench_case *c, const char *op);

/* out has room for a matrix for each layer. */
bench_flat *bench_create_flat(const bench_scene *scene, const char *op, void *out);
const bench_args *bench_prepare_flat(bench_flat *flat, const bench_contender *contender);

/* Whether the loop that was last prepared agrees with xform's batch call. */
bool bench_check_flat(bench_flat *flat);
void bench_destroy_flat(bench_flat *flat);

#endif
