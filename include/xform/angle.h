/** @file
 *  Angles, and trigonometry that gives the same bits everywhere. An angle is held in degrees, so whole turns come off
 *  it exactly, however large it is. */
#ifndef XFORM_ANGLE_H
#define XFORM_ANGLE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes an angle from degrees. */
XF_API xf_angle xf_degrees(float degrees);

/** Makes an angle from radians, rounded to the nearest float of degrees. The double nearest to pi / 2 gives exactly
 *  90. Whole turns are kept. */
XF_API xf_angle xf_radians(double radians);

/** Returns the angle in radians. */
XF_API double xf_angle_to_radians(xf_angle angle);

/** Returns the sine: exactly 0 or +-1 at multiples of 90 degrees. */
XF_API float xf_sin(xf_angle angle);

/** Returns the cosine: exactly 0 or +-1 at multiples of 90 degrees. */
XF_API float xf_cos(xf_angle angle);

/** Returns the tangent: exactly 0 or +-1 at multiples of 45 degrees, but infinite at odd multiples of 90. */
XF_API float xf_tan(xf_angle angle);

/** Returns the angle from +X to (x, y), in [-180, 180] degrees. The sign of a zero is ignored, and (0, 0) gives 0. */
XF_API xf_angle xf_atan2(float y, float x);

#ifdef __cplusplus
}
#endif
#endif
