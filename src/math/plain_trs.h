/* Takes a matrix apart in float, where that loses nothing: its axes are perpendicular, right-handed and of moderate
 * length. Both functions return false for any other, and write nothing. */
#ifndef XF_MATH_PLAIN_TRS_H
#define XF_MATH_PLAIN_TRS_H

#include "math/lanes.h"

/* The unit quaternion, with w >= 0, of the rotation with these rows. It is dquat_from_basis() four lanes at a time. */
XF_INLINE quad quat_of_rows(const quad r[3]) {
    const quad by_x = quad_flip(XQ_SPLAT(r[0], 0), quad_set(1, -1, -1, 1)),
               by_y = quad_flip(XQ_SPLAT(r[1], 1), quad_set(-1, 1, -1, 1));
    const quad by_z = quad_flip(XQ_SPLAT(r[2], 2), quad_set(-1, -1, 1, 1));
    const quad squares = xv_add(xv_add(xv_set(1), by_z), xv_add(by_x, by_y));
    const quad mixed = XV_SHUFFLE(r[2], r[0], 1, 0, 2, 1), ahead = XV_SHUFFLE(mixed, r[1], 0, 2, 0, 0),
               turned = XV_SHUFFLE(mixed, r[1], 1, 3, 2, 2);
    const quad behind = XV_SWIZZLE(turned, 2, 0, 1, 3);

    /* Four times each product of two components. The squares add up to 4, so one of them is large enough. */
    enum { XX, YY, ZZ, WW, YZ, XZ, XY, WX = 8, WY, WZ };
    static const uint8_t times_component[4][4] = {
        {XX, XY, XZ, WX}, {XY, YY, YZ, WY}, {XZ, YZ, ZZ, WZ}, {WX, WY, WZ, WW}};
    float products[12];
    quad_store(products + XX, squares);
    quad_store(products + YZ, xv_add(ahead, behind));
    quad_store(products + WX, xv_sub(ahead, behind));
    const uint8_t *at = times_component[xf_highest_bit(xm_bits(xv_less(xv_set(0.999F), squares)))];
    const quad q = quad_set(products[at[0]], products[at[1]], products[at[2]], products[at[3]]);

    const quad length = xv_sqrt(quad_sum(xv_mul(q, q))), zero = xv_set(0);
    return xv_add(xv_div(q, quad_flip(length, xv_less(XQ_SPLAT(q, 3), zero))), zero); /* turns -0 into 0 */
}

XF_INLINE quad sum_of_products(const quad a[3], const quad b[3]) {
    return xv_add(xv_add(xv_mul(a[0], b[0]), xv_mul(a[1], b[1])), xv_mul(a[2], b[2]));
}

XF_INLINE bool plain_rotation_and_scale(quad *rotation, quad *scale, const xf_mat4 *m) {
    /* Lane k of each row belongs to axis k, and the last repeats z. */
    quad rows[4] = {column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), column_quad(m, 2)}, next[3];
    xv_transpose(rows);
    const quad squares = sum_of_products(rows, rows), lengths = xv_sqrt(squares);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        rows[k] = xv_div(rows[k], lengths);
        next[k] = XV_SWIZZLE(rows[k], 1, 2, 0, 0);
    }
    /* An axis too long to square has become zero, and so the determinant is no longer 1. */
    const quad determinant = quad_sum(quad_xyz0(xv_mul(quad_cross(rows[0], rows[1]), rows[2])));
    const xm perpendicular = xv_less(xv_abs(sum_of_products(rows, next)), xv_set(0x1p-21F));
    if (!quad_all(
            xm_and(perpendicular, xm_and(xv_less(xv_set(0x1p-100F), squares), xv_less(xv_set(0.5F), determinant)))))
        return false;
    *rotation = quat_of_rows(rows);
    *scale = lengths;
    return true;
}

XF_INLINE bool plain_trs(xf_trs *out, const xf_mat4 *m) {
    const quad translation = column_quad(m, 3);
    const quad perspective = quad_or(quad_or(column_quad(m, 0), column_quad(m, 1)), column_quad(m, 2));
    quad rotation, scale;
    if (!(quad_x(XQ_SPLAT(perspective, 3)) == 0 && m->m[15] == 1 && quad_all(quad_is_finite(translation))))
        return false;
    if (!plain_rotation_and_scale(&rotation, &scale, m)) return false;
    *out = (xf_trs){quad_to_vec3(translation), quad_to_quat(rotation), quad_to_vec3(scale)};
    return true;
}

#endif
