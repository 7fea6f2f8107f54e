/* All six orders are the order XYZ with the axes renamed. An odd renaming is a mirror, which negates the last angle and
 * the last component. */
#include "base/trig.h"
#include "math/wide.h"

#include <xform/quat.h>

typedef struct euler_axes {
    uint8_t first, second, last;
    double parity;
    double sign[3]; /* of the second term of x, y and z: the parity for the second axis, and else its opposite */
} euler_axes;

static constexpr int ORDER_COUNT = XF_EULER_ZYX + 1;

static const euler_axes AXES[ORDER_COUNT] = {
    [XF_EULER_XYZ] = {0, 1, 2, 1, {-1, 1, -1}}, [XF_EULER_XZY] = {0, 2, 1, -1, {1, 1, -1}},
    [XF_EULER_YXZ] = {1, 0, 2, -1, {-1, 1, 1}}, [XF_EULER_YZX] = {1, 2, 0, 1, {-1, -1, 1}},
    [XF_EULER_ZXY] = {2, 0, 1, 1, {1, -1, -1}}, [XF_EULER_ZYX] = {2, 1, 0, -1, {1, -1, 1}},
};

xf_quat xf_quat_from_euler(xf_angle x, xf_angle y, xf_angle z, xf_euler_order order) {
    if ((unsigned)order >= ORDER_COUNT) return xf_quat_identity();
    double sx, cx, sy, cy, sz, cz;
    xfi_sincos_degrees(0.5 * x.degrees, &sx, &cx);
    xfi_sincos_degrees(0.5 * y.degrees, &sy, &cy);
    xfi_sincos_degrees(0.5 * z.degrees, &sz, &cz);

    const double parity = AXES[order].parity, *sign = AXES[order].sign;
    const double cc = cy * cz, ss = sy * sz, sc = sy * cz, cs = cy * sz;
    return dquat_round((dquat){sx * cc + sign[0] * cx * ss, cx * sc + sign[1] * sx * cs, cx * cs + sign[2] * sx * sc,
                               cx * cc + parity * sx * ss});
}

typedef struct complex_number {
    double re, im;
} complex_number;

static double norm2(complex_number z) { return z.re * z.re + z.im * z.im; }

static double angle_of_product(complex_number a, complex_number b) {
    return xfi_atan2_degrees(a.re * b.im + a.im * b.re, a.re * b.re - a.im * b.im);
}

xf_euler xf_quat_to_euler(xf_quat rotation, xf_euler_order order) {
    if ((unsigned)order >= ORDER_COUNT) return (xf_euler){{0}, {0}, {0}};
    const euler_axes axes = AXES[order];
    const dquat q = dquat_of(rotation);
    if (XF_UNLIKELY(!isfinite(dquat_dot(q, q)))) return (xf_euler){{NAN}, {NAN}, {NAN}};
    const double v[3] = {q.x, q.y, q.z}, x = v[axes.first], y = v[axes.second], z = v[axes.last] * axes.parity;

    /* The arguments of these are (last + first) / 2 and (last - first) / 2. Each vanishes at one pole, and the other
     * then holds the whole turn, so nothing is lost on the way there. */
    const complex_number sum = {q.w - y, z + x}, difference = {q.w + y, z - x};
    const double pole = 0x1p-45; /* squared, what rounding a quaternion to float leaves of a vanished one */
    double first = 0, second, last;
    if (norm2(sum) <= pole * norm2(difference)) {
        second = 90;
        last = angle_of_product(difference, difference);
    } else if (norm2(difference) <= pole * norm2(sum)) {
        second = -90;
        last = angle_of_product(sum, sum);
    } else {
        first = angle_of_product(sum, (complex_number){difference.re, -difference.im});
        second = xfi_atan2_degrees(2 * (q.w * y - x * z), sqrt(norm2(sum) * norm2(difference)));
        last = angle_of_product(sum, difference);
    }

    float degrees[3];
    degrees[axes.first] = (float)first;
    degrees[axes.second] = (float)second;
    degrees[axes.last] = (float)(fabs(last) == 180 ? 180 : last * axes.parity + 0.0);
    return (xf_euler){{degrees[0]}, {degrees[1]}, {degrees[2]}};
}
