/* Turns the file named by BENCH_LOOPS into the bench_op_list named by BENCH_OP_LIST. That file lists
 *
 *     BATCH(op, OUT, U, A, B, traits, call)     for the whole arrays
 *     SINGLE(op, OUT, U, A, B, traits, call)    for item i
 *
 * with the operands' kinds. A call sees what the statements of harness/loops.inl do, except that u is a pointer. */
#include "cases/op.h"
#include "cases/window.h"

#define BENCH_UNIFORM_IN_PLACE
#define BATCH(op, OUT, U, A, B, traits, ...) WHOLE(op, bench_##OUT, bench_##U, bench_##A, bench_##B, __VA_ARGS__)
#define SINGLE(op, OUT, U, A, B, traits, ...) BATCH(op, OUT, U, A, B, traits, FOR_ORDERED(__VA_ARGS__))

static const xf_viewport viewport = {0, 0, BENCH_WINDOW_WIDTH, BENCH_WINDOW_HEIGHT, false};

#include "harness/loops.inl"
#undef BATCH

#define BATCH(op, OUT, U, A, B, traits, ...) {{KIND_##OUT, KIND_##U, KIND_##A, KIND_##B}, traits},
static const bench_op ops[] = {
#include BENCH_LOOPS
};

const bench_op_list BENCH_OP_LIST = {loops, ops, BENCH_LENGTH(ops)};
