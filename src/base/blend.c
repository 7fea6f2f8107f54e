#include "base/blend.h"

#include "base/trig.h"

XF_INLINE double dot(const double a[4], const double b[4]) {
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

void xfi_slerp(double out[4], const double a[4], const double b[4], double t) {
    /* The step to b, less its part along a. Starting from the step keeps a tiny angle, or none, exact. */
    const double along = dot(a, b), side = along < 0 ? -1 : 1;
    double across[4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) across[k] = side * b[k] - a[k];
    const double back = dot(across, a);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) across[k] -= back * a[k];

    const double length = sqrt(dot(across, across));
    double sine, cosine;
    xfi_sincos_degrees(t * xfi_atan2_degrees(length, fabs(along)), &sine, &cosine);
    const double share = length == 0 ? 0 : sine / length;
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) out[k] = cosine * a[k] + share * across[k];
}

/* Zero is no rotation. */
XF_INLINE void normalize(double q[4]) {
    const double length = sqrt(dot(q, q));
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) q[k] = length == 0 ? k == 3 : q[k] / length;
}

/* Normalising would move the last bits of a rotation that must stay still. */
XF_INLINE bool is_same_unit_rotation(const double a[4], const double b[4]) {
    const double side = dot(a, b) < 0 ? -1 : 1;
    return a[0] == side * b[0] && a[1] == side * b[1] && a[2] == side * b[2] && a[3] == side * b[3] &&
           fabs(dot(a, a) - 1) < 0x1p-21;
}

xf_quat xfi_precise_blend(xf_quat a, xf_quat b, float t, bool spherical) {
    double from[4] = {a.x, a.y, a.z, a.w}, to[4] = {b.x, b.y, b.z, b.w}, q[4];
    if (spherical && isfinite(t) && is_same_unit_rotation(from, to)) return a;
    normalize(from);
    normalize(to);
    if (spherical) {
        xfi_slerp(q, from, to, t);
    } else {
        const double side = dot(from, to) < 0 ? -1 : 1;
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) q[k] = from[k] + t * (side * to[k] - from[k]);
    }
    normalize(q);
    return (xf_quat){(float)q[0], (float)q[1], (float)q[2], (float)q[3]};
}
