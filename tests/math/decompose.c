#include "expect.h"

#include <float.h>

static int negatives(xf_vec3 v) { return (v.x < 0) + (v.y < 0) + (v.z < 0); }

Test(decompose, trs_round_trips_with_mirrors_zeros_and_any_units) {
    rng r = {test_seed()};
    for (int round = 0; round < 4 * ROUNDS; round++) {
        xf_trs trs = random_trs(&r), got;
        if (round % 3 == 0)
            trs.rotation =
                xf_quat_from_euler(deg(round / 3 % 4 * 90.0), deg(0), deg(round / 96 % 4 * 90.0), XF_EULER_XYZ);
        const xf_vec3 units = random_vec3(&r, -30, 30);
        const uint32_t zeros = round % 2 ? random_below(&r, 8) : 0;
        trs.scale.x *= zeros & 1 ? 0 : powf(10, units.x);
        trs.scale.y *= zeros & 2 ? 0 : powf(10, units.y);
        trs.scale.z *= zeros & 4 ? 0 : powf(10, units.z);

        const xf_mat4 m = xf_mat4_from_trs(&trs);
        cr_assert_eq(xf_mat4_to_trs(&got, &m), XF_OK);
        xf_mat4_parts parts;
        cr_assert_eq(xf_mat4_decompose(&parts, &m), XF_OK);
        const xf_mat4 rebuilt = xf_mat4_from_trs(&got), composed = xf_mat4_compose(&parts);
        expect_same_columns(&rebuilt, &m, 1.5e-6);
        expect_same_columns(&composed, &m, 1e-6);
        expect_values(&parts.skew, 1e-6, 0, 0, 0);
        expect_near(&parts.scale, &got.scale, 0);
        cr_assert(got.rotation.w >= 0 && negatives(got.scale) == (zeros ? 0 : negatives(trs.scale) % 2));
    }
}

Test(decompose, a_plain_scale_comes_back_unturned) {
    static const xf_vec3 scales[] = {{-2, 3, 4}, {2, -3, 4}, {2, 3, -4}, {0, 3, 4}, {2, 0, 4},
                                     {2, 3, 0},  {2, 0, 0},  {0, 3, 0},  {0, 0, 4}, {0, 0, 0}};
    for (size_t i = 0; i < sizeof scales / sizeof *scales; i++) {
        const xf_mat4 m = xf_mat4_scaling(scales[i]);
        xf_trs trs;
        cr_assert_eq(xf_mat4_to_trs(&trs, &m), XF_OK);
        expect_values(&trs, 0, 0, 0, 0, 0, 0, 0, 1, scales[i].x, scales[i].y, scales[i].z);
    }
}

Test(decompose, long_products_are_not_mistaken_for_shear) {
    rng r = {test_seed()};
    xf_mat4 m = xf_mat4_identity();
    for (int step = 0; step < 1000; step++) m = times(m, xf_mat4_rotation(random_quat(&r)));
    xf_trs trs;
    cr_assert_eq(xf_mat4_to_trs(&trs, &m), XF_OK);
    expect_values(&trs.scale, 1e-4, 1, 1, 1);
}

static void expect_refused(xf_mat4 m, xf_status as_parts) {
    xf_trs trs = xf_trs_identity();
    cr_assert_eq(xf_mat4_to_trs(&trs, &m), XF_ERR_ARGUMENT);
    expect_values(&trs, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1);
    const xf_mat4_parts before = {.scale = {7, 8, 9}};
    xf_mat4_parts parts = before;
    cr_assert_eq(xf_mat4_decompose(&parts, &m), as_parts);
    if (as_parts != XF_OK) expect_near(&parts, &before, 0);
}

