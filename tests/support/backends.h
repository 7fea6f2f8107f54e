#ifndef XF_TESTS_BACKENDS_H
#define XF_TESTS_BACKENDS_H

#include <criterion/criterion.h>
#include <xform/backend.h>

/* Makes a backend the active one; past the last, goes back to the best and returns false. To run on each:
 *     for (size_t backend = 0; use_backend(backend); backend++) */
static inline bool use_backend(size_t index) {
    const char *name = xf_backend_name(index);
    cr_assert_eq(xf_backend_select(name), XF_OK);
    return name != nullptr;
}

#endif
