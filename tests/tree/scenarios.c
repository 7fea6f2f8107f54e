/* Random calls against the model of fuzz/tree, for longer and on larger trees than xform-check takes. */
#include "kernels/passes.h"
#include "tree/scenario.h"

static void assert_rounds_pass(const check *c, uint64_t rounds) {
    runner r = full_runner();
    for (uint64_t round = 0; round < rounds; round++) assert_passes(&r, c, round);
    cr_expect_gt(2 * r.accuracy.judged, r.accuracy.seen, "most results of %s have no bound", c->name);
}

Test(scenarios, every_check_of_the_suite) {
    const check *c;
    for (size_t i = 0; (c = check_at(&tree_suite, i)); i++) assert_rounds_pass(c, 60);
}

static size_t tasks;

static void run_huge(trial *t) { tasks += run_scenario(t, 20000, 12); }

/* Only some of these have levels wide enough to be shared out, so they go on until two have. */
Test(scenarios, huge_trees) {
    const check huge = {"tree_huge", run_huge, .bound = check_at(&tree_suite, 0)->bound};
    runner r = full_runner();
    size_t shared = 0;
    for (uint64_t round = 0; round < 100 && shared < 2; round++) {
        tasks = 0;
        assert_passes(&r, &huge, round);
        shared += tasks > 0;
    }
    cr_assert_eq(shared, 2);
}
