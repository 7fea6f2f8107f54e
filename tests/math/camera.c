#include "expect.h"

#include <float.h>

static constexpr int FLAG_SETS = 16;

static const xf_viewport WINDOW = {10, 20, 800, 600, true};

static float forward(uint32_t flags) { return flags & XF_LEFT_HANDED ? 1 : -1; }

/* Requires that the bottom left of the near plane and the top right of the far one land in their corners. */
static void expect_corners(const xf_mat4 *m, xf_vec3 near_corner, xf_vec3 far_corner, uint32_t flags) {
    near_corner.z *= forward(flags);
    far_corner.z *= forward(flags);
    const float top = flags & XF_FLIP_Y ? -1 : 1, least = flags & XF_DEPTH_ZERO_TO_ONE ? 0 : -1;
    const bool reversed = flags & XF_DEPTH_REVERSED;
    const xf_vec3 clip[] = {apply(m, near_corner), apply(m, far_corner)};
    expect_values(&clip, 1e-6, -1, -top, reversed ? 1 : least, 1, top, reversed ? least : 1);

    xf_mat4 viewport;
    cr_assert_eq(xf_mat4_viewport(&viewport, &WINDOW, flags), XF_OK);
    const xf_vec3 pixels[] = {apply(&viewport, clip[0]), apply(&viewport, clip[1])};
    expect_values(&pixels, 1e-6, 10, 620, reversed, 810, 20, !reversed);
}

Test(camera, projections_with_every_flag) {
    for (uint32_t flags = 0; flags < FLAG_SETS; flags++) {
        xf_mat4 m;
        cr_assert_eq(xf_mat4_perspective(&m, deg(90), 2, 3, 50, flags), XF_OK);
        expect_corners(&m, vec3(-6, -3, 3), vec3(100, 50, 50), flags);
        cr_assert_eq(xf_mat4_perspective(&m, deg(90), 2, 3, INFINITY, flags), XF_OK);
        expect_corners(&m, vec3(-6, -3, 3), vec3(2e20, 1e20, 1e20), flags);
        cr_assert_eq(xf_mat4_frustum(&m, 1, 4, -2, 5, 3, 30, flags), XF_OK);
        expect_corners(&m, vec3(1, -2, 3), vec3(40, 50, 30), flags);
        cr_assert_eq(xf_mat4_ortho(&m, 1, 4, -2, 5, -3, 30, flags), XF_OK);
        expect_corners(&m, vec3(1, -2, -3), vec3(4, 5, 30), flags);
        cr_assert_eq(xf_mat4_pixel_to_clip(&m, 640, 480, flags), XF_OK);
        expect_corners(&m, vec3(0, 480, -1), vec3(640, 0, 1), flags);
    }
}

Test(camera, ortho_keeps_the_last_bit_of_a_tiny_end_beside_huge_ones) {
    xf_mat4 m;
    cr_assert_eq(xf_mat4_ortho(&m, -FLT_MAX, FLT_MAX, 0, 1, 0x1p-149F, 0x1p-100F, XF_DEPTH_ZERO_TO_ONE), XF_OK);
    cr_expect_eq(m.m[0], 0x1p-128F);
    cr_expect_eq(m.m[14], -0x1p-49F);
}

Test(camera, ortho_keeps_a_subnormal_end_of_a_range_below_one) {
    xf_mat4 m;
    cr_assert_eq(xf_mat4_ortho(&m, 0, 1, 0, 1, 0x1p-149F, 0.6F, XF_DEPTH_ZERO_TO_ONE), XF_OK);
    cr_assert_eq(m.m[14], -0x1p-148F);
}

Test(camera, viewport_with_y_up_is_opengl) {
    xf_mat4 m;
    cr_assert_eq(xf_mat4_viewport(&m, &(xf_viewport){10, 20, 800, 600, false}, 0), XF_OK);
    expect_values(&m, 0, 400, 0, 0, 0, 0, 300, 0, 0, 0, 0, 0.5F, 0, 410, 320, 0.5F, 1);
}

