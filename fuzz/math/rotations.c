/* Quaternions and vectors. */
#include "driver/suites.h"
#include "math/results.h"

static real_mat4 exact_rotation(xf_quat q) { return real_from_trs(&(const xf_trs){{0, 0, 0}, q, {1, 1, 1}}); }

/* Compares at length 1, and up to sign. */
static void expect_same_rotation(trial *t, xf_quat got, xf_quat wanted) {
    long double unit[4];
    exact_unit_quat(unit, wanted);
    const long double side = unit[0] * got.x + unit[1] * got.y + unit[2] * got.z + unit[3] * got.w < 0 ? -1 : 1;
    real exact[4];
    for (size_t k = 0; k < 4; k++) exact[k] = (real){side * unit[k], 1};
    RECORD(t, got);
    if (all_finite((const float *)&wanted, 4)) expect_near(t, (const float *)&got, exact, 4);
}

static void round_trips(trial *t) {
    xf_quat q;
    xf_euler angles;
    DRAW(t, QUAT, q);
    DRAW(t, ANGLE, angles.x);
    DRAW(t, ANGLE, angles.y);
    DRAW(t, ANGLE, angles.z);
    const xf_euler_order order = (xf_euler_order)draw_below(&t->source, 6);
    if (draw_one_in(&t->source, 2)) q = xf_quat_from_euler(angles.x, angles.y, angles.z, order); /* often at a pole */
    note(t, "order %d, rotation %.9g %.9g %.9g %.9g", order, q.x, q.y, q.z, q.w);

    expect_same_rotation(t, xf_quat_normalize(q), q);
    const xf_euler found = xf_quat_to_euler(q, order);
    RECORD(t, found);
    expect_same_rotation(t, xf_quat_from_euler(found.x, found.y, found.z, order), q);
    xf_vec3 axis;
    xf_angle angle;
    xf_quat_to_axis_angle(&axis, &angle, q);
    expect_same_rotation(t, xf_quat_from_axis_angle(axis, angle), q);
    const xf_mat4 m = xf_mat4_rotation(q);
    expect_same_rotation(t, xf_quat_from_mat4(&m), q);
    if (all_finite((const float *)&q, 4))
        expect_same_rotation(t, xf_quat_normalize(xf_quat_mul(q, xf_quat_inverse(q))), xf_quat_identity());
}

static void products(trial *t) {
    xf_quat a, b;
    DRAW(t, QUAT, a);
    DRAW(t, QUAT, b);
    const xf_quat product = xf_quat_mul(a, b);
    RECORD(t, product);
    long double p[4], q[4];
    exact_unit_quat(p, a);
    exact_unit_quat(q, b);
    const long double length = length_of((const float *)&product, 4);
    real exact[4] = {[3] = {length * (p[3] * q[3] - p[0] * q[0] - p[1] * q[1] - p[2] * q[2]), length}};
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        exact[i] = (real){length * (p[3] * q[i] + p[i] * q[3] + p[j] * q[k] - p[k] * q[j]), length};
    }
    expect_near(t, (const float *)&product, exact, 4);
    expect(t, isnan(p[3] + q[3] + p[0] + q[0] + p[1] + q[1] + p[2] + q[2]) || (length > 0 && isfinite(length)),
           "the product of two rotations is none");
}

static void turning(trial *t) {
    xf_quat q;
    xf_vec3 from, to;
    DRAW(t, QUAT, q);
    DRAW(t, VEC3, from);
    DRAW(t, VEC3, to);
    if (draw_one_in(&t->source, 4)) /* nearly opposite */
        to = xf_vec3_sub(xf_vec3_scale(to, draw_power_of_two(&t->source, -30, 0)), from);
    const xf_vec3 turned = xf_quat_rotate(q, from);
    const xf_quat between = xf_quat_between(from, to);
    RECORD(t, turned);
    RECORD(t, between);

    real exact[4];
    const real_mat4 by_q = exact_rotation(q), by_between = exact_rotation(between);
    real_transform(exact, &by_q, (xf_vec4){from.x, from.y, from.z, 0});
    expect_near(t, (const float *)&turned, exact, 3);
    const long double ratio = length_of((const float *)&to, 3) / length_of((const float *)&from, 3);
    real_transform(exact, &by_between, (xf_vec4){from.x, from.y, from.z, 0});
    for (size_t k = 0; k < 3; k++) exact[k] = real_mul(exact[k], real_of(ratio));
    expect_near(t, (const float *)&to, exact, 3);
}

static void expect_lengths(trial *t, const float *v, size_t count, float length, const float *unit) {
    const long double exact_length = length_of(v, count);
    real exact[3];
    for (size_t k = 0; k < count; k++) exact[k] = real_of(exact_length == 0 ? 0 : v[k] / exact_length);
    record_floats(t, "length", &length, 1);
    record_floats(t, "unit", unit, count);
    if (!all_finite(v, count)) return;
    expect_near(t, &length, (const real[]){real_of(exact_length)}, 1);
    expect_near(t, unit, exact, count);
}

static void vectors(trial *t) {
    xf_vec3 a, b;
    float at;
    DRAW(t, VEC3, a);
    DRAW(t, VEC3, b);
    DRAW(t, FRACTION, at);
    const xf_vec2 p = {a.x, a.y}, q = {b.x, b.y}, unit2 = xf_vec2_normalize(p);
    const xf_vec3 unit3 = xf_vec3_normalize(a);
    expect_lengths(t, (const float *)&p, 2, xf_vec2_length(p), (const float *)&unit2);
    expect_lengths(t, (const float *)&a, 3, xf_vec3_length(a), (const float *)&unit3);
    const xf_vec2 flat[] = {xf_vec2_add(p, q), xf_vec2_sub(p, q), xf_vec2_scale(p, at), xf_vec2_lerp(p, q, at)};
    const xf_vec3 solid[] = {xf_vec3_add(a, b), xf_vec3_cross(a, b), xf_vec3_lerp(a, b, at)};
    const float scalars[] = {xf_vec2_dot(p, q), xf_vec2_cross(p, q), xf_vec3_dot(a, b)};
    RECORD(t, flat);
    RECORD(t, solid);
    RECORD(t, scalars);
}

const check rotation_checks[] = {{.name = "quat_round_trips", .run = round_trips, .bound = 8},
                                 {.name = "quat_mul", .run = products, .bound = 6},
                                 {.name = "quat_rotate_and_between", .run = turning, .bound = 4},
                                 {.name = "vectors", .run = vectors, .bound = 1.5},
                                 {0}};
