#include "support/random.h"

#include <math.h>
#include <stdlib.h>

uint64_t test_seed(void) {
    const char *text = getenv("XFORM_TEST_SEED");
    return text ? strtoull(text, nullptr, 0) : 1;
}

uint64_t random_bits(rng *r) {
    uint64_t bits = r->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

uint32_t random_below(rng *r, uint32_t limit) { return (uint32_t)((random_bits(r) >> 32) * limit >> 32); }

float random_float(rng *r, float min, float max) {
    return (float)(min + ((double)max - min) * ((double)(random_bits(r) >> 11) * 0x1p-53));
}

/* Each draw is a statement of its own, because C leaves the order within an initialiser open. */
xf_vec3 random_vec3(rng *r, float min, float max) {
    const float x = random_float(r, min, max);
    const float y = random_float(r, min, max);
    return (xf_vec3){x, y, random_float(r, min, max)};
}

xf_quat random_quat(rng *r) {
    for (;;) {
        const xf_vec3 v = random_vec3(r, -1, 1);
        const float w = random_float(r, -1, 1), length = sqrtf(v.x * v.x + v.y * v.y + v.z * v.z + w * w);
        if (length > 0.1F && length <= 1) return (xf_quat){v.x / length, v.y / length, v.z / length, w / length};
    }
}

xf_trs random_trs(rng *r) {
    xf_trs trs;
    trs.translation = random_vec3(r, -100, 100);
    trs.rotation = random_quat(r);
    trs.scale = random_vec3(r, 0.25F, 4);
    if (random_below(r, 4) == 0) trs.scale.x = -trs.scale.x;
    if (random_below(r, 4) == 0) trs.scale.y = -trs.scale.y;
    if (random_below(r, 4) == 0) trs.scale.z = -trs.scale.z;
    return trs;
}
