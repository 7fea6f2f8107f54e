/* A matrix times columns, one column in each quad. */
#ifndef XF_KERNELS_PRODUCT_H
#define XF_KERNELS_PRODUCT_H

#include "base/mat4.h"

typedef struct xq_mat4 {
    xq column[4]; /* each repeated in every quad */
} xq_mat4;

XF_INLINE xq_mat4 xq_load_mat4(const xf_mat4 *m) {
    return (xq_mat4){
        {xq_load_repeated(m->m), xq_load_repeated(m->m + 4), xq_load_repeated(m->m + 8), xq_load_repeated(m->m + 12)}};
}

/* m times (v.x, v.y, v.z, w), given m's last column times w. The sum is taken in pairs, which shortens the wait from
 * a parent's matrix to its child's. */
XF_INLINE xq xq_transform_with(const xq_mat4 *m, xq v, xq last) {
    const xq xy = xq_add(xq_mul(m->column[0], XQ_SPLAT(v, 0)), xq_mul(m->column[1], XQ_SPLAT(v, 1)));
    return xq_add(xy, xq_add(xq_mul(m->column[2], XQ_SPLAT(v, 2)), last));
}

XF_INLINE xq xq_transform(const xq_mat4 *m, xq v) {
    return xq_transform_with(m, v, xq_mul(m->column[3], XQ_SPLAT(v, 3)));
}

/* Whether the last row is (+0, +0, +0, 1). */
XF_INLINE bool has_unit_last_row(const xf_mat4 *m) {
    return !(mat4_bits(m, 3) | mat4_bits(m, 7) | mat4_bits(m, 11) | (mat4_bits(m, 15) ^ 0x3F800000U));
}

/* All of a is read before the first store, and each column of b before its own, so out may be either. Where a vector
 * holds one column, an affine b has terms in common among them: the same bits then take a sixth less work. */
XF_INLINE void mat4_product(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b) {
    const xq_mat4 left = xq_load_mat4(a);
    if (XQ_QUADS == 1 && XF_LIKELY(has_unit_last_row(b))) {
        const xq none = xq_mul(left.column[3], xq_set(0));
        XF_UNROLL
        for (size_t k = 0; k < 4; k++)
            xq_store(out->m + 4 * k, xq_transform_with(&left, xq_load(b->m + 4 * k), k < 3 ? none : left.column[3]));
        return;
    }
    XF_UNROLL
    for (size_t k = 0; k < 4; k += XQ_QUADS) xq_store(out->m + 4 * k, xq_transform(&left, xq_load(b->m + 4 * k)));
}

#if !XQ_FREE_SPLATS
/* The same sums with two shuffles for each vector in place of four, once the matrix has been rearranged. Each lane adds
 * the two terms whose coordinates lie in its own half of the quad, for its own row and for the row two lanes away. */
XF_INLINE xq_mat4 xq_load_folded(const xf_mat4 *matrix) {
    const xq_mat4 m = xq_load_mat4(matrix);
    const xq *c = m.column;
    const xq own_even = XV_SHUFFLE(c[0], c[2], 0, 1, 2, 3), own_odd = XV_SHUFFLE(c[1], c[3], 0, 1, 2, 3);
    const xq far_even = XV_SHUFFLE(c[0], c[2], 2, 3, 0, 1), far_odd = XV_SHUFFLE(c[1], c[3], 2, 3, 0, 1);
    return (xq_mat4){{xq_alternate(own_even, own_odd), xq_alternate(own_odd, own_even), xq_alternate(far_even, far_odd),
                      xq_alternate(far_odd, far_even)}};
}

XF_INLINE xq xq_transform_folded(const xq_mat4 *m, xq v) {
    v = xq_held(v);
    const xq swapped = XQ_SWIZZLE(v, 1, 0, 3, 2), own = xq_add(xq_mul(m->column[0], v), xq_mul(m->column[1], swapped));
    const xq across = xq_add(xq_mul(m->column[2], v), xq_mul(m->column[3], swapped));
    return xq_add(own, XQ_SWIZZLE(across, 2, 3, 0, 1));
}
#else
XF_INLINE xq_mat4 xq_load_folded(const xf_mat4 *m) { return xq_load_mat4(m); }
XF_INLINE xq xq_transform_folded(const xq_mat4 *m, xq v) { return xq_transform(m, v); }
#endif

#endif
