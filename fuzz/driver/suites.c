#include "driver/suites.h"

const suite kernels_suite = {.name = "kernels",
                             .lists = (const check *const[]){product_checks, inverse_checks, point_checks,
                                                             bounds_checks, pose_checks, hit_checks, nullptr},
                             .rounds = 40,
                             .is_dispatched = true};

const suite math_suite = {.name = "math",
                          .lists = (const check *const[]){builder_checks, rotation_checks, decomposition_checks,
                                                          camera_checks, query_checks, nullptr},
                          .rounds = 400};

const suite tree_suite = {
    .name = "tree", .lists = (const check *const[]){tree_checks, nullptr}, .rounds = 20, .is_dispatched = true};

const check *check_at(const suite *s, size_t index) {
    for (const check *const *list = s->lists; *list; list++)
        for (const check *c = *list; c->name; c++)
            if (index-- == 0) return c;
    return nullptr;
}
