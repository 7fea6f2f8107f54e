/* Views, projections, and the way back from a window. Bad input must get a status, never a matrix of NaN. */
#include <float.h>

#include "driver/suites.h"
#include "math/results.h"

static uint32_t draw_flags(trial *t) {
    const uint32_t flags = draw_below(&t->source, 17); /* 16 is unknown */
    note(t, "flags %u", (unsigned)flags);
    return flags;
}

static void look_at(trial *t) {
    xf_vec3 eye, target, up;
    DRAW(t, VEC3, eye);
    DRAW(t, VEC3, target);
    DRAW(t, VEC3, up);
    if (draw_one_in(&t->source, 4)) /* nearly along the view */
        up = xf_vec3_add(xf_vec3_scale(up, draw_power_of_two(&t->source, -30, 0)), xf_vec3_sub(target, eye));
    const uint32_t flags = draw_flags(t);
    xf_mat4 view;
    if (!ATTEMPT(t, view, xf_mat4_look_at(&view, eye, target, up, flags))) return;

    const real_mat4 m = real_from_mat4(&view);
    real exact[4];
    for (size_t i = 0; i < 12; i += 4) { /* the transpose undoes it */
        real_transform(exact, &m, (xf_vec4){view.m[i / 4], view.m[4 + i / 4], view.m[8 + i / 4], 0});
        for (size_t k = 0; k < 3; k++) exact[k].size = 1;
        expect_near(t, xf_mat4_identity().m + i, exact, 3);
    }
    real_transform(exact, &m, (xf_vec4){target.x, target.y, target.z, 1});
    exact[0].size = exact[1].size = length_of((const float *)&eye, 3) + length_of((const float *)&target, 3);
    expect_near(t, (const float[]){0, 0}, exact, 2);
}

/* Expects the point to land at these clip coordinates over w. */
static void expect_lands(trial *t, const xf_mat4 *projection, xf_vec4 point, xf_vec3 at) {
    real_mat4 m = real_from_mat4(projection);
    for (size_t i = 0; i < 16; i++) m.m[i] = projection->m[i] == 0 && i % 4 == 3 ? m.m[i] : real_in_float(m.m[i]);
    real clip[4];
    real_transform(clip, &m, point);
    for (size_t k = 0; k < 3; k++) clip[k] = real_div(clip[k], clip[3]);
    expect_near(t, (const float *)&at, clip, 3);
}

static void projections(trial *t) {
    xf_box sides;
    xf_angle fov;
    DRAW(t, BOX, sides);
    DRAW(t, ANGLE, fov);
    const bool positive = !draw_one_in(&t->source, 8);
    const bool endless = draw_one_in(&t->source, 8);
    const uint32_t flags = draw_flags(t);
    const xf_vec3 low = sides.min, high = sides.max;
    const float z_near = positive ? fabsf(low.z) : low.z, z_far = endless    ? INFINITY
                                                                  : positive ? fabsf(high.z)
                                                                             : high.z;
    note(t, "near %.9g, far %.9g", z_near, z_far);

    const float forward = flags & XF_LEFT_HANDED ? 1 : -1, top = flags & XF_FLIP_Y ? -1 : 1;
    const float least = flags & XF_DEPTH_ZERO_TO_ONE ? 0 : -1;
    const float at_near = flags & XF_DEPTH_REVERSED ? 1 : least, at_far = flags & XF_DEPTH_REVERSED ? least : 1;
    const xf_vec4 near_corner = {low.x, high.y, forward * z_near, 1};
    xf_mat4 m;
    if (ATTEMPT(t, m, xf_mat4_frustum(&m, low.x, high.x, low.y, high.y, z_near, z_far, flags)))
        expect_lands(t, &m, near_corner, (xf_vec3){-1, top, at_near});
    if (ATTEMPT(t, m, xf_mat4_ortho(&m, low.x, high.x, low.y, high.y, z_near, z_far, flags)))
        expect_lands(t, &m, (xf_vec4){high.x, low.y, forward * z_far, 1}, (xf_vec3){1, -top, at_far});
    if (ATTEMPT(t, m, xf_mat4_pixel_to_clip(&m, high.x, high.y, flags)))
        expect_lands(t, &m, (xf_vec4){high.x, high.y, forward, 1}, (xf_vec3){1, -top, at_far});
    if (ATTEMPT(t, m, xf_mat4_perspective(&m, fov, positive ? fabsf(low.x) : low.x, z_near, z_far, flags)))
        expect_lands(t, &m, (xf_vec4){0, 0, isinf(z_far) ? forward : forward * z_far, isinf(z_far) ? 0.0F : 1.0F},
                     (xf_vec3){0, 0, at_far});
}

/* A point is judged by how far it is from the three planes that meet there, which does not depend on their angles. */
static void expect_unprojected(trial *t, const camera *view, xf_vec3 point, xf_vec3 window) {
    xf_mat4 to_window;
    if (!expect(t, ATTEMPT(t, to_window, xf_mat4_viewport(&to_window, &view->viewport, view->flags)),
                "a bad viewport was accepted"))
        return;
    const real_mat4 m = real_from_mat4(&view->view_projection);
    real clip[4], residual[3];
    real_transform(clip, &m, (xf_vec4){point.x, point.y, point.z, 1});
    const long double reach = length_of((const float *)&point, 3) + FLT_MIN;
    for (size_t k = 0; k < 4; k++) clip[k].size += reach * (m.m[k].size + m.m[4 + k].size + m.m[8 + k].size);
    for (size_t k = 0; k < 3; k++) {
        const long double at = ((long double)((const float *)&window)[k] - to_window.m[12 + k]) / to_window.m[5 * k];
        residual[k] = real_sub(clip[k], real_mul(real_of(at), clip[3]));
    }
    if (fabsf(window.x) + fabsf(window.y) + fabsf(window.z) < 0x1p20F && view->viewport.width >= 1 &&
        view->viewport.height >= 1 && fabsf(view->viewport.x) + fabsf(view->viewport.y) < 0x1p20F)
        expect_near(t, (const float[]){0, 0, 0}, residual, 3);
}

static void unprojection(trial *t) {
    float floats[MAX_FLOATS];
    xf_vec3 window, point;
    DRAW(t, CAMERA, floats);
    DRAW(t, VEC2, window);
    DRAW(t, FRACTION, window.z);
    const camera view = camera_of(floats);
    const xf_mat4 *m = &view.view_projection;
    if (ATTEMPT(t, point, xf_unproject(&point, m, &view.viewport, window, view.flags)))
        expect_unprojected(t, &view, point, window);

    xf_ray ray;
    if (ATTEMPT(t, ray, xf_pick_ray(&ray, m, &view.viewport, (xf_vec2){window.x, window.y}, view.flags))) {
        expect_unprojected(t, &view, ray.origin,
                           (xf_vec3){window.x, window.y, view.flags & XF_DEPTH_REVERSED ? 1.0F : 0.0F});
        expect_near(t, (const float[]){1}, (const real[]){real_of(length_of((const float *)&ray.direction, 3))}, 1);
    }
    xf_frustum frustum;
    ATTEMPT(t, frustum, xf_frustum_from_mat4(&frustum, m, view.flags));
}

const check camera_checks[] = {{.name = "look_at", .run = look_at, .bound = 2.5},
                               {.name = "projections", .run = projections, .bound = 2},
                               {.name = "unproject", .run = unprojection, .bound = 2},
                               {0}};
