/* The part of the vector layer that every SIMD backend builds in the same way, from its 128-bit type `quad` and:
 *     quad_set  quad_load  quad_store  quad_load2  quad_store2  quad_load3  quad_store3
 *     xv_join(quads)  xv_split(quads, v)  xv_transpose(v) (four vectors, quad by quad) */
#ifndef XF_KERNELS_QUADS_H
#define XF_KERNELS_QUADS_H

static constexpr int XQ_QUADS = XV_LANES / 4;
typedef xv xq;

XF_INLINE xq xq_set(float value) { return xv_set(value); }
XF_INLINE xq xq_min(xq a, xq b) { return xv_min(a, b); }
XF_INLINE xq xq_max(xq a, xq b) { return xv_max(a, b); }
XF_INLINE xq xq_add(xq a, xq b) { return xv_add(a, b); }
XF_INLINE xq xq_mul(xq a, xq b) { return xv_mul(a, b); }
XF_INLINE xq xq_div(xq a, xq b) { return xv_div(a, b); }
XF_INLINE xq xq_load(const float *from) { return xv_load(from); }
XF_INLINE void xq_store(float *to, xq v) { xv_store(to, v); }

XF_INLINE xq xq_held(xq v) {
    XF_OPAQUE_VECTOR(v);
    return v;
}

XF_INLINE xq xq_load_last(const float *from) {
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++)
        quads[q] = q + 1 < XQ_QUADS ? quad_set(-0.0F, -0.0F, -0.0F, -0.0F) : quad_load(from);
    return xv_join(quads);
}

XF_INLINE xq xq_quads_from(xq v, size_t first) {
    quad quads[XQ_QUADS], moved[XQ_QUADS];
    xv_split(quads, v);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) moved[q] = quads[(q + first) % XQ_QUADS];
    return xv_join(moved);
}

/* Spare lanes read the first item again: that stays inside the array, and needs no branch. */
XF_INLINE size_t item_or_first(size_t item, size_t n) { return item < n ? item : 0; }

/* Quad q comes from item first + q * step; items are `floats` apart. */
XF_INLINE xq xq_gather(const float *from, size_t floats, size_t first, size_t step, size_t n) {
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) quads[q] = quad_load(from + floats * item_or_first(first + q * step, n));
    return xv_join(quads);
}

XF_INLINE xq xq_load_indexed(const float *from, const uint32_t indices[XQ_QUADS]) {
#ifdef XQ_HAS_WINDOW
    if (XF_LIKELY(xq_fit_window(indices))) return xq_load_from_window(from, indices);
#endif
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) quads[q] = quad_load(from + 4 * (size_t)indices[q]);
    return xv_join(quads);
}

/* For a single call, whose input has often just been written by quads: a wider load would wait for those stores. */
XF_INLINE xq xq_load_fresh(const float *from) { return xq_gather(from, 4, 0, 1, XQ_QUADS); }

XF_INLINE void xq_scatter(float *to, xq v, size_t floats, size_t first, size_t step, size_t n) {
    quad quads[XQ_QUADS];
    xv_split(quads, v);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++)
        if (first + q * step < n) quad_store(to + floats * (first + q * step), quads[q]);
}

XF_INLINE xq xq_load_quads(const float *from, size_t n) {
    return n == XQ_QUADS ? xq_load(from) : xq_gather(from, 4, 0, 1, n);
}

XF_INLINE void xq_store_quads(float *to, xq v, size_t n) {
    if (n == XQ_QUADS)
        xq_store(to, v);
    else
        xq_scatter(to, v, 4, 0, 1, n);
}

XF_INLINE xq xq_load_short(const unsigned char *from, size_t stride, size_t floats, size_t n) {
#ifdef XQ_MASKS
    if (floats == 3) return xq_load_triples(from, stride, n);
#endif
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) {
        const unsigned char *item = from + stride * item_or_first(q, n);
        quads[q] = floats == 2 ? quad_load2(item) : floats == 3 ? quad_load3(item) : quad_load((const float *)item);
    }
    return xv_join(quads);
}

XF_INLINE void xq_store_short(unsigned char *to, size_t stride, xq v, size_t floats, size_t n) {
#ifdef XQ_MASKS
    if (floats == 3 && n == XQ_QUADS) {
        xq_store_triples(to, stride, v);
        return;
    }
#endif
    quad quads[XQ_QUADS];
    xv_split(quads, v);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) {
        if (q >= n) continue;
        if (floats == 2) quad_store2(to + stride * q, quads[q]);
        if (floats == 3) quad_store3(to + stride * q, quads[q]);
        if (floats == 4) quad_store((float *)(to + stride * q), quads[q]);
    }
}

XF_INLINE void xq_transpose_each(xq v[4]) { xv_transpose(v); }
XF_INLINE uint32_t xq_equal_bits(xq a, xq b) { return xm_bits(xv_equal(a, b)); }

XF_INLINE void xq_store_across(unsigned char *to, size_t stride, const xq *v, size_t vectors, size_t floats, size_t n) {
    if (vectors == 4 && floats == 4) {
        XF_UNROLL
        for (size_t k = 0; k < 4; k += XQ_QUADS) {
            xq items[XQ_QUADS];
            xq_exchange(items, v + k);
            XF_UNROLL
            for (size_t q = 0; q < XQ_QUADS; q++)
                if (q < n) xq_store((float *)(to + stride * q + sizeof(quad) * k), items[q]);
        }
        return;
    }
    quad quads[4][XQ_QUADS];
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) xv_split(quads[k], v[k]);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++) {
        XF_UNROLL
        for (size_t k = 0; k < vectors; k++)
            if (q < n) memcpy(to + stride * q + floats * sizeof(float) * k, &quads[k][q], floats * sizeof(float));
    }
}

/* The first quad of the result is the least, or the greatest, of all quads, lane by lane. */
XF_INLINE xq xq_least_quad(xq v) {
    XF_UNROLL
    for (size_t half = XQ_QUADS / 2; half > 0; half /= 2) v = xv_min(v, xq_quads_from(v, half));
    return v;
}

XF_INLINE xq xq_greatest_quad(xq v) {
    XF_UNROLL
    for (size_t half = XQ_QUADS / 2; half > 0; half /= 2) v = xv_max(v, xq_quads_from(v, half));
    return v;
}

/* xv_load_records for any record of four floats or more: four fields at a time, the last four overlapping. */
XF_INLINE void xv_load_records_by_quads(xv *fields, const float *from, size_t floats, size_t n) {
    XF_UNROLL
    for (size_t next = 0; next < floats; next += 4) {
        const size_t field = next + 4 <= floats ? next : floats - 4;
        xv v[4];
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) v[k] = xq_gather(from + field, floats, k, 4, n);
        xv_transpose(v);
        XF_UNROLL
        for (size_t k = next - field; k < 4; k++) fields[field + k] = v[k];
    }
}

XF_INLINE void xv_store_records_by_quads(float *to, const xv *fields, size_t floats, size_t n) {
    XF_UNROLL
    for (size_t next = 0; next < floats; next += 4) {
        const size_t field = next + 4 <= floats ? next : floats - 4;
        xv v[4] = {fields[field], fields[field + 1], fields[field + 2], fields[field + 3]};
        xv_transpose(v);
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) xq_scatter(to + field, v[k], floats, k, 4, n);
    }
}

#endif
