/* An operation on arrays, and the variants of its input. */
#ifndef BENCH_CASES_OP_H
#define BENCH_CASES_OP_H

#include "cases/kinds.h"
#include "cases/shapes.h"
#include "harness/loop.h"

/* Traits. Matrices are affine unless one of the first two says otherwise. */
enum {
    PERSPECTIVE = 1, /* its matrices usually have perspective */
    EITHER = 2,      /* it is timed on the other sort of matrix too */
    INVERTS = 4,     /* a singular item gives zeros */
    IN_PLACE = 8,    /* it can be repeated in place without its values running away */
    REDUCES = 16     /* the output is one item */
};

typedef struct bench_op {
    bench_kind kinds[BENCH_OPERANDS];
    unsigned traits;
} bench_op;

/* xform's loops, and beside each its operation. */
typedef struct bench_op_list {
    const bench_loop *loops;
    const bench_op *ops;
    size_t count;
} bench_op_list;

extern const bench_op_list bench_batches, bench_singles;

typedef struct bench_variant {
    const char *name;
    bench_domain domain;            /* BENCH_ANY: the operation's usual matrices */
    bench_shape *shape;             /* null: fan-out 4 */
    uint8_t offset[BENCH_OPERANDS]; /* of xform's arrays from a cache line; peers keep the alignment that they need */
    bool in_place, singular;
} bench_variant;

static inline bench_domain bench_domain_of(const bench_op *op, const bench_variant *variant) {
    if (variant->domain != BENCH_ANY) return variant->domain;
    return op->traits & PERSPECTIVE ? BENCH_PERSPECTIVE : BENCH_AFFINE;
}

static inline size_t bench_item_count(const bench_op *op, size_t operand, size_t count) {
    return operand == BENCH_U || (operand == BENCH_OUT && op->traits & REDUCES) ? 1 : count;
}

#endif
