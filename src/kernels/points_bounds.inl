/* Bounds of points. A new value is always the first operand of min and max, which then pass over a NaN. */
#include <math.h>

typedef struct extremes {
    xq least, greatest;
} extremes;

XF_INLINE extremes no_extremes(void) { return (extremes){xq_set(INFINITY), xq_set(-INFINITY)}; }

XF_INLINE extremes widened(extremes e, xq least, xq greatest) {
    return (extremes){xq_min(least, e.least), xq_max(greatest, e.greatest)};
}

/* Which of two equal zeros wins depends on the order, and so on the backend; adding zero makes both positive. */
XF_INLINE void store_extremes(float *out, extremes e, size_t floats) {
    float least[4], greatest[4];
    xq_store_quads(least, xq_add(xq_least_quad(e.least), xq_set(0)), 1);
    xq_store_quads(greatest, xq_add(xq_greatest_quad(e.greatest), xq_set(0)), 1);
    memcpy(out, least, floats * sizeof *out);
    memcpy(out + floats, greatest, floats * sizeof *out);
}

XF_INLINE extremes strided_extremes(const unsigned char *points, size_t stride, size_t count, size_t floats) {
    enum { CHAINS = 4, RUN = CHAINS * XQ_QUADS }; /* a single chain would wait for each comparison */
    extremes e[CHAINS] = {no_extremes(), no_extremes(), no_extremes(), no_extremes()};
    for (; count >= RUN; count -= RUN, points += stride * RUN) {
        XF_UNROLL
        for (size_t k = 0; k < CHAINS; k++) {
            const xq v = xq_load_short(points + stride * XQ_QUADS * k, stride, floats, XQ_QUADS);
            e[k] = widened(e[k], v, v);
        }
    }
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, {
        const xq v = xq_load_short(points + stride * i, stride, floats, n);
        e[0] = widened(e[0], v, v);
    });
    XF_UNROLL
    for (size_t k = 1; k < CHAINS; k++) e[0] = widened(e[0], e[k].least, e[k].greatest);
    return e[0];
}

/* Packed points need no shuffles: over a run of whole vectors, each lane always meets the same coordinate. */
XF_INLINE extremes packed_extremes(const float *points, size_t count, size_t floats) {
    enum { WIDTH = 4 * XQ_QUADS, MOST_VECTORS = 4 };
    const size_t vectors = floats == 3 ? 3 : 4, run = vectors * WIDTH / floats;
    if (count < run) return strided_extremes((const unsigned char *)points, floats * sizeof *points, count, floats);

    extremes e[MOST_VECTORS];
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) { /* the last run, which may overlap the one before */
        const xq v = xq_load(points + floats * (count - run) + WIDTH * k);
        e[k] = widened(no_extremes(), v, v);
    }
    for (size_t i = 0; i + run < count; i += run) {
        XF_UNROLL
        for (size_t k = 0; k < vectors; k++) {
            const xq v = xq_load(points + floats * i + WIDTH * k);
            e[k] = widened(e[k], v, v);
        }
    }

    float least[MOST_VECTORS * WIDTH], greatest[MOST_VECTORS * WIDTH];
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) {
        xq_store(least + WIDTH * k, e[k].least);
        xq_store(greatest + WIDTH * k, e[k].greatest);
    }
    const size_t stride = floats * sizeof *points;
    return (extremes){strided_extremes((const unsigned char *)least, stride, run, floats).least,
                      strided_extremes((const unsigned char *)greatest, stride, run, floats).greatest};
}

static xf_rect points2_bounds(const xf_vec2 *points, size_t count) {
    xf_rect bounds;
    store_extremes((float *)&bounds, packed_extremes((const float *)points, count, 2), 2);
    return bounds;
}

static xf_box points3_bounds(const xf_vec3 *points, size_t count) {
    xf_box bounds;
    store_extremes((float *)&bounds, packed_extremes((const float *)points, count, 3), 3);
    return bounds;
}

static xf_box points3_bounds_strided(const unsigned char *points, size_t stride, size_t count) {
    xf_box bounds;
    store_extremes((float *)&bounds, strided_extremes(points, stride, count, 3), 3);
    return bounds;
}
