#ifndef XF_TESTS_PASSES_H
#define XF_TESTS_PASSES_H

#include <criterion/criterion.h>
#include <inttypes.h>

#include "driver/emulated.h"
#include "driver/suites.h"
#include "support/random.h"

/* The runner explains a failure on stderr. */
static inline void assert_passes(runner *r, const check *c, uint64_t round) {
    if (run_check(r, c, source_for_round(c, test_seed(), round))) return;
    cr_assert_fail("%s failed in round %" PRIu64 " of seed %" PRIu64, c->name, round, test_seed());
}

#endif
