/* Trigonometry in degrees, from operations that round alike everywhere. Results are within about 2e-12 relative, so
 * they round to the right float all but once in thousands. No result is -0. */
#ifndef XF_BASE_TRIG_H
#define XF_BASE_TRIG_H

#include "base/compiler.h"

#include <math.h>
#include <string.h>
#include <xform/types.h>

static constexpr double XFI_RADIANS_PER_DEGREE = 0.017453292519943295;
static constexpr double XFI_DEGREES_PER_RADIAN = 57.295779513082323;

static constexpr int XFI_SECTORS = 64;

/* The sine at each sector of a turn and a quarter, so that the cosines are there too. */
extern XF_HIDDEN const double xfi_sector_sines[XFI_SECTORS + XFI_SECTORS / 4];

/* Takes whole turns off. NaN for an angle that is not finite. */
XF_COLD double xfi_within_a_turn(double degrees);

/* Exact at multiples of 90, and of equal magnitude at odd multiples of 45, which is what makes the quaternion of a
 * quarter turn exact. NaN for an angle that is not finite. */
XF_INLINE void xfi_sincos_degrees(double degrees, double *sine, double *cosine) {
    if (XF_UNLIKELY(fabs(degrees) > 0x1p40)) degrees = xfi_within_a_turn(degrees);
    /* Adding 1.5 * 2^52 rounds to a whole number and leaves it in the low bits. The rest is exact. */
    const double shifted = degrees * (XFI_SECTORS / 360.0) + 0x1.8p52;
    const double x = degrees - (shifted - 0x1.8p52) * (360.0 / XFI_SECTORS), x2 = x * x;
    uint64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    const double *sector = xfi_sector_sines + bits % XFI_SECTORS;

    /* Fitted over half a sector either way, to 1e-13 and 8e-13. */
    const double s = x * (XFI_RADIANS_PER_DEGREE + x2 * (-8.860961530641963e-07 + x2 * 1.3494938477743799e-11));
    const double c = 1 + x2 * (-0.00015230870883570477 + x2 * 3.8658916007935126e-09);
    *sine = sector[0] * c + sector[XFI_SECTORS / 4] * s;
    *cosine = sector[XFI_SECTORS / 4] * c - sector[0] * s;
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

/* A skew's tangent. At 90 degrees it is what a browser gets from the double nearest to pi / 2: huge, but not the
 * infinity that would turn every later product into NaN. Most things have no skew. */
XF_INLINE double xfi_slope(xf_angle skew) {
    if (skew.degrees == 0) return 0;
    const double tangent = xfi_tan(skew);
    return isinf(tangent) ? copysign(1.633123935319537e16, tangent) : tangent;
}

/* The angle from +X to (x, y), in [-180, 180] degrees and exact at multiples of 45. Signs of zeros are ignored, and
 * (0, 0) gives 0. */
double xfi_atan2_degrees(double y, double x);

#endif
