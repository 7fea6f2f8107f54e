/* Seeded random numbers (SplitMix64), the same on every machine. */
#ifndef BENCH_HARNESS_RANDOM_H
#define BENCH_HARNESS_RANDOM_H

#include <stdint.h>

typedef struct bench_random {
    uint64_t state;
} bench_random;

static inline uint32_t bench_random_bits(bench_random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)(bits >> 32);
}

static inline uint32_t bench_random_below(bench_random *random, uint32_t end) {
    return (uint32_t)((uint64_t)bench_random_bits(random) * end >> 32);
}

static inline float bench_random_float(bench_random *random, float low, float high) {
    return low + (high - low) * (float)(bench_random_bits(random) >> 8) * 0x1p-24F;
}

#endif