Test(camera, look_at_is_rigid_whatever_up_is) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const uint32_t flags = random_below(&r, FLAG_SETS);
        const float unit = ldexpf(1, round % 201 - 100);
        const xf_vec3 eye = xf_vec3_scale(random_vec3(&r, -1, 1), unit);
        const xf_vec3 view = round % 5 ? xf_vec3_normalize(random_vec3(&r, -1, 1)) : vec3(0, round % 3 ? 1 : -1, 0);
        const xf_vec3 target = xf_vec3_add(eye, xf_vec3_scale(view, unit));
        const xf_vec3 ups[] = {random_vec3(&r, -1e30F, 1e30F), view, xf_vec3_sub(eye, target), {0, 0, 0}};
        xf_mat4 m;
        cr_assert_eq(xf_mat4_look_at(&m, eye, target, ups[round % 4], flags), XF_OK);
        expect_rigid(&m);
        const xf_vec3 seen[] = {xf_vec3_scale(apply(&m, eye), 1 / unit), xf_vec3_scale(apply(&m, target), 1 / unit)};
        expect_values(&seen, 1e-6, 0, 0, 0, 0, 0, forward(flags));
        if (round % 4 == 0) cr_assert_gt(xf_vec3_dot(vec3(m.m[1], m.m[5], m.m[9]), ups[0]), 0);
    }
}

static xf_status build(xf_mat4 *m, size_t builder, const float v[9], uint32_t flags) {
    switch (builder) {
    case 0: return xf_mat4_look_at(m, vec3(v[0], v[1], v[2]), vec3(v[3], v[4], v[5]), vec3(v[6], v[7], v[8]), flags);
    case 1: return xf_mat4_perspective(m, deg(v[0]), v[1], v[2], v[3], flags);
    case 2: return xf_mat4_frustum(m, v[0], v[1], v[2], v[3], v[4], v[5], flags);
    case 3: return xf_mat4_ortho(m, v[0], v[1], v[2], v[3], v[4], v[5], flags);
    case 4: return xf_mat4_pixel_to_clip(m, v[0], v[1], flags);
    default: return xf_mat4_viewport(m, &(xf_viewport){v[0], v[1], v[2], v[3], false}, flags);
    }
}

static void expect_refused(size_t builder, const float values[9], uint32_t flags) {
    xf_mat4 m = xf_mat4_identity();
    cr_assert_eq(build(&m, builder, values, flags), XF_ERR_ARGUMENT, "builder %zu of %g, %g, %g, %g ...", builder,
                 values[0], values[1], values[2], values[3]);
    cr_assert(xf_mat4_is_identity(&m));
}

Test(camera, refuses_what_is_not_finite_and_unknown_flags) {
    static const size_t counts[] = {9, 4, 6, 6, 2, 4};
    static const float good[9] = {1, 2, 3, 4, 5, 6, 7, 8, 10}, bad[] = {NAN, -INFINITY, INFINITY};
    for (size_t builder = 0; builder < 6; builder++) {
        xf_mat4 m;
        cr_assert_eq(build(&m, builder, good, 0), XF_OK);
        expect_refused(builder, good, FLAG_SETS);
        for (size_t i = 0; i < counts[builder]; i++) {
            const bool may_be_infinite = (builder == 1 || builder == 2) && i == counts[builder] - 1;
            for (size_t k = 0; k < (may_be_infinite ? 2 : 3); k++) {
                float values[9];
                memcpy(values, good, sizeof values);
                values[i] = bad[k];
                expect_refused(builder, values, 0);
            }
        }
    }
}

