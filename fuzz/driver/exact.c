#include "driver/exact.h"

#include <float.h>

real real_in_float(real a) { return a.size < FLT_MAX * (1 - 0x1p-16L) ? (real){a.value, a.size + FLT_MIN} : UNKNOWN; }

bool real_is_clear(real a) { return fabsl(a.value) > 0x1p-16L * a.size; }

real real_over_w(real a, real w) {
    w = real_in_float(w);
    return real_is_clear(w) ? real_div(real_in_float(a), w) : UNKNOWN;
}

real_mat4 real_from_mat4(const xf_mat4 *m) {
    real_mat4 wide;
    for (size_t i = 0; i < 16; i++) wide.m[i] = real_of(m->m[i]);
    return wide;
}

real_mat4 real_upper_3x3(const xf_mat4 *m) {
    xf_mat4 upper = {.m[15] = 1};
    for (size_t i = 0; i < 9; i++) upper.m[i + i / 3] = m->m[i + i / 3];
    return real_from_mat4(&upper);
}

real_mat4 real_from_affine3(const xf_affine3 *m) {
    xf_mat4 full = {.m[15] = 1};
    for (size_t i = 0; i < 12; i++) full.m[4 * (i % 4) + i / 4] = m->m[i];
    return real_from_mat4(&full);
}

real_mat4 real_from_affine2(const xf_affine2 *m) {
    return real_from_mat4(&(const xf_mat4){{m->a, m->b, 0, 0, m->c, m->d, 0, 0, 0, 0, 1, 0, m->tx, m->ty, 0, 1}});
}

void exact_unit_quat(long double out[4], xf_quat q) {
    const long double v[4] = {q.x, q.y, q.z, q.w};
    const long double length = sqrtl(v[0] * v[0] + v[1] * v[1] + v[2] * v[2] + v[3] * v[3]);
    for (size_t i = 0; i < 4; i++) out[i] = length == 0 ? i == 3 : v[i] / length;
}

/* The size of a rotated axis's components is the length of that axis. */
real_mat4 real_from_trs(const xf_trs *trs) {
    long double q[4];
    exact_unit_quat(q, trs->rotation);
    const long double x = q[0], y = q[1], z = q[2], w = q[3];
    const long double axes[3][3] = {{w * w + x * x - y * y - z * z, 2 * (x * y + w * z), 2 * (x * z - w * y)},
                                    {2 * (x * y - w * z), w * w - x * x + y * y - z * z, 2 * (y * z + w * x)},
                                    {2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z}};
    const float scale[3] = {trs->scale.x, trs->scale.y, trs->scale.z};
    const xf_vec3 t = trs->translation;
    real_mat4 m = real_from_mat4(&(const xf_mat4){{[12] = t.x, t.y, t.z, 1}});
    for (size_t column = 0; column < 3; column++)
        for (size_t row = 0; row < 3; row++)
            m.m[4 * column + row] = real_in_float((real){axes[column][row] * scale[column], fabsl(scale[column])});
    return m;
}

static void apply(real out[4], const real_mat4 *m, const real v[4]) {
    for (size_t row = 0; row < 4; row++) {
        out[row] = real_of(0);
        for (size_t k = 0; k < 4; k++) out[row] = real_add(out[row], real_mul(m->m[4 * k + row], v[k]));
    }
}

real_mat4 real_product(const real_mat4 *a, const real_mat4 *b) {
    real_mat4 product;
    for (size_t column = 0; column < 4; column++) apply(product.m + 4 * column, a, b->m + 4 * column);
    return product;
}

void real_transform(real out[4], const real_mat4 *m, xf_vec4 v) {
    apply(out, m, (const real[]){real_of(v.x), real_of(v.y), real_of(v.z), real_of(v.w)});
}

static real cofactor(const real_mat4 *m, size_t row, size_t column) {
    real rest[3][3], sum = real_of(0);
    for (size_t r = 0; r < 3; r++)
        for (size_t c = 0; c < 3; c++) rest[r][c] = m->m[4 * (c + (c >= column)) + r + (r >= row)];
    for (size_t c = 0; c < 3; c++) {
        const size_t next = (c + 1) % 3, last = (c + 2) % 3;
        const real minor = real_sub(real_mul(rest[1][next], rest[2][last]), real_mul(rest[1][last], rest[2][next]));
        sum = real_add(sum, real_mul(rest[0][c], minor));
    }
    return (row + column) % 2 ? real_sub(real_of(0), sum) : sum;
}

real real_adjugate(real_mat4 *out, const real_mat4 *m) {
    for (size_t i = 0; i < 16; i++) out->m[i] = cofactor(m, i / 4, i % 4);
    real determinant = real_of(0);
    for (size_t k = 0; k < 4; k++) determinant = real_add(determinant, real_mul(m->m[4 * k], out->m[k]));
    return determinant;
}

bool all_finite(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!isfinite(values[i])) return false;
    return true;
}

void count_results(trial *t, size_t count, bool judged) {
    t->accuracy->seen += count;
    if (judged) t->accuracy->judged += count;
}

void expect_near(trial *t, const float *got, const real *exact, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const real wanted = real_in_float(exact[i]);
        const bool has_bound = isfinite(wanted.size) && !isnan(wanted.value);
        count_results(t, 1, has_bound);
        if (!has_bound) continue;
        const double error =
            got[i] == wanted.value ? 0 : (double)(fabsl(got[i] - wanted.value) / wanted.size * 0x1p24L);
        if (error > t->accuracy->worst) t->accuracy->worst = error;
        if (error <= t->check->bound) continue;
        expect(t, false, "float %u is %.9g, but %.9g in long double: an error of %.3g where %g is allowed", (unsigned)i,
               got[i], (double)wanted.value, error, t->check->bound);
    }
}

void expect_near_affine3(trial *t, const xf_affine3 *got, const real_mat4 *exact) {
    real rows[12];
    for (size_t i = 0; i < 12; i++) rows[i] = exact->m[4 * (i % 4) + i / 4];
    expect_near(t, got->m, rows, 12);
}

void expect_near_affine2(trial *t, const xf_affine2 *got, const real_mat4 *exact) {
    const real *m = exact->m;
    expect_near(t, (const float *)got, (const real[]){m[0], m[1], m[4], m[5], m[12], m[13]}, 6);
}
