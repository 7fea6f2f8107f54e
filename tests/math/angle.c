#include "base/trig.h"
#include "expect.h"

#include <float.h>

static constexpr long double RADIANS_PER_DEGREE = 0.01745329251994329576923690768488612713L;

Test(angle, sine_and_cosine_at_every_magnitude) {
    rng r = {test_seed()};
    double worst = 0;
    for (int round = 0; round < 50 * ROUNDS; round++) {
        const float fraction = random_float(&r, -1, 1);
        const xf_angle angle = {ldexpf(fraction, round % 2 ? 10 : (int)random_below(&r, 250) - 122)};
        if (fmodf(angle.degrees, 90) == 0) continue;
        const long double x = remainderl(angle.degrees, 360) * RADIANS_PER_DEGREE;
        double sine, cosine;
        xfi_sincos(angle, &sine, &cosine);
        cr_assert(isfinite(sine + cosine));
        worst = fmax(worst, (double)fmaxl(fabsl(sine / sinl(x) - 1), fabsl(cosine / cosl(x) - 1)));
    }
    cr_assert_lt(worst, 1.1e-11, "%g", worst);
}

Test(angle, multiples_of_45_degrees_are_exact) {
    static const float sines[] = {0, 1, 0, -1, 0}, tangents[] = {0, 1, INFINITY, -1, 0, 1, -INFINITY, -1};
    for (int turns = -40000; turns <= 40000; turns += 1000) {
        for (int k = 0; k < 4; k++) {
            const xf_angle angle = deg(360.0 * turns + 90 * k);
            const float got[] = {xf_sin(angle), xf_cos(angle)};
            cr_assert_arr_eq(got, sines + k, sizeof got);
        }
        for (int k = 0; k < 8; k++) cr_assert_eq(xf_tan(deg(360.0 * turns + 45 * k)), tangents[k]);
    }
    cr_assert_eq(xf_sin(deg(30)), 0.5F);
    cr_assert_eq(xf_cos(deg(0x1p100 * 360)), 1);
}

Test(angle, atan2_in_every_octant) {
    rng r = {test_seed()};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        const xf_vec3 v = random_vec3(&r, -1, 1);
        const double x = v.x * pow(1e10, round % 2 ? v.z : 0);
        const double want = (double)(atan2l(v.y, x) / RADIANS_PER_DEGREE);
        cr_assert_leq(fabs(xfi_atan2_degrees(v.y, x) - want), 2e-13 * fabs(want), "(%g, %g)", x, v.y);
    }
    const xf_angle edges[] = {xf_atan2(0, 0),
                              xf_atan2(-0.0F, -1),
                              xf_atan2(-3, 0),
                              xf_atan2(FLT_MAX, -FLT_MAX),
                              xf_atan2(-INFINITY, INFINITY),
                              xf_atan2(1, INFINITY)};
    expect_values(&edges, 0, 0, 180, -90, 135, -45, 0);
}

Test(angle, radians_convert_both_ways) {
    const xf_angle angles[] = {xf_radians(PI / 2), xf_radians(-PI), xf_radians(4 * PI), xf_degrees(720)};
    expect_values(&angles, 0, 90, -180, 720, 720);
    cr_assert_eq(xf_angle_to_radians(deg(180)), PI);
}

Test(angle, what_is_not_finite_gives_nan) {
    cr_assert(isnan(xf_sin(deg(INFINITY))) && isnan(xf_cos(deg(NAN))) && isnan(xf_tan(deg(-INFINITY))));
    cr_assert(isnan(xf_atan2(NAN, 0).degrees) && isnan(xf_atan2(0, NAN).degrees));
}
