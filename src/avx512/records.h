/* xv_load_records and xv_store_records for AVX-512: whole vectors in and out, and permutes between. */
#ifndef XF_AVX512_RECORDS_H
#define XF_AVX512_RECORDS_H

/* Lane i is element picks[i] of a followed by b. */
XF_INLINE xv xv_pick(xv a, xv b, const int32_t picks[XV_LANES]) {
    return simde_mm512_permutex2var_ps(a, simde_mm512_loadu_si512(picks), b);
}

/* Each group of `size` vectors becomes its even elements, followed by its odd ones. */
XF_INLINE void xv_unzip_groups(xv *v, size_t vectors, size_t size) {
    static const int32_t even[] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    static const int32_t odd[] = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31};
    xv moved[12];
    XF_UNROLL
    for (size_t k = 0; k < vectors; k += 2) {
        const size_t to = k - k % size / 2;
        moved[to] = xv_pick(v[k], v[k + 1], even);
        moved[to + size / 2] = xv_pick(v[k], v[k + 1], odd);
    }
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) v[k] = moved[k];
}

XF_INLINE void xv_zip_groups(xv *v, size_t vectors, size_t size) {
    static const int32_t low[] = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    static const int32_t high[] = {8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31};
    xv moved[12];
    XF_UNROLL
    for (size_t k = 0; k < vectors; k += 2) {
        const size_t from = k - k % size / 2;
        moved[k] = xv_pick(v[from], v[from + size / 2], low);
        moved[k + 1] = xv_pick(v[from], v[from + size / 2], high);
    }
    XF_UNROLL
    for (size_t k = 0; k < vectors; k++) v[k] = moved[k];
}

/* Sixteen triples into their three fields. As 3 and 16 share no factor, a field's elements lie in different lanes of
 * the first two vectors, so a blend, which has more ports than a permute, can collect them. */
XF_INLINE void xv_unzip_triples(xv v[3]) {
    static const int32_t picks[3][XV_LANES] = {{0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14, 17, 20, 23, 26, 29},
                                               {1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30},
                                               {2, 5, 8, 11, 14, 1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31}};
    const xv a = v[0], b = v[1], c = v[2];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) v[k] = xv_pick(xv_select((xm)(0x9249U << k), a, b), c, picks[k]);
}

XF_INLINE void xv_zip_triples(xv v[3]) {
    /* Each element's item, plus 16 for a y. A one-source permute ignores that bit, so z takes the same table. */
    static const int32_t picks[3][XV_LANES] = {{0, 16, 0, 1, 17, 1, 2, 18, 2, 3, 19, 3, 4, 20, 4, 5},
                                               {21, 5, 6, 22, 6, 7, 23, 7, 8, 24, 8, 9, 25, 9, 10, 26},
                                               {10, 11, 27, 11, 12, 28, 12, 13, 29, 13, 14, 30, 14, 15, 31, 15}};
    const xv x = v[0], y = v[1], z = v[2];
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        v[k] = simde_mm512_mask_permutexvar_ps(xv_pick(x, y, picks[k]), (xm)(0x24924U >> k),
                                               simde_mm512_loadu_si512(picks[k]), z);
}

#define XV_SPREADS
XF_INLINE xv xv_repeat_triple(const float *from, size_t k) {
    static const int32_t picks[] = {0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2};
    return xv_permute(simde_mm512_castps128_ps512(quad_load(from)), picks + k);
}

