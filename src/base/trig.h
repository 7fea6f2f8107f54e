/* Trigonometry in degrees, from operations that round alike everywhere. Results are within about 1e-11 relative, so
 * they round to the right float all but once in thousands. No result is -0. */
#ifndef XF_BASE_TRIG_H
#define XF_BASE_TRIG_H

#include "base/compiler.h"

#include <math.h>
#include <xform/types.h>

#define XFI_RADIANS_PER_DEGREE 0.017453292519943295
#define XFI_DEGREES_PER_RADIAN 57.295779513082323

/* Exact at multiples of 90, and of equal magnitude at odd multiples of 45, which is what makes the quaternion of a
 * quarter turn exact. NaN for an angle that is not finite. */
XF_INLINE void xfi_sincos_degrees(double degrees, double *sine, double *cosine) {
    if (XF_UNLIKELY(!(fabs(degrees) < 0x1p36))) {
        if (!isfinite(degrees)) {
            *sine = *cosine = NAN;
            return;
        }
        degrees = fmod(degrees, 360);
    }
    /* Adding 1.5 * 2^52 rounds to a whole number. The rest is exact, and within 45 degrees. */
    const double quarters = (degrees * (1.0 / 90) + 0x1.8p52) - 0x1.8p52;
    const double rest = degrees - 90 * quarters;

    const double x = rest * XFI_RADIANS_PER_DEGREE, x2 = x * x, x4 = x2 * x2;
    double s =
        x +
        x * x2 * ((-1.0 / 6 + x2 * (1.0 / 120)) + x4 * ((-1.0 / 5040 + x2 * (1.0 / 362880)) - x4 * (1.0 / 39916800)));
    const double c = (1 - 0.5 * x2) + x4 * ((1.0 / 24 - x2 * (1.0 / 720)) +
                                            x4 * ((1.0 / 40320 - x2 * (1.0 / 3628800)) + x4 * (1.0 / 479001600)));
    if (XF_UNLIKELY(fabs(rest) == 45)) s = copysign(c, rest);

    /* Turning by a table costs less than a branch on the quadrant, which callers' angles do not predict. */
    static const double quarter_sine[5] = {0, 1, 0, -1, 0};
    const double *turn = quarter_sine + ((uint32_t)(int32_t)quarters & 3);
    *sine = s * turn[1] + c * turn[0];
    *cosine = c * turn[1] - s * turn[0];
}

XF_INLINE void xfi_sincos(xf_angle angle, double *sine, double *cosine) {
    xfi_sincos_degrees(angle.degrees, sine, cosine);
}

/* The unit vector at an angle from +X: (cosine, sine). */
XF_INLINE xf_vec2 xfi_direction(xf_angle angle) {
    double sine, cosine;
    xfi_sincos(angle, &sine, &cosine);
    return (xf_vec2){(float)cosine, (float)sine};
}

/* Exactly 0 or +-1 at multiples of 45 degrees, but infinite at odd multiples of 90. */
double xfi_tan(xf_angle angle);

/* The angle from +X to (x, y), in [-180, 180] degrees and exact at multiples of 45. Signs of zeros are ignored, and
 * (0, 0) gives 0. */
double xfi_atan2_degrees(double y, double x);

#endif
