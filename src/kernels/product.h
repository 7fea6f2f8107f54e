/* A matrix times columns, one column in each quad. */
#ifndef XF_KERNELS_PRODUCT_H
#define XF_KERNELS_PRODUCT_H

#include <xform/types.h>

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

/* Each column of b is read before its own is stored, so out may be b. */
XF_INLINE void mat4_product_with(xf_mat4 *out, const xq_mat4 *a, const xf_mat4 *b) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k += XQ_QUADS) xq_store(out->m + 4 * k, xq_transform(a, xq_load(b->m + 4 * k)));
}

XF_INLINE void mat4_product(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b) {
    const xq_mat4 left = xq_load_mat4(a);
    mat4_product_with(out, &left, b);
}

#endif
