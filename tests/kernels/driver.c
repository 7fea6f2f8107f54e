/* The driver must be able to fail. Each test hands it a call that makes one mistake. */
#include <signal.h>
#include <string.h>
#include <xform/xform.h>

#include "driver/batch.h"
#include "kernels/passes.h"

static bool on_scalar(void) { return strcmp(xf_backend_active(), "scalar") == 0; }

static void multiply(call *c) { xf_mat4_mul_batch(c->out.mat4, c->a.mat4, c->b.mat4, c->count); }

/* Whether the check of mat4_mul_batch fails when it makes this call. */
static bool is_caught(void (*many)(call *), bool with_single_form) {
    size_t index = 0;
    while (strcmp(check_at(&kernels_suite, index)->name, "mat4_mul_batch") != 0) index++;
    check c = *check_at(&kernels_suite, index);
    batch changed = *c.batch;
    changed.many = many;
    if (!with_single_form) changed.one = nullptr;
    c.batch = &changed;

    runner r = native_runner();
    r.log = nullptr;
    for (uint32_t round = 0; round < kernels_suite.rounds; round++)
        if (!run_check(&r, &c, source_for_round(&c, 1, round))) return true;
    return false;
}

Test(driver, passes_a_sound_call) { cr_assert_not(is_caught(multiply, true)); }

static void last_bit_on_vectors(call *c) {
    multiply(c);
    if (c->count > 5 && !on_scalar()) c->out.bytes[5 * sizeof(xf_mat4)] ^= 1;
}
Test(driver, catches_one_bit_against_scalar) { cr_assert(is_caught(last_bit_on_vectors, true)); }

static void last_bit_everywhere(call *c) {
    multiply(c);
    if (c->count) c->out.bytes[0] ^= 1;
}
Test(driver, catches_one_bit_against_the_single_form) { cr_assert(is_caught(last_bit_everywhere, true)); }

static void inexact_everywhere(call *c) {
    multiply(c);
    if (c->count) c->out.floats[0] *= 1 + 0x1p-20F;
}
Test(driver, catches_a_shared_error_against_long_double) { cr_assert(is_caught(inexact_everywhere, false)); }

static void short_tail(call *c) {
    if (!on_scalar()) c->count -= c->count % 4;
    multiply(c);
}
Test(driver, catches_a_short_tail) { cr_assert(is_caught(short_tail, true)); }

static void changed_input(call *c) {
    multiply(c);
    if (c->count && c->b.bytes != c->out.bytes) c->b.bytes[0] ^= 1;
}
Test(driver, catches_a_changed_input) { cr_assert(is_caught(changed_input, true)); }

/* These two go behind a sanitizer's back, which would otherwise report them first. */
__attribute__((no_sanitize("address"))) static void stray_write(call *c) {
    multiply(c);
    if ((uintptr_t)c->out.bytes % 64) c->out.bytes[-1] = 0;
}
Test(driver, catches_a_stray_write) { cr_assert(is_caught(stray_write, true)); }

__attribute__((no_sanitize("address"))) static void stray_read(call *c) {
    multiply(c);
    if (c->count) (void)*(volatile float *)c->a.mat4[c->count].m;
}
Test(driver, catches_a_stray_read, .signal = SIGSEGV) {
    signal(SIGSEGV, SIG_DFL);
    is_caught(stray_read, true);
}
