/* xv_load_records and xv_store_records for SSE2 and AVX2, whose fast shuffles stay within a quad: each quad takes four
 * consecutive records. Needs xv_zip_low and xv_zip_high, the unpack instructions. */
#ifndef XF_SSE_RECORDS_H
#define XF_SSE_RECORDS_H

XF_INLINE void xv_load_records(xv *fields, const float *from, size_t floats, size_t n) {
    if (floats >= 4) {
        xv_load_records_by_quads(fields, from, floats, n);
    } else if (n < XV_LANES) {
        xv_load_short_records(fields, from, floats, n);
    } else if (floats == 1) {
        fields[0] = xv_load(from);
    } else {
        xv v[3];
        XF_UNROLL
        for (size_t k = 0; k < floats; k++) v[k] = xq_gather(from + 4 * k, floats, 0, 4, XV_LANES);
        if (floats == 3) {
            xv_unzip3(fields, v);
        } else {
            fields[0] = XV_SHUFFLE(v[0], v[1], 0, 2, 0, 2);
            fields[1] = XV_SHUFFLE(v[0], v[1], 1, 3, 1, 3);
        }
    }
}

XF_INLINE void xv_store_records(float *to, const xv *fields, size_t floats, size_t n) {
    if (floats >= 4) {
        xv_store_records_by_quads(to, fields, floats, n);
    } else if (n < XV_LANES) {
        xv_store_short_records(to, fields, floats, n);
    } else if (floats == 1) {
        xv_store(to, fields[0]);
    } else {
        xv v[3] = {xv_zip_low(fields[0], fields[1]), xv_zip_high(fields[0], fields[1])};
        if (floats == 3) xv_zip3(v, fields);
        XF_UNROLL
        for (size_t k = 0; k < floats; k++) xq_scatter(to + 4 * k, v[k], floats, 0, 4, XV_LANES);
    }
}

#endif
