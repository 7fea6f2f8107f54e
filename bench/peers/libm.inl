/* clang-format off */
EACH(sin, float, none, angle, none, out[i] = sinf(a[i].radians))
EACH(cos, float, none, angle, none, out[i] = cosf(a[i].radians))
EACH(tan, float, none, angle, none, out[i] = tanf(a[i].radians))
EACH(atan2, float, none, floats2, none, out[i] = atan2f(a[i][1], a[i][0]) * (float)(180 / M_PI))
