/* Recording what the calls that have no kernel return. */
#ifndef XF_FUZZ_RESULTS_H
#define XF_FUZZ_RESULTS_H

#include <string.h>
#include <xform/xform.h>

#include "driver/exact.h"
#include "driver/fence.h"
#include "driver/shapes.h"

/* Records the value of a call, whose type holds only floats. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type */
#define RECORD_CALL(t, type, call) record_floats(t, #call, (const float *)(type[]){call}, floats_in(sizeof(type)))

/* Makes a call that returns a status and writes floats to out, and says whether it succeeded. */
#define ATTEMPT(t, out, call)                                                                                          \
    (memset(&(out), POISON, sizeof(out)), record_outcome(t, #call, call, (const float *)&(out), sizeof(out)))

/* A success must be finite, and a failure must have left the POISON alone. */
static inline bool record_outcome(trial *t, const char *call, xf_status status, const float *out, size_t size) {
    record_integer(t, call, status);
    if (status != XF_OK) {
        expect(t, is_all_bytes(out, POISON, size), "%s failed, yet changed its output", call);
        return false;
    }
    note_floats(t, call, out, size / sizeof *out);
    record_floats(t, call, out, size / sizeof *out);
    return expect(t, all_finite(out, size / sizeof *out), "%s succeeded with a result that is not finite", call);
}

static inline long double length_of(const float *v, size_t count) {
    long double square = 0;
    for (size_t i = 0; i < count; i++) square += (long double)v[i] * v[i];
    return sqrtl(square);
}

/* Whole turns and quarter turns come off exactly, so that a sine near zero keeps its digits. */
static inline long double exact_sine(long double degrees, int32_t more_quarters) {
    if (!isfinite(degrees)) return NAN;
    const long double turn = fmodl(degrees, 360), quarters = roundl(turn / 90);
    const long double rest = (turn - 90 * quarters) * PI / 180;
    const uint32_t quadrant = (uint32_t)((int32_t)quarters + more_quarters);
    return (quadrant & 2 ? -1 : 1) * (quadrant & 1 ? cosl(rest) : sinl(rest));
}

#endif
