#include "expect.h"

static const xf_mat4 COUNTING = {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}};

Test(mat4, identities) {
    const xf_trs trs = xf_trs_identity();
    const xf_affine2 planar = xf_affine2_identity();
    xf_mat4 all[] = {xf_mat4_identity(),
                     xf_mat4_from_trs(&trs),
                     xf_mat4_from_affine2(&planar),
                     xf_mat4_css_perspective(INFINITY),
                     xf_mat4_rotation_axis(vec3(0, 0, 0), deg(10)),
                     COUNTING,
                     COUNTING};
    xf_mat4_product(&all[5], nullptr, 0);
    xf_mat4_sequence(&all[6], nullptr, 0);
    for (size_t i = 0; i < 7; i++) expect_values(&all[i], 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    const xf_affine3 rows = xf_affine3_identity();
    expect_values(&rows, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
}

Test(mat4, builders_move_points_as_documented) {
    const xf_mat4 all[] = {xf_mat4_rotation_x(deg(90)),     xf_mat4_rotation_y(deg(90)),
                           xf_mat4_rotation_z(deg(90)),     xf_mat4_skew(deg(45), deg(-45)),
                           xf_mat4_shear(1, 2, 3, 4, 5, 6), xf_mat4_css_perspective(200)};
    xf_vec3 got[6];
    for (size_t i = 0; i < 6; i++) got[i] = apply(&all[i], vec3(1, 10, 100));
    expect_values(&got, 0, 1, -100, 10, 100, 10, -1, -10, 1, 100, 11, 9, 100, 211, 413, 165, 2, 20, 200);
}

Test(mat4, rotation_about_an_axis_of_any_length) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_vec3 axis = xf_vec3_scale(random_vec3(&r, -1, 1), ldexpf(1, round % 260 - 135));
        const xf_angle angle = deg(random_float(&r, -1e4F, 1e4F));
        const xf_mat4 got = xf_mat4_rotation_axis(axis, angle),
                      want = xf_mat4_rotation(xf_quat_from_axis_angle(axis, angle));
        expect_near(&got, &want, 5e-7);
        expect_rigid(&got);
    }
}

Test(mat4, about_a_pivot) {
    const xf_vec3 pivot = {3, -5, 7};
    const xf_mat4 want = times(times(xf_mat4_translation(pivot), COUNTING), xf_mat4_translation(vec3(-3, 5, -7)));
    xf_mat4 m = COUNTING;
    xf_mat4_about_pivot(&m, &m, pivot);
    expect_near(&m, &want, 0);

    const xf_mat4 nudge = xf_mat4_translation(vec3(0.1, 1e-20, -0.3));
    xf_mat4_about_pivot(&m, &nudge, vec3(1e7, 333.3, 1e30));
    expect_near(&m, &nudge, 0);
}

Test(mat4, lists_apply_in_their_documented_order) {
    const xf_mat4 steps[] = {xf_mat4_scaling(vec3(2, 2, 2)), xf_mat4_rotation_z(deg(90)),
                             xf_mat4_translation(vec3(10, 0, 0))};
    xf_mat4 list[3];
    memcpy(list, steps, sizeof list);
    xf_mat4_product(&list[1], list, 3);
    const xf_vec3 last_first = apply(&list[1], vec3(1, 0, 0));
    expect_values(&last_first, 0, 0, 22, 0);

    memcpy(list, steps, sizeof list);
    xf_mat4_sequence(&list[2], list, 3);
    const xf_vec3 first_first = apply(&list[2], vec3(1, 0, 0));
    expect_values(&first_first, 0, 10, 2, 0);
}

Test(mat4, inverse_times_matrix_is_the_identity) {
    rng r = {test_seed()};
    const xf_mat4 identity = xf_mat4_identity();
    for (int round = 0; round < ROUNDS; round++) {
        xf_trs trs = random_trs(&r);
        trs.translation = random_vec3(&r, -1, 1);
        const xf_mat4 affine = xf_mat4_from_trs(&trs), general = times(xf_mat4_css_perspective(10), affine);
        trs.scale = vec3(1, 1, round % 2 ? 1 : -1);
        const xf_mat4 rigid = xf_mat4_from_trs(&trs), all[] = {affine, general, rigid};

        xf_mat4 inverses[] = {affine, general, rigid};
        cr_assert_eq(xf_mat4_inverse_affine(&inverses[0], &inverses[0]), XF_OK);
        cr_assert_eq(xf_mat4_inverse(&inverses[1], &inverses[1]), XF_OK);
        xf_mat4_inverse_rigid(&inverses[2], &inverses[2]);
        for (size_t i = 0; i < 3; i++) {
            const xf_mat4 product = times(inverses[i], all[i]);
            expect_near(&product, &identity, 1e-5);
        }
    }
}

Test(layout, rows_and_columns) {
    xf_mat4 m = COUNTING;
    xf_mat4_transpose(&m, &m);
    expect_values(&m, 0, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 16);
    const xf_mat4 read = xf_mat4_from_row_major(COUNTING.m);
    expect_near(&read, &m, 0);
    xf_mat4_to_row_major(m.m, &m);
    expect_near(&m, &COUNTING, 0);
}

Test(layout, mat3_packed_and_padded) {
    const xf_mat3 packed = xf_mat3_from_mat4(&COUNTING);
    expect_values(&packed, 0, 1, 2, 3, 5, 6, 7, 9, 10, 11);
    const xf_mat3_std140 padded = xf_mat3_to_std140(&packed);
    expect_values(&padded, 0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 0);
    const xf_mat3 unpadded = xf_mat3_from_std140(&padded);
    expect_near(&unpadded, &packed, 0);
    const xf_mat4 widened = xf_mat4_from_mat3(&packed);
    expect_values(&widened, 0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 0, 0, 0, 0, 1);
}
