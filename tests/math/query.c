#include "expect.h"

#include <float.h>
#include <locale.h>
#include <stdlib.h>

/* For each element by columns, whether the query still holds when the identity has value there. */
static void expect_tolerates(bool (*query)(const xf_mat4 *), float value, const char *want) {
    char got[17] = {};
    for (size_t i = 0; i < 16; i++) {
        xf_mat4 m = xf_mat4_identity();
        m.m[i] = value;
        got[i] = query(&m) ? 'y' : '.';
    }
    cr_assert_str_eq(got, want);
}

Test(query, every_element_counts) {
    expect_tolerates(xf_mat4_is_identity, 1, "y....y....y....y");
    expect_tolerates(xf_mat4_is_identity, -0.0F, ".yyyy.yyyy.yyyy.");
    expect_tolerates(xf_mat4_is_translation, 0.5F, "............yyy.");
    expect_tolerates(xf_mat4_is_integer_translation, -3e9F, "............yyy.");
    expect_tolerates(xf_mat4_is_integer_translation, 2.5F, "................");
    expect_tolerates(xf_mat4_is_2d, 2, "yy..yy......yy..");
    expect_tolerates(xf_mat4_is_affine, 2, "yyy.yyy.yyy.yyy.");
    expect_tolerates(xf_mat4_is_axis_aligned, 2, "y.y..yy.yyyyyyyy");
    expect_tolerates(xf_mat4_is_axis_aligned, -2, "y.y..yy.yyyyyyy.");
    expect_tolerates(xf_mat4_is_back_facing, -1, "..........y.....");

    bool (*const queries[])(const xf_mat4 *) = {
        xf_mat4_is_identity, xf_mat4_is_translation,  xf_mat4_is_integer_translation, xf_mat4_is_2d,
        xf_mat4_is_affine,   xf_mat4_is_axis_aligned, xf_mat4_is_back_facing};
    for (size_t i = 0; i < 7; i++) {
        expect_tolerates(queries[i], NAN, "................");
        expect_tolerates(queries[i], -INFINITY, "................");
    }
}

Test(query, turning_a_card) {
    for (int degrees = -360; degrees <= 360; degrees += 15) {
        const xf_mat4 spun = xf_mat4_rotation_z(deg(degrees));
        cr_assert_eq(xf_mat4_is_axis_aligned(&spun), degrees % 90 == 0);
        const xf_mat4 flipped = times(xf_mat4_css_perspective(500), xf_mat4_rotation_y(deg(degrees)));
        cr_assert_eq(xf_mat4_is_back_facing(&flipped), abs(degrees) > 90 && abs(degrees) < 270, "%d", degrees);
    }
    /* Off to one side, perspective shows the back before the card is edge on. */
    const xf_mat4 aside =
        times(xf_mat4_css_perspective(500), times(xf_mat4_translation(vec3(500, 0, 0)), xf_mat4_rotation_y(deg(60))));
    cr_assert(xf_mat4_is_back_facing(&aside));
}

Test(query, determinant) {
    const xf_mat4 m = by_rows((double[]){2, -1, 3, 5, 1, 3, -2, 4, 7, 1, 1, -6, 3, -4, 5, 2});
    cr_assert_eq(xf_mat4_determinant(&m), -201);
}

Test(query, max_scale_is_the_largest_singular_value) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        xf_trs trs = random_trs(&r);
        if (round % 3 == 0) trs.scale.y = trs.scale.x;
        if (round % 5 == 0) trs.scale.z = round % 2 ? 0 : trs.scale.x;
        trs.scale = xf_vec3_scale(trs.scale, ldexpf(1, round % 200 - 100));
        const float want = fmaxf(fabsf(trs.scale.x), fmaxf(fabsf(trs.scale.y), fabsf(trs.scale.z)));
        const xf_mat4 plain = xf_mat4_from_trs(&trs), sheared = times(plain, xf_mat4_rotation(random_quat(&r)));
        const float ratios[] = {xf_mat4_max_scale(&plain) / want, xf_mat4_max_scale(&sheared) / want};
        expect_values(&ratios, 1e-6, 1, 1);
    }
    cr_assert_eq(xf_mat4_max_scale(&(xf_mat4){{0}}), 0);
}

Test(query, approximate_equality) {
    static const struct {
        float a, b;
        bool equal;
    } pairs[] = {{0, 9e-4F, true},  {0, 2e-3F, false},          {1e6F, 1.0009e6F, true},   {1e6F, 1.002e6F, false},
                 {NAN, NAN, false}, {INFINITY, INFINITY, true}, {INFINITY, FLT_MAX, false}};
    for (size_t i = 0; i < 7 * 16; i++) {
        xf_mat4 a = xf_mat4_identity(), b = a;
        a.m[i % 16] = pairs[i / 16].a;
        b.m[i % 16] = pairs[i / 16].b;
        cr_assert_eq(xf_mat4_approx_equal(&a, &b, 1e-3F), pairs[i / 16].equal);
        cr_assert_eq(xf_mat4_approx_equal(&b, &a, 1e-3F), pairs[i / 16].equal);
    }
}

static void expect_plain_text(void) {
    const xf_mat4 m =
        by_rows((double[]){1, 0, -0.0, 2.5, 0.1, 100, 1.5e-7, 1e20, NAN, INFINITY, -INFINITY, 0, 0, 0, 0, 1});
    const char want[] = "[1 0 -0 2.5; 0.1 100 1.5e-07 1e+20; nan inf -inf 0; 0 0 0 1]";
    cr_assert_eq(xf_mat4_format(nullptr, 0, &m), strlen(want));
    for (size_t size = 1; size <= sizeof want; size++) {
        char text[sizeof want + 1];
        memset(text, '#', sizeof text);
        cr_assert_eq(xf_mat4_format(text, size, &m), strlen(want));
        cr_assert(strncmp(text, want, size - 1) == 0 && text[size - 1] == '\0' && text[size] == '#', "%s", text);
    }
}

Test(format, fills_a_buffer_of_any_size) { expect_plain_text(); }

Test(format, ignores_the_locale) {
    if (!setlocale(LC_NUMERIC, "de_DE.UTF-8")) cr_skip_test("the locale de_DE.UTF-8 is not installed");
    expect_plain_text();
}

Test(format, rounds_ties_away_from_zero) {
    const xf_mat4 m = {{22.9140625F, 0, 0, 0, -7.14453125F, 0, 0, 0, -2322125.25F, 0, 0, 0, 2322125.75F}};
    char text[XF_MAT4_FORMAT_SIZE];
    xf_mat4_format(text, sizeof text, &m);
    cr_assert_str_eq(text, "[22.914063 -7.1445313 -2322125.3 2322125.8; 0 0 0 0; 0 0 0 0; 0 0 0 0]");
}

Test(format, reads_back_to_the_same_bits) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS / 4; round++) {
        xf_mat4 m, read;
        for (size_t i = 0; i < 16; i++) {
            const uint32_t bits = (uint32_t)random_bits(&r);
            memcpy(&m.m[i], &bits, sizeof bits);
            if (isnan(m.m[i]) || round == 0) m.m[i] = -1.00371435e-36F; /* as long as a number gets */
        }
        char text[XF_MAT4_FORMAT_SIZE], *next = text;
        cr_assert_lt(xf_mat4_format(text, sizeof text, &m), sizeof text);
        for (size_t i = 0; i < 16; i++) read.m[i % 4 * 4 + i / 4] = strtof(next + 1, &next);
        cr_assert_arr_eq(&read, &m, sizeof m, "%s", text);
    }
}
