/* Cases whose contenders all read and write arrays. */
#ifndef BENCH_CASES_ARRAYS_H
#define BENCH_CASES_ARRAYS_H

#include "cases/op.h"
#include "harness/case.h"

/* Adds a case of spec's size, count, group and tier, as bench_add_case does, and with no contenders yet. The right
 * output is that of loop on the scalar backend. All pointers must last. */
bench_case *bench_add_array_case(bench_spec spec, const bench_loop *loop, const bench_op *op,
                                 const bench_variant *variant);

/* The fixture of those cases. Its details are the loop, the operation and the variant. */
extern const bench_fixture bench_array_fixture;

size_t bench_bytes_per_item(const bench_op *op, const bench_variant *variant);

#endif
