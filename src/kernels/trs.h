/* Rotations and TRS records to matrices, one item in each lane. */
#ifndef XF_KERNELS_TRS_H
#define XF_KERNELS_TRS_H

#include "kernels/four_vectors.h"
#include "kernels/rotation.h"

enum { TRS_TRANSLATION = 0, TRS_ROTATION = 3, TRS_SCALE = 7, TRS_FLOATS = 10 }; /* the fields of xf_trs */

/* Sets the upper 3x3 of m, which is column-major with columns four apart. */
XF_INLINE void rotation_entries(xv m[16], const xv q[4]) {
    const x4_rotation r = rotation_of((x4){{q[0], q[1], q[2], q[3]}});
    XF_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        m[5 * i] = r.diagonal.v[i];
        m[4 * j + k] = r.plus.v[i];
        m[4 * k + j] = r.minus.v[i];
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

#endif
