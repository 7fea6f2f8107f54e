/* Products, conversions and propagation. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"
#include "driver/suites.h"

static void expect_product(trial *t, const xf_mat4 *got, const xf_mat4 *a, real_mat4 b) {
    const real_mat4 wide = real_from_mat4(a), exact = real_product(&wide, &b);
    expect_near(t, got->m, exact.m, 16);
}

static void mul(call *c) { xf_mat4_mul_batch(c->out.mat4, c->a.mat4, c->b.mat4, c->count); }
static void mul_one(call *c) { xf_mat4_mul(c->out.mat4, c->a.mat4, c->b.mat4); }
static void mul_singly(call *c) { /* the single call depends on the backend too */
    for (size_t i = 0; i < c->count; i++) xf_mat4_mul(c->out.mat4 + i, c->a.mat4 + i, c->b.mat4 + i);
}
static void judge_mul(trial *t, const call *c) { expect_product(t, c->out.mat4, c->a.mat4, real_from_mat4(c->b.mat4)); }

static void premul(call *c) { xf_mat4_premul_batch(c->out.mat4, c->shared.mat4, c->a.mat4, c->count); }
static void premul_one(call *c) { xf_mat4_mul(c->out.mat4, c->shared.mat4, c->a.mat4); }
static void judge_premul(trial *t, const call *c) {
    expect_product(t, c->out.mat4, c->shared.mat4, real_from_mat4(c->a.mat4));
}

static void from_trs(call *c) { xf_mat4_from_trs_batch(c->out.mat4, c->a.trs, c->count); }
static void from_trs_one(call *c) { *c->out.mat4 = xf_mat4_from_trs(c->a.trs); }
static void judge_from_trs(trial *t, const call *c) {
    const real_mat4 exact = real_from_trs(c->a.trs);
    expect_near(t, c->out.floats, exact.m, 16);
}

static void propagate(call *c) {
    c->returned = xf_propagate(c->out.mat4, c->shared.mat4, c->a.mat4, c->parents, c->count);
}
static void judge_propagate(trial *t, const call *c) {
    expect_product(t, c->out.mat4, c->parent, real_from_mat4(c->a.mat4));
}

static void propagate_trs(call *c) {
    c->returned = xf_propagate_trs(c->out.mat4, c->shared.mat4, c->a.trs, c->parents, c->count);
}
static void judge_propagate_trs(trial *t, const call *c) {
    expect_product(t, c->out.mat4, c->parent, real_from_trs(c->a.trs));
}

static void mul3(call *c) { xf_affine3_mul_batch(c->out.affine3, c->a.affine3, c->b.affine3, c->count); }
static void mul3_one(call *c) { xf_affine3_mul(c->out.affine3, c->a.affine3, c->b.affine3); }
static void judge_mul3(trial *t, const call *c) {
    const real_mat4 a = real_from_affine3(c->a.affine3), b = real_from_affine3(c->b.affine3),
                    exact = real_product(&a, &b);
    expect_near_affine3(t, c->out.affine3, &exact);
}

static void mul2(call *c) { xf_affine2_mul_batch(c->out.affine2, c->a.affine2, c->b.affine2, c->count); }
static void mul2_one(call *c) { xf_affine2_mul(c->out.affine2, c->a.affine2, c->b.affine2); }
static void judge_mul2(trial *t, const call *c) {
    const real_mat4 a = real_from_affine2(c->a.affine2), b = real_from_affine2(c->b.affine2),
                    exact = real_product(&a, &b);
    expect_near_affine2(t, c->out.affine2, &exact);
}

static void narrow(call *c) { xf_affine3_from_mat4_batch(c->out.affine3, c->a.mat4, c->count); }
static void narrow_one(call *c) { *c->out.affine3 = xf_affine3_from_mat4(c->a.mat4); }
static void judge_narrow(trial *t, const call *c) {
    const real_mat4 exact = real_from_mat4(c->a.mat4);
    expect_near_affine3(t, c->out.affine3, &exact);
}

static void widen(call *c) { xf_mat4_from_affine3_batch(c->out.mat4, c->a.affine3, c->count); }
static void widen_one(call *c) { *c->out.mat4 = xf_mat4_from_affine3(c->a.affine3); }
static void judge_widen(trial *t, const call *c) {
    const real_mat4 exact = real_from_affine3(c->a.affine3);
    expect_near(t, c->out.floats, exact.m, 16);
}

const check product_checks[] = {
    BATCH("affine3_mul_batch", 4, mul3, mul3_one, judge_mul3, 12, &AFFINE3, &AFFINE3, .traits = IN_PLACE),
    BATCH("affine2_mul_batch", 3, mul2, mul2_one, judge_mul2, 6, &AFFINE2, &AFFINE2, .traits = IN_PLACE),
    BATCH("affine3_from_mat4_batch", 0, narrow, narrow_one, judge_narrow, 12, &MAT4),
    BATCH("mat4_from_affine3_batch", 0, widen, widen_one, judge_widen, 16, &AFFINE3),
    BATCH("mat4_mul", 4, mul_singly, nullptr, judge_mul, 16, &MAT4, &MAT4, .traits = IN_PLACE),
    BATCH("mat4_mul_batch", 4, mul, mul_one, judge_mul, 16, &MAT4, &MAT4, .traits = IN_PLACE),
    BATCH("mat4_premul_batch", 4, premul, premul_one, judge_premul, 16, &MAT4, .shared = &MAT4,
          .traits = IN_PLACE | SHARED_IN_OUT),
    BATCH("mat4_from_trs_batch", 16, from_trs, from_trs_one, judge_from_trs, 16, &TRS),
    BATCH("propagate", 4, propagate, nullptr, judge_propagate, 16, &MAT4, .shared = &MAT4,
          .traits = HIERARCHY | IN_PLACE | SHARED_IN_OUT),
    BATCH("propagate_trs", 20, propagate_trs, nullptr, judge_propagate_trs, 16, &TRS, .shared = &MAT4,
          .traits = HIERARCHY | SHARED_IN_OUT),
    {0}};
