#include "expect.h"

Test(vec, arithmetic) {
    const xf_vec2 a = {1, 2}, b = {5, -3};
    const xf_vec2 plane[] = {xf_vec2_add(a, b),
                             xf_vec2_sub(a, b),
                             xf_vec2_scale(a, 3),
                             xf_vec2_lerp(a, b, 0.25F),
                             {xf_vec2_dot(a, b), xf_vec2_cross(a, b)}};
    expect_values(&plane, 0, 6, -1, -4, 5, 3, 6, 2, 0.75F, -1, -13);

    const xf_vec3 c = {1, 2, 3}, d = {5, -3, 7};
    const xf_vec3 space[] = {xf_vec3_add(c, d), xf_vec3_sub(c, d), xf_vec3_scale(c, 3), xf_vec3_lerp(c, d, 2),
                             xf_vec3_cross(c, d)};
    expect_values(&space, 0, 6, -1, 10, -4, 5, -4, 3, 6, 9, 9, -8, 11, 23, 8, -13);
    cr_assert_eq(xf_vec3_dot(c, d), 20);
}

Test(vec, lengths_at_every_magnitude) {
    for (int exponent = -149; exponent < 125; exponent++) {
        const float unit = ldexpf(1, exponent);
        const xf_vec2 a = {3 * unit, -4 * unit}, unit_a = xf_vec2_normalize(a);
        const xf_vec3 b = {2 * unit, -3 * unit, 6 * unit}, unit_b = xf_vec3_normalize(b);
        cr_assert(xf_vec2_length(a) == 5 * unit && xf_vec3_length(b) == 7 * unit);
        expect_values(&unit_a, 0, 0.6F, -0.8F);
        expect_values(&unit_b, 0, 2.0F / 7, -3.0F / 7, 6.0F / 7);
    }
    const xf_vec2 zero2 = xf_vec2_normalize((xf_vec2){0, 0});
    const xf_vec3 zero3 = xf_vec3_normalize(vec3(0, 0, 0));
    expect_values(&zero2, 0, 0, 0);
    expect_values(&zero3, 0, 0, 0, 0);
}

Test(vec, lerp_meets_its_ends_and_holds_still) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_vec3 a = random_vec3(&r, -1e6F, 1e6F);
        const xf_vec3 b = random_vec3(&r, -1, 1);
        const xf_vec3 got[] = {xf_vec3_lerp(a, b, 0), xf_vec3_lerp(a, b, 1),
                               xf_vec3_lerp(a, a, random_float(&r, 0, 1))};
        expect_near(&got, &((const xf_vec3[]){a, b, a}), 0);
    }
}
