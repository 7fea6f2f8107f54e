/* Up to XV_LANES items, one in each lane: four vectors of quads, transposed quad by quad.
 * That deals the items out like cards, not in order. It is quicker than xv_load_records(), above all for few items. */
#ifndef XF_KERNELS_DEALT_H
#define XF_KERNELS_DEALT_H

XF_INLINE size_t dealt_item(size_t lane) { return XQ_QUADS * (lane % 4) + lane / 4; }

/* How many of n items fall to vector k. */
XF_INLINE size_t items_in_vector(size_t k, size_t n) {
    return n >= XQ_QUADS * (k + 1) ? XQ_QUADS : n > XQ_QUADS * k ? n - XQ_QUADS * k : 0;
}

/* The xm_bits of the lanes that hold items. */
XF_INLINE uint32_t dealt_lanes(size_t n) {
    const uint32_t full = first_lanes(n / XQ_QUADS) * 0x1111, partial = first_lanes(4 * (n % XQ_QUADS)) & 0x1111;
    return (full | partial << n / XQ_QUADS) & first_lanes(XV_LANES);
}

XF_INLINE void xq_load_items(xq *v, const float *from, size_t floats, size_t n) {
    if (floats == 4) v[0] = xq_load_floats(from, 4 * n);
    if (floats == 6) xq_load_sixes(v, from, n);
    if (floats == 12) xq_load_twelves(v, from, n);
}

XF_INLINE void xq_store_items(float *to, const xq *v, size_t floats, size_t n) {
    if (floats == 4) xq_store_floats(to, v[0], 4 * n);
    if (floats == 6) xq_store_sixes(to, v, n);
    if (floats == 12) xq_store_twelves(to, v, n);
}

/* Items have 4, 6 or 12 floats. One of 4 may be part of a larger record, so items start `stride` floats apart. */
XF_INLINE void xv_load_dealt(xv *fields, const float *from, size_t floats, size_t stride, size_t n) {
    xq v[3], parts[3][4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        if (stride != floats && (k == 0 || n > XQ_QUADS * k))
            v[0] = xq_gather(from + stride * XQ_QUADS * k, stride, 0, 1, items_in_vector(k, n));
        else if (k == 0 || n > XQ_QUADS * k)
            xq_load_items(v, from + stride * XQ_QUADS * k, floats, items_in_vector(k, n));
        XF_UNROLL
        for (size_t part = 0; 4 * part < floats; part++) parts[part][k] = v[part];
    }
    XF_UNROLL
    for (size_t k = 0; k < floats; k++) {
        if (k % 4 == 0) xv_transpose(parts[k / 4]);
        fields[k] = parts[k / 4][k % 4];
    }
}

XF_INLINE void xv_store_dealt(float *to, const xv *fields, size_t floats, size_t stride, size_t n) {
    xq parts[3][4];
    XF_UNROLL
    for (size_t k = 0; k < floats; k++) {
        parts[k / 4][k % 4] = fields[k];
        if (k % 4 == 3) xv_transpose(parts[k / 4]);
    }
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        if (k > 0 && n <= XQ_QUADS * k) continue;
        xq v[3];
        XF_UNROLL
        for (size_t part = 0; part < floats / 4; part++) v[part] = parts[part][k];
        if (floats == 6) {
            const xq pairs = k < 2 ? xv_zip_low(fields[4], fields[5]) : xv_zip_high(fields[4], fields[5]);
            v[1] = k % 2 ? XQ_SWIZZLE(pairs, 2, 3, 2, 3) : pairs;
        }
        if (stride != floats)
            xq_scatter(to + stride * XQ_QUADS * k, v[0], stride, 0, 1, items_in_vector(k, n));
        else
            xq_store_items(to + stride * XQ_QUADS * k, v, floats, items_in_vector(k, n));
    }
}

#endif
