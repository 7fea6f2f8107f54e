/* Faults that users of other libraries have reported, each with its right answer. */
#include "expect.h"
#include "support/backends.h"

/* want is null for a singular matrix. */
static void expect_inverse_by(bool affine, const xf_mat4 *m, const xf_mat4 *want, double tolerance) {
    const xf_mat4 untouched = xf_mat4_scaling(vec3(7, 8, 9)), zeros = {{0}};
    xf_mat4 got = untouched;
    cr_assert_eq((affine ? xf_mat4_inverse_affine : xf_mat4_inverse)(&got, m), want ? XF_OK : XF_ERR_SINGULAR);
    expect_same_columns(&got, want ? want : &untouched, tolerance);
    bool ok = !want;
    cr_assert_eq((affine ? xf_mat4_inverse_affine_batch : xf_mat4_inverse_batch)(&got, &ok, m, 1), want ? 0 : 1);
    cr_assert_eq(ok, want != nullptr);
    expect_same_columns(&got, want ? want : &zeros, tolerance);
}

/* Runs every form of the inverse of an affine matrix on every backend. */
static void expect_inverse(const xf_mat4 *m, const xf_mat4 *want, double tolerance) {
    for (size_t backend = 0; use_backend(backend); backend++) {
        expect_inverse_by(false, m, want, tolerance);
        expect_inverse_by(true, m, want, tolerance);
        xf_affine3 rows = xf_affine3_from_mat4(m);
        cr_assert_eq(xf_affine3_inverse_batch(&rows, nullptr, &rows, 1), want ? 0 : 1);
        const xf_mat4 got = xf_mat4_from_affine3(&rows);
        if (want) expect_same_columns(&got, want, tolerance);
    }
}

Test(cases, small_scale_inverts) {
    const xf_mat4 m = times(xf_mat4_translation(vec3(1, 2, 3)), xf_mat4_scaling(vec3(0x1p-10, 0x1p-10, 0x1p-10)));
    expect_inverse(&m, &(xf_mat4){{1024, 0, 0, 0, 0, 1024, 0, 0, 0, 0, 1024, 0, -1024, -2048, -3072, 1}}, 0);
}

Test(cases, determinant_outside_float_range) {
    const xf_mat4 tiny = xf_mat4_scaling(vec3(0x1p-55, 0x1p-55, 0x1p-55)),
                  huge = xf_mat4_scaling(vec3(0x1p55, 0x1p55, 0x1p55));
    expect_inverse(&tiny, &huge, 0);
    expect_inverse(&huge, &tiny, 0);
    cr_assert_eq(xf_mat4_determinant(&tiny), 0x1p-165);
    cr_assert_eq(xf_mat4_determinant(&huge), 0x1p165);
}

Test(cases, noise_is_no_inverse) {
    const xf_mat4 m = by_rows((double[]){.1, .9, .1, 0, .7, .2, .7, 0, .3, .6, .3, 0, 0, 0, 0, 1});
    expect_inverse(&m, nullptr, 0);
}

Test(cases, flattened_layer_is_singular) {
    rng r = {test_seed()};
    for (int round = 0; round < 50; round++) {
        const xf_mat4 flat = times(xf_mat4_rotation(random_quat(&r)), xf_mat4_scaling(vec3(1, 1, 0)));
        const xf_mat4 m = times(flat, xf_mat4_rotation(random_quat(&r)));
        expect_inverse(&m, nullptr, 0);
    }
}

