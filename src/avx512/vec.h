/* The vector layer for AVX-512 (F, DQ, VL and BW): see kernels/vector.h. */
#ifndef XF_AVX512_VEC_H
#define XF_AVX512_VEC_H

#include <simde/x86/avx512.h>

#include "sse/quad.h"

static constexpr int XV_LANES = 16;
typedef simde__m512 xv;
typedef simde__mmask16 xm;

XF_INLINE xv xv_set(float value) { return simde_mm512_set1_ps(value); }
XF_INLINE xv xv_add(xv a, xv b) { return simde_mm512_add_ps(a, b); }
XF_INLINE xv xv_sub(xv a, xv b) { return simde_mm512_sub_ps(a, b); }
XF_INLINE xv xv_mul(xv a, xv b) { return simde_mm512_mul_ps(a, b); }
XF_INLINE xv xv_div(xv a, xv b) { return simde_mm512_div_ps(a, b); }
XF_INLINE xv xv_sqrt(xv a) { return simde_mm512_sqrt_ps(a); }
XF_INLINE xv xv_neg(xv a) { return simde_mm512_xor_ps(a, xv_set(-0.0F)); }
XF_INLINE xv xv_abs(xv a) { return simde_mm512_and_ps(a, simde_mm512_castsi512_ps(simde_mm512_set1_epi32(INT32_MAX))); }
XF_INLINE xv xv_min(xv a, xv b) { return simde_mm512_min_ps(a, b); }
XF_INLINE xv xv_max(xv a, xv b) { return simde_mm512_max_ps(a, b); }

XF_INLINE xm xv_less(xv a, xv b) { return simde_mm512_cmp_ps_mask(a, b, SIMDE_CMP_LT_OQ); }
XF_INLINE xm xv_at_most(xv a, xv b) { return simde_mm512_cmp_ps_mask(a, b, SIMDE_CMP_LE_OQ); }
XF_INLINE xm xv_equal(xv a, xv b) { return simde_mm512_cmp_ps_mask(a, b, SIMDE_CMP_EQ_OQ); }
XF_INLINE xm xm_and(xm a, xm b) { return a & b; }
XF_INLINE xm xm_or(xm a, xm b) { return a | b; }
XF_INLINE xv xv_select(xm mask, xv if_true, xv if_false) { return simde_mm512_mask_blend_ps(mask, if_false, if_true); }
XF_INLINE xv xv_neg_if(xm mask, xv v) { return xv_select(mask, xv_neg(v), v); }
XF_INLINE uint32_t xm_bits(xm mask) { return mask; }

XF_INLINE xv xv_load(const float *from) { return simde_mm512_loadu_ps(from); }
XF_INLINE void xv_store(float *to, xv v) { simde_mm512_storeu_ps(to, v); }
XF_INLINE xv xq_load_repeated(const float *from) { return simde_mm512_broadcast_f32x4(quad_load(from)); }

/* The lanes whose bits are set. SIMDe's versions of these are missing, or touch the other lanes' memory. */
XF_INLINE xv xv_load_masked(const float *from, xm lanes) {
#ifdef SIMDE_X86_AVX512F_NATIVE
    return _mm512_maskz_loadu_ps(lanes, from);
#else
    float values[XV_LANES] = {};
    for (uint32_t rest = lanes; rest; rest &= rest - 1) values[xf_lowest_bit(rest)] = from[xf_lowest_bit(rest)];
    return xv_load(values);
#endif
}

XF_INLINE void xv_store_masked(float *to, xv v, xm lanes) {
#ifdef SIMDE_X86_AVX512F_NATIVE
    _mm512_mask_storeu_ps(to, lanes, v);
#else
    float values[XV_LANES];
    xv_store(values, v);
    for (uint32_t rest = lanes; rest; rest &= rest - 1) to[xf_lowest_bit(rest)] = values[xf_lowest_bit(rest)];
#endif
}

XF_INLINE xv xv_join(const quad quads[4]) {
    xv v = simde_mm512_castps128_ps512(quads[0]);
    v = simde_mm512_insertf32x4(v, quads[1], 1);
    v = simde_mm512_insertf32x4(v, quads[2], 2);
    return simde_mm512_insertf32x4(v, quads[3], 3);
}

XF_INLINE void xv_split(quad quads[4], xv v) {
    quads[0] = simde_mm512_castps512_ps128(v);
    quads[1] = simde_mm512_extractf32x4_ps(v, 1);
    quads[2] = simde_mm512_extractf32x4_ps(v, 2);
    quads[3] = simde_mm512_extractf32x4_ps(v, 3);
}

