/* The matrix of a quaternion of any length, over x4 (four_lanes.h or four_vectors.h). */
#ifndef XF_KERNELS_ROTATION_H
#define XF_KERNELS_ROTATION_H

/* Value i of each is about axis i. With j and k the two axes after it, they are the entries in row i of column i, in
 * row k of column j and in row j of column k. */
typedef struct x4_rotation {
    x4 diagonal, plus, minus;
} x4_rotation;

XF_INLINE xv quat_norm(x4 q) { return x4_sum(x4_mul(q, q)); }

/* Returns the squared length of q, after dividing q by its largest component unless that square is within 2^-13 of 1.
 * There, and at the 1, 2 or 4 that the division leaves of quarter turns, a number times its reciprocal is exactly 1.
 * Zero becomes no rotation. An item that needs none of this keeps its bits, whatever its neighbours need. */
XF_INLINE xv quat_rescale(x4 *q) {
    const xv norm = quat_norm(*q), one = xv_set(1);
    const xm far_from_unit = xv_less(xv_set(0x1p-13F), xv_abs(xv_sub(norm, one)));
    if (XF_LIKELY(!xm_bits(far_from_unit))) return norm;

    const xv largest = xv_select(far_from_unit, x4_largest(x4_abs(*q)), one);
    const xm is_zero = xv_equal(largest, xv_set(0));
    const xv w = xv_select(is_zero, one, xv_set(-0.0F)); /* adding -0 changes nothing */
    *q = x4_with_w(*q, x4_add(*q, x4_fill(w)));
    *q = x4_div(*q, x4_fill(xv_select(is_zero, one, largest)));
    return quat_norm(*q);
}

/* The form 1 - ... keeps the axis of a turn about X, Y or Z at exactly 1. */
XF_INLINE x4_rotation rotation_of(x4 q) {
    const x4 twice = x4_fill(xv_div(xv_set(2), quat_rescale(&q)));
    const x4 j = x4_yzxw(q), k = x4_yzxw(j), along = x4_mul(j, k), around = x4_mul(q, X4_SPLAT(q, 3));
    return (x4_rotation){x4_sub(x4_fill(xv_set(1)), x4_mul(x4_add(x4_mul(j, j), x4_mul(k, k)), twice)),
                         x4_mul(x4_add(along, around), twice), x4_mul(x4_sub(along, around), twice)};
}

#endif
