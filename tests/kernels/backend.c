/* Choosing a backend. Criterion gives each test a fresh process, in which none has been chosen yet. */
#define _POSIX_C_SOURCE 200809L
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

#include "dispatch/dispatch.h"

static void forget_environment(void) { unsetenv("XFORM_BACKEND"); }

TestSuite(backend, .init = forget_environment);

static const char *first_choice_with(const char *variable) {
    cr_assert_eq(setenv("XFORM_BACKEND", variable, 1), 0);
    atomic_store(&xfi_active_kernels, nullptr);
    return xf_backend_active();
}

static bool is_listed(const char *name) {
    for (size_t i = 0; i < xf_backend_count(); i++)
        if (strcmp(xf_backend_name(i), name) == 0) return true;
    return false;
}

Test(backend, the_list_ends_with_scalar) {
    const size_t count = xf_backend_count();
    cr_assert_geq(count, 2);
    cr_assert_str_eq(xf_backend_name(count - 1), "scalar");
    cr_assert_null(xf_backend_name(count));
    cr_assert_null(xf_backend_name(SIZE_MAX));
}

Test(backend, the_list_is_what_the_cpu_supports) {
#if defined(__x86_64__)
    const bool avx2 = __builtin_cpu_supports("avx2");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    cr_assert(is_listed("sse2"));
    cr_assert_eq(is_listed("avx2"), avx2);
    cr_assert_eq(is_listed("avx512"), avx512);
    cr_assert_eq(xf_backend_count(), 2 + (size_t)avx2 + (size_t)avx512);
#elif defined(__aarch64__)
    cr_assert(is_listed("neon"));
    cr_assert_eq(xf_backend_count(), 2);
#else
    cr_assert(is_listed("sse2"));
#endif
}

Test(backend, the_first_choice_is_the_best) { cr_assert_str_eq(xf_backend_active(), xf_backend_name(0)); }

Test(backend, each_can_be_selected) {
    for (size_t i = 0; i < xf_backend_count(); i++) {
        cr_assert_eq(xf_backend_select(xf_backend_name(i)), XF_OK);
        cr_assert_str_eq(xf_backend_active(), xf_backend_name(i));
        cr_assert_eq(kernels(), xfi_runnable_kernels(i));
    }
    cr_assert_eq(xf_backend_select(nullptr), XF_OK);
    cr_assert_str_eq(xf_backend_active(), xf_backend_name(0));
}

Test(backend, a_name_that_cannot_run_changes_nothing) {
    const char *names[] = {"", "avx", "AVX2", "scalar ", "neon-emulated", is_listed("neon") ? "sse2" : "neon"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        cr_assert_str_eq(first_choice_with(names[i]), xf_backend_name(0));
        cr_assert_eq(xf_backend_select("scalar"), XF_OK);
        cr_assert_eq(xf_backend_select(names[i]), XF_ERR_UNSUPPORTED);
        cr_assert_str_eq(xf_backend_active(), "scalar");
    }
}

Test(backend, the_variable_names_the_first_choice) {
    for (size_t i = 0; i < xf_backend_count(); i++)
        cr_assert_str_eq(first_choice_with(xf_backend_name(i)), xf_backend_name(i));
}

Test(backend, the_variable_is_read_once_by_the_first_batch) {
    xf_mat4 m[64] = {};
    cr_assert_eq(setenv("XFORM_BACKEND", "scalar", 1), 0);
    xf_mat4_mul_batch(m, m, m, 64);
    cr_assert_eq(setenv("XFORM_BACKEND", xf_backend_name(0), 1), 0);
    cr_assert_str_eq(xf_backend_active(), "scalar");
}

Test(backend, a_selection_overrides_the_variable) {
    cr_assert_eq(setenv("XFORM_BACKEND", "scalar", 1), 0);
    cr_assert_eq(xf_backend_select(nullptr), XF_OK);
    cr_assert_str_eq(xf_backend_active(), xf_backend_name(0));
}
