/* Rectangles and boxes, moved and culled. */
#include "expect.h"
#include "support/backends.h"

#include <float.h>

static constexpr int COUNT = 21;

static const xf_box UNIT = {{0, 0, 0}, {1, 1, 1}};
static const xf_box EMPTY = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};

/* Singly, and in place amid ordinary neighbours on every backend. */
static void expect_box(xf_mat4 m, xf_box box, xf_box want, double tolerance) {
    const xf_box single = xf_transform_box(&m, box);
    expect_near(&single, &want, tolerance);
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_mat4 matrices[COUNT];
        xf_box boxes[COUNT];
        for (size_t i = 0; i < COUNT; i++) matrices[i] = i % 9 ? xf_mat4_identity() : m, boxes[i] = i % 9 ? UNIT : box;
        xf_transform_box_batch(boxes, matrices, boxes, COUNT);
        for (size_t i = 0; i < COUNT; i++) expect_near(&boxes[i], i % 9 ? &UNIT : &single, 0);
    }
}

Test(transform_box, is_exactly_the_bounds_of_the_corners) {
    rng r = {test_seed()};
    for (int round = 0; round < 200; round++) {
        xf_mat4 m = random_placement(&r);
        if (round % 2) m = times(xf_mat4_css_perspective(2000), m);
        const xf_box box = {random_vec3(&r, -20, 0), random_vec3(&r, 0, 20)};
        xf_vec3 corners[8];
        for (size_t k = 0; k < 8; k++)
            corners[k] =
                vec3((k & 1 ? box.min : box.max).x, (k & 2 ? box.min : box.max).y, (k & 4 ? box.min : box.max).z);
        xf_transform_points3(corners, &m, corners, 8);
        expect_box(m, box, xf_points3_bounds(corners, 8), 0);
    }
}

Test(transform_box, empty_infinite_and_huge) {
    const xf_mat4 turn = times(xf_mat4_translation(vec3(1, 2, 3)), xf_mat4_rotation_z(deg(90)));
    expect_box(turn, (xf_box){{0, 2, 0}, {1, 1, 1}}, EMPTY, 0);
    expect_box(turn, (xf_box){{0, 0, NAN}, {1, 1, 1}}, EMPTY, 0);
    expect_box(turn, EMPTY, EMPTY, 0);
    expect_box(turn, (xf_box){{0, 0, 0}, {INFINITY, 1, 1}}, (xf_box){{0, 2, 3}, {1, INFINITY, 4}}, 0);
    expect_box(xf_mat4_scaling(vec3(2, -1, 0)), (xf_box){{-FLT_MAX, -FLT_MAX, -INFINITY}, {FLT_MAX, 1, INFINITY}},
               (xf_box){{-INFINITY, -1, 0}, {INFINITY, FLT_MAX, 0}}, 0);
    expect_box(xf_mat4_scaling(vec3(1, NAN, 1)), UNIT, EMPTY, 0);
}

Test(transform_box, behind_the_eye) {
    const xf_mat4 m = xf_mat4_css_perspective(4); /* w = 1 - z / 4 */
    expect_box(m, (xf_box){{1, -1, 0}, {2, 1, 8}}, (xf_box){{1, -INFINITY, 0}, {INFINITY, INFINITY, INFINITY}}, 0);
    expect_box(m, (xf_box){{1, -1, 4}, {2, 1, 8}}, EMPTY, 0);
}

Test(affine2_rects, ordinary_empty_and_infinite) {
    const xf_affine2 m = {0, 1, -2, 0, 5, 7};
    const xf_rect in[] = {
        {{10, 10}, {30, 20}}, {{3, 3}, {3, 3}}, {{1, 0}, {0, 1}}, {{0, NAN}, {1, 1}}, {{0, -INFINITY}, {1, 1}}};
    const xf_rect want[] = {
        {{-35, 17}, {-15, 37}}, {{-1, 10}, {-1, 10}}, xf_rect_empty(), xf_rect_empty(), {{3, 7}, {INFINITY, 8}}};
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_rect rects[COUNT];
        for (size_t i = 0; i < COUNT; i++) rects[i] = in[i % 5];
        xf_affine2_transform_rects(rects, &m, rects, COUNT);
        for (size_t i = 0; i < COUNT; i++) {
            const xf_rect single = xf_affine2_transform_rect(&m, in[i % 5]);
            expect_near(&single, &want[i % 5], 0);
            expect_near(&rects[i], &single, 0);
        }
    }
}

Test(frustum_test_box, keeps_what_may_be_seen) {
    static const struct {
        xf_box box;
        bool visible;
    } cases[] = {{{{-1, -1, -6}, {1, 1, -5}}, true},
                 {{{-1, -1, 1}, {1, 1, 2}}, false},     /* behind */
                 {{{7, 0, -6}, {8, 1, -5}}, false},     /* to the right */
                 {{{6, 0, -6}, {8, 1, -5}}, true},      /* touching */
                 {{{0, -9, -6}, {1, -7, -5}}, false},   /* below */
                 {{{0, 0, -300}, {1, 1, -200}}, false}, /* too far */
                 {{{0, 0, -5}, {0, 0, -5}}, true},      /* a point */
                 {{{1, 0, -6}, {0, 1, -5}}, false},     /* empty */
                 {{{NAN, 0, -6}, {1, 1, -5}}, false},
                 {{{-INFINITY, -INFINITY, -INFINITY}, {INFINITY, INFINITY, INFINITY}}, true},
                 {{{-FLT_MAX, -FLT_MAX, -FLT_MAX}, {FLT_MAX, FLT_MAX, FLT_MAX}}, true},
                 {{{-INFINITY, -INFINITY, 1}, {INFINITY, INFINITY, 2}}, false}};
    xf_box boxes[3 * 12];
    for (size_t i = 0; i < 36; i++) boxes[i] = cases[i % 12].box;
    for (uint32_t flags = 0; flags < 4; flags++) {
        xf_mat4 projection;
        xf_frustum frustum;
        cr_assert_eq(xf_mat4_perspective(&projection, deg(90), 1, 1, 100, flags), XF_OK);
        cr_assert_eq(xf_frustum_from_mat4(&frustum, &projection, flags), XF_OK);
        for (size_t backend = 0; use_backend(backend); backend++) {
            bool visible[36];
            cr_assert_eq(xf_frustum_test_box_batch(visible, &frustum, boxes, 36), 15);
            for (size_t i = 0; i < 36; i++) {
                cr_assert_eq(visible[i], cases[i % 12].visible, "box %zu", i);
                cr_assert_eq(xf_frustum_test_box(&frustum, boxes[i]), visible[i], "box %zu", i);
            }
        }
    }
}
