/* The loads and stores of kernels/items_by_quads.h for AVX-512: whole vectors in and out, and permutes between. */
#ifndef XF_AVX512_ITEMS_H
#define XF_AVX512_ITEMS_H

#include "kernels/items.h"

/* Plain moves where they fit, because a masked one cannot take its value from a recent store. */
XF_INLINE xq xq_load_floats(const float *from, size_t floats) {
    if (floats == XV_LANES) return xv_load(from);
    if (floats == 12 || floats == 8) {
        const xv low = simde_mm512_castps256_ps512(simde_mm256_loadu_ps(from));
        return floats == 8 ? low : simde_mm512_insertf32x4(low, quad_load(from + 8), 2);
    }
    if (floats == 4) return simde_mm512_castps128_ps512(quad_load(from));
    if (floats == 2) return simde_mm512_castps128_ps512(quad_load2((const unsigned char *)from));
    return xv_load_masked(from, (xm)first_lanes(floats));
}

XF_INLINE void xq_store_floats(float *to, xq v, size_t floats) {
    if (floats == 12) quad_store(to + 8, simde_mm512_extractf32x4_ps(v, 2));
    if (floats == XV_LANES)
        xv_store(to, v);
    else if (floats == 12 || floats == 8)
        simde_mm256_storeu_ps(to, simde_mm512_castps512_ps256(v));
    else if (floats == 4)
        quad_store(to, simde_mm512_castps512_ps128(v));
    else if (floats == 2)
        quad_store2((unsigned char *)to, simde_mm512_castps512_ps128(v));
    else
        xv_store_masked(to, v, (xm)first_lanes(floats));
}

#define XV_SPREADS_FOUR
XF_INLINE void xv_spread_four_triples(xv fields[3], const float *from) {
    static const int32_t picks[3][XV_LANES] = {{0, 0, 0, 3, 3, 3, 6, 6, 6, 9, 9, 9},
                                               {1, 1, 1, 4, 4, 4, 7, 7, 7, 10, 10, 10},
                                               {2, 2, 2, 5, 5, 5, 8, 8, 8, 11, 11, 11}};
    XF_UNROLL
    for (size_t field = 0; field < 3; field++) fields[field] = xv_permute(xq_load_floats(from, 12), picks[field]);
}

/* Four items of six floats are a vector and a half. */
XF_INLINE void xq_load_sixes(xq v[2], const float *from, size_t n) {
    static const int32_t picks[2][XV_LANES] = {{0, 1, 2, 3, 6, 7, 8, 9, 12, 13, 14, 15, 18, 19, 20, 21},
                                               {4, 5, 4, 5, 10, 11, 10, 11, 16, 17, 16, 17, 22, 23, 22, 23}};
    const xv low = n > 2 ? xv_load(from) : xv_load_masked(from, (xm)first_lanes(6 * n));
    const xv high = n == 4 ? xq_load_floats(from + XV_LANES, 8) : n == 3 ? xq_load_floats(from + XV_LANES, 2) : low;
    v[0] = xv_pick(low, high, picks[0]);
    v[1] = xv_pick(low, high, picks[1]);
}

XF_INLINE void xq_store_sixes(float *to, const xq v[2], size_t n) {
    static const int32_t picks[2][XV_LANES] = {{0, 1, 2, 3, 16, 17, 4, 5, 6, 7, 20, 21, 8, 9, 10, 11},
                                               {24, 25, 12, 13, 14, 15, 28, 29}};
    const xv low = xv_pick(v[0], v[1], picks[0]), high = xv_pick(v[0], v[1], picks[1]);
    if (n > 2) {
        xv_store(to, low);
        xq_store_floats(to + XV_LANES, high, n == 4 ? 8 : 2);
    } else {
        xv_store_masked(to, low, (xm)first_lanes(6 * n));
    }
}

/* A vector that starts at a quad of one item ends with the same quad of the next. */
XF_INLINE void xq_load_twelves(xq v[3], const float *from, size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        v[k] = n == 4 ? simde_mm512_shuffle_f32x4(xv_load(from + 4 * k), xv_load(from + 24 + 4 * k), 0xCC)
                      : xq_gather(from + 4 * k, 12, 0, 1, n);
}

/* With its quads in the order in which they are stored, each v[k] is only blended. */
XF_INLINE void xq_store_twelves(float *to, const xq v[3], size_t n) {
    if (n < 4) {
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) xq_scatter(to + 4 * k, v[k], 12, 0, 1, n);
        return;
    }
    const xv a = simde_mm512_shuffle_f32x4(v[0], v[0], SIMDE_MM_SHUFFLE(1, 2, 3, 0));
    const xv b = simde_mm512_shuffle_f32x4(v[1], v[1], SIMDE_MM_SHUFFLE(2, 3, 0, 1));
    const xv c = simde_mm512_shuffle_f32x4(v[2], v[2], SIMDE_MM_SHUFFLE(3, 0, 1, 2));
    xv_store(to, xv_select(0x00F0, b, xv_select(0x0F00, c, a)));
    xv_store(to + 16, xv_select(0x00F0, c, xv_select(0x0F00, a, b)));
    xv_store(to + 32, xv_select(0x00F0, a, xv_select(0x0F00, b, c)));
}

XF_INLINE xq xq_load_of_two_twelves(const float *from, size_t n) {
    static const int32_t picks[] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 12, 13, 14, 15, 12, 13, 14, 15, 12, 13, 14, 15};
    return xv_permute(xv_load(from), picks + 4 * (3 - n));
}

XF_INLINE void xq_load_columns(xq columns[4], const float *matrices, size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) columns[k] = xv_load(matrices + 16 * item_or_first(k, n));
    xq_exchange(columns, columns);
}

XF_INLINE void xq_copy_top_rows(float *rows, const float *matrices, size_t n) {
    /* Vector k of four items' rows starts with row k of item k. */
    static const int32_t picks[] = {0,  4,  8,  12, 1,  5,  9,  13, 2,  6,  10, 14,
                                    16, 20, 24, 28, 17, 21, 25, 29, 18, 22, 26, 30};
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        const xv m = xv_load(matrices + 16 * item_or_first(k, n));
        if (n == 4)
            xv_store(rows + 16 * k, xv_pick(m, xv_load(matrices + 16 * k + 16), picks + 4 * k));
        else if (k < n)
            xq_store_floats(rows + 12 * k, xv_pick(m, m, picks), 12);
    }
}

XF_INLINE void xq_copy_from_top_rows(float *matrices, const float *rows, size_t n) {
    /* The last of four items is read from four floats early, to stay inside them. */
    static const int32_t picks[2][XV_LANES] = {{0, 4, 8, 16, 1, 5, 9, 17, 2, 6, 10, 18, 3, 7, 11, 19},
                                               {4, 8, 12, 16, 5, 9, 13, 17, 6, 10, 14, 18, 7, 11, 15, 19}};
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        if (k >= n) continue;
        const xv m = k == 3 ? xv_load(rows + 32) : xq_load_floats(rows + 12 * k, n == 4 ? XV_LANES : 12);
        xv_store(matrices + 16 * k, xv_pick(m, xq_only_w(xv_set(1)), picks[k == 3]));
    }
}

#include "kernels/dealt.h"

#endif
