/* Turns the file named by BENCH_LOOPS into functions and a table of them, `loops`. That file lists
 *
 *     EACH(op, Out, U, A, B, statements)                       for every i below count, in any order
 *     EACH_BY(op, method, domain, Out, U, A, B, statements)    the same, as one of several ways or for some matrices
 *     WHOLE(op, Out, U, A, B, statements)                      with a loop of its own, or none
 *     WHOLE_BY(op, method, domain, Out, U, A, B, statements)
 *     POINTS(op, method, domain, floats, U, statements)        op on packed points of that many floats, and op_strided
 *
 * The statements see the arrays out, a and b, a local copy u, and count, ok and t. An unused operand's type is none.
 * Within POINTS, FOR_POINTS(statements) is the loop, and sees the floats of one point as `from` and `to`. */
#include "harness/loop.h"

#include <string.h>

typedef char none;
typedef float floats2[2], floats3[3], floats4[4];
typedef float vertex[8];

/* NOLINTBEGIN(bugprone-macro-parentheses, misc-const-correctness): types are arguments, and some loops write. */
#define WHOLE(op, ...) WHOLE_BY(op, , ANY, __VA_ARGS__)
#define EACH(op, ...) EACH_BY(op, , ANY, __VA_ARGS__)
#define EACH_BY(op, method, domain, Out, U, A, B, ...)                                                                 \
    WHOLE_BY(op, method, domain, Out, U, A, B, FOR_ITEMS(__VA_ARGS__))
#define POINTS(op, method, domain, n, U, ...)                                                                          \
    WHOLE_BY(op, method, domain, floats##n, U, floats##n, none, __VA_ARGS__)                                           \
    WHOLE_BY(op##_strided, method, domain, vertex, U, vertex, none, __VA_ARGS__)
#define FOR_ITEMS(...) BENCH_INDEPENDENT FOR_ORDERED(__VA_ARGS__)
#define FOR_ORDERED(...)                                                                                               \
    for (size_t i = 0; i < count; i++) {                                                                               \
        __VA_ARGS__;                                                                                                   \
    }
#define FOR_POINTS(...) FOR_ITEMS(float *const to = out[i]; float *const from = a[i]; __VA_ARGS__)
/* For a hierarchy whose parents are b: `parent` points to the world matrix above item i. */
#define FOR_NODES(Matrix, ...) FOR_ORDERED(Matrix *const parent = b[i] < 0 ? &u : &out[b[i]]; __VA_ARGS__)

#define WHOLE_BY(op, method, domain, Out, U, A, B, ...)                                                                \
    BENCH_FLATTEN static void op##_##method##_##domain(const bench_args *args) {                                       \
        Out *const out = (Out *)args->operand[BENCH_OUT];                                                              \
        [[maybe_unused]] A *const a = (A *)args->operand[BENCH_A];                                                     \
        [[maybe_unused]] B *const b = (B *)args->operand[BENCH_B];                                                     \
        [[maybe_unused]] bool *const ok = args->ok;                                                                    \
        [[maybe_unused]] const float t = args->t;                                                                      \
        [[maybe_unused]] const size_t count = args->count;                                                             \
        BENCH_UNIFORM(U);                                                                                              \
        __VA_ARGS__;                                                                                                   \
    }
#ifdef BENCH_UNIFORM_IN_PLACE /* for calls that take its address, to which a copy would only add time */
#define BENCH_UNIFORM(U) [[maybe_unused]] U *const u = (U *)args->operand[BENCH_U]
#else
#define BENCH_UNIFORM(U)                                                                                               \
    U u;                                                                                                               \
    memcpy((void *)&u, args->operand[BENCH_U], sizeof u)
#endif
/* NOLINTEND(bugprone-macro-parentheses, misc-const-correctness) */
#include BENCH_LOOPS
#undef WHOLE_BY

#define WHOLE_BY(op, method, domain, Out, U, A, B, ...)                                                                \
    {#op, #method, BENCH_##domain, {sizeof(Out), sizeof(U), sizeof(A), sizeof(B)}, op##_##method##_##domain, nullptr},
static const bench_loop loops[] = {
#include BENCH_LOOPS
};

#define BENCH_TEXT(token) #token
#define BENCH_VERSION(major, minor, patch) BENCH_TEXT(major) "." BENCH_TEXT(minor) "." BENCH_TEXT(patch)
