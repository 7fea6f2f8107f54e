#include "tree/expect.h"

#include <string.h>
#include <xform/rect.h>

bool same_floats(const float *a, const float *b, size_t count) {
    if (memcmp(a, b, count * sizeof *a) == 0) return true;
    for (size_t i = 0; i < count; i++)
        if (canonical_bits(a[i]) != canonical_bits(b[i])) return false;
    return true;
}

void expect_same(trial *t, const char *label, const float *got, const float *wanted, size_t count) {
    if (t->failed || same_floats(got, wanted, count)) return;
    note_floats(t, "got", got, count);
    note_floats(t, "wanted", wanted, count);
    expect(t, false, "%s is not as the model has it", label);
}

bool expect_status(trial *t, const char *call, xf_status got, xf_status wanted) {
    return got == wanted ||
           expect(t, false, "%s: %s, and not: %s", call, xf_status_string(got), xf_status_string(wanted));
}

void expect_near_real(trial *t, const char *label, real a, real b) {
    if (t->failed) return;
    const real difference = real_sub(a, b);
    expect_near(t, &(const float){0}, &difference, 1);
    if (t->failed)
        note(t, "that is the difference in %s between %.9g and %.9g", label, (double)a.value, (double)b.value);
}

static bool covers(xf_rect outer, xf_rect inner) {
    return xf_rect_is_empty(inner) || (outer.min.x <= inner.min.x && outer.min.y <= inner.min.y &&
                                       outer.max.x >= inner.max.x && outer.max.y >= inner.max.y);
}

void expect_between(trial *t, const char *label, xf_rect got, xf_rect least, xf_rect most) {
    if (t->failed || (covers(got, least) && covers(most, got))) return;
    note_floats(t, "got", (const float *)&got, 4);
    note_floats(t, "at least", (const float *)&least, 4);
    note_floats(t, "at most", (const float *)&most, 4);
    expect(t, false, "%s is not as the model has it", label);
}