XF_INLINE void xv_spread_triples(xv fields[3], const float *from, size_t k) {
    /* For each float of a block, where its triple starts. */
    static const int32_t starts[] = {0,  0,  0,  3,  3,  3,  6,  6,  6,  9,  9,  9,  12, 12, 12, 15,
                                     15, 15, 18, 18, 18, 21, 21, 21, 24, 24, 24, 27, 27, 27, 30, 30,
                                     30, 33, 33, 33, 36, 36, 36, 39, 39, 39, 42, 42, 42, 45, 45, 45};
    XF_UNROLL
    for (size_t field = 0; field < 3; field++) {
        const int32_t *picks = starts + XV_LANES * k;
        const size_t first = ((size_t)picks[0] + field) / XV_LANES,
                     last = ((size_t)picks[XV_LANES - 1] + field) / XV_LANES;
        const simde__m512i shifted = simde_mm512_add_epi32(
            simde_mm512_loadu_si512(picks), simde_mm512_set1_epi32((int32_t)field - (int32_t)(XV_LANES * first)));
        const xv low = xv_load(from + XV_LANES * first);
        fields[field] = first == last ? simde_mm512_permutexvar_ps(shifted, low)
                                      : simde_mm512_permutex2var_ps(low, shifted, xv_load(from + XV_LANES * last));
    }
}

/* Where vector k of an array of `floats` floats starts, and its lanes. One past the end has none, and points at the
 * start: masked-off lanes on an unmapped page are safe but slow. */
XF_INLINE xm vector_lanes(size_t k, size_t floats) {
    const size_t before = k / 4 * 64, rest = floats > before ? floats - before : 0;
    return (xm)((rest < 64 ? (UINT64_C(1) << rest) - 1 : UINT64_MAX) >> k % 4 * XV_LANES);
}

XF_INLINE size_t vector_start(size_t k, size_t floats) { return k && XV_LANES * k < floats ? XV_LANES * k : 0; }

/* Halving a record's size until it is odd leaves its fields in runs of `odd`, and the runs in bit-reversed order. */
XF_INLINE size_t halved_position(size_t field, size_t floats) {
    const size_t runs = floats % 4 == 0 ? 4 : floats % 2 == 0 ? 2 : 1, run = field % runs;
    return (runs == 4 ? run % 2 * 2 + run / 2 : run) * (floats / runs) + field / runs;
}

/* Shuffles across quads have half the ports. They come last here and in the store, so that two runs never meet. */
XF_INLINE void xv_load_mat4s(xv fields[16], const float *from, size_t n) {
    xv v[16];
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) v[k] = xv_load(from + 16 * item_or_first(k, n));
    XF_UNROLL
    for (size_t q = 0; q < 4; q++) xv_transpose(v + 4 * q);
    XF_UNROLL
    for (size_t row = 0; row < 4; row++) {
        xv columns[4];
        xq_exchange(columns, (const xv[]){v[row], v[4 + row], v[8 + row], v[12 + row]});
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) fields[4 * k + row] = columns[k];
    }
}

/* Sixteen records of ten floats. One load reaches six fields of two records, so one permute reaches those of four. */
XF_INLINE void xv_load_tens(xv fields[10], const float *from) {
    static const int32_t picks[2][XV_LANES] = {{0, 10, 16, 26, 1, 11, 17, 27, 2, 12, 18, 28, 3, 13, 19, 29},
                                               {4, 14, 20, 30, 5, 15, 21, 31, 4, 14, 20, 30, 5, 15, 21, 31}};
    XF_UNROLL
    for (size_t field = 0; field < 10; field += 4) {
        const float *first = from + (field ? 4 : 0);
        xv v[4];
        XF_UNROLL
        for (size_t q = 0; q < 4; q++)
            v[q] = xv_pick(xv_load(first + 40 * q), xv_load(first + 40 * q + 20), picks[field / 8]);
        xq_exchange(v, v);
        XF_UNROLL
        for (size_t k = 0; k < 4; k++)
            if (field + k < 10) fields[field + k] = v[k];
    }
}