Test(camera, refuses_what_is_out_of_range) {
    static const struct {
        size_t builder;
        float values[9];
    } calls[] = {
        {0, {1, 2, 3, 1, 2, 3, 0, 1, 0}},
        {0, {FLT_MAX, FLT_MAX, FLT_MAX, 0, 0, 0, 0, 1, 0}},
        {1, {0, 1, 1, 9}},
        {1, {-60, 1, 1, 9}},
        {1, {180, 1, 1, 9}},
        {1, {420, 1, 1, 9}},
        {1, {1e-40F, 1, 1, 9}},
        {1, {60, 0, 1, 9}},
        {1, {60, -1, 1, 9}},
        {1, {60, 1, 0, 9}},
        {1, {60, 1, -1, 9}},
        {1, {60, 1, 1, 0}},
        {1, {60, 1, 9, 9}},
        {1, {60, 1, FLT_MAX, INFINITY}},
        {2, {1, 1, 0, 1, 1, 9}},
        {2, {0, 1, 1, 1, 1, 9}},
        {2, {0, 1, 0, 1, 0, 9}},
        {2, {0, 1, 0, 1, 9, 9}},
        {3, {1, 1, 0, 1, 0, 1}},
        {3, {0, 1, 1, 1, 0, 1}},
        {3, {0, 1, 0, 1, 1, 1}},
        {3, {0, 1e-44F, 0, 1, 0, 1}},
        {4, {0, 1}},
        {4, {1, -1}},
        {5, {0, 0, 0, 1}},
        {5, {0, 0, 1, -1}},
    };
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) expect_refused(calls[i].builder, calls[i].values, 0);
}

typedef struct scene {
    uint32_t flags;
    xf_mat4 view_projection, to_window, camera; /* camera takes (x, y, distance) to the world */
} scene;

/* By turns a perspective, an infinite one and a parallel projection, from 1 to 100. */
static scene random_scene(rng *r, int round) {
    scene s = {.flags = random_below(r, FLAG_SETS)};
    xf_mat4 view, projection, viewport;
    cr_assert_eq(xf_mat4_look_at(&view, random_vec3(r, -5, 5), vec3(6, 0, 0), vec3(0, 1, 0), s.flags), XF_OK);
    const float z_far = round % 3 == 1 ? INFINITY : 100;
    cr_assert_eq((round % 3 == 2 ? xf_mat4_ortho : xf_mat4_frustum)(&projection, -1, 2, -3, 1, 1, z_far, s.flags),
                 XF_OK);
    cr_assert_eq(xf_mat4_viewport(&viewport, &WINDOW, s.flags), XF_OK);
    s.view_projection = times(projection, view);
    s.to_window = times(viewport, s.view_projection);
    xf_mat4_inverse_rigid(&view, &view);
    s.camera = times(view, xf_mat4_scaling(vec3(1, 1, forward(s.flags))));
    return s;
}

Test(camera, project_then_unproject_and_pick) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const scene s = random_scene(&r, round);
        const xf_vec3 v = random_vec3(&r, -3, 3), point = apply(&s.camera, vec3(v.x, v.y, v.z + 5));
        xf_vec3 window = apply(&s.to_window, point), back;
        cr_assert_eq(xf_unproject(&back, &s.view_projection, &WINDOW, window, s.flags), XF_OK);
        expect_near(&back, &point, 2e-5);

        xf_ray ray;
        cr_assert_eq(xf_pick_ray(&ray, &s.view_projection, &WINDOW, (xf_vec2){window.x, window.y}, s.flags), XF_OK);
        const float distance = xf_vec3_length(xf_vec3_sub(point, ray.origin));
        const xf_vec3 reached = xf_vec3_add(ray.origin, xf_vec3_scale(ray.direction, distance));
        expect_near(&reached, &point, 2e-5);
        cr_assert_float_eq(apply(&s.to_window, ray.origin).z, s.flags & XF_DEPTH_REVERSED ? 1 : 0, 1e-5F);
    }
}

