#include "expect.h"

#include <float.h>

Test(affine2, builders_match_the_4x4_ones) {
    xf_affine2 planar[] = {xf_affine2_translation((xf_vec2){3, 4}),
                           xf_affine2_rotation(deg(25)),
                           xf_affine2_scaling((xf_vec2){2, -5}),
                           xf_affine2_skew(deg(10), deg(-30)),
                           {1, 2, 3, 4, 5, 6}};
    xf_mat4 want[] = {xf_mat4_translation(vec3(3, 4, 0)),
                      xf_mat4_rotation_z(deg(25)),
                      xf_mat4_scaling(vec3(2, -5, 1)),
                      xf_mat4_skew(deg(10), deg(-30)),
                      {{1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 1, 0, 5, 6, 0, 1}}};
    xf_affine2_about_pivot(&planar[4], &planar[4], (xf_vec2){7, -9});
    xf_mat4_about_pivot(&want[4], &want[4], vec3(7, -9, 0));
    for (size_t i = 0; i < 5; i++) {
        const xf_mat4 got = xf_mat4_from_affine2(&planar[i]);
        expect_near(&got, &want[i], 0);
        xf_affine2 back;
        cr_assert_eq(xf_affine2_from_mat4(&back, &got), XF_OK);
        expect_near(&back, &planar[i], 0);
    }
}

Test(affine2, from_larger_matrices) {
    xf_affine2 m = {1, 2, 3, 4, 5, 6};
    const xf_mat3 uniform = xf_mat3_from_affine2(&m);
    expect_values(&uniform, 0, 1, 2, 0, 3, 4, 0, 5, 6, 1);

    /* Halfway to the eye, a plane is only magnified. */
    const xf_mat4 raised = times(xf_mat4_css_perspective(128), xf_mat4_translation(vec3(1, 2, 64)));
    cr_assert_eq(xf_affine2_from_mat4(&m, &raised), XF_OK);
    const xf_mat4 bad[] = {times(raised, xf_mat4_rotation_x(deg(1))), times(raised, xf_mat4_rotation_y(deg(1))),
                           times(raised, xf_mat4_translation(vec3(0, 0, 64))), xf_mat4_translation(vec3(0, NAN, 0))};
    for (size_t i = 0; i < 4; i++) cr_assert_eq(xf_affine2_from_mat4(&m, &bad[i]), XF_ERR_ARGUMENT);
    expect_values(&m, 0, 2, 0, 0, 2, 2, 4);
}

Test(affine2, decompose_then_compose) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_trs trs = random_trs(&r);
        const xf_vec3 v = trs.translation;
        const float unit = ldexpf(1, round % 200 - 100);
        const xf_angle skew = deg(round % 3 ? 0.8F * v.x : 89.99F - fabsf(v.x) / 1000);
        const xf_affine2_parts built = {{v.x, v.y},
                                        deg(1.79 * v.z),
                                        skew,
                                        {round % 7 ? trs.scale.x * unit : 0, round % 11 ? trs.scale.y / unit : 0}};
        const xf_affine2 m = xf_affine2_compose(&built);

        xf_affine2_parts parts;
        cr_assert_eq(xf_affine2_decompose(&parts, &m), XF_OK);
        const xf_affine2 rebuilt = xf_affine2_compose(&parts);
        const xf_mat4 got = xf_mat4_from_affine2(&rebuilt), want = xf_mat4_from_affine2(&m);
        expect_same_columns(&got, &want, 6e-7);
        cr_assert(parts.scale.x >= 0 || parts.scale.y >= 0);
        if (built.scale.x > 0 && built.scale.y > 0) {
            expect_near(&parts.rotation, &built.rotation, 1e-5);
            expect_near(&parts.skew, &built.skew, 1e-5);
        }
    }
}

Test(affine2, decompose_refuses_what_has_no_parts) {
    const xf_affine2_parts before = {.scale = {7, 8}};
    xf_affine2_parts parts = before;
    cr_assert_eq(xf_affine2_decompose(&parts, &(xf_affine2){1, 2, 2, 4, 0, 0}), XF_ERR_SINGULAR);
    cr_assert_eq(xf_affine2_decompose(&parts, &(xf_affine2){1, 0, 0, 1, 0, NAN}), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_affine2_decompose(&parts, &(xf_affine2){FLT_MAX, FLT_MAX, -1, 1, 0, 0}), XF_ERR_ARGUMENT);
    expect_near(&parts, &before, 0);
}

Test(affine2, a_skew_of_90_degrees_is_finite) {
    const float steep = 1.63312395e16F;
    const xf_affine2 got[] = {xf_affine2_skew(deg(90), deg(0)),
                              xf_affine2_cocos_node((xf_vec2){0, 0}, deg(0), (xf_vec2){1, 1}, deg(90), deg(0)),
                              xf_affine2_compose(&(xf_affine2_parts){.skew = {90}, .scale = {1, 1}})};
    for (size_t i = 0; i < 3; i++) expect_values(&got[i], 0, 1, 0, steep, 1, 0, 0);
    cr_assert_eq(xf_mat4_skew(deg(0), deg(-90)).m[1], -steep);
}
