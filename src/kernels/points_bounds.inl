/* Bounds of points, as the least coordinates and the greatest. The sign of a zero is left to the entry points. */
#include "kernels/extremes.h"

XF_INLINE void store_extremes(xf_vec4 out[2], extremes e) {
    xq_store_quads((float *)out, xq_least_quad(e.least), 1);
    xq_store_quads((float *)(out + 1), xq_greatest_quad(e.greatest), 1);
}

/* Packed points need no shuffles: over a run of whole vectors, each lane always meets the same coordinate. */
XF_INLINE extremes packed_extremes(const float *points, size_t count, size_t floats) {
    enum { WIDTH = 4 * XQ_QUADS, VECTORS = 3 };
    const size_t run = (size_t)VECTORS * WIDTH / floats;
    if (count < run) return strided_extremes((const unsigned char *)points, floats * sizeof *points, count, floats);

    extremes e[VECTORS];
    XF_UNROLL
    for (size_t k = 0; k < VECTORS; k++) { /* the last run, which may overlap the one before */
        const xq v = xq_load(points + floats * (count - run) + WIDTH * k);
        e[k] = widened(no_extremes(), v, v);
    }
    for (size_t i = 0; i + run < count; i += run) {
        XF_UNROLL
        for (size_t k = 0; k < VECTORS; k++) {
            const xq v = xq_load(points + floats * i + WIDTH * k);
            e[k] = widened(e[k], v, v);
        }
    }

    float least[VECTORS * WIDTH], greatest[VECTORS * WIDTH];
    XF_UNROLL
    for (size_t k = 0; k < VECTORS; k++) {
        xq_store(least + WIDTH * k, e[k].least);
        xq_store(greatest + WIDTH * k, e[k].greatest);
    }
    const size_t stride = floats * sizeof *points;
    return (extremes){strided_extremes((const unsigned char *)least, stride, run, floats).least,
                      strided_extremes((const unsigned char *)greatest, stride, run, floats).greatest};
}

static void points2_bounds(xf_vec4 out[2], const xf_vec2 *points, size_t count) {
    store_extremes(out, packed_extremes((const float *)points, count, 2));
}

static void points3_bounds(xf_vec4 out[2], const xf_vec3 *points, size_t count) {
    store_extremes(out, packed_extremes((const float *)points, count, 3));
}

static void points3_bounds_strided(xf_vec4 out[2], const unsigned char *points, size_t stride, size_t count) {
    store_extremes(out, strided_extremes(points, stride, count, 3));
}
