/* Where a check's choices come from: a seed, or a fuzzer's bytes. The same source gives the same draws everywhere.
 * C leaves open the order of arguments, operands and initialisers, so each draw needs a statement of its own. */
#ifndef XF_FUZZ_SOURCE_H
#define XF_FUZZ_SOURCE_H

#include <xform/types.h>

typedef struct source {
    const uint8_t *bytes; /* null if seeded */
    size_t size;
    uint64_t state;
} source;

source source_from_seed(uint64_t seed);

/* Past the last byte, draws go on from a seed made of the bytes. */
source source_from_bytes(const uint8_t *bytes, size_t size);

/* Whether a fuzzer's bytes have run out. A seed never does. */
bool source_is_spent(const source *s);

uint32_t draw_bits(source *s);
uint32_t draw_below(source *s, uint32_t limit);
bool draw_one_in(source *s, uint32_t n);
float draw_between(source *s, float min, float max);

/* 2^k for a k from min to max, which lie within -126 and 127. */
float draw_power_of_two(source *s, int32_t min, int32_t max);

/* Any float, and often a zero, a subnormal, a whole number, a huge one, an infinity or a NaN. */
float draw_awkward(source *s);

/* Folds a word into a hash. */
uint64_t hash_word(uint64_t hash, uint64_t word);

#endif