/* Rounding gives half of these a negative determinant. */
Test(cases, flattened_layer_is_no_mirror) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_quat outer = random_quat(&r);
        const xf_quat inner = random_quat(&r);
        const xf_mat4 m =
            times(times(xf_mat4_rotation(outer), xf_mat4_scaling(vec3(1, 1, 0))), xf_mat4_rotation(inner));
        xf_mat4 inverse;
        if (xf_mat4_inverse(&inverse, &m) == XF_OK) continue; /* rarely, every term is as small as the rounding */
        cr_assert_not(xf_mat4_is_back_facing(&m));
        const xf_vec3 want = xf_quat_rotate(outer, vec3(0, 0, 1));
        const xf_vec3 normal = xf_transform_normal(&m, xf_quat_rotate(xf_quat_inverse(inner), vec3(0, 0, 1)));
        expect_near(&normal, &want, 2e-6);
    }
}

Test(cases, distant_view_projection_inverts) {
    xf_mat4 view, projection, inverse;
    cr_assert_eq(xf_mat4_look_at(&view, vec3(1200, 960, 1280), vec3(0, 0, 0), vec3(0, 1, 0), 0), XF_OK);
    cr_assert_eq(xf_mat4_perspective(&projection, deg(60), 1.5F, 0.1F, 5000, 0), XF_OK);
    const xf_mat4 m = times(projection, view);
    cr_assert_eq(xf_mat4_inverse(&inverse, &m), XF_OK);
    const xf_vec3 near_centre = apply(&inverse, vec3(0, 0, -1));
    expect_values(&near_centre, 2e-3, 1199.94F, 959.952F, 1279.936F);
}

static xf_trs expect_trs_rebuilds(const xf_mat4 *m) {
    xf_trs trs;
    cr_assert_eq(xf_mat4_to_trs(&trs, m), XF_OK);
    const xf_mat4 rebuilt = xf_mat4_from_trs(&trs);
    expect_same_columns(&rebuilt, m, 5e-7);
    expect_same_rotation(trs.rotation, xf_quat_normalize(trs.rotation), 1e-7);
    return trs;
}

Test(cases, zero_scale_decomposes) {
    const xf_mat4 m = by_rows((double[]){0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1});
    const xf_trs trs = expect_trs_rebuilds(&m);
    expect_values(&trs.scale, 0, 0, 2, 3);
}

Test(cases, mirror_is_not_skew) {
    const xf_affine2 mirror = {-3, -4, -8, 6, 0, 0};
    const xf_mat4 m = xf_mat4_from_affine2(&mirror);
    const xf_trs trs = expect_trs_rebuilds(&m);
    expect_values(&trs.scale, 0, -5, 10, 1);

    xf_affine2_parts parts;
    cr_assert_eq(xf_affine2_decompose(&parts, &mirror), XF_OK);
    expect_values(&parts.scale, 0, -5, 10);
    expect_values(&parts.skew, 0, 0);
    const xf_affine2 rebuilt = xf_affine2_compose(&parts);
    expect_near(&rebuilt, &mirror, 2e-7);
}

Test(cases, output_is_an_input_at_every_offset) {
    const xf_mat4 a = by_rows((double[]){1, 2, 0, 3, 0, 1, 4, 5, 6, 0, 1, 7, 0, 0, 0, 1});
    const xf_mat4 want = by_rows((double[]){1, 4, 8, 16, 24, 1, 8, 38, 12, 12, 1, 32, 0, 0, 0, 1});
    alignas(64) float buffer[32];
    for (size_t backend = 0; use_backend(backend); backend++) {
        for (size_t offset = 0; offset < 16; offset++) {
            xf_mat4 *m = (xf_mat4 *)(buffer + offset);
            *m = a;
            xf_mat4_mul(m, m, m);
            expect_near(m, &want, 0);
            *m = a;
            xf_mat4_mul_batch(m, m, m, 1);
            expect_near(m, &want, 0);
        }
    }
}

Test(cases, ten_radians) {
    const xf_mat4 m = xf_mat4_rotation(xf_quat_from_axis_angle(vec3(0, 0, 1), xf_radians(10)));
    const xf_vec3 turned = apply(&m, vec3(1, 0, 0));
    expect_values(&turned, 1e-6, -0.839072F, -0.544021F, 0);
}

