#include "expect.h"

static xf_quat scaled(xf_quat q, float factor) {
    return (xf_quat){q.x * factor, q.y * factor, q.z * factor, q.w * factor};
}

static const float LENGTHS[] = {1, -1, 3, 0x1p-100F, 0x1p120F};

static float any_length(rng *r) { return LENGTHS[random_below(r, sizeof LENGTHS / sizeof *LENGTHS)]; }

static xf_mat4 euler_matrix(xf_euler angles, xf_euler_order order) {
    static const char *const names[] = {"xyz", "xzy", "yxz", "yzx", "zxy", "zyx"};
    const xf_mat4 turns[] = {xf_mat4_rotation_x(angles.x), xf_mat4_rotation_y(angles.y), xf_mat4_rotation_z(angles.z)};
    const char *name = names[order];
    return times(turns[name[2] - 'x'], times(turns[name[1] - 'x'], turns[name[0] - 'x']));
}

Test(quat, agrees_with_matrices_at_any_length) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_quat a = random_quat(&r);
        const xf_quat b = random_quat(&r);
        const xf_quat long_a = scaled(a, any_length(&r));
        const xf_quat long_b = scaled(b, any_length(&r));
        const xf_mat4 ma = xf_mat4_rotation(a), want = times(ma, xf_mat4_rotation(b));
        const xf_mat4 product = xf_mat4_rotation(xf_quat_mul(long_a, long_b));
        expect_near(&product, &want, 1e-6);

        const xf_vec3 v = random_vec3(&r, -1, 1), turned = xf_quat_rotate(long_a, v), by_matrix = apply(&ma, v);
        expect_near(&turned, &by_matrix, 6e-7);
        const xf_vec3 back = xf_quat_rotate(xf_quat_inverse(long_a), turned);
        expect_near(&back, &v, 3e-7);
        expect_same_rotation(xf_quat_normalize(long_a), a, 3e-7);
        expect_same_rotation(xf_quat_from_mat4(&ma), a, 3e-7);
    }
}

static void expect_exact_turn(xf_quat turn, float length) {
    const xf_mat4 want = xf_mat4_rotation(turn);
    xf_trs poses[16];
    xf_mat4 got[16];
    for (size_t i = 0; i < 16; i++) poses[i] = (xf_trs){{0, 0, 0}, i % 2 ? turn : scaled(turn, length), {1, 1, 1}};
    xf_mat4_from_trs_batch(got, poses, 16);
    got[2] = xf_mat4_rotation(poses[2].rotation);
    for (size_t i = 0; i < 16; i++) cr_assert(want.m[i] == 0 || fabsf(want.m[i]) == 1);
    for (size_t i = 0; i < 3; i++) expect_near(&got[i], &want, 0);
}

Test(quat, quarter_turns_are_exact_at_any_length) {
    const xf_quat turns[] = {{0, 0, 1, 1}, {-1, 0, 0, 1}, {0, 1, 0, 0}, {1, 1, 0, 0}, {1, -1, 1, 1}};
    const float lengths[] = {0.7F, 0.707F, 11, 1e-30F, 0x3p-149F, 2.8e20F, 3e38F};
    for (size_t k = 0; k < sizeof turns / sizeof *turns; k++) {
        for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) expect_exact_turn(turns[k], lengths[i]);
        /* Every float on both sides of the point at which a quaternion counts as a unit one. */
        const float unit = 1 / hypotf(hypotf(turns[k].x, turns[k].y), hypotf(turns[k].z, turns[k].w));
        for (int step = -2500; step <= 2500; step++) expect_exact_turn(turns[k], unit + (float)step * 0x1p-25F);
    }
}

Test(quat, what_is_not_finite_is_passed_on) {
    const float values[] = {NAN, INFINITY, -INFINITY};
    for (size_t k = 0; k < 3; k++) {
        for (size_t i = 0; i < 9; i++) {
            xf_mat4 m = xf_mat4_rotation_axis(vec3(1, 2, 3), deg(40));
            m.m[i + i / 3] = values[k];
            cr_assert(isnan(xf_quat_from_mat4(&m).w), "%g at %zu", (double)values[k], i);
        }
        for (size_t i = 0; i < 4; i++) {
            float v[4] = {0.1F, 0.2F, 0.3F, 0.4F};
            v[i] = values[k];
            const xf_quat q = {v[0], v[1], v[2], v[3]};
            const xf_euler angles = xf_quat_to_euler(q, XF_EULER_ZXY);
            xf_vec3 axis;
            xf_angle angle;
            xf_quat_to_axis_angle(&axis, &angle, q);
            cr_assert(isnan(angles.x.degrees) && isnan(angles.y.degrees) && isnan(angles.z.degrees));
            cr_assert(isnan(angle.degrees));
        }
    }
}

