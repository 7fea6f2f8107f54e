/* A seeded generator (SplitMix64) that gives the same numbers everywhere. Start one with `rng r = {seed};`. */
#ifndef XF_TESTS_RANDOM_H
#define XF_TESTS_RANDOM_H

#include <xform/types.h>

typedef struct rng {
    uint64_t state;
} rng;

/* The value of XFORM_TEST_SEED, or 1. */
uint64_t test_seed(void);

uint64_t random_bits(rng *r);
uint32_t random_below(rng *r, uint32_t limit);
float random_float(rng *r, float min, float max);
xf_vec3 random_vec3(rng *r, float min, float max);

/* Of length 1, and uniform over all rotations. */
xf_quat random_quat(rng *r);

/* Translation within 100, and scales from 0.25 to 4 in magnitude, of either sign. */
xf_trs random_trs(rng *r);

#endif