Test(decompose, refuses_what_has_no_parts) {
    expect_refused(xf_mat4_shear(1e-3F, 0, 0, 0, 0, 0), XF_OK);
    expect_refused(times(xf_mat4_shear(0, 1e-3F, 0, 0, 0, 0), xf_mat4_scaling(vec3(1e9, 0, 1e-9))), XF_OK);
    expect_refused(times(xf_mat4_shear(0, 0, 0, 1, 0, 0), xf_mat4_scaling(vec3(0, 1, 1))), XF_OK);
    expect_refused(xf_mat4_css_perspective(1e9F), XF_OK);
    expect_refused((xf_mat4){{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2}}, XF_OK);
    expect_refused(xf_mat4_skew(deg(45), deg(45)), XF_ERR_SINGULAR);
    expect_refused(times(xf_mat4_scaling(vec3(1, 1, 0)), xf_mat4_rotation_axis(vec3(1, 2, 3), deg(40))),
                   XF_ERR_SINGULAR);
    expect_refused(times(xf_mat4_scaling(vec3(1, 1, 0)), xf_mat4_css_perspective(100)), XF_ERR_SINGULAR);
    expect_refused((xf_mat4){{FLT_MAX, FLT_MAX, 0, 0, -1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}, XF_ERR_ARGUMENT);
    for (size_t i = 0; i < 64; i++) {
        xf_mat4 m = xf_mat4_scaling(i & 32 ? vec3(0, 0, 0) : vec3(1, 2, 3));
        m.m[i % 16] = i & 16 ? NAN : INFINITY;
        expect_refused(m, XF_ERR_ARGUMENT);
    }
}

Test(decompose, finds_the_parts_that_built_a_matrix) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        xf_trs trs = random_trs(&r);
        trs.scale = random_vec3(&r, 0.25F, 4);
        const xf_vec3 skew = random_vec3(&r, -2, 2);
        const xf_vec3 p = random_vec3(&r, -0.002F, 0.002F);
        const xf_mat4_parts want = {trs.translation, trs.rotation, trs.scale, skew, {p.x, p.y, p.z, 1}};

        xf_mat4 m = xf_mat4_compose(&want), product;
        const xf_mat4 list[] = {{{1, 0, 0, p.x, 0, 1, 0, p.y, 0, 0, 1, p.z, 0, 0, 0, 1}},
                                xf_mat4_translation(trs.translation),
                                xf_mat4_rotation(trs.rotation),
                                xf_mat4_shear(skew.x, skew.y, 0, skew.z, 0, 0),
                                xf_mat4_scaling(trs.scale)};
        xf_mat4_product(&product, list, 5);
        expect_same_columns(&m, &product, 1e-6);

        xf_mat4_parts got;
        cr_assert_eq(xf_mat4_decompose(&got, &m), XF_OK);
        expect_near(&got.translation, &want.translation, 0);
        expect_same_rotation(got.rotation, want.rotation, 1e-6);
        expect_near(&got.scale, &want.scale, 1e-6);
        expect_near(&got.skew, &want.skew, 2e-6);
        expect_near(&got.perspective, &want.perspective, 1e-6);
    }
}

Test(decompose, rebuilds_mirrored_projections) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        xf_trs trs = random_trs(&r);
        if (round % 2) trs.translation = vec3(0, 0, 0); /* so that m[15] is 0 */
        xf_mat4 projection;
        cr_assert_eq(xf_mat4_perspective(&projection, deg(70), 1.5F, 1, 100, 0), XF_OK);
        const xf_mat4 m = times(projection, xf_mat4_from_trs(&trs));
        xf_mat4_parts parts;
        cr_assert_eq(xf_mat4_decompose(&parts, &m), XF_OK);
        const xf_mat4 rebuilt = xf_mat4_compose(&parts);
        expect_same_columns(&rebuilt, &m, 1e-6);
    }
}

Test(blend, ends_are_exact_and_2d_stays_2d) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        xf_mat4 ends[2], got;
        for (size_t i = 0; i < 2; i++) {
            const xf_trs trs = random_trs(&r);
            const xf_vec3 v = trs.translation;
            const xf_affine2 node = xf_affine2_cocos_node((xf_vec2){v.x, v.y}, deg(2 * v.z),
                                                          (xf_vec2){trs.scale.x, trs.scale.y}, deg(v.x / 4), deg(0));
            ends[i] = xf_mat4_from_affine2(&node);
        }
        for (size_t i = 0; i < 2; i++) {
            xf_mat4_blend(&got, &ends[0], &ends[1], (float)i);
            expect_near(&got, &ends[i], 0);
        }
        xf_mat4_blend(&got, &ends[0], &ends[1], random_float(&r, -1, 2));
        cr_assert(xf_mat4_is_2d(&got));
    }
}

Test(blend, a_multiple_of_a_matrix_is_the_same_transform) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_mat4 a = times(random_placement(&r), xf_mat4_css_perspective(300));
        const xf_mat4 b = random_placement(&r);
        xf_mat4 got = a, want;
        for (size_t i = 0; i < 16; i++) got.m[i] *= round % 2 ? 4 : -0.5F;
        xf_mat4_blend(&got, &got, &b, 0.3F);
        xf_mat4_blend(&want, &a, &b, 0.3F);
        expect_near(&got, &want, 1e-7);
    }
}

Test(blend, half_turns_go_the_positive_way) {
    const xf_mat4 a = xf_mat4_identity(), b = xf_mat4_rotation_z(deg(180)), want = xf_mat4_rotation_z(deg(90));
    xf_mat4 got;
    xf_mat4_blend(&got, &a, &b, 0.5F);
    expect_near(&got, &want, 0);
}

Test(blend, jumps_halfway_when_it_cannot_blend) {
    const xf_mat4 a = xf_mat4_rotation_x(deg(20));
    const xf_mat4 bad[] = {xf_mat4_scaling(vec3(1, 0, 1)),
                           xf_mat4_translation(vec3(INFINITY, 0, 0)),
                           {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1, 0, 0, 1, 0}}};
    for (size_t i = 0; i < 3; i++) {
        xf_mat4 got;
        xf_mat4_blend(&got, &a, &bad[i], 0.49F);
        expect_near(&got, &a, 0);
        xf_mat4_blend(&got, &a, &bad[i], 0.5F);
        expect_near(&got, &bad[i], 0);
    }
}
