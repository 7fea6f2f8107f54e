#include "base/clip.h"
#include "expect.h"

#include <float.h>

static const xf_rect EMPTY = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
static const xf_rect EVERYTHING = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

Test(rect, set_operations) {
    const xf_rect a = {{0, 1}, {4, 5}}, b = {{2, -3}, {7, 3}}, touching = {{4, 0}, {9, 9}};
    const xf_rect got[] = {xf_rect_union(a, b), xf_rect_intersection(a, b), xf_rect_intersection(a, touching),
                           xf_rect_intersection(EVERYTHING, a),
                           xf_rect_round_out((xf_rect){{-1.5F, 2}, {0.25F, INFINITY}})};
    expect_values(&got, 0, 0, -3, 7, 5, 2, 1, 4, 3, 4, 1, 4, 5, 0, 1, 4, 5, -2, 2, 1, INFINITY);
    cr_assert_not(xf_rect_is_empty(got[2]));
    cr_assert(xf_rect_contains(a, a.min) && !xf_rect_contains(a, (xf_vec2){4, 2}) &&
              !xf_rect_contains(a, (xf_vec2){2, 5}));
    const xf_rect apart = xf_rect_intersection(a, (xf_rect){{5, 1}, {6, 5}});
    expect_near(&apart, &EMPTY, 0);
}

Test(rect, every_kind_of_empty_stays_empty) {
    const xf_rect a = {{0, 1}, {4, 5}};
    const xf_rect empties[] = {
        xf_rect_empty(), {{0.6F, -9}, {0.4F, 9}}, {{-9, 3}, {9, 2}}, {{NAN, 0}, {9, 9}}, {{0, 0}, {9, NAN}}};
    const xf_mat4 mirror = xf_mat4_scaling(vec3(-1, -1, 1));
    for (size_t i = 0; i < 5; i++) {
        const xf_rect e = empties[i], unions[] = {xf_rect_union(a, e), xf_rect_union(e, a)};
        cr_assert(xf_rect_is_empty(e) && !xf_rect_contains(e, (xf_vec2){0.5F, 2.5F}));
        expect_near(&unions, &((const xf_rect[]){a, a}), 0);
        const xf_rect got[] = {xf_rect_union(e, e), xf_rect_intersection(a, e), xf_rect_intersection(e, a),
                               xf_rect_round_out(e), xf_transform_rect(&mirror, e)};
        for (size_t k = 0; k < 5; k++) expect_near(&got[k], &EMPTY, 0);
    }
}

static xf_rect through(xf_mat4 m, float min_x, float min_y, float max_x, float max_y) {
    return xf_transform_rect(&m, (xf_rect){{min_x, min_y}, {max_x, max_y}});
}

