#include "expect.h"

#include <inttypes.h>

void expect_floats(const char *file, int line, const float *got, size_t got_size, const float *want, size_t want_size,
                   double tolerance) {
    if (got_size != want_size) cr_assert_fail("%s:%d: the sizes differ", file, line);
    const size_t count = want_size / sizeof *want;
    double size = 1;
    for (size_t i = 0; i < count; i++) {
        if (isfinite(want[i])) size = fmax(size, fabsf(want[i]));
    }
    for (size_t i = 0; i < count; i++) {
        if (got[i] == want[i] || fabs((double)got[i] - want[i]) <= tolerance * size) continue;
        cr_assert_fail("%s:%d: element %zu is %.9g, not %.9g (seed %" PRIu64 ")", file, line, i, got[i], want[i],
                       test_seed());
    }
}

void expect_same_columns(const xf_mat4 *got, const xf_mat4 *want, double tolerance) {
    for (size_t i = 0; i < 16; i++) {
        const float *column = want->m + i / 4 * 4;
        const double size = fmaxf(fmaxf(fabsf(column[0]), fabsf(column[1])), fmaxf(fabsf(column[2]), fabsf(column[3])));
        if (fabs((double)got->m[i] - want->m[i]) <= tolerance * size) continue;
        char got_text[XF_MAT4_FORMAT_SIZE], want_text[XF_MAT4_FORMAT_SIZE];
        xf_mat4_format(got_text, sizeof got_text, got);
        xf_mat4_format(want_text, sizeof want_text, want);
        cr_assert_fail("got %s, not %s (seed %" PRIu64 ")", got_text, want_text, test_seed());
    }
}

void expect_same_rotation(xf_quat got, xf_quat want, double tolerance) {
    if (got.x * want.x + got.y * want.y + got.z * want.z + got.w * want.w < 0)
        got = (xf_quat){-got.x, -got.y, -got.z, -got.w};
    expect_near(&got, &want, tolerance);
}

void expect_rigid(const xf_mat4 *m) {
    const float *e = m->m;
    const xf_vec3 x = {e[0], e[1], e[2]}, y = {e[4], e[5], e[6]}, z = xf_vec3_cross(x, y);
    const float measures[] = {xf_vec3_length(x), xf_vec3_length(y), xf_vec3_dot(x, y), e[3], e[7], e[11], e[15]};
    expect_values(&measures, 3e-7, 1, 1, 0, 0, 0, 0, 1);
    expect_values(&z, 3e-7, e[8], e[9], e[10]);
}