Test(quat, zero_is_no_rotation) {
    const xf_quat zero = {0, 0, 0, 0}, q = {1, 2, 3, 4};
    const xf_vec3 none = {0, 0, 0}, v = {1, 2, 3};
    const xf_quat identities[] = {xf_quat_identity(),
                                  xf_quat_normalize(zero),
                                  xf_quat_mul(zero, zero),
                                  xf_quat_from_axis_angle(none, deg(30)),
                                  xf_quat_between(none, v),
                                  xf_quat_between(v, none),
                                  xf_quat_from_mat4(&(xf_mat4){{0}}),
                                  xf_quat_from_euler(deg(1), deg(2), deg(3), (xf_euler_order)6)};
    for (size_t i = 0; i < sizeof identities / sizeof *identities; i++) expect_values(&identities[i], 0, 0, 0, 0, 1);
    const xf_quat products[] = {xf_quat_mul(zero, q), xf_quat_mul(q, zero)};
    expect_values(&products, 0, 1, 2, 3, 4, 1, 2, 3, 4);
    const xf_vec3 turned = xf_quat_rotate(zero, v);
    expect_near(&turned, &v, 0);
    const xf_euler angles[] = {xf_quat_to_euler(zero, XF_EULER_ZXY), xf_quat_to_euler(q, (xf_euler_order)6)};
    expect_values(&angles, 0, 0, 0, 0, 0, 0, 0);

    xf_vec3 axis;
    xf_angle angle;
    xf_quat_to_axis_angle(&axis, &angle, zero);
    expect_values(&axis, 0, 1, 0, 0);
    expect_values(&angle, 0, 0);
}

Test(quat, axis_and_angle_round_trip) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        const xf_vec3 axis = xf_vec3_normalize(random_vec3(&r, -1, 1));
        const float degrees = random_float(&r, 0.5F, 179.5F) * (round % 2 ? 1 : 1e-8F);
        const xf_quat q = xf_quat_from_axis_angle(xf_vec3_scale(axis, fabsf(any_length(&r))), deg(degrees));
        xf_vec3 got_axis;
        xf_angle got_angle;
        xf_quat_to_axis_angle(&got_axis, &got_angle, scaled(q, round % 3 ? 2 : -2));
        expect_near(&got_axis, &axis, 3e-7);
        cr_assert_float_eq(got_angle.degrees / degrees, 1, 3e-7F);
    }
}

Test(quat, between_turns_one_vector_to_the_other) {
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS; round++) {
        /* From unrelated, through ever more nearly opposite or equal, to exactly so. */
        const xf_vec3 from = round < 90 ? vec3(round % 3 == 0, round % 3 == 1, round % 3 == 2) : random_vec3(&r, -1, 1);
        const xf_vec3 apart = xf_vec3_scale(random_vec3(&r, -1, 1), round % 10 ? powf(10, (float)(2 - round % 10)) : 0);
        const xf_vec3 to = xf_vec3_add(xf_vec3_scale(from, round % 7 ? -1 : 1), apart);
        const xf_quat q = xf_quat_between(xf_vec3_scale(from, 0x1p-90F), xf_vec3_scale(to, 0x1p100F));
        const xf_vec3 turned = xf_quat_rotate(q, xf_vec3_normalize(from)), want = xf_vec3_normalize(to);
        expect_near(&turned, &want, 3e-7);
        expect_same_rotation(q, xf_quat_normalize(q), 1e-7);
        cr_assert_float_eq(xf_vec3_dot(vec3(q.x, q.y, q.z), want), 0, 2e-7F,
                           "the smallest turn is about a perpendicular");
    }
}

Test(euler, quarter_turns_are_exact_in_every_order) {
    for (xf_euler_order order = XF_EULER_XYZ; order <= XF_EULER_ZYX; order++) {
        for (int i = 0; i < 512; i++) {
            const xf_euler angles = {deg(90 * (i & 7) - 360), deg(90 * (i >> 3 & 7)), deg(90 * (i >> 6) + 3600)};
            const xf_mat4 want = euler_matrix(angles, order);
            const xf_quat q = xf_quat_from_euler(angles.x, angles.y, angles.z, order);
            const xf_mat4 got[] = {xf_mat4_rotation(q), xf_mat4_rotation(xf_quat_from_mat4(&want)),
                                   euler_matrix(xf_quat_to_euler(q, order), order)};
            for (size_t k = 0; k < 3; k++) expect_near(&got[k], &want, 0);
            const xf_vec3 v = {0.1F, -1000, 7}, turned = xf_quat_rotate(q, v), by_matrix = apply(&want, v);
            expect_near(&turned, &by_matrix, 0);
        }
    }
}

Test(euler, round_trips_up_to_and_at_the_poles) {
    static const size_t second_axis[] = {1, 2, 0, 2, 0, 1};
    rng r = {test_seed()};
    for (int round = 0; round < 6 * ROUNDS; round++) {
        const xf_euler_order order = (xf_euler_order)(round % 6);
        const xf_vec3 v = random_vec3(&r, -179, 179);
        float degrees[] = {v.x, v.y, v.z};
        const uint32_t closeness = random_below(&r, 9);
        float *second = &degrees[second_axis[order]];
        *second = closeness == 0 ? *second * 0.45F : copysignf(90 - powf(10, 1 - (float)closeness), *second);

        const xf_euler angles = {{degrees[0]}, {degrees[1]}, {degrees[2]}};
        const xf_quat q = xf_quat_from_euler(angles.x, angles.y, angles.z, order);
        const xf_euler back = xf_quat_to_euler(scaled(q, any_length(&r)), order);
        const xf_mat4 want = euler_matrix(angles, order), got[] = {xf_mat4_rotation(q), euler_matrix(back, order)};
        expect_near(&got[0], &want, 6e-7);
        expect_near(&got[1], &want, 1e-6);
        if (closeness == 0) expect_values(&back, 1e-5, degrees[0], degrees[1], degrees[2]);
    }
}
