#include "cases/agree.h"

#include <math.h>
#include <string.h>

static bool is_poison(float value) {
    float poison;
    memset(&poison, BENCH_POISON, sizeof poison);
    return value == poison;
}

static float largest_value(const float *item, size_t floats) {
    float largest = 0;
    for (size_t i = 0; i < floats; i++)
        if (!is_poison(item[i])) largest = fmaxf(largest, fabsf(item[i]));
    return largest;
}

static bool item_agrees(const float *got, const float *expected, bench_kind kind, float quaternion_sign) {
    const size_t floats = bench_kind_size(kind) / sizeof(float);
    const size_t quaternion = kind == KIND_QUAT ? 0 : kind == KIND_TRS || kind == KIND_PARTS ? 3 : floats;
    const float tolerance = 1e-3F * fmaxf(1, largest_value(expected, floats));
    for (size_t i = 0; i < floats; i++) {
        const float sign = i >= quaternion && i < quaternion + 4 ? quaternion_sign : 1;
        if (!(fabsf(sign * got[i] - expected[i]) <= tolerance)) return false;
    }
    return true;
}

bool bench_agree(const float *got, const float *expected, size_t count, bench_kind kind, bool some_singular) {
    const size_t floats = bench_kind_size(kind) / sizeof(float);
    for (size_t i = 0; i < count; i++, got += floats, expected += floats) {
        if (some_singular && largest_value(expected, floats) == 0) continue;
        if (!item_agrees(got, expected, kind, 1) && !item_agrees(got, expected, kind, -1)) return false;
    }
    return true;
}
