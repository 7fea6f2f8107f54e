/* Products and inverses of the compact types, beside those of the 4x4 matrices that they stand for. */
#include "expect.h"
#include "support/backends.h"

static constexpr int COUNT = 37;

static xf_affine2 random_affine2(rng *r) {
    const xf_trs trs = random_trs(r);
    return xf_affine2_cocos_node((xf_vec2){trs.translation.x, trs.translation.y}, deg(random_float(r, -180, 180)),
                                 (xf_vec2){trs.scale.x, trs.scale.y}, deg(random_float(r, -40, 40)), deg(0));
}

Test(affine3, holds_rows) {
    const xf_mat4 m = by_rows((double[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, NAN, 16});
    const xf_mat4 affine = by_rows((double[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0, 1});
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_affine3 rows[2] = {xf_affine3_from_mat4(&m)};
        xf_mat4 back[2] = {xf_mat4_from_affine3(rows)};
        xf_affine3_from_mat4_batch(rows + 1, &m, 1);
        xf_mat4_from_affine3_batch(back + 1, rows, 1);
        for (size_t i = 0; i < 2; i++) {
            expect_values(&rows[i], 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
            expect_near(&back[i], &affine, 0);
        }
    }
}

Test(affine3, agrees_with_mat4) {
    rng r = {test_seed()};
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_mat4 a[COUNT], b[COUNT], back[COUNT];
        xf_affine3 left[COUNT], right[COUNT];
        for (size_t i = 0; i < COUNT; i++) a[i] = random_placement(&r), b[i] = random_placement(&r);
        xf_affine3_from_mat4_batch(left, a, COUNT);
        xf_affine3_from_mat4_batch(right, b, COUNT);
        xf_affine3_mul_batch(right, left, right, COUNT);
        xf_mat4_mul_batch(b, a, b, COUNT);
        xf_mat4_from_affine3_batch(back, right, COUNT);
        expect_near(&back, &b, 0);

        cr_assert_eq(xf_affine3_inverse_batch(left, nullptr, left, COUNT), 0);
        cr_assert_eq(xf_mat4_inverse_affine_batch(a, nullptr, a, COUNT), 0);
        xf_mat4_from_affine3_batch(back, left, COUNT);
        expect_near(&back, &a, 0);
    }
}

Test(affine3, squares_in_place) {
    xf_affine3 m = {{1, 2, 0, 3, 0, 1, 4, 5, 6, 0, 1, 7}};
    xf_affine3_mul(&m, &m, &m);
    expect_values(&m, 0, 1, 4, 8, 16, 24, 1, 8, 38, 12, 12, 1, 32);
}

Test(affine2, applies_b_first) {
    xf_affine2 m = xf_affine2_rotation(deg(90));
    xf_affine2_mul(&m, &(xf_affine2){2, 0, 0, 3, 10, 20}, &m);
    expect_values(&m, 0, 0, 3, -2, 0, 10, 20);
    const xf_vec2 single = xf_affine2_transform_point(&m, (xf_vec2){1, 1000});
    expect_values(&single, 0, -1990, 23);
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_vec2 points[] = {{1, 1000}, {0, 0}};
        xf_affine2_transform_points(points, &m, points, 2);
        expect_values(&points, 0, -1990, 23, 10, 20);
    }
}

Test(affine2, inverse_times_transform) {
    rng r = {test_seed()};
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_affine2 m[COUNT], product[COUNT];
        for (size_t i = 0; i < COUNT; i++) m[i] = random_affine2(&r);
        cr_assert_eq(xf_affine2_inverse_batch(product, nullptr, m, COUNT), 0);
        xf_affine2_mul_batch(product, product, m, COUNT);
        for (size_t i = 0; i < COUNT; i++) expect_values(&product[i], 1e-5, 1, 0, 0, 1, 0, 0);
    }
}

Test(affine2, identity_inverts_to_its_own_bytes) {
    const xf_affine2 identity = xf_affine2_identity();
    xf_affine2 inverse;
    cr_assert_eq(xf_affine2_inverse(&inverse, &identity), XF_OK);
    cr_assert_arr_eq(&inverse, &identity, sizeof identity);
}

/* Inverts m in both types, singly and in place amid sound neighbours. want is null if it is singular. */
static void expect_inverse(xf_affine2 m, const xf_affine2 *want) {
    const xf_affine2 zeros = {}, sound = {2, 0, 0, 2, 0, 0};
    const xf_mat4 full = xf_mat4_from_affine2(&m), full_want = xf_mat4_from_affine2(want ? want : &m);
    const xf_affine3 rows = xf_affine3_from_mat4(&full), rows_want = xf_affine3_from_mat4(&full_want);
    xf_affine2 flat[COUNT] = {sound};
    xf_affine3 solid[COUNT] = {xf_affine3_identity()};
    cr_assert_eq(xf_affine2_inverse(flat, &m), want ? XF_OK : XF_ERR_SINGULAR);
    cr_assert_eq(xf_affine3_inverse(solid, &rows), want ? XF_OK : XF_ERR_SINGULAR);
    expect_near(&flat[0], want ? want : &sound, 0);
    expect_near(&solid[0], want ? &rows_want : (const xf_affine3[]){xf_affine3_identity()}, 0);

    for (size_t backend = 0; use_backend(backend); backend++) {
        bool ok[2][COUNT];
        for (size_t i = 0; i < COUNT; i++)
            flat[i] = i == 5 ? m : sound, solid[i] = i == 5 ? rows : xf_affine3_identity();
        cr_assert_eq(xf_affine2_inverse_batch(flat, ok[0], flat, COUNT), want ? 0 : 1);
        cr_assert_eq(xf_affine3_inverse_batch(solid, ok[1], solid, COUNT), want ? 0 : 1);
        for (size_t i = 0; i < COUNT; i++) cr_assert(ok[0][i] == (want || i != 5) && ok[1][i] == ok[0][i]);
        expect_near(&flat[5], want ? want : &zeros, 0);
        expect_near(&solid[5], want ? &rows_want : &(const xf_affine3){{0}}, 0);
        expect_values(&flat[6], 0, 0.5F, 0, 0, 0.5F, 0, 0);
    }
}

Test(affine, inverts_at_any_scale) {
    expect_inverse((xf_affine2){0x1p-10F, 0, 0, 0x1p-10F, 1, 2}, &(xf_affine2){1024, 0, 0, 1024, -1024, -2048});
    expect_inverse((xf_affine2){0x1p-90F, 0, 0, 0x1p-90F, 0, 0}, &(xf_affine2){0x1p90F, 0, 0, 0x1p90F, 0, 0});
    expect_inverse((xf_affine2){0, 0x1p90F, 0x1p90F, 0, 0, 0}, &(xf_affine2){0, 0x1p-90F, 0x1p-90F, 0, 0, 0});
    expect_inverse((xf_affine2){1, 0, 0, -1, 3e38F, 3e38F}, &(xf_affine2){1, 0, 0, -1, -3e38F, 3e38F});
}

Test(affine, refuses_what_has_no_inverse) {
    expect_inverse((xf_affine2){0}, nullptr);
    expect_inverse((xf_affine2){0.1F, 0.7F, 0.3F, 2.1F, 0, 0}, nullptr);
    expect_inverse((xf_affine2){1, 0, 0, 1, NAN, 0}, nullptr);
    expect_inverse((xf_affine2){INFINITY, 0, 0, 1, 0, 0}, nullptr);
    expect_inverse((xf_affine2){0x1p-140F, 0, 0, 0x1p110F, 0, 0}, nullptr);
}
