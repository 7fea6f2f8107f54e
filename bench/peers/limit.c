/* The limit of each batch: a loop that reads its inputs and writes its output in the widest vectors of this build, and
 * computes nothing. */
#include "cases/op.h"

#include <string.h>

static constexpr int GROUP = sizeof(bench_vector) / sizeof(float); /* so many items of any kind fill whole vectors */

BENCH_INLINE size_t vectors_in(size_t bytes) { return (bytes + sizeof(bench_vector) - 1) / sizeof(bench_vector); }

/* Folds the vectors from first to end of an input into sum, so that none of the loads can be left out. */
BENCH_INLINE bench_vector fold(bench_vector sum, const bench_vector *in, size_t first, size_t end) {
    BENCH_UNROLL
    for (size_t k = first; k < end; k++) sum ^= in[k];
    return sum;
}

/* The arrays are aligned and have room after them, so the last group is moved whole. */
BENCH_INLINE void move(const bench_args *args, size_t out_size, size_t a_size, size_t b_size) {
    const size_t outs = vectors_in(GROUP * out_size), as = vectors_in(GROUP * a_size), bs = vectors_in(GROUP * b_size);
    bench_vector *out = args->operand[BENCH_OUT];
    const bench_vector *a = args->operand[BENCH_A];
    const bench_vector *b = args->operand[BENCH_B];
    /* The mask is zero, which the compiler cannot know: a copy would become a call to memcpy. */
    const bench_vector mask = (bench_vector){0} + (uint32_t)(args->t > 1);
    bench_vector total = mask;
    for (size_t group = 0, groups = (args->count + GROUP - 1) / GROUP; group < groups; group++, a += as, b += bs) {
        if (out_size < sizeof(float)) total ^= fold(fold(mask, a, 0, as), b, 0, bs);
        if (out_size == 1) memcpy((char *)out + group * GROUP, &total, GROUP);
        if (out_size < sizeof(float)) continue;
        BENCH_UNROLL
        for (size_t k = 0; k < outs; k++)
            out[group * outs + k] =
                fold(fold(mask, a, k * as / outs, (k + 1) * as / outs), b, k * bs / outs, (k + 1) * bs / outs);
    }
    if (out_size == 0) *out = total;
}

#define BATCH(op, OUT, U, A, B, traits, ...)                                                                           \
    static void op(const bench_args *args) {                                                                           \
        move(args, (traits) & REDUCES ? 0 : bench_kind_size(KIND_##OUT), bench_kind_size(KIND_##A),                    \
             bench_kind_size(KIND_##B));                                                                               \
    }
#include "cases/batches.inl"
#undef BATCH

#define BATCH(op, ...) {#op, "", BENCH_ANY, {0}, op, nullptr},
static const bench_loop loops[] = {
#include "cases/batches.inl" /* NOLINT(readability-duplicate-include) */
};

const bench_library bench_peer = {"", false, loops, BENCH_LENGTH(loops)};