Test(cases, products_are_not_fused) {
    const float x = 1 + 0x1p-12F, y = 1 + 0x1p-11F;
    /* Either term may be the one that a fused operation leaves unrounded. */
    const xf_mat4 a = by_rows((double[16]){x, -y, 0, 0, 0, -y, x, 0}), b = {{x, 1, x, 0}}, zeros = {{0}};
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_mat4 got = times(a, b);
        expect_near(&got, &zeros, 0);
        xf_mat4_mul_batch(&got, &a, &b, 1);
        expect_near(&got, &zeros, 0);
    }
}

Test(cases, compact_products_are_not_fused) {
    const float x = 1 + 0x1p-12F, y = 1 + 0x1p-11F;
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_affine2 flat = {x, -y, -y, x, 0, 0};
        xf_vec2 points[] = {{x, 1}, {1, x}};
        xf_affine2_transform_points(points, &flat, points, 2);
        xf_affine2_mul_batch(&flat, &flat, &(xf_affine2){x, 1, 1, x, x, 1}, 1);
        xf_affine3 solid = {{x, -y, 0, 0, 0, -y, x, 0}};
        xf_affine3_mul_batch(&solid, &solid, &(xf_affine3){{x, 0, 0, 0, 1, 0, 0, 0, x}}, 1);
        const float got[] = {points[0].x, points[1].y, flat.a, flat.d, flat.tx, solid.m[0], solid.m[4]};
        expect_values(&got, 0, 0, 0, 0, 0, 0, 0, 0);
    }
}

Test(cases, euler_angles_at_the_pole) {
    const xf_mat4 m =
        times(times(xf_mat4_rotation_z(deg(50)), xf_mat4_rotation_y(deg(-90))), xf_mat4_rotation_x(deg(10)));
    const xf_euler angles = xf_quat_to_euler(xf_quat_from_mat4(&m), XF_EULER_XYZ);
    expect_values(&angles, 2e-7, 0, -90, 60);
    const xf_mat4 rebuilt = xf_mat4_rotation(xf_quat_from_euler(angles.x, angles.y, angles.z, XF_EULER_XYZ));
    expect_near(&rebuilt, &m, 3e-7);
}

Test(cases, quarter_turn_is_exact) {
    const xf_affine2 planar = xf_affine2_rotation(deg(90));
    const xf_mat4 turns[] = {xf_mat4_rotation_z(deg(90)), xf_mat4_rotation_axis(vec3(0, 0, 49), xf_radians(PI / 2)),
                             xf_mat4_rotation(xf_quat_from_axis_angle(vec3(0, 0, 3), deg(-270))),
                             xf_mat4_from_affine2(&planar)};
    for (size_t i = 0; i < 4; i++) {
        const xf_vec3 turned = apply(&turns[i], vec3(0, 1000, 0));
        expect_values(&turned, 0, -1000, 0, 0);
    }
}

Test(cases, infinite_reversed_depth) {
    xf_mat4 m;
    cr_assert_eq(xf_mat4_perspective(&m, deg(60), 1, 0.25F, INFINITY, XF_DEPTH_ZERO_TO_ONE | XF_DEPTH_REVERSED), XF_OK);
    const float depths[] = {apply(&m, vec3(0, 0, -0.25)).z, apply(&m, vec3(0, 0, -1)).z,
                            apply(&m, vec3(0, 0, -1024)).z};
    expect_values(&depths, 0, 1, 0x1p-2F, 0x1p-12F);
}

Test(cases, corners_behind_the_eye) {
    const xf_mat4 m = by_rows((double[]){.6, 0, .8, 0, 0, 1, 0, 0, -.8, 0, .6, 0, .002, 0, -.0015, 1});
    const xf_rect bounds = xf_transform_rect(&m, (xf_rect){{-1000, 0}, {125, 50}});
    expect_values(&bounds, 1e-7, -INFINITY, 0, 60, INFINITY);
}
