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
    const x4 w = X4_SPLAT(clip, 3);
    *window = x4_add(x4_mul(x4_div(clip, w), p->scale), p->offset);
    const x4 zero_or_nan = x4_mul(x4_mul(x4_sub(*window, *window), X4_SPLAT(*window, 1)), X4_SPLAT(*window, 2));
    return xv_less(x4_first(x4_mul(zero_or_nan, w)), x4_first(w));
}

#endif