/* Sixteen records of nine floats, four at a time in three stores, of which the last two overlap. */
XF_INLINE void xv_store_nines(float *to, const xv fields[9]) {
    /* Four times the field, plus the record; for the ninth field, the record alone. */
    static const int32_t picks[3][XV_LANES] = {{0, 4, 8, 12, 16, 20, 24, 28, 0, 1, 5, 9, 13, 17, 21, 25},
                                               {29, 1, 2, 6, 10, 14, 18, 22, 26, 30, 2, 3, 7, 11, 15, 19},
                                               {10, 14, 18, 22, 26, 30, 2, 3, 7, 11, 15, 19, 23, 27, 31, 3}};
    static const size_t starts[] = {0, 16, 20};
    static const xm ninths[] = {0x0100, 0x0402, 0x8040};
    xv low[4], high[4];
    quad ninth[4];
    xv_split(ninth, fields[8]);
    xq_exchange(low, fields);
    xq_exchange(high, fields + 4);
    XF_UNROLL
    for (size_t q = 0; q < 4; q++) {
        const xv last = simde_mm512_castps128_ps512(ninth[q]);
        XF_UNROLL
        for (size_t k = 0; k < 3; k++)
            xv_store(to + 36 * q + starts[k],
                     simde_mm512_mask_permutexvar_ps(xv_pick(low[q], high[q], picks[k]), ninths[k],
                                                     simde_mm512_loadu_si512(picks[k]), last));
    }
}

XF_INLINE void xv_store_mat4s(float *to, const xv fields[16], size_t n) {
    xv columns[16];
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) columns[k] = fields[k];
    XF_UNROLL
    for (size_t column = 0; column < 4; column++) xv_transpose(columns + 4 * column);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        xv v[4] = {columns[k], columns[4 + k], columns[8 + k], columns[12 + k]};
        xq_exchange(v, v);
        XF_UNROLL
        for (size_t q = 0; q < 4; q++)
            if (4 * q + k < n) xv_store(to + 16 * (4 * q + k), v[q]);
    }
}

XF_INLINE void xv_load_records(xv *fields, const float *from, size_t floats, size_t n) {
    if (floats == 16) {
        xv_load_mat4s(fields, from, n);
    } else if (floats == 10 && n == XV_LANES) {
        xv_load_tens(fields, from);
    } else if (12 % floats != 0) {
        xv_load_records_by_quads(fields, from, floats, n);
    } else {
        xv v[12];
        XF_UNROLL
        for (size_t k = 0; k < floats; k++)
            v[k] = n == XV_LANES ? xv_load(from + XV_LANES * k)
                                 : xv_load_masked(from + vector_start(k, floats * n), vector_lanes(k, floats * n));
        if (floats % 2 == 0) xv_unzip_groups(v, floats, floats);
        if (floats % 4 == 0) xv_unzip_groups(v, floats, floats / 2);
        XF_UNROLL
        for (size_t k = 0; k < floats; k += 3)
            if (floats % 3 == 0) xv_unzip_triples(v + k);
        XF_UNROLL
        for (size_t k = 0; k < floats; k++) fields[k] = v[halved_position(k, floats)];
    }
}

XF_INLINE void xv_store_records(float *to, const xv *fields, size_t floats, size_t n) {
    if (floats == 16) {
        xv_store_mat4s(to, fields, n);
    } else if (floats == 9 && n == XV_LANES) {
        xv_store_nines(to, fields);
    } else if (12 % floats != 0) {
        xv_store_records_by_quads(to, fields, floats, n);
    } else {
        xv v[12];
        XF_UNROLL
        for (size_t k = 0; k < floats; k++) v[halved_position(k, floats)] = fields[k];
        XF_UNROLL
        for (size_t k = 0; k < floats; k += 3)
            if (floats % 3 == 0) xv_zip_triples(v + k);
        if (floats % 4 == 0) xv_zip_groups(v, floats, floats / 2);
        if (floats % 2 == 0) xv_zip_groups(v, floats, floats);
        XF_UNROLL
        for (size_t k = 0; k < floats; k++) {
            if (n == XV_LANES)
                xv_store(to + XV_LANES * k, v[k]);
            else
                xv_store_masked(to + vector_start(k, floats * n), v[k], vector_lanes(k, floats * n));
        }
    }
}

#endif
