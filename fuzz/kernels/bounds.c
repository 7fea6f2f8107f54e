/* Bounds of points, and rectangles and boxes moved and culled. A rectangle is taken as a box with two axes. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"

static void bounds2(call *c) { *c->out.rect = xf_points2_bounds(c->a.vec2, c->count); }
static void bounds3(call *c) { *c->out.box = xf_points3_bounds(c->a.vec3, c->count); }
static void bounds3_strided(call *c) { *c->out.box = xf_points3_bounds_strided(c->a.bytes, c->in_stride, c->count); }
static void judge_bounds(trial *t, const call *c) {
    const size_t axes = t->check->batch->a->floats;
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

const check bounds_checks[] = {
    BATCH("points2_bounds", 0, bounds2, NULL, judge_bounds, 4, &VEC2, .traits = REDUCES),
    BATCH("points3_bounds", 0, bounds3, NULL, judge_bounds, 6, &VEC3, .traits = REDUCES),
    BATCH("points3_bounds_strided", 0, bounds3_strided, NULL, judge_bounds, 6, &VEC3, .traits = REDUCES | STRIDED),
    {0}};
