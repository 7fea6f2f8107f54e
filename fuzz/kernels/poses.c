/* Blends of rotations and poses. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"
#include "driver/suites.h"

/* With a dot product this near to zero, either way round is the short one. */
static constexpr long double EITHER_WAY = 0x1p-20L;

static void expect_blend(trial *t, const xf_quat *got, xf_quat from, xf_quat to, long double at, bool spherical) {
    long double a[4], b[4], dot = 0, apart = 0, together = 0, mixed[4], length = 0;
    exact_unit_quat(a, from);
    exact_unit_quat(b, to);
    for (size_t k = 0; k < 4; k++) dot += a[k] * b[k];
    if (!(fabsl(dot) > EITHER_WAY) || !isfinite(at)) return;
    for (size_t k = 0; k < 4; k++) {
        if (dot < 0) b[k] = -b[k];
        apart += (b[k] - a[k]) * (b[k] - a[k]);
        together += (b[k] + a[k]) * (b[k] + a[k]);
    }
    const long double angle = 2 * atan2l(sqrtl(apart), sqrtl(together));
    const bool curved = spherical && angle > 0;
    const long double of_a = curved ? sinl((1 - at) * angle) : 1 - at, of_b = curved ? sinl(at * angle) : at;
    for (size_t k = 0; k < 4; k++) {
        mixed[k] = of_a * a[k] + of_b * b[k];
        length += mixed[k] * mixed[k];
    }
    real exact[4];
    for (size_t k = 0; k < 4; k++) exact[k] = (real){mixed[k] / sqrtl(length), fabsl(at) + fabsl(1 - at)};
    expect_near(t, (const float *)got, exact, 4);
    expect(t, fabsf(xf_vec2_length((xf_vec2){xf_vec3_length((xf_vec3){got->x, got->y, got->z}), got->w}) - 1) < 1e-6F,
           "the length is not 1");
}

static void slerp(call *c) { xf_quat_slerp_batch(c->out.quat, c->a.quat, c->b.quat, *c->shared.floats, c->count); }
static void slerp_one(call *c) { *c->out.quat = xf_quat_slerp(*c->a.quat, *c->b.quat, *c->shared.floats); }
static void judge_slerp(trial *t, const call *c) {
    expect_blend(t, c->out.quat, *c->a.quat, *c->b.quat, *c->shared.floats, true);
}

static void nlerp(call *c) { xf_quat_nlerp_batch(c->out.quat, c->a.quat, c->b.quat, *c->shared.floats, c->count); }
static void nlerp_one(call *c) { *c->out.quat = xf_quat_nlerp(*c->a.quat, *c->b.quat, *c->shared.floats); }
static void judge_nlerp(trial *t, const call *c) {
    expect_blend(t, c->out.quat, *c->a.quat, *c->b.quat, *c->shared.floats, false);
}

static void poses(call *c) { xf_trs_interpolate_batch(c->out.trs, c->a.trs, c->b.trs, *c->shared.floats, c->count); }
static void pose_one(call *c) { xf_trs_interpolate(c->out.trs, c->a.trs, c->b.trs, *c->shared.floats); }
static void judge_pose(trial *t, const call *c) {
    const real at = real_of(*c->shared.floats), rest = real_of(1 - at.value);
    expect_blend(t, &c->out.trs->rotation, c->a.trs->rotation, c->b.trs->rotation, at.value, true);
    for (size_t k = 0; k < 10; k++) {
        const real exact = real_add(real_mul(rest, real_of(c->a.floats[k])), real_mul(at, real_of(c->b.floats[k])));
        /* Far outside the ends, a term may overflow where the sum would not. */
        const bool in_range = isfinite(real_in_float(real_mul(real_of(4), exact)).size) || (at.value * rest.value >= 0);
        if ((k < 3 || k >= 7) && in_range) expect_near(t, c->out.floats + k, &exact, 1);
    }
}

const check pose_checks[] = {BATCH("quat_slerp_batch", 12, slerp, slerp_one, judge_slerp, 4, &QUAT, &QUAT, &FRACTION,
                                   .traits = IN_PLACE | BY_VALUE),
                             BATCH("quat_nlerp_batch", 12, nlerp, nlerp_one, judge_nlerp, 4, &QUAT, &QUAT, &FRACTION,
                                   .traits = IN_PLACE | BY_VALUE),
                             BATCH("trs_interpolate_batch", 12, poses, pose_one, judge_pose, 10, &TRS, &TRS, &FRACTION,
                                   .traits = IN_PLACE | BY_VALUE),
                             {0}};
