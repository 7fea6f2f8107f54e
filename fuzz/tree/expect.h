/* Comparisons that explain themselves when they fail. */
#ifndef XF_FUZZ_TREE_EXPECT_H
#define XF_FUZZ_TREE_EXPECT_H

#include "driver/exact.h"

/* For variables that hold only floats. All NaNs are alike. */
#define SAME_BITS(a, b) same_floats((const float *)&(a), (const float *)&(b), floats_in(sizeof(a)))
#define EXPECT_SAME(s, got, wanted)                                                                                    \
    expect_same((s)->t, #got, (const float *)&(got), (const float *)&(wanted), floats_in(sizeof(got)))
#define EXPECT_STATUS(s, wanted, call) expect_status((s)->t, #call, call, wanted)

bool same_floats(const float *a, const float *b, size_t count);
void expect_same(trial *t, const char *label, const float *got, const float *wanted, size_t count);
bool expect_status(trial *t, const char *call, xf_status got, xf_status wanted);

/* Within the check's bound of each other. */
void expect_near_real(trial *t, const char *label, real a, real b);

/* Covers least, and lies within most. */
void expect_between(trial *t, const char *label, xf_rect got, xf_rect least, xf_rect most);

#endif
