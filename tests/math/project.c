#include "expect.h"
#include "support/backends.h"

static constexpr int COUNT = 23;

static const xf_viewport WINDOW = {10, 20, 200, 100, true};

static xf_mat4 camera(uint32_t flags) {
    xf_mat4 m;
    cr_assert_eq(xf_mat4_perspective(&m, deg(90), 2, 1, 3, flags), XF_OK);
    return m;
}

Test(project, corners_land_on_corners_with_every_flag) {
    for (uint32_t flags = 0; flags < 16; flags++) {
        const xf_mat4 m = camera(flags);
        const float forward = flags & XF_LEFT_HANDED ? 1.0F : -1.0F, nearest = flags & XF_DEPTH_REVERSED ? 1.0F : 0.0F;
        xf_vec3 got[2];
        cr_assert_eq(xf_project(got, &m, &WINDOW, vec3(-2, 1, forward), flags), XF_OK);
        cr_assert_eq(xf_project(got + 1, &m, &WINDOW, vec3(6, -3, 3 * forward), flags), XF_OK);
        expect_values(&got, 0, 10, 20, nearest, 210, 120, 1 - nearest);
    }
}

Test(project, points_that_land_nowhere_fail_alone) {
    const xf_mat4 m = camera(0);
    const xf_vec3 in[] = {{0, 0, -1}, {0, 0, 1}, {1, 1, 0}, {NAN, 0, -1}, {0, 0, -INFINITY}, {3e38F, 0, -1}};
    for (size_t backend = 0; use_backend(backend); backend++) {
        xf_vec3 points[COUNT];
        bool ok[COUNT];
        for (size_t i = 0; i < COUNT; i++) points[i] = in[i % 6];
        cr_assert_eq(xf_project_batch(points, ok, &m, &WINDOW, points, COUNT, 0), COUNT - 4);
        for (size_t i = 0; i < COUNT; i++) {
            xf_vec3 single = {7, 7, 7};
            cr_assert_eq(ok[i], i % 6 == 0);
            cr_assert_eq(xf_project(&single, &m, &WINDOW, in[i % 6], 0), ok[i] ? XF_OK : XF_ERR_ARGUMENT);
            expect_values(&points[i], 0, ok[i] ? 110 : 0, ok[i] ? 70 : 0, 0);
            expect_values(&single, 0, ok[i] ? 110 : 7, ok[i] ? 70 : 7, ok[i] ? 0 : 7);
        }
    }
}

Test(project, a_bad_viewport_or_flag_fails_all) {
    const xf_mat4 m = camera(0);
    const xf_viewport viewports[] = {
        {0, 0, 0, 1, false}, {0, 0, 1, -1, false}, {NAN, 0, 1, 1, false}, {0, 0, 1, INFINITY, false}, WINDOW};
    for (size_t i = 0; i < 5; i++) {
        xf_vec3 point = {0, 0, -2};
        bool ok = true;
        cr_assert_eq(xf_project(&point, &m, viewports + i, point, i == 4 ? 16 : 0), XF_ERR_ARGUMENT);
        cr_assert_eq(xf_project_batch(&point, &ok, &m, viewports + i, &point, 1, i == 4 ? 16 : 0), 1);
        cr_assert_not(ok);
        expect_values(&point, 0, 0, 0, 0);
    }
}
