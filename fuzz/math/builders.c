/* Trigonometry, and matrices from their parameters or from other layouts. */
#include "driver/suites.h"
#include "math/results.h"

static void trigonometry(trial *t) {
    xf_angle angle;
    xf_vec2 v;
    DRAW(t, ANGLE, angle);
    DRAW(t, VEC2, v);
    const float got[] = {xf_sin(angle),           xf_cos(angle),
                         xf_tan(angle),           xf_atan2(v.y, v.x).degrees,
                         xf_radians(v.x).degrees, (float)xf_angle_to_radians(xf_degrees(v.x))};
    RECORD(t, got);
    const long double sine = exact_sine(angle.degrees, 0), cosine = exact_sine(angle.degrees, 1);
    const real heading = isfinite(v.x) && isfinite(v.y) ? real_of(atan2l(v.y + 0.0L, v.x + 0.0L) * 180 / PI) : UNKNOWN;
    const real exact[] = {real_of(sine), real_of(cosine),           real_of(sine / cosine),
                          heading,       real_of(v.x * (180 / PI)), real_of(v.x * (PI / 180))};
    expect_near(t, got, exact, 6);
}

/* Rodrigues' formula. */
static void expect_rotation(trial *t, xf_mat4 got, xf_vec3 axis, xf_angle angle) {
    RECORD(t, got);
    const long double length = length_of((const float *)&axis, 3);
    if (length == 0) {
        expect(t, xf_mat4_is_identity(&got), "a zero axis does not give the identity");
        return;
    }
    const long double u[3] = {axis.x / length, axis.y / length, axis.z / length};
    const long double sine = exact_sine(angle.degrees, 0), cosine = exact_sine(angle.degrees, 1);
    for (size_t c = 0; c < 3; c++) {
        real column[4] = {[3] = real_of(0)};
        for (size_t r = 0; r < 3; r++) {
            const long double turned = r == c ? cosine : (r == (c + 1) % 3 ? sine : -sine) * u[3 - r - c];
            column[r] = (real){turned + (1 - cosine) * u[r] * u[c], 1};
        }
        expect_near(t, got.m + 4 * c, column, 4);
    }
}

static void rotations(trial *t) {
    xf_vec3 axis;
    xf_angle angle;
    DRAW(t, VEC3, axis);
    DRAW(t, ANGLE, angle);
    expect_rotation(t, xf_mat4_rotation_axis(axis, angle), axis, angle);
    expect_rotation(t, xf_mat4_rotation_x(angle), (xf_vec3){1, 0, 0}, angle);
    expect_rotation(t, xf_mat4_rotation_y(angle), (xf_vec3){0, 1, 0}, angle);
    expect_rotation(t, xf_mat4_rotation_z(angle), (xf_vec3){0, 0, 1}, angle);
    const xf_affine2 flat = xf_affine2_rotation(angle);
    expect_rotation(t, xf_mat4_from_affine2(&flat), (xf_vec3){0, 0, 1}, angle);
}

static real_mat4 exact_about(const real_mat4 *m, xf_vec3 pivot) {
    const xf_mat4 there = xf_mat4_translation(pivot), back = xf_mat4_translation(xf_vec3_scale(pivot, -1));
    const real_mat4 left = real_from_mat4(&there), right = real_from_mat4(&back), half = real_product(m, &right);
    return real_product(&left, &half);
}

static void pivots(trial *t) {
    xf_mat4 m, moved;
    xf_affine2 flat, flat_moved;
    xf_vec3 pivot;
    DRAW(t, MAT4, m);
    DRAW(t, AFFINE2, flat);
    DRAW(t, VEC3, pivot);
    xf_mat4_about_pivot(&moved, &m, pivot);
    xf_affine2_about_pivot(&flat_moved, &flat, (xf_vec2){pivot.x, pivot.y});
    RECORD(t, moved);
    RECORD(t, flat_moved);

    const real_mat4 wide = real_from_mat4(&m), wide_flat = real_from_affine2(&flat);
    const real_mat4 exact = exact_about(&wide, pivot), exact_flat = exact_about(&wide_flat, pivot);
    expect_near(t, moved.m, exact.m, 16);
    expect_near_affine2(t, &flat_moved, &exact_flat);
}