#define XV_SHUFFLE(a, b, i, j, k, l) simde_mm512_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))
#define XQ_SPLAT(v, k) XV_SHUFFLE(v, v, k, k, k, k)
#define XQ_SHUFFLE XV_SHUFFLE
#define XQ_SWIZZLE(v, i, j, k, l) XV_SHUFFLE(v, v, i, j, k, l)
XF_INLINE xv xv_zip_low(xv a, xv b) { return simde_mm512_unpacklo_ps(a, b); }
XF_INLINE xv xv_zip_high(xv a, xv b) { return simde_mm512_unpackhi_ps(a, b); }

#ifdef SIMDE_X86_AVX512VL_NATIVE
#define XQ_MASKS /* strided triples move by masked loads and stores */
/* Each load reaches its own quad by starting early, on lanes that are masked off. */
XF_INLINE xv xq_load_triples(const unsigned char *from, size_t stride, size_t n) {
    xv v = _mm512_zextps128_ps512(_mm_maskz_loadu_ps(7, from));
    XF_UNROLL
    for (size_t q = 1; q < 4; q++)
        v = _mm512_mask_loadu_ps(v, (xm)(7U << 4 * q), from + (q < n ? q * stride : 0) - q * sizeof(quad));
    return v;
}

XF_INLINE void xq_store_triples(unsigned char *to, size_t stride, xv v) {
    quad quads[4];
    xv_split(quads, v);
    XF_UNROLL
    for (size_t q = 0; q < 4; q++) {
        XF_OPAQUE_VECTOR(quads[q]); /* gcc would merge the store into the extract, whose masked-off lanes can fault */
        _mm_mask_storeu_ps((float *)(to + stride * q), 7, quads[q]);
    }
}
#endif

XF_INLINE xv xq_xyz0(xv v) { return simde_mm512_maskz_mov_ps(0x7777, v); }
XF_INLINE xv xq_only_w(xv v) { return simde_mm512_maskz_mov_ps(0x8888, v); }

XF_INLINE xv xv_permute(xv v, const int32_t picks[XV_LANES]) {
    return simde_mm512_permutexvar_ps(simde_mm512_loadu_si512(picks), v);
}

XF_INLINE void xq_exchange(xv out[4], const xv v[4]) {
    const xv low01 = simde_mm512_shuffle_f32x4(v[0], v[1], 0x44), high01 = simde_mm512_shuffle_f32x4(v[0], v[1], 0xEE);
    const xv low23 = simde_mm512_shuffle_f32x4(v[2], v[3], 0x44), high23 = simde_mm512_shuffle_f32x4(v[2], v[3], 0xEE);
    out[0] = simde_mm512_shuffle_f32x4(low01, low23, 0x88);
    out[1] = simde_mm512_shuffle_f32x4(low01, low23, 0xDD);
    out[2] = simde_mm512_shuffle_f32x4(high01, high23, 0x88);
    out[3] = simde_mm512_shuffle_f32x4(high01, high23, 0xDD);
}

/* For xq_load_indexed: quads that lie within two whole vectors take two loads and a permute, in place of four loads. */
#define XQ_HAS_WINDOW
XF_INLINE bool xq_fit_window(const uint32_t indices[4]) { return indices[3] - (indices[0] & ~3U) < 8; }

XF_INLINE xv xq_load_from_window(const float *from, const uint32_t indices[4]) {
    static const int32_t quads[] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    static const int32_t lanes[] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
    const simde__m512i four = simde_mm512_castps_si512(xq_load_repeated((const float *)indices));
    const simde__m512i spread = simde_mm512_permutexvar_epi32(simde_mm512_loadu_si512(quads), four);
    const simde__m512i picks = simde_mm512_or_si512(simde_mm512_slli_epi32(spread, 2), simde_mm512_loadu_si512(lanes));
    /* A pick's bit 4 chooses the vector, so the window's even-numbered one comes first, whichever half it is. */
    const size_t even = (indices[0] + 4) & ~7U, odd = (indices[0] & ~7U) + 4;
    return simde_mm512_permutex2var_ps(xv_load(from + 4 * even), picks, xv_load(from + 4 * odd));
}

#include "sse/shuffles.h"

#include "kernels/quads.h"
#include "kernels/strided.h"

#include "avx512/records.h"

#include "avx512/items.h"

#endif
