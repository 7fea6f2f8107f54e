/* Bounds of points, and rectangles and boxes moved and culled. A rectangle is taken as a box with two axes. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"
#include "driver/suites.h"

static void bounds2(call *c) { *c->out.rect = xf_points2_bounds(c->a.vec2, c->count); }
static void bounds3(call *c) { *c->out.box = xf_points3_bounds(c->a.vec3, c->count); }
static void bounds3_strided(call *c) { *c->out.box = xf_points3_bounds_strided(c->a.bytes, c->in_stride, c->count); }
static void judge_bounds(trial *t, const call *c) {
    const size_t axes = t->check->batch->a->floats;
    count_results(t, 2 * axes, true);
    for (size_t k = 0; k < axes; k++) {
        float least = INFINITY, greatest = -INFINITY;
        for (size_t i = 0; i < c->count; i++) {
            const float value = c->a.floats[axes * i + k];
            if (value < least) least = value;
            if (value > greatest) greatest = value;
        }
        expect(t, c->out.floats[k] == least && c->out.floats[axes + k] == greatest, "axis %u should span %.9g to %.9g",
               (unsigned)k, least, greatest);
    }
}

static bool is_empty(const float *sides, size_t axes) {
    for (size_t k = 0; k < axes; k++)
        if (!(sides[k] <= sides[axes + k])) return true;
    return false;
}

static xf_vec4 corner_of(const float *sides, size_t axes, size_t corner) {
    float p[3] = {};
    for (size_t k = 0; k < axes; k++) p[k] = sides[(corner >> k & 1) * axes + k];
    return (xf_vec4){p[0], p[1], p[2], 1};
}

/* The bounds take in each finite corner that is in front of the eye, and if all are, no more than that. */
static void expect_bounds(trial *t, const float *got, real_mat4 m, const float *sides, size_t axes) {
    real exact[6];
    for (size_t k = 0; k < 2 * axes; k++) exact[k] = (real){k < axes ? INFINITY : -INFINITY, 0};
    size_t in_front = 0, behind = 0;
    for (size_t corner = 0; corner < 8 && !is_empty(sides, axes); corner++) {
        real image[4];
        real_transform(image, &m, corner_of(sides, axes, corner));
        if (!isfinite(image[0].size + image[1].size + image[2].size) || !real_is_clear(image[3])) continue;
        *(image[3].value > 0 ? &in_front : &behind) += 1;
        for (size_t k = 0; k < axes && image[3].value > 0; k++) {
            const real at = image[3].size == 1 && image[3].value == 1 ? image[k] : real_over_w(image[k], image[3]);
            const float nearest = fminf(fmaxf((float)at.value, got[k]), got[axes + k]);
            expect_near(t, &nearest, &at, 1);
            exact[k] = (real){fminl(exact[k].value, at.value), fmaxl(exact[k].size, at.size)};
            exact[axes + k] = (real){fmaxl(exact[axes + k].value, at.value), exact[k].size};
        }
    }
    if (in_front == 8) expect_near(t, got, exact, 2 * axes);
    for (size_t k = 0; k < 2 * axes; k++) {
        expect(t, !isnan(got[k]), "a side is NaN");
        if (behind == 8 || is_empty(sides, axes)) expect(t, got[k] == exact[k].value, "the result is not empty");
    }
}

static void rects(call *c) { xf_affine2_transform_rects(c->out.rect, c->shared.affine2, c->a.rect, c->count); }
static void rect_one(call *c) { *c->out.rect = xf_affine2_transform_rect(c->shared.affine2, *c->a.rect); }
static void judge_rect(trial *t, const call *c) {
    expect_bounds(t, c->out.floats, real_from_affine2(c->shared.affine2), c->a.floats, 2);
}

static void boxes(call *c) { xf_transform_box_batch(c->out.box, c->b.mat4, c->a.box, c->count); }
static void box_one(call *c) { *c->out.box = xf_transform_box(c->b.mat4, *c->a.box); }
static void judge_box(trial *t, const call *c) {
    expect_bounds(t, c->out.floats, real_from_mat4(c->b.mat4), c->a.floats, 3);
}

static void cull(call *c) { c->returned = xf_frustum_test_box_batch(c->ok, c->shared.frustum, c->a.box, c->count); }
static void cull_one(call *c) { *c->ok = xf_frustum_test_box(c->shared.frustum, *c->a.box); }
static void judge_cull(trial *t, const call *c) {
    bool outside = is_empty(c->a.floats, 3), unclear = false;
    for (const float *plane = c->shared.floats; plane < c->shared.floats + 24; plane += 4) {
        real reach = real_of(plane[3]);
        bool endless = false;
        for (size_t k = 0; k < 3; k++) {
            const float side = c->a.floats[plane[k] > 0 ? 3 + k : k];
            if (plane[k] == 0) continue;
            if (side == (plane[k] > 0 ? INFINITY : -INFINITY))
                endless = true;
            else
                reach = real_add(reach, real_mul(real_of(plane[k]), real_of(side)));
        }
        const long double margin = t->check->bound * 0x1p-24L * real_in_float(reach).size;
        if (!isfinite(margin) || (!endless && fabsl(reach.value) <= margin))
            unclear = true;
        else if (!endless && reach.value < 0)
            outside = true;
    }
    count_results(t, 1, outside || !unclear);
    if (outside || !unclear) expect(t, *c->ok != outside, "the box is %s", outside ? "outside" : "not outside");
}

const check bounds_checks[] = {
    BATCH("affine2_transform_rects", 3, rects, rect_one, judge_rect, 4, &RECT, .shared = &AFFINE2, .traits = IN_PLACE),
    BATCH("transform_box_batch", 5, boxes, box_one, judge_box, 6, &BOX, &MAT4, .traits = IN_PLACE),
    BATCH("frustum_test_box_batch", 4, cull, cull_one, judge_cull, 0, &BOX, .shared = &FRUSTUM, .traits = SELECTS),
    BATCH("points2_bounds", 0, bounds2, nullptr, judge_bounds, 4, &VEC2, .traits = REDUCES),
    BATCH("points3_bounds", 0, bounds3, nullptr, judge_bounds, 6, &VEC3, .traits = REDUCES),
    BATCH("points3_bounds_strided", 0, bounds3_strided, nullptr, judge_bounds, 6, &VEC3, .traits = REDUCES | STRIDED),
    {0}};