Test(camera, unproject_with_rows_in_different_units) {
    /* Clip space is (x, 2^-60 y, 2^-60 z, x + y + z + 1), so beside w the middle rows are below double's rounding. */
    const xf_mat4 m = by_rows((double[]){1, 0, 0, 0, 0, 0x1p-60, 0, 0, 0, 0, 0x1p-60, 0, 1, 1, 1, 1});
    const xf_viewport square = {-1, -1, 2, 2, false};
    xf_vec3 got;
    cr_assert_eq(xf_unproject(&got, &m, &square, vec3(0, -0.75, -0.25), XF_DEPTH_ZERO_TO_ONE), XF_OK);
    expect_values(&got, 0, 0, -0.75F, -0.25F);
}

Test(camera, unproject_says_why_it_fails) {
    const xf_mat4 flat = times(xf_mat4_rotation_x(deg(20)),
                               times(xf_mat4_scaling(vec3(1, 1, 0)), xf_mat4_rotation_axis(vec3(1, 2, 3), deg(40))));
    const xf_mat4 broken = xf_mat4_translation(vec3(0, NAN, 0));
    xf_mat4 m;
    cr_assert_eq(xf_mat4_perspective(&m, deg(60), 1, 1, INFINITY, 0), XF_OK);
    xf_ray ray = {{1, 2, 3}, {4, 5, 6}};
    cr_assert_eq(xf_unproject(&ray.origin, &flat, &WINDOW, vec3(1, 2, 0.5), 0), XF_ERR_SINGULAR);
    cr_assert_eq(xf_unproject(&ray.origin, &broken, &WINDOW, vec3(1, 2, 0.5), 0), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_unproject(&ray.origin, &m, &WINDOW, vec3(1, 2, 1), 0), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_unproject(&ray.origin, &m, &WINDOW, vec3(1, 2, 1.5), 0), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_unproject(&ray.origin, &m, &WINDOW, vec3(1, 2, 0.5), FLAG_SETS), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_pick_ray(&ray, &flat, &WINDOW, (xf_vec2){1, 2}, 0), XF_ERR_SINGULAR);
    cr_assert_eq(xf_pick_ray(&ray, &m, &WINDOW, (xf_vec2){INFINITY, 2}, 0), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_pick_ray(&ray, &m, &(xf_viewport){0, 0, 0, 0, false}, (xf_vec2){1, 2}, 0), XF_ERR_ARGUMENT);
    expect_values(&ray, 0, 1, 2, 3, 4, 5, 6);
}

Test(camera, frustum_planes_measure_distance_inwards) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const scene s = random_scene(&r, round);
        xf_frustum frustum;
        cr_assert_eq(xf_frustum_from_mat4(&frustum, &s.view_projection, s.flags), XF_OK);
        const xf_vec3 v = random_vec3(&r, -20, 20), point = apply(&s.camera, v);
        float got[6];
        for (size_t i = 0; i < 6; i++) {
            const xf_vec4 p = frustum.planes[i];
            got[i] = xf_vec3_dot(vec3(p.x, p.y, p.z), point) + p.w;
        }
        const float to_far = round % 3 == 1 ? 1 : 100 - v.z, root2 = sqrtf(2);
        if (round % 3 == 2) {
            expect_values(&got, 1e-6, v.x + 1, 2 - v.x, v.y + 3, 1 - v.y, v.z - 1, to_far);
        } else {
            expect_values(&got, 2e-5, (v.x + v.z) / root2, (2 * v.z - v.x) / sqrtf(5), (v.y + 3 * v.z) / sqrtf(10),
                          (v.z - v.y) / root2, v.z - 1, to_far);
        }
    }
    xf_frustum frustum;
    cr_assert_eq(xf_frustum_from_mat4(&frustum, &(xf_mat4){{NAN}}, 0), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_frustum_from_mat4(&frustum, &(xf_mat4){{1}}, FLAG_SETS), XF_ERR_ARGUMENT);
}
