/* Every check, in the three suites that each have a fuzzer. */
#ifndef XF_FUZZ_SUITES_H
#define XF_FUZZ_SUITES_H

#include "driver/trial.h"

typedef struct suite {
    const char *name;
    const check *const *lists; /* null ends them */
    uint32_t rounds;           /* of each check that go into xform-check's hash */
    bool is_dispatched;        /* if not, one backend is enough */
} suite;

extern const check product_checks[], inverse_checks[], point_checks[], bounds_checks[], pose_checks[], hit_checks[];
extern const check builder_checks[], camera_checks[], decomposition_checks[], query_checks[], rotation_checks[];
extern const check tree_checks[];

extern const suite kernels_suite, math_suite, tree_suite;

/* Null past the end. */
const check *check_at(const suite *s, size_t index);

#endif
