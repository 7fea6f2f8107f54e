/* Rotations and TRS records to matrices, one item in each lane. */
#ifndef XF_KERNELS_TRS_H
#define XF_KERNELS_TRS_H

enum { TRS_TRANSLATION = 0, TRS_ROTATION = 3, TRS_SCALE = 7, TRS_FLOATS = 10 }; /* the fields of xf_trs */

XF_INLINE xv quat_norm(const xv q[4]) {
    return xv_add(xv_add(xv_mul(q[0], q[0]), xv_mul(q[1], q[1])), xv_add(xv_mul(q[2], q[2]), xv_mul(q[3], q[3])));
}

/* Brings q to a length whose square float can hold, by a power of two, and returns that square. Zero becomes no
 * rotation. A lane that needs none of this keeps its bits, whatever its neighbours need. */
XF_INLINE xv quat_rescale(xv q[4]) {
    const xv norm = quat_norm(q), one = xv_set(1);
    const xm tiny = xv_less(norm, xv_set(0x1p-60F)), huge = xv_less(xv_set(0x1p60F), norm);
    if (XF_LIKELY(!xm_bits(xm_or(tiny, huge)))) return norm;

    const xv factor = xv_select(tiny, xv_set(0x1p90F), xv_select(huge, xv_set(0x1p-80F), one));
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) q[k] = xv_mul(q[k], factor);
    q[3] = xv_select(xv_equal(quat_norm(q), xv_set(0)), one, q[3]);
    return quat_norm(q);
}

/* Sets the upper 3x3 of m, which is column-major with columns four apart. Dividing by the norm last makes quarter turns
 * exact, and the form 1 - ... keeps the axis of a turn about X, Y or Z at exactly 1. */
XF_INLINE void rotation_entries(xv m[16], const xv rotation[4]) {
    xv q[4] = {rotation[0], rotation[1], rotation[2], rotation[3]};
    const xv twice = xv_div(xv_set(2), quat_rescale(q));
    XF_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        const xv along = xv_mul(q[j], q[k]), around = xv_mul(q[i], q[3]);
        m[5 * i] = xv_sub(xv_set(1), xv_mul(xv_add(xv_mul(q[j], q[j]), xv_mul(q[k], q[k])), twice));
        m[4 * j + k] = xv_mul(xv_add(along, around), twice);
        m[4 * k + j] = xv_mul(xv_sub(along, around), twice);
    }
}

XF_INLINE void trs_entries(xv m[16], const xv trs[TRS_FLOATS]) {
    rotation_entries(m, trs + TRS_ROTATION);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        XF_UNROLL
        for (size_t r = 0; r < 3; r++) m[4 * k + r] = xv_mul(m[4 * k + r], trs[TRS_SCALE + k]);
        m[4 * k + 3] = xv_set(0);
        m[12 + k] = trs[TRS_TRANSLATION + k];
    }
    m[15] = xv_set(1);
}

XF_INLINE void trs_to_mat4_block(xf_mat4 *out, const xf_trs *trs, size_t n) {
    xv fields[TRS_FLOATS], m[16];
    xv_load_records(fields, (const float *)trs, TRS_FLOATS, n);
    trs_entries(m, fields);
    xv_store_records(out->m, m, 16, n);
}

#endif
