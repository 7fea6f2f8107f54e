/* Bounds of points, as the least coordinates and the greatest. The sign of a zero is left to the entry points. */
#include "kernels/extremes.h"

XF_INLINE void store_extremes(xf_vec4 out[2], extremes e) {
    xq_store_quads((float *)out, xq_least_quad(e.least), 1);
    xq_store_quads((float *)(out + 1), xq_greatest_quad(e.greatest), 1);
}

XF_INLINE xq extreme_of(xq a, xq b, bool greatest) { return greatest ? xq_max(a, b) : xq_min(a, b); }

/* From three vectors of packed points to one point in each quad. */
XF_INLINE xq fold_run(const xq run[3], size_t floats, bool greatest) {
    if (floats == 2) {
        const xq pairs = extreme_of(extreme_of(run[0], run[1], greatest), run[2], greatest);
        return extreme_of(pairs, XQ_SWIZZLE(pairs, 2, 3, 0, 1), greatest);
    }
    float packed[12 * XQ_QUADS];
    xq v[3]; /* (x, y, z, x), (y, z, x, y) and (z, x, y, z) */
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xq_store(packed + k * 4 * XQ_QUADS, run[k]);
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        v[k] = xq_load_short((const unsigned char *)(packed + 4 * k), 12 * sizeof(float), 4, XQ_QUADS);
    const xq second = XQ_SHUFFLE(v[0], v[1], 3, 3, 0, 1), third = XQ_SHUFFLE(v[1], v[2], 2, 3, 0, 0);
    return extreme_of(extreme_of(v[0], XQ_SWIZZLE(second, 0, 2, 3, 3), greatest),
                      extreme_of(third, XQ_SWIZZLE(v[2], 1, 2, 3, 3), greatest), greatest);
}

/* Packed points need no shuffles: over a run of whole vectors, each lane always meets the same coordinate. */
XF_INLINE extremes packed_extremes(const float *points, size_t count, size_t floats) {
    constexpr int WIDTH = 4 * XQ_QUADS;
    constexpr int VECTORS = 3;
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

    return (extremes){fold_run((const xq[]){e[0].least, e[1].least, e[2].least}, floats, false),
                      fold_run((const xq[]){e[0].greatest, e[1].greatest, e[2].greatest}, floats, true)};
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
