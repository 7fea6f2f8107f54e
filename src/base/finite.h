#ifndef XF_BASE_FINITE_H
#define XF_BASE_FINITE_H

#include "base/compiler.h"

#include <math.h>
#include <stddef.h>
#include <string.h>
#include <xform/types.h>

/* One branch for the lot: adding 1 to an exponent of all ones carries into the sign bit. */
XF_INLINE bool xfi_all_finite(const float *values, size_t count) {
    uint32_t carries = 0;
    XF_UNROLL
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, values + i, sizeof bits);
        carries |= (bits & 0x7f800000U) + 0x00800000U;
    }
    return carries < 0x80000000U;
}

/* memcmp() is a call for most sizes. */
XF_INLINE bool xfi_same_bits(const float *a, const float *b, size_t count) {
    uint32_t differences = 0;
    XF_UNROLL
    for (size_t i = 0; i < count; i++) {
        uint32_t x, y;
        memcpy(&x, a + i, sizeof x), memcpy(&y, b + i, sizeof y);
        differences |= x ^ y;
    }
    return !differences;
}

#endif