Test(transform_rect, infinite_sides) {
    const float inf = INFINITY;
    const xf_rect affine[] = {through(xf_mat4_translation(vec3(1, 2, 3)), -inf, 0, 5, inf),
                              through(xf_mat4_rotation_z(deg(90)), -inf, 1, inf, 2),
                              through(xf_mat4_scaling(vec3(0, -2, 1)), -inf, 1, inf, inf),
                              through(xf_mat4_skew(deg(45), deg(0)), 1, 2, 3, inf)};
    expect_values(&affine, 0, -inf, 2, 6, inf, -2, -inf, -1, inf, 0, -inf, 0, -2, 3, 2, inf, inf);

    /* w = 1 + x / 4, so x runs to a horizon at 4 one way and behind the eye the other. */
    const xf_mat4 tilt = {{1, 0, 0, 0.25F, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    const xf_rect tilted[] = {through(tilt, 0, 1, inf, 2), through(tilt, -inf, -inf, inf, inf),
                              through(tilt, -4, -2, 4, -1)};
    expect_values(&tilted, 0, 0, 0, 4, 2, -inf, -inf, 4, inf, -inf, -inf, 2, -0.5F);
    const xf_rect hidden[] = {through(tilt, -inf, 0, -4, 1), through(xf_mat4_translation(vec3(NAN, 0, 0)), 0, 0, 1, 1),
                              through(xf_mat4_scaling(vec3(1, inf, 1)), 0, 0, 1, 1)};
    for (size_t i = 0; i < 3; i++) expect_near(&hidden[i], &EMPTY, 0);
}

Test(transform_rect, huge_sides_act_as_infinite_ones) {
    /* x' = (x + 2) / (-2 x), which runs from -0.5 to infinity where x < 0. */
    const xf_mat4 m = {{1, 0, 0, -2, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0}};
    const float sizes[] = {1e10F, 1e27F, FLT_MAX, INFINITY};
    for (size_t i = 0; i < 4; i++) {
        const xf_rect got = through(m, -sizes[i], -sizes[i], sizes[i], sizes[i]);
        expect_values(&got, 0, -0.5F, 0, INFINITY, 0);
    }
}

Test(transform_rect, terms_that_overflow_cancel) {
    const xf_rect got =
        through((xf_mat4){{4, 0, 0, 0, -4, 1, 0, 0, 0, 0, NAN, 0, 0, 0, 0, 1}}, FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX);
    expect_values(&got, 0, 0, FLT_MAX, 0, FLT_MAX);
}

/* Bounds by brute force: points along the four sides, and wherever one nears w = 0, a point just in front. */
static xf_rect sampled_bounds(const xf_mat4 *m, xf_rect rect) {
    const float *e = m->m;
    const double xs[] = {rect.min.x, rect.max.x, rect.max.x, rect.min.x, rect.min.x},
                 *ys = (const double[]){rect.min.y, rect.min.y, rect.max.y, rect.max.y, rect.min.y};
    xf_rect bounds = EMPTY;
    for (size_t side = 0; side < 4; side++) {
        const double dx = xs[side + 1] - xs[side], dy = ys[side + 1] - ys[side];
        const double crossing = (1e-13 - (e[3] * xs[side] + e[7] * ys[side] + e[15])) / (e[3] * dx + e[7] * dy);
        for (int step = 0; step <= 8; step++) {
            const double t = step < 8 ? step / 8.0 : crossing, x = xs[side] + t * dx, y = ys[side] + t * dy;
            const double w = e[3] * x + e[7] * y + e[15];
            if (!(t >= 0 && t <= 1 && w > 0)) continue;
            double p[] = {(e[0] * x + e[4] * y + e[12]) / w, (e[1] * x + e[5] * y + e[13]) / w};
            for (size_t i = 0; step == 8 && i < 2; i++) p[i] *= INFINITY;
            const xf_vec2 point = {(float)p[0], (float)p[1]};
            bounds = xf_rect_union(bounds, (xf_rect){point, point});
        }
    }
    return bounds;
}

Test(transform_rect, matches_sampling) {
    rng r = {test_seed()};
    int crossing = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const xf_mat4 m = times(xf_mat4_css_perspective(round % 4 ? 80 : INFINITY), random_placement(&r));
        const xf_vec3 corner = random_vec3(&r, -100, 0);
        const xf_rect rect = {{corner.x, corner.y}, {corner.x + 100, corner.y - corner.z}};
        const xf_rect got = xf_transform_rect(&m, rect), want = sampled_bounds(&m, rect);
        expect_near(&got, &want, 1e-6);
        crossing += want.min.x == -INFINITY;
    }
    cr_assert_gt(crossing, ROUNDS / 20);
}

Test(clipped_bounds, a_box_around_the_eye) {
    xf_mat4 m;
    cr_assert_eq(xf_mat4_perspective(&m, deg(90), 1, 1, INFINITY, XF_DEPTH_ZERO_TO_ONE), XF_OK);
    const xf_box got = xfi_clipped_bounds(&m, (xf_box){{1, -1, -4}, {2, 1, 4}});
    expect_values(&got, 0, 0.25F, -INFINITY, -INFINITY, INFINITY, INFINITY, 0.75F);
}
