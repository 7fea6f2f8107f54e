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

    /* Four times each product of two components: (xx, yy, zz, ww), (yz, xz, xy) and (wx, wy, wz). The squares add up to
     * 4, so one of them is large enough for the quaternion times that component to be accurate. */
    const quad sums = xv_add(ahead, behind), by_w = xv_sub(ahead, behind);
    const uint32_t large = xm_bits(xv_less(xv_set(0.999F), squares));
    quad q, length = xv_sqrt(xv_abs(squares));
    if (large & 8) {
        const quad zw = XV_SHUFFLE(by_w, squares, 2, 2, 3, 3);
        q = XV_SHUFFLE(by_w, zw, 0, 1, 0, 2);
        length = XQ_SPLAT(length, 3);
    } else if (large & 4) {
        const quad zw = XV_SHUFFLE(squares, by_w, 2, 2, 2, 2);
        q = XV_SHUFFLE(sums, zw, 1, 0, 0, 2);
        length = XQ_SPLAT(length, 2);
    } else if (large & 2) {
        const quad xy = XV_SHUFFLE(sums, squares, 2, 2, 1, 1), zw = XV_SHUFFLE(sums, by_w, 0, 0, 1, 1);
        q = XV_SHUFFLE(xy, zw, 0, 2, 0, 2);
        length = XQ_SPLAT(length, 1);
    } else {
        const quad xy = XV_SHUFFLE(squares, sums, 0, 0, 2, 2), zw = XV_SHUFFLE(sums, by_w, 1, 1, 0, 0);
        q = XV_SHUFFLE(xy, zw, 0, 2, 0, 2);
        length = XQ_SPLAT(length, 0);
    }
    const quad half = quad_flip(xv_set(0.5F), xv_less(XQ_SPLAT(q, 3), xv_set(0)));
    return xv_div(xv_add(xv_mul(q, half), xv_set(0)), length); /* adding zero turns -0 into 0 */
}

XF_INLINE bool plain_rotation_and_scale(quad *rotation, quad *scale, const xf_mat4 *m) {
    /* Lane k of each row belongs to axis k, and the last repeats z. */
    quad rows[4] = {column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), column_quad(m, 2)}, next[3];
    xv_transpose(rows);
    const quad squares = sum_of_products(rows, rows), lengths = xv_sqrt(squares);
    if (!quad_all(xv_less(xv_abs(xv_sub(squares, xv_set(1))), xv_set(0x1p-21F)))) { /* a rotation need not wait */
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) rows[k] = xv_div(rows[k], lengths);
    }
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) next[k] = XV_SWIZZLE(rows[k], 1, 2, 0, 0);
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
