/* The least and greatest coordinates of points, one point in each quad. A new value is always the first operand of min
 * and max, which then pass over a NaN. */
#ifndef XF_KERNELS_EXTREMES_H
#define XF_KERNELS_EXTREMES_H

#include <math.h>

typedef struct extremes {
    xq least, greatest;
} extremes;

XF_INLINE extremes no_extremes(void) { return (extremes){xq_set(INFINITY), xq_set(-INFINITY)}; }

XF_INLINE extremes widened(extremes e, xq least, xq greatest) {
    return (extremes){xq_min(least, e.least), xq_max(greatest, e.greatest)};
}

XF_INLINE extremes strided_extremes(const unsigned char *points, size_t stride, size_t count, size_t floats) {
    extremes e = no_extremes(), other = e; /* a single chain would wait for each comparison */
    for (; count >= 2 * (size_t)XQ_QUADS; count -= 2 * (size_t)XQ_QUADS, points += stride * 2 * XQ_QUADS) {
        if (XQ_QUADS > 2) prefetch_strided(points, stride, 2 * (size_t)XQ_QUADS, count);
        const xq v = xq_load_short(points, stride, floats, XQ_QUADS);
        const xq next = xq_load_short(points + stride * XQ_QUADS, stride, floats, XQ_QUADS);
        e = widened(e, v, v);
        other = widened(other, next, next);
    }
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, {
        const xq v = xq_load_short(points + stride * i, stride, floats, n);
        e = widened(e, v, v);
    });
    return widened(e, other.least, other.greatest);
}

#endif