static void lists(trial *t) {
    constexpr int LONGEST = 4;
    xf_mat4 list[LONGEST], product, sequence;
    const size_t count = draw_below(&t->source, LONGEST + 1);
    for (size_t i = 0; i < count; i++) DRAW(t, MAT4, list[i]);
    xf_mat4_product(&product, list, count);
    xf_mat4_sequence(&sequence, list, count);
    RECORD(t, product);
    RECORD(t, sequence);

    xf_mat4 folded = count ? list[0] : xf_mat4_identity();
    for (size_t i = 1; i < count; i++) xf_mat4_mul(&folded, &folded, &list[i]);
    expect(t, !all_finite(folded.m, 16) || xf_mat4_approx_equal(&product, &folded, 0), "not the product from the left");
}

static void plain_builders(trial *t) {
    xf_vec3 u, v;
    xf_angle angles[3];
    DRAW(t, VEC3, u);
    DRAW(t, VEC3, v);
    for (size_t i = 0; i < 3; i++) DRAW(t, ANGLE, angles[i]);
    const xf_vec2 position = {u.x, u.y}, scale = {v.x, v.y};
    RECORD_CALL(t, xf_mat4, xf_mat4_scaling(v));
    RECORD_CALL(t, xf_mat4, xf_mat4_skew(angles[0], angles[1]));
    RECORD_CALL(t, xf_mat4, xf_mat4_shear(u.x, u.y, u.z, v.x, v.y, v.z));
    RECORD_CALL(t, xf_mat4, xf_mat4_css_perspective(u.x));
    RECORD_CALL(t, xf_trs, xf_trs_identity());
    RECORD_CALL(t, xf_affine3, xf_affine3_identity());
    RECORD_CALL(t, xf_affine2, xf_affine2_identity());
    RECORD_CALL(t, xf_affine2, xf_affine2_translation(position));
    RECORD_CALL(t, xf_affine2, xf_affine2_scaling(scale));
    RECORD_CALL(t, xf_affine2, xf_affine2_skew(angles[0], angles[1]));
    RECORD_CALL(t, xf_affine2, xf_affine2_cocos_node(position, angles[0], scale, angles[1], angles[2]));
}

static void layouts(trial *t) {
    xf_mat4 m, transposed, rows, rigid;
    DRAW(t, MAT4, m);
    xf_mat4_transpose(&transposed, &m);
    xf_mat4_to_row_major(rows.m, &m);
    xf_mat4_inverse_rigid(&rigid, &m);
    const xf_mat4 back = xf_mat4_from_row_major(transposed.m);
    const xf_mat3 upper = xf_mat3_from_mat4(&m);
    const xf_mat3_std140 padded = xf_mat3_to_std140(&upper);
    RECORD(t, rows);
    RECORD(t, rigid);
    RECORD(t, padded);
    RECORD_CALL(t, xf_mat3, xf_mat3_from_std140(&padded));
    RECORD_CALL(t, xf_mat4, xf_mat4_from_mat3(&upper));
    const real_mat4 exact = real_from_mat4(&m);
    expect_near(t, back.m, exact.m, 16);

    xf_affine2 flat;
    if (!ATTEMPT(t, flat, xf_affine2_from_mat4(&flat, &m))) return;
    const xf_mat3 homogeneous = xf_mat3_from_affine2(&flat);
    expect(t, ATTEMPT(t, flat, xf_affine2_from_mat3(&flat, &homogeneous)), "a 2D transform did not come back");
}

const check builder_checks[] = {{.name = "trigonometry", .run = trigonometry, .bound = 1.5},
                                {.name = "rotation_matrices", .run = rotations, .bound = 1},
                                {.name = "about_pivot", .run = pivots, .bound = 1.5},
                                {.name = "product_lists", .run = lists},
                                {.name = "plain_builders", .run = plain_builders},
                                {.name = "layouts", .run = layouts},
                                {0}};
