/* kernels/items.h, kernels/items_by_quads.h and kernels/dealt.h in plain C. */
#ifndef XF_SCALAR_ITEMS_H
#define XF_SCALAR_ITEMS_H

typedef struct xqm {
    bool lane[4];
} xqm;

#define XQM_EACH(f, a, b)                                                                                              \
    ((xqm){{f((a).lane[0], (b).lane[0]), f((a).lane[1], (b).lane[1]), f((a).lane[2], (b).lane[2]),                     \
            f((a).lane[3], (b).lane[3])}})

XF_INLINE xq xq_sub(xq a, xq b) { return XQ_EACH(xv_sub, a, b); }
XF_INLINE xq xq_abs(xq a) { return (xq){{fabsf(a.lane[0]), fabsf(a.lane[1]), fabsf(a.lane[2]), fabsf(a.lane[3])}}; }
XF_INLINE xq xq_only_w(xq v) { return (xq){{0, 0, 0, v.lane[3]}}; }

XF_INLINE xq xq_shuffle(xq a, xq b, size_t i, size_t j, size_t k, size_t l) {
    return (xq){{a.lane[i], a.lane[j], b.lane[k], b.lane[l]}};
}
#define XQ_SHUFFLE xq_shuffle
#define XQ_SWIZZLE(v, i, j, k, l) xq_shuffle(v, v, i, j, k, l)

XF_INLINE xqm xq_less(xq a, xq b) { return XQM_EACH(xv_less, a, b); }
XF_INLINE xqm xq_at_most(xq a, xq b) { return XQM_EACH(xv_at_most, a, b); }
XF_INLINE xqm xqm_and(xqm a, xqm b) { return XQM_EACH(xm_and, a, b); }

XF_INLINE xq xq_select(xqm mask, xq if_true, xq if_false) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) if_true.lane[k] = xv_select(mask.lane[k], if_true.lane[k], if_false.lane[k]);
    return if_true;
}

XF_INLINE bool xqm_all(xqm mask, [[maybe_unused]] size_t n) {
    return mask.lane[0] && mask.lane[1] && mask.lane[2] && mask.lane[3];
}

XF_INLINE xq xq_load_floats(const float *from, size_t floats) {
    return floats == 4 ? xq_load(from) : (xq){{from[0], from[1], 0, 0}};
}

XF_INLINE void xq_store_floats(float *to, xq v, size_t floats) { xv_store_records(to, v.lane, floats == 4 ? 4 : 2, 1); }

XF_INLINE void xq_load_sixes(xq v[2], const float *from, [[maybe_unused]] size_t n) {
    v[0] = xq_load(from);
    v[1] = xq_load_floats(from + 4, 2);
}

XF_INLINE void xq_store_sixes(float *to, const xq v[2], [[maybe_unused]] size_t n) {
    xq_store(to, v[0]);
    xq_store_floats(to + 4, v[1], 2);
}

XF_INLINE xq xq_load_of_two_twelves(const float *from, size_t n) { return xq_load(from + (n ? 0 : 12)); }

XF_INLINE void xq_load_columns(xq columns[4], const float *matrices, [[maybe_unused]] size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) columns[k] = xq_load(matrices + 4 * k);
}

XF_INLINE void xq_copy_top_rows(float *rows, const float *matrices, [[maybe_unused]] size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) rows[k] = matrices[k % 4 * 4 + k / 4];
}

XF_INLINE void xq_copy_from_top_rows(float *matrices, const float *rows, [[maybe_unused]] size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) matrices[k % 4 * 4 + k / 4] = k < 12 ? rows[k] : k == 15 ? 1.0F : 0.0F;
}

XF_INLINE size_t dealt_item(size_t lane) { return lane; }
XF_INLINE uint32_t dealt_lanes(size_t n) { return first_lanes(n); }

XF_INLINE void xv_load_dealt(xv *fields, const float *from, size_t floats, [[maybe_unused]] size_t stride, size_t n) {
    xv_load_records(fields, from, floats, n);
}

XF_INLINE void xv_store_dealt(float *to, const xv *fields, size_t floats, [[maybe_unused]] size_t stride, size_t n) {
    xv_store_records(to, fields, floats, n);
}

#endif
