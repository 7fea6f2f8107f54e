/* Whether a peer computes what xform does. */
#ifndef BENCH_CASES_AGREE_H
#define BENCH_CASES_AGREE_H

#include "cases/kinds.h"

static constexpr int BENCH_POISON = 0x7B; /* fills an output before a check */

/* Allows a thousandth of each item's largest value, and either sign of a quaternion. What xform left as poison must be
 * poison. With some_singular, the items that xform refused and zeroed are passed over: most peers do not test. */
bool bench_agree(const float *got, const float *expected, size_t count, bench_kind kind, bool some_singular);

#endif
