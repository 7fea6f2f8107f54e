/* Points, directions and normals through one matrix. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"
#include "driver/suites.h"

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

static void point2(call *c) { *c->out.vec2 = xf_transform_point2(c->shared.mat4, *c->a.vec2); }
static void point3(call *c) { *c->out.vec3 = xf_transform_point3(c->shared.mat4, *c->a.vec3); }
static void point4(call *c) { *c->out.vec4 = xf_transform_point4(c->shared.mat4, *c->a.vec4); }

static void directions(call *c) { xf_transform_directions(c->out.vec3, c->shared.mat4, c->a.vec3, c->count); }
static void direction(call *c) { *c->out.vec3 = xf_transform_direction(c->shared.mat4, *c->a.vec3); }
static void judge_direction(trial *t, const call *c) {
    expect_transformed(t, c, real_upper_3x3(c->shared.mat4), with_w(c->a.vec3, 0), false);
}

static void normals(call *c) { xf_transform_normals(c->out.vec3, c->shared.mat4, c->a.vec3, c->count); }
static void normal(call *c) { *c->out.vec3 = xf_transform_normal(c->shared.mat4, *c->a.vec3); }
static void judge_normal(trial *t, const call *c) {
    const real_mat4 m = real_upper_3x3(c->shared.mat4);
    real_mat4 adjugate;
    const real determinant = real_adjugate(&adjugate, &m);
    real v[3] = {{0, 0}};
    long double square = 0, size = 0, agreement = 0;
    for (size_t r = 0; r < 3; r++) {
        for (size_t k = 0; k < 3; k++) v[r] = real_add(v[r], real_mul(adjugate.m[4 * r + k], real_of(c->a.floats[k])));
        square += v[r].value * v[r].value;
        size += v[r].size;
        agreement += v[r].value * c->out.floats[r];
    }
    if (!isfinite(size + determinant.size)) return;

    const long double length = sqrtl(square), got = hypotl(hypotl(c->out.vec3->x, c->out.vec3->y), c->out.vec3->z);
    expect(t, got == 0 || fabsl(got - 1) < 0x1p-22L, "the normal's length is %.9g", (double)got);
    expect(t, size > 0 || got == 0, "no direction is left, yet the normal is not zero");
    if (!real_is_clear((real){length, size})) return;
    /* A singular matrix is no mirror. As for inverses, either verdict is right from 2^-21 to 2^-19. */
    const bool is_mirror = determinant.value < -0x1p-19L * determinant.size ||
                           (determinant.value < -0x1p-21L * determinant.size && agreement < 0);
    const long double outwards = is_mirror ? -1 : 1;
    for (size_t r = 0; r < 3; r++) v[r] = (real){outwards * v[r].value / length, size / length};
    expect_near(t, c->out.floats, v, 3);
}

static void points3_soa(call *c) {
    float *const *out = c->out_planes, *const *in = c->in_planes;
    xf_transform_points3_soa(out[0], out[1], out[2], c->shared.mat4, in[0], in[1], in[2], c->count);
}

static void strided(call *c, void (*transform)(void *, size_t, const xf_mat4 *, const void *, size_t, size_t)) {
    transform(c->out.bytes, c->out_stride, c->shared.mat4, c->a.bytes, c->in_stride, c->count);
}
static void points3_strided(call *c) { strided(c, xf_transform_points3_strided); }
static void points2_strided(call *c) { strided(c, xf_transform_points2_strided); }
static void points4_strided(call *c) { strided(c, xf_transform_points4_strided); }
static void directions_strided(call *c) { strided(c, xf_transform_directions_strided); }
static void normals_strided(call *c) { strided(c, xf_transform_normals_strided); }

static void planar(call *c) { xf_affine2_transform_points(c->out.vec2, c->shared.affine2, c->a.vec2, c->count); }
static void planar_one(call *c) { *c->out.vec2 = xf_affine2_transform_point(c->shared.affine2, *c->a.vec2); }
static void judge_planar(trial *t, const call *c) {
    expect_transformed(t, c, real_from_affine2(c->shared.affine2), (xf_vec4){c->a.vec2->x, c->a.vec2->y, 0, 1}, false);
}

static void project(call *c) {
    const camera view = camera_of(c->shared.floats);
    c->returned =
        xf_project_batch(c->out.vec3, c->ok, &view.view_projection, &view.viewport, c->a.vec3, c->count, view.flags);
}
static void project_one(call *c) {
    const camera view = camera_of(c->shared.floats);
    *c->ok = xf_project(c->out.vec3, &view.view_projection, &view.viewport, *c->a.vec3, view.flags) == XF_OK;
}
static void judge_project(trial *t, const call *c) {
    const camera view = camera_of(c->shared.floats);
    expect(t, all_finite(c->out.floats, 3), "the result is not finite");
    xf_mat4 to_window;
    if (xf_mat4_viewport(&to_window, &view.viewport, view.flags) != XF_OK) {
        expect(t, !*c->ok, "a bad viewport was accepted");
        return;
    }
    const real_mat4 m = real_from_mat4(&view.view_projection);
    real clip[4], window[3];
    real_transform(clip, &m, with_w(c->a.vec3, 1));
    bool is_clear = true;
    for (size_t k = 0; k < 3; k++) {
        const real at = real_in_float(real_over_w(clip[k], clip[3]));
        window[k] = real_add(real_mul(at, real_of(to_window.m[5 * k])), real_of(to_window.m[12 + k]));
        is_clear = is_clear && isfinite(real_in_float(window[k]).size);
    }
    if (is_clear) expect(t, *c->ok == (clip[3].value > 0), "w is %.9g", (double)clip[3].value);
    if (*c->ok) expect_near(t, c->out.floats, window, 3);
}

#define POINTS(name, bound, many, one, judge, kind, floats, more_traits)                                               \
    BATCH(name, bound, many, one, judge, floats, &(kind), .shared = &MAT4, .traits = IN_PLACE | (more_traits))

const check point_checks[] = {
    BATCH("affine2_transform_points", 3, planar, planar_one, judge_planar, 2, &VEC2, .shared = &AFFINE2,
          .traits = IN_PLACE),
    BATCH("project_batch", 7, project, project_one, judge_project, 3, &VEC3, .shared = &CAMERA,
          .traits = IN_PLACE | MAY_FAIL | BY_VALUE),
    POINTS("transform_points2", 4, points2, point2, judge_point2, VEC2, 2, 0),
    POINTS("transform_points3", 5, points3, point3, judge_point3, VEC3, 3, 0),
    POINTS("transform_points4", 4, points4, point4, judge_point4, VEC4, 4, 0),
    POINTS("transform_directions", 3, directions, direction, judge_direction, VEC3, 3, 0),
    POINTS("transform_normals", 10, normals, normal, judge_normal, VEC3, 3, 0),
    POINTS("transform_points2_strided", 4, points2_strided, point2, judge_point2, VEC2, 2, STRIDED),
    POINTS("transform_points3_strided", 5, points3_strided, point3, judge_point3, VEC3, 3, STRIDED),
    POINTS("transform_points4_strided", 4, points4_strided, point4, judge_point4, VEC4, 4, STRIDED),
    POINTS("transform_directions_strided", 3, directions_strided, direction, judge_direction, VEC3, 3, STRIDED),
    POINTS("transform_normals_strided", 10, normals_strided, normal, judge_normal, VEC3, 3, STRIDED),
    POINTS("transform_points3_soa", 5, points3_soa, point3, judge_point3, VEC3, 3, PLANAR),
    {0}};
