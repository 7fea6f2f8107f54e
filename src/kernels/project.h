/* A point to window coordinates, over x4. */
#ifndef XF_KERNELS_PROJECT_H
#define XF_KERNELS_PROJECT_H

/* window = (m * point / w) * scale + offset */
typedef struct projector {
    x4 m[4], scale, offset;
} projector;

/* Returns whether the point is in front of the eye and lands somewhere finite. */
XF_INLINE xm project_point(x4 *window, const projector *p, xv x, xv y, xv z) {
    const x4 xy = x4_add(x4_mul(p->m[0], x4_fill(x)), x4_mul(p->m[1], x4_fill(y)));
    const x4 clip = x4_add(xy, x4_add(x4_mul(p->m[2], x4_fill(z)), p->m[3]));
    const xv per_w = xv_div(xv_set(1), x4_first(X4_SPLAT(clip, 3)));
    *window = x4_add(x4_mul(x4_mul(clip, p->scale), x4_fill(per_w)), p->offset);
    const x4 zero_or_nan = x4_mul(x4_mul(x4_sub(*window, *window), X4_SPLAT(*window, 1)), X4_SPLAT(*window, 2));
    return xv_less(x4_first(zero_or_nan), per_w);
}

#endif
