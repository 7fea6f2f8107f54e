/* The part of the vector layer that moves items of up to three floats, any distance apart, to lanes and back. It needs
 * quads.h and:  quad_load_pairs  quad_store_high2  xv_zip_low  xv_zip_high  xv_unzip_even  xv_unzip_odd */
#ifndef XF_KERNELS_STRIDED_H
#define XF_KERNELS_STRIDED_H

/* From the item before. Spare lanes read the last item again. */
XF_INLINE size_t step_to(size_t item, size_t stride, size_t n) { return item > 0 && item < n ? stride : 0; }

/* A triple moves as two pairs that share y. The pointers are opaque because gcc would otherwise keep an offset for
 * each lane, most of them on the stack. */
XF_INLINE void xv_load_strided(xv *fields, const unsigned char *from, size_t stride, size_t floats, size_t n) {
#ifdef XQ_MASKS
    if (floats == 3 && n == XV_LANES) {
        xv v[4];
        XF_UNROLL
        for (size_t k = 0; k < 4; k++, from += stride) {
            XF_OPAQUE(from);
            v[k] = xq_load_triples(from, 4 * stride, XQ_QUADS);
        }
        xv_transpose(v);
        fields[0] = v[0], fields[1] = v[1], fields[2] = v[2];
        return;
    }
#endif
    quad pairs[2][2][XQ_QUADS]; /* by first field, and half of a quad of items */
    XF_UNROLL
    for (size_t item = 0; item < XV_LANES; item += 2) {
        const unsigned char *even = from + step_to(item, stride, n);
        XF_OPAQUE(even);
        from = even + step_to(item + 1, stride, n);
        XF_OPAQUE(from);
        XF_UNROLL
        for (size_t k = 0; k + 1 < floats; k++)
            pairs[k][item / 2 % 2][item / 4] = quad_load_pairs(even + k * sizeof(float), from + k * sizeof(float));
    }
    fields[0] = xv_unzip_even(xv_join(pairs[0][0]), xv_join(pairs[0][1]));
    XF_UNROLL
    for (size_t k = 0; k + 1 < floats; k++) fields[k + 1] = xv_unzip_odd(xv_join(pairs[k][0]), xv_join(pairs[k][1]));
}

XF_INLINE void xv_store_strided(unsigned char *to, size_t stride, const xv *fields, size_t floats, size_t n) {
#ifdef XQ_MASKS
    if (floats == 3 && n == XV_LANES) {
        xv v[4] = {fields[0], fields[1], fields[2], fields[2]};
        xv_transpose(v);
        XF_UNROLL
        for (size_t k = 0; k < 4; k++, to += stride) {
            XF_OPAQUE(to);
            xq_store_short(to, 4 * stride, v[k], 3, XQ_QUADS);
        }
        return;
    }
#endif
    quad pairs[2][2][XQ_QUADS];
    XF_UNROLL
    for (size_t k = 0; k + 1 < floats; k++) {
        xv_split(pairs[k][0], xv_zip_low(fields[k], fields[k + 1]));
        xv_split(pairs[k][1], xv_zip_high(fields[k], fields[k + 1]));
    }
    XF_UNROLL
    for (size_t item = 0; item < XV_LANES; item++) {
        if (item >= n) continue;
        if (item) to += stride;
        XF_OPAQUE(to);
        XF_UNROLL
        for (size_t k = 0; k + 1 < floats; k++) {
            const quad v = pairs[k][item / 2 % 2][item / 4];
            item % 2 ? quad_store_high2(to + k * sizeof(float), v) : quad_store2(to + k * sizeof(float), v);
        }
    }
}

/* Two items of two floats in each quad. */
XF_INLINE xq xq_load_pairs(const unsigned char *from, size_t stride) {
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++, from += q < XQ_QUADS ? 2 * stride : 0) {
        XF_OPAQUE(from);
        quads[q] = quad_load_pairs(from, from + stride);
    }
    return xv_join(quads);
}

XF_INLINE void xq_store_pairs(unsigned char *to, size_t stride, xq v) {
    quad quads[XQ_QUADS];
    xv_split(quads, v);
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++, to += q < XQ_QUADS ? 2 * stride : 0) {
        XF_OPAQUE(to);
        quad_store2(to, quads[q]);
        quad_store_high2(to + stride, quads[q]);
    }
}

/* xv_load_records for a partial block of records of one to three floats. */
XF_INLINE void xv_load_short_records(xv *fields, const float *from, size_t floats, size_t n) {
    if (floats > 1) {
        xv_load_strided(fields, (const unsigned char *)from, floats * sizeof *from, floats, n);
        return;
    }
    quad quads[XQ_QUADS];
    XF_UNROLL
    for (size_t q = 0; q < XQ_QUADS; q++)
        quads[q] = quad_set(from[item_or_first(4 * q, n)], from[item_or_first(4 * q + 1, n)],
                            from[item_or_first(4 * q + 2, n)], from[item_or_first(4 * q + 3, n)]);
    fields[0] = xv_join(quads);
}

XF_INLINE void xv_store_short_records(float *to, const xv *fields, size_t floats, size_t n) {
    if (floats > 1) {
        xv_store_strided((unsigned char *)to, floats * sizeof *to, fields, floats, n);
        return;
    }
    float lanes[XV_LANES];
    xv_store(lanes, fields[0]);
    XF_UNROLL
    for (size_t k = 0; k < XV_LANES; k++)
        if (k < n) to[k] = lanes[k];
}

#endif
