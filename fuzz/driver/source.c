#include "driver/source.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* One step of SplitMix64. */
uint64_t hash_word(uint64_t hash, uint64_t word) {
    uint64_t bits = (hash ^ word) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

source source_from_seed(uint64_t seed) { return (source){.state = seed}; }

source source_from_bytes(const uint8_t *bytes, size_t size) { return (source){.bytes = bytes, .size = size}; }

bool source_is_spent(const source *s) { return s->bytes && s->size == 0; }

/* A choice takes no more bytes than it needs, so that a fuzzer's mutation changes one thing. */
static uint32_t take(source *s, size_t bytes) {
    if (s->size < bytes) {
        s->size = 0;
        s->state = hash_word(s->state, 0);
        return (uint32_t)(s->state >> 32);
    }
    uint32_t bits = 0;
    for (size_t i = 0; i < bytes; i++) bits |= (uint32_t)s->bytes[i] << 8 * i;
    s->bytes += bytes;
    s->size -= bytes;
    s->state = hash_word(s->state, bits);
    return bits;
}

uint32_t draw_bits(source *s) { return take(s, 4); }

uint32_t draw_below(source *s, uint32_t limit) { return take(s, limit <= 256 ? 1 : limit <= 65536 ? 2 : 4) % limit; }

bool draw_one_in(source *s, uint32_t n) { return draw_below(s, n) == n - 1; }

float draw_between(source *s, float min, float max) {
    return (float)(min + ((double)max - min) * (draw_bits(s) * 0x1p-32));
}

static float float_from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

float draw_power_of_two(source *s, int32_t min, int32_t max) {
    return float_from_bits(((uint32_t)(127 + min) + draw_below(s, (uint32_t)(max - min + 1))) << 23);
}

float draw_awkward(source *s) {
    static const float edges[] = {
        0, 1, 1 + FLT_EPSILON, 1 - FLT_EPSILON / 2, 0x1p24F, 0x1p-149F, FLT_MIN, FLT_MAX, INFINITY, NAN};
    const float sign = draw_one_in(s, 2) ? -1.0F : 1.0F;
    switch (draw_below(s, 6)) {
    case 0: return sign * (float)draw_below(s, 5);
    case 1: return sign * edges[draw_below(s, sizeof edges / sizeof *edges)];
    case 2: return sign * draw_power_of_two(s, -126, 127);
    case 3: return float_from_bits(draw_bits(s));
    case 4: return sign * draw_between(s, 0, 1);
    default: {
        const float scale = draw_power_of_two(s, -40, 40);
        return sign * scale * draw_between(s, 1, 2);
    }
    }
}
