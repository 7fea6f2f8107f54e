/* Vectors and quaternions in double. A product of two floats is exact there, and one of six cannot overflow, so code
 * that starts from floats needs no rescaling and no epsilon. */
#ifndef XF_MATH_WIDE_H
#define XF_MATH_WIDE_H

#include "math/lanes.h"

#include <math.h>
#include <xform/types.h>

typedef struct dvec3 {
    double x, y, z;
} dvec3;

typedef struct dquat {
    double x, y, z, w;
} dquat;

/* The columns of a 3x3 matrix. */
typedef struct dbasis {
    dvec3 x, y, z;
} dbasis;

XF_INLINE dvec3 dvec3_of(xf_vec3 v) {
    const pair xy = pair_of(quad_of_xy(v));
    return (dvec3){pair_x(xy), pair_y(xy), v.z};
}

XF_INLINE quad round_two(double x, double y) { return pair_round(pair_set(x, y)); }
XF_INLINE quad dvec3_to_quad(dvec3 v, double w) { return quad_low_halves(round_two(v.x, v.y), round_two(v.z, w)); }
XF_INLINE xf_vec3 dvec3_round(dvec3 v) { return vec3_join(round_two(v.x, v.y), (float)v.z); }
XF_INLINE dvec3 dvec3_add(dvec3 a, dvec3 b) { return (dvec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
XF_INLINE dvec3 dvec3_sub(dvec3 a, dvec3 b) { return (dvec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
XF_INLINE dvec3 dvec3_scale(dvec3 v, double factor) { return (dvec3){v.x * factor, v.y * factor, v.z * factor}; }
XF_INLINE dvec3 dvec3_negate(dvec3 v) { return (dvec3){0 - v.x, 0 - v.y, 0 - v.z}; }
XF_INLINE double dvec3_dot(dvec3 a, dvec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
XF_INLINE double dvec3_length2(dvec3 v) { return dvec3_dot(v, v); }
XF_INLINE dvec3 dvec3_unit(dvec3 v) { return dvec3_scale(v, 1 / sqrt(dvec3_length2(v))); }
XF_INLINE bool dvec3_is_zero(dvec3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }

XF_INLINE dvec3 dvec3_cross(dvec3 a, dvec3 b) {
    return (dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Exactly a at 0 and b at 1. */
XF_INLINE double lerp(double a, double b, double t) { return a * (1 - t) + b * t; }

XF_INLINE dvec3 dvec3_lerp(dvec3 a, dvec3 b, double t) {
    return (dvec3){lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.z, b.z, t)};
}

/* The unit vector perpendicular to v that is nearest to a coordinate axis; if v lies along that axis, the next one. */
XF_INLINE dvec3 dvec3_perpendicular(dvec3 v, dvec3 axis) {
    if (dvec3_is_zero(v)) return axis;
    const dvec3 normal = dvec3_cross(axis, v);
    return dvec3_is_zero(normal) ? (dvec3){axis.z, axis.x, axis.y} : dvec3_unit(dvec3_cross(v, normal));
}

XF_INLINE dvec3 column_of(const xf_mat4 *m, size_t column) {
    return (dvec3){m->m[4 * column], m->m[4 * column + 1], m->m[4 * column + 2]};
}

XF_INLINE dvec3 row_of(const xf_mat4 *m, size_t row) { return (dvec3){m->m[row], m->m[4 + row], m->m[8 + row]}; }

XF_INLINE dbasis dbasis_of(const xf_mat4 *m) { return (dbasis){column_of(m, 0), column_of(m, 1), column_of(m, 2)}; }

XF_INLINE dvec3 dbasis_apply(const dbasis *b, dvec3 v) {
    return dvec3_add(dvec3_add(dvec3_scale(b->x, v.x), dvec3_scale(b->y, v.y)), dvec3_scale(b->z, v.z));
}

/* The last row is (row, w). */
XF_INLINE xf_mat4 mat4_round(const dbasis *b, dvec3 translation, dvec3 row, double w) {
    return mat4_of_columns(dvec3_to_quad(b->x, row.x), dvec3_to_quad(b->y, row.y), dvec3_to_quad(b->z, row.z),
                           dvec3_to_quad(translation, w));
}

XF_INLINE double dquat_dot(dquat a, dquat b) { return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w); }
XF_INLINE dquat dquat_scale(dquat q, double factor) {
    return (dquat){q.x * factor, q.y * factor, q.z * factor, q.w * factor};
}
XF_INLINE dquat dquat_unit(dquat q) { return dquat_scale(q, 1 / sqrt(dquat_dot(q, q))); }
XF_INLINE xf_quat dquat_round(dquat q) { return quat_join(round_two(q.x, q.y), round_two(q.z, q.w)); }

/* Never zero, because zero is no rotation. */
XF_INLINE dquat dquat_of(xf_quat q) {
    const quad v = quad_of_quat(q);
    const pair xy = pair_of(v), zw = pair_of(quad_high_half(v));
    const dquat wide = {pair_x(xy), pair_y(xy), pair_x(zw), pair_y(zw)};
    return XF_LIKELY(dquat_dot(wide, wide) != 0) ? wide : (dquat){0, 0, 0, 1};
}

/* The rotation's matrix times the squared length of q. In this form the zeros of a quarter turn cancel exactly. */
XF_INLINE dbasis dquat_scaled_basis(dquat q) {
    const double xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z, ww = q.w * q.w;
    const double x2 = q.x + q.x, y2 = q.y + q.y, w2 = q.w + q.w;
    const double xy = x2 * q.y, xz = x2 * q.z, yz = y2 * q.z, wx = w2 * q.x, wy = w2 * q.y, wz = w2 * q.z;
    return (dbasis){{(ww - zz) + (xx - yy), xy + wz, xz - wy},
                    {xy - wz, (ww - zz) - (xx - yy), yz + wx},
                    {xz + wy, yz - wx, (ww + zz) - (xx + yy)}};
}

/* The unit quaternion, with w >= 0, of orthonormal right-handed axes. */
XF_INLINE dquat dquat_from_basis(const dbasis *b) {
    /* Row k is the quaternion times four times its component k. The one with the largest diagonal is accurate. */
    const double xy = b->x.y + b->y.x, xz = b->z.x + b->x.z, yz = b->y.z + b->z.y;
    const double wx = b->y.z - b->z.y, wy = b->z.x - b->x.z, wz = b->x.y - b->y.x;
    const dquat rows[4] = {{(1 - b->z.z) + (b->x.x - b->y.y), xy, xz, wx},
                           {xy, (1 - b->z.z) - (b->x.x - b->y.y), yz, wy},
                           {xz, yz, (1 + b->z.z) - (b->x.x + b->y.y), wz},
                           {wx, wy, wz, (1 + b->z.z) + (b->x.x + b->y.y)}};
    const size_t of_x_and_y = b->x.x < b->y.y, of_z_and_w = 2 + (size_t)(b->x.x + b->y.y >= 0);
    const dquat q = rows[b->z.z < 0 ? of_x_and_y : of_z_and_w];
    return dquat_scale(q, copysign(1, q.w + 0.0) / sqrt(dquat_dot(q, q)));
}

#endif
