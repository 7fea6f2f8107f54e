/* The loads and stores of items.h, for backends that move a quad at a time. Each takes n <= XQ_QUADS items. */
#ifndef XF_KERNELS_ITEMS_BY_QUADS_H
#define XF_KERNELS_ITEMS_BY_QUADS_H

#include "kernels/items.h"

/* An even number of floats, from 2 to a whole vector. */
XF_INLINE xq xq_load_floats(const float *from, size_t floats) {
    if (floats == XV_LANES) return xq_load(from);
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) {
        const float *start = from + (4 * q < floats ? 4 * q : 0);
        quads[q] = 4 * q + 4 <= floats ? quad_load(start) : quad_load2((const unsigned char *)start);
    }
    return xv_join(quads);
}

XF_INLINE void xq_store_floats(float *to, xq v, size_t floats) {
    if (floats == XV_LANES) {
        xq_store(to, v);
        return;
    }
    quad quads[XQ_QUADS];
    xv_split(quads, v);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) {
        if (4 * q + 4 <= floats)
            quad_store(to + 4 * q, quads[q]);
        else if (4 * q < floats)
            quad_store2((unsigned char *)(to + 4 * q), quads[q]);
    }
}

/* Items of six floats: four in v[0], and two at the start of v[1], whose other lanes hold no NaN of their own. */
XF_INLINE void xq_load_sixes(xq v[2], const float *from, size_t n) {
    v[0] = xq_gather(from, 6, 0, 1, n);
    quad rest[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++)
        rest[q] = quad_load2((const unsigned char *)(from + 6 * item_or_first(q, n) + 4));
    v[1] = xv_join(rest);
}

XF_INLINE void xq_store_sixes(float *to, const xq v[2], size_t n) {
    quad first[XQ_QUADS], rest[XQ_QUADS];
    xv_split(first, v[0]);
    xv_split(rest, v[1]);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) {
        if (q >= n) continue;
        quad_store(to + 6 * q, first[q]);
        quad_store2((unsigned char *)(to + 6 * q + 4), rest[q]);
    }
}

XF_INLINE void xq_load_twelves(xq v[3], const float *from, size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) v[k] = xq_gather(from + 4 * k, 12, 0, 1, n);
}

XF_INLINE void xq_store_twelves(float *to, const xq v[3], size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) xq_scatter(to + 4 * k, v[k], 12, 0, 1, n);
}

/* A quad of an item of twelve floats in the first n quads, and the same quad of the next item in the rest. */
XF_INLINE xq xq_load_of_two_twelves(const float *from, size_t n) {
    static const float quad_of_lane[] = {0, 0, 0, 0, 1, 1, 1, 1};
    const xm first = xv_less(xv_load(quad_of_lane), xv_set((float)n));
    return xv_select(first, xq_load_repeated(from), xq_load_repeated(from + 12));
}

XF_INLINE void xq_load_columns(xq columns[4], const float *matrices, size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) columns[k] = xq_gather(matrices + 4 * k, 16, 0, 1, n);
}

/* From 4x4 matrices by columns to their top three rows, and back. */
XF_INLINE void xq_copy_top_rows(float *rows, const float *matrices, size_t n) {
    xq v[4];
    xq_load_columns(v, matrices, n);
    xv_transpose(v);
    xq_store_twelves(rows, v, n);
}

XF_INLINE void xq_copy_from_top_rows(float *matrices, const float *rows, size_t n) {
    xq v[4];
    xq_load_twelves(v, rows, n);
    v[3] = xq_only_w(xq_set(1));
    xv_transpose(v);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) xq_scatter(matrices + 4 * k, v[k], 16, 0, 1, n);
}

#include "kernels/dealt.h"

#endif
