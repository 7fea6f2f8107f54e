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

/* Levels as wide as these are shared out to the parallel-for. */
static void run_huge(trial *t) { run_scenario(t, 20000, 12); }

Test(scenarios, huge_trees) {
    assert_rounds_pass(&(check){"tree_huge", run_huge, .bound = check_at(&tree_suite, 0)->bound}, 4);
}
