/* Batches against their single forms, and scalar against long double. */
#include <string.h>

#include "kernels/passes.h"

static void assert_suite_passes(const suite *s, runner r, uint64_t rounds) {
    const check *c;
    for (size_t i = 0; (c = check_at(s, i)); i++) {
        r.accuracy = (accuracy){0};
        for (uint64_t round = 0; round < rounds; round++) assert_passes(&r, c, round);
        if (c->bound == 0 && !c->batch) continue;
        cr_expect_gt(2 * r.accuracy.judged, r.accuracy.seen, "most results of %s have no bound", c->name);
    }
}

Test(accuracy, kernels) { assert_suite_passes(&kernels_suite, full_runner(), 100); }

Test(accuracy, scalar_calls) {
    runner r = native_runner();
    r.backend_count = 1;
    assert_suite_passes(&math_suite, r, 1000);
}

Test(accuracy, the_manual_gives_every_bound) {
    static char manual[1 << 16];
    FILE *file = fopen(XFORM_SOURCE_DIR "/docs/accuracy.md", "r");
    cr_assert_not_null(file);
    cr_assert_gt(fread(manual, 1, sizeof manual - 1, file), 0);
    fclose(file);

    for (const suite *const *s = (const suite *const[]){&kernels_suite, &math_suite, &tree_suite, nullptr}; *s; s++) {
        const check *c;
        for (size_t i = 0; (c = check_at(*s, i)); i++) {
            char row[100];
            snprintf(row, sizeof row, "\n| `%s` | %g |", c->name, c->bound);
            cr_expect((c->bound == 0 && !c->batch) || strstr(manual, row), "docs/accuracy.md lacks the row%s", row);
        }
    }
}
