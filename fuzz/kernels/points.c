/* Points, directions and normals through one matrix. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"

static void expect_transformed(trial *t, const call *c, real_mat4 m, xf_vec4 v, bool divide) {
    real exact[4];
    real_transform(exact, &m, v);
    for (size_t k = 0; divide && k < 3; k++) exact[k] = real_over_w(exact[k], exact[3]);
    expect_near(t, c->out.floats, exact, t->check->batch->out_floats);
}

static void expect_point(trial *t, const call *c, xf_vec4 v) {
    expect_transformed(t, c, real_from_mat4(c->shared.mat4), v, !xf_mat4_is_affine(c->shared.mat4));
}

static xf_vec4 with_w(const xf_vec3 *v, float w) { return (xf_vec4){v->x, v->y, v->z, w}; }

static void points2(call *c) { xf_transform_points2(c->out.vec2, c->shared.mat4, c->a.vec2, c->count); }
static void judge_point2(trial *t, const call *c) { expect_point(t, c, (xf_vec4){c->a.vec2->x, c->a.vec2->y, 0, 1}); }

static void points3(call *c) { xf_transform_points3(c->out.vec3, c->shared.mat4, c->a.vec3, c->count); }
static void judge_point3(trial *t, const call *c) { expect_point(t, c, with_w(c->a.vec3, 1)); }

static void points4(call *c) { xf_transform_points4(c->out.vec4, c->shared.mat4, c->a.vec4, c->count); }
static void judge_point4(trial *t, const call *c) {
    expect_transformed(t, c, real_from_mat4(c->shared.mat4), *c->a.vec4, false);
}

static void strided(call *c, void (*transform)(void *, size_t, const xf_mat4 *, const void *, size_t, size_t)) {
    transform(c->out.bytes, c->out_stride, c->shared.mat4, c->a.bytes, c->in_stride, c->count);
}
static void points3_strided(call *c) { strided(c, xf_transform_points3_strided); }

#define POINTS(name, bound, many, one, judge, kind, floats, more_traits)                                               \
    BATCH(name, bound, many, one, judge, floats, &(kind), .shared = &MAT4, .traits = IN_PLACE | (more_traits))

const check point_checks[] = {
    POINTS("transform_points2", 4, points2, NULL, judge_point2, VEC2, 2, 0),
    POINTS("transform_points3", 5, points3, NULL, judge_point3, VEC3, 3, 0),
    POINTS("transform_points4", 4, points4, NULL, judge_point4, VEC4, 4, 0),
    POINTS("transform_points3_strided", 5, points3_strided, NULL, judge_point3, VEC3, 3, STRIDED),
    {0}};
