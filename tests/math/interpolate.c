#include "expect.h"
#include "support/backends.h"

#include <float.h>

static const xf_quat STILL = {0, 0, 0, 1};

static xf_quat about_z(double degrees) { return xf_quat_from_axis_angle(vec3(0, 0, 1), deg(degrees)); }

static xf_quat scaled(xf_quat q, float by) { return (xf_quat){q.x * by, q.y * by, q.z * by, q.w * by}; }

/* Every form of slerp, on every backend. */
static void expect_slerp(xf_quat a, xf_quat b, float t, xf_quat want, double tolerance) {
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_quat got[2] = {xf_quat_slerp(a, b, t), a};
        xf_trs poses[2] = {{.rotation = a}, {.rotation = b}};
        xf_quat_slerp_batch(got + 1, got + 1, &b, t, 1);
        xf_trs_interpolate_batch(poses + 1, poses, poses + 1, t, 1);
        xf_trs_interpolate(poses, poses, &(xf_trs){.rotation = b}, t);
        for (size_t i = 0; i < 2; i++) {
            expect_near(&got[i], &want, tolerance);
            expect_near(&poses[i].rotation, &want, tolerance);
        }
    }
}

Test(slerp, turns_at_constant_speed_and_past_the_ends) {
    for (int degrees = 0; degrees < 180; degrees += 7)
        for (int eighths = -24; eighths <= 32; eighths++)
            expect_slerp(STILL, about_z(degrees), (float)eighths / 8, about_z(degrees * eighths / 8.0), 3e-7);
}

Test(slerp, goes_the_short_way_and_stays_on_the_side_of_a) {
    expect_slerp(STILL, about_z(300), 0.25F, about_z(-15), 2e-7);
    expect_slerp(STILL, about_z(300), 1, about_z(-60), 0);
    expect_slerp(scaled(STILL, -1), about_z(60), 0.75F, scaled(about_z(45), -1), 2e-7);
}

Test(slerp, nearly_opposite_quaternions) {
    const xf_quat b = {0, 0, -sinf(0.0007F), -cosf(0.0007F)};
    expect_slerp(STILL, b, 0.5F, (xf_quat){0, 0, 0.00035F, 1}, 1e-7);
    cr_assert_float_eq(xf_quat_slerp(STILL, b, 0.5F).z, 0.00035, 1e-10);
}

Test(slerp, ignores_lengths) {
    const float lengths[] = {1e-38F, 1e-20F, 0.9999F, 3, 1e20F, 3e38F};
    for (size_t i = 0; i < 36; i++) {
        const xf_quat a = scaled(about_z(20), lengths[i / 6]), b = scaled(about_z(100), lengths[i % 6]);
        expect_slerp(a, b, 0.25F, about_z(40), 3e-7);
        expect_same_rotation(xf_quat_nlerp(a, b, 0.5F), about_z(60), 3e-7);
    }
    expect_slerp((xf_quat){0}, about_z(80), 0.25F, about_z(20), 2e-7);
    expect_slerp((xf_quat){0}, (xf_quat){0}, 1e30F, STILL, 0);
}

Test(slerp, stays_still_far_past_the_ends) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_quat a = xf_quat_from_axis_angle(random_vec3(&r, -1, 1), deg(round));
        expect_slerp(a, a, 2.5F, a, 0);
        expect_slerp(a, scaled(a, -1), -3, a, 0);
    }
}

Test(nlerp, is_the_normalised_chord) {
    const xf_quat b = {0, -1, 0, -1e-9F};
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_quat got[2] = {xf_quat_nlerp(STILL, b, 3.0F / 7)};
        xf_quat_nlerp_batch(got + 1, &STILL, &b, 4.0F / 7, 1);
        expect_values(&got, 2e-7, 0, 0.6F, 0, 0.8F, 0, 0.8F, 0, 0.6F);
    }
    const xf_quat far = xf_quat_nlerp(STILL, b, 1e30F);
    expect_values(&far, 2e-7, 0, 0.70710678F, 0, -0.70710678F);
}

Test(trs_interpolate, blends_each_part) {
    xf_trs a = {{0, 10, -FLT_MAX}, STILL, {1, 1, -1}};
    const xf_trs b = {{8, -10, FLT_MAX}, about_z(120), {3, 0, 1}};
    xf_trs_interpolate(&a, &a, &b, 0.25F);
    expect_values(&a.scale, 0, 1.5F, 0.75F, -0.5F);
    cr_assert(a.translation.x == 2 && a.translation.y == 5 && a.translation.z == -FLT_MAX / 2);
    expect_same_rotation(a.rotation, about_z(30), 2e-7);
}

Test(trs_interpolate, ends_and_still_poses_are_exact) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        xf_trs a = random_trs(&r), b = random_trs(&r), got;
        const xf_quat p = a.rotation, q = b.rotation;
        if (p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w < 0) b.rotation = scaled(q, -1);
        xf_trs_interpolate(&got, &a, &b, 0);
        expect_near(&got, &a, 0);
        xf_trs_interpolate(&got, &a, &b, 1);
        expect_near(&got, &b, 0);
        xf_trs_interpolate(&got, &a, &a, random_float(&r, -0.5F, 1.5F));
        expect_near(&got, &a, 0);
    }
}
