/* A kernel in the table that no check of xform-check reaches fails here. Each in turn is replaced by a trap. */
#define _POSIX_C_SOURCE 200809L
#include <sys/wait.h>
#include <unistd.h>

#include "kernels/passes.h"

static constexpr int REACHED = 42;

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define DEFINE_TRAP(result, name, parameters)                                                                          \
    static result trap_##name parameters { _exit(REACHED); }
XF_KERNELS(DEFINE_TRAP) /* NOLINT(misc-unused-parameters, readability-non-const-parameter) */

static void run_suite(const suite *s, const xfi_kernels *table, uint32_t round) {
    runner r = {.backends = {table}, .backend_count = 1};
    const check *c;
    for (size_t i = 0; round < s->rounds && (c = check_at(s, i)); i++) run_check(&r, c, source_for_round(c, 1, round));
}

static bool is_reached(const xfi_kernels *table) {
    const pid_t child = fork();
    if (child == 0) {
        for (uint32_t round = 0; round < kernels_suite.rounds + tree_suite.rounds; round++) {
            run_suite(&kernels_suite, table, round);
            run_suite(&tree_suite, table, round);
        }
        _exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == REACHED;
}

#define EXPECT_REACHED(result, name, parameters)                                                                       \
    table = xfi_kernels_scalar;                                                                                        \
    table.name = trap_##name;                                                                                          \
    expect_reached(&table, #name);

static void expect_reached(const xfi_kernels *table, const char *kernel) {
    cr_expect(is_reached(table), "no check in fuzz/ reaches the kernel %s", kernel);
}

Test(coverage, every_kernel_has_a_check) {
    xfi_kernels table;
    XF_KERNELS(EXPECT_REACHED)
}

Test(coverage, a_table_without_a_trap_is_told_apart) { cr_assert_not(is_reached(&xfi_kernels_scalar)); }
