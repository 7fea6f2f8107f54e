/* Inverses and normal matrices: both the result and the verdict are judged. */
#include <float.h>
#include <string.h>
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"
#include "driver/suites.h"

/* Returns whether there is a result to compare. Within a factor of two of a threshold, either verdict will do. */
static bool judge_verdict(trial *t, real_mat4 *inverse, real_mat4 m, bool ok) {
    const real determinant = real_adjugate(inverse, &m);
    const long double kept = fabsl(determinant.value) / determinant.size;
    if (!(kept > 0x1p-21L)) {
        expect(t, !ok, "a matrix that is singular or not finite was inverted");
        return false;
    }
    long double largest_in = 0, largest_out = 0;
    for (size_t i = 0; i < 16; i++) {
        inverse->m[i] = real_div(inverse->m[i], determinant);
        largest_in = fmaxl(largest_in, m.m[i].size);
        largest_out = fmaxl(largest_out, fabsl(inverse->m[i].value));
    }
    expect(t, ok || kept < 0x1p-19L || largest_out > FLT_MAX / 2, "a sound matrix was refused");
    expect(t, !ok || largest_out / 2 < FLT_MAX, "an inverse that float cannot hold was accepted");
    if (largest_in < 0x1p30L) /* inverted in float, where a cofactor can underflow */
        for (size_t i = 0; i < 16; i++) inverse->m[i].size += 0x1p-48L;
    return ok;
}

static void inverse(call *c) { c->returned = xf_mat4_inverse_batch(c->out.mat4, c->ok, c->a.mat4, c->count); }
static void inverse_one(call *c) { *c->ok = xf_mat4_inverse(c->out.mat4, c->a.mat4) == XF_OK; }
/* The single call depends on the backend too. */
static void inverse_singly(call *c) {
    for (size_t i = 0; i < c->count; i++) {
        const bool ok = xf_mat4_inverse(c->out.mat4 + i, c->a.mat4 + i) == XF_OK;
        if (!ok) c->out.mat4[i] = (xf_mat4){{0}};
        if (c->ok) c->ok[i] = ok;
        c->returned += !ok;
    }
}
static void affine(call *c) { c->returned = xf_mat4_inverse_affine_batch(c->out.mat4, c->ok, c->a.mat4, c->count); }
static void affine_one(call *c) { *c->ok = xf_mat4_inverse_affine(c->out.mat4, c->a.mat4) == XF_OK; }
static void judge_inverse(trial *t, const call *c) {
    real_mat4 exact;
    if (!judge_verdict(t, &exact, real_from_mat4(c->a.mat4), *c->ok)) return;
    expect_near(t, c->out.floats, exact.m, 16);
    expect(t, !xf_mat4_is_affine(c->a.mat4) || xf_mat4_is_affine(c->out.mat4), "the inverse is not affine");
}

static void normal(call *c) { c->returned = xf_mat4_normal_matrix_batch(c->out.mat3, c->ok, c->a.mat4, c->count); }
static void normal_one(call *c) { *c->ok = xf_mat4_normal_matrix(c->out.mat3, c->a.mat4) == XF_OK; }
static void std140(call *c) {
    c->returned = xf_mat4_normal_matrix_std140_batch(c->out.std140, c->ok, c->a.mat4, c->count);
}
static void std140_one(call *c) {
    xf_mat3 packed;
    *c->ok = xf_mat4_normal_matrix(&packed, c->a.mat4) == XF_OK;
    if (*c->ok) *c->out.std140 = xf_mat3_to_std140(&packed);
}
static void judge_normal(trial *t, const call *c) {
    real_mat4 exact;
    if (!judge_verdict(t, &exact, real_upper_3x3(c->a.mat4), *c->ok)) return;
    const size_t rows = t->check->batch->out_floats / 3;
    for (size_t k = 0; k < 3; k++)
        expect_near(t, c->out.floats + rows * k, (const real[]){exact.m[k], exact.m[4 + k], exact.m[8 + k]}, 3);
}

static void affine3(call *c) { c->returned = xf_affine3_inverse_batch(c->out.affine3, c->ok, c->a.affine3, c->count); }
static void affine3_one(call *c) { *c->ok = xf_affine3_inverse(c->out.affine3, c->a.affine3) == XF_OK; }
static void judge_affine3(trial *t, const call *c) {
    real_mat4 exact;
    if (judge_verdict(t, &exact, real_from_affine3(c->a.affine3), *c->ok))
        expect_near_affine3(t, c->out.affine3, &exact);
}

static void affine2(call *c) { c->returned = xf_affine2_inverse_batch(c->out.affine2, c->ok, c->a.affine2, c->count); }
static void affine2_one(call *c) { *c->ok = xf_affine2_inverse(c->out.affine2, c->a.affine2) == XF_OK; }
static void judge_affine2(trial *t, const call *c) {
    real_mat4 exact;
    if (judge_verdict(t, &exact, real_from_affine2(c->a.affine2), *c->ok))
        expect_near_affine2(t, c->out.affine2, &exact);
}

const check inverse_checks[] = {
    BATCH("affine3_inverse_batch", 10, affine3, affine3_one, judge_affine3, 12, &AFFINE3,
          .traits = MAY_FAIL | IN_PLACE),
    BATCH("affine2_inverse_batch", 6, affine2, affine2_one, judge_affine2, 6, &AFFINE2, .traits = MAY_FAIL | IN_PLACE),
    BATCH("mat4_normal_matrix_batch", 6, normal, normal_one, judge_normal, 9, &MAT4, .traits = MAY_FAIL),
    BATCH("mat4_normal_matrix_std140_batch", 6, std140, std140_one, judge_normal, 12, &MAT4, .traits = MAY_FAIL),
    BATCH("mat4_inverse", 10, inverse_singly, inverse_one, judge_inverse, 16, &MAT4, .traits = MAY_FAIL | IN_PLACE),
    BATCH("mat4_inverse_batch", 10, inverse, inverse_one, judge_inverse, 16, &MAT4, .traits = MAY_FAIL | IN_PLACE),
    BATCH("mat4_inverse_affine_batch", 10, affine, affine_one, judge_inverse, 16, &MAT4, .traits = MAY_FAIL | IN_PLACE),
    {0}};
