#include "base/trig.h"

#include <xform/angle.h>

xf_angle xf_degrees(float degrees) { return (xf_angle){degrees}; }

xf_angle xf_radians(double radians) { return (xf_angle){(float)(radians * XFI_DEGREES_PER_RADIAN)}; }

double xf_angle_to_radians(xf_angle angle) { return angle.degrees * XFI_RADIANS_PER_DEGREE; }

float xf_sin(xf_angle angle) { return xfi_direction(angle).y; }

float xf_cos(xf_angle angle) { return xfi_direction(angle).x; }

float xf_tan(xf_angle angle) { return (float)xfi_tan(angle); }

xf_angle xf_atan2(float y, float x) { return (xf_angle){(float)xfi_atan2_degrees(y, x)}; }
