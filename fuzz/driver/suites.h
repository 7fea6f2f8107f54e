/* Every check, in the three suites that each have a fuzzer. */
#ifndef XF_FUZZ_SUITES_H
#define XF_FUZZ_SUITES_H

#include "driver/trial.h"

typedef struct suite {
    const char *name;
    const check *const *lists; /* NULL ends them */
    uint32_t rounds;           /* of each check that go into xform-check's hash */
    bool is_dispatched;        /* if not, one backend is enough */
} suite;

extern const suite kernels_suite, math_suite, tree_suite;

/* NULL past the end. */
const check *check_at(const suite *s, size_t index);

#endif
