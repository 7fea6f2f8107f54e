/* Textbook arithmetic in long double, against which scalar is judged. Each value carries its size: what it would be if
 * no term cancelled another. Rounding error is proportional to that, and not to the value. */
#ifndef XF_FUZZ_EXACT_H
#define XF_FUZZ_EXACT_H

#include <math.h>

#include "driver/trial.h"

typedef struct real {
    long double value, size; /* a size that is not finite means that nothing is promised */
} real;

/* Columns, as in xf_mat4. */
typedef struct real_mat4 {
    real m[16];
} real_mat4;

static const real UNKNOWN = {0, INFINITY};
static constexpr long double PI = 3.14159265358979323846264338327950288L;

static inline real real_of(long double value) { return (real){value, fabsl(value)}; }
static inline real real_add(real a, real b) { return (real){a.value + b.value, a.size + b.size}; }
static inline real real_sub(real a, real b) { return (real){a.value - b.value, a.size + b.size}; }
static inline real real_mul(real a, real b) { return (real){a.value * b.value, a.size * b.size}; }

static inline real real_div(real a, real b) {
    const long double quotient = a.value / b.value;
    return (real){quotient, (a.size + fabsl(quotient) * b.size) / fabsl(b.value)};
}

/* For a value that passes through a float, and so may underflow or overflow. */
real real_in_float(real a);

/* Whether the sign, and a few bits more, survive rounding in float. */
bool real_is_clear(real a);

/* A coordinate over w, both computed in float. */
real real_over_w(real a, real w);

real_mat4 real_from_mat4(const xf_mat4 *m);
real_mat4 real_upper_3x3(const xf_mat4 *m); /* the rest is the identity's */
real_mat4 real_from_affine3(const xf_affine3 *m);
real_mat4 real_from_affine2(const xf_affine2 *m);
real_mat4 real_from_trs(const xf_trs *trs);
real_mat4 real_product(const real_mat4 *a, const real_mat4 *b);
void real_transform(real out[4], const real_mat4 *m, xf_vec4 v);

/* Returns the determinant. */
real real_adjugate(real_mat4 *out, const real_mat4 *m);

/* The rotation at length 1; zero is no rotation. */
void exact_unit_quat(long double out[4], xf_quat q);

bool all_finite(const float *values, size_t count);

/* Counts results that were judged by other means than expect_near(), or had to be let pass. */
void count_results(trial *t, size_t count, bool judged);

/* Expects each float to be within the check's bound, times 2^-24, times the size, of the value. */
void expect_near(trial *t, const float *got, const real *exact, size_t count);
void expect_near_affine3(trial *t, const xf_affine3 *got, const real_mat4 *exact);
void expect_near_affine2(trial *t, const xf_affine2 *got, const real_mat4 *exact);

#endif
