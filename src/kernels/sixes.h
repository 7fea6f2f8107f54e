/* Up to XV_LANES items of six floats, one in each lane, by way of xq_load_sixes(). It is quicker than xv_load_records()
 * but leaves the items out of order. */
#ifndef XF_KERNELS_SIXES_H
#define XF_KERNELS_SIXES_H

XF_INLINE size_t item_of_sixes(size_t lane) { return XQ_QUADS * (lane % 4) + lane / 4; }

/* How many of n items fall to vector k. */
XF_INLINE size_t items_in_vector(size_t k, size_t n) {
    return n >= XQ_QUADS * (k + 1) ? XQ_QUADS : n > XQ_QUADS * k ? n - XQ_QUADS * k : 0;
}

/* The xm_bits of the lanes that hold items. */
XF_INLINE uint32_t lanes_of_sixes(size_t n) {
    uint32_t lanes = 0;
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) lanes |= (first_lanes(4 * items_in_vector(k, n)) & 0x1111) << k;
    return lanes;
}

XF_INLINE void xv_load_sixes(xv fields[6], const float *from, size_t n) {
    xq v[2], rest[4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        if (k == 0 || n > XQ_QUADS * k) xq_load_sixes(v, from + 6 * XQ_QUADS * k, items_in_vector(k, n));
        fields[k] = v[0];
        rest[k] = v[1];
    }
    xv_transpose(fields);
    xv_transpose(rest);
    fields[4] = rest[0];
    fields[5] = rest[1];
}

XF_INLINE void xv_store_sixes(float *to, const xv fields[6], size_t n) {
    xq first[4] = {fields[0], fields[1], fields[2], fields[3]};
    xv_transpose(first);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        const xq pairs = k < 2 ? xv_zip_low(fields[4], fields[5]) : xv_zip_high(fields[4], fields[5]);
        const xq v[2] = {first[k], k % 2 ? XQ_SWIZZLE(pairs, 2, 3, 2, 3) : pairs};
        if (k == 0 || n > XQ_QUADS * k) xq_store_sixes(to + 6 * XQ_QUADS * k, v, items_in_vector(k, n));
    }
}

#endif
