/* Comparisons and shorthands for the math tests. */
#ifndef XF_TESTS_MATH_EXPECT_H
#define XF_TESTS_MATH_EXPECT_H

#include "support/random.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>
#include <xform/xform.h>

static constexpr int ROUNDS = 2000; /* of each property test */

static constexpr double PI = 3.14159265358979323846;

/* Macros, to report the line and to take values of any type that is made of floats: pass the address of got, and then
 * either the address of want or the wanted numbers. The tolerance is relative to max(1, largest |want|); 0 asks for
 * equality. */
#define expect_near(got, want, tolerance)                                                                              \
    expect_floats(__FILE__, __LINE__, (const float *)(got), sizeof *(got), (const float *)(want), sizeof *(want),      \
                  tolerance)
#define expect_values(got, tolerance, ...) expect_near(got, &((const float[]){__VA_ARGS__}), tolerance)

void expect_floats(const char *file, int line, const float *got, size_t got_size, const float *want, size_t want_size,
                   double tolerance);

/* Each column is compared relative to its own size, however small. */
void expect_same_columns(const xf_mat4 *got, const xf_mat4 *want, double tolerance);

void expect_same_rotation(xf_quat got, xf_quat want, double tolerance);

/* Requires orthonormal right-handed axes and a last row of (0, 0, 0, 1). */
void expect_rigid(const xf_mat4 *m);

static inline xf_angle deg(double degrees) { return (xf_angle){(float)degrees}; }

static inline xf_vec3 vec3(double x, double y, double z) { return (xf_vec3){(float)x, (float)y, (float)z}; }

/* A matrix written as on paper. */
static inline xf_mat4 by_rows(const double rows[16]) {
    xf_mat4 m;
    for (size_t i = 0; i < 16; i++) m.m[i % 4 * 4 + i / 4] = (float)rows[i];
    return m;
}

static inline xf_mat4 times(xf_mat4 a, xf_mat4 b) {
    xf_mat4_mul(&a, &a, &b);
    return a;
}

static inline xf_vec3 apply(const xf_mat4 *m, xf_vec3 point) {
    xf_transform_points3(&point, m, &point, 1);
    return point;
}

static inline xf_mat4 random_placement(rng *r) {
    const xf_trs trs = random_trs(r);
    return xf_mat4_from_trs(&trs);
}

#endif
