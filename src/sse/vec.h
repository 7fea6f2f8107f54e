/* The vector layer for SSE2 and, through SIMDe, for any architecture without one of its own: see kernels/vector.h. */
#ifndef XF_SSE_VEC_H
#define XF_SSE_VEC_H

#include "sse/quad.h"

static constexpr int XV_LANES = 4;
typedef simde__m128 xv;
typedef simde__m128 xm;

XF_INLINE xv xv_set(float value) { return simde_mm_set1_ps(value); }
XF_INLINE xv xv_add(xv a, xv b) { return simde_mm_add_ps(a, b); }
XF_INLINE xv xv_sub(xv a, xv b) { return simde_mm_sub_ps(a, b); }
XF_INLINE xv xv_mul(xv a, xv b) { return simde_mm_mul_ps(a, b); }
XF_INLINE xv xv_div(xv a, xv b) { return simde_mm_div_ps(a, b); }
XF_INLINE xv xv_sqrt(xv a) { return simde_mm_sqrt_ps(a); }
XF_INLINE xv xv_neg(xv a) { return simde_mm_xor_ps(a, xv_set(-0.0F)); }
XF_INLINE xv xv_abs(xv a) { return simde_mm_and_ps(a, simde_mm_castsi128_ps(simde_mm_set1_epi32(INT32_MAX))); }
XF_INLINE xv xv_min(xv a, xv b) { return simde_mm_min_ps(a, b); }
XF_INLINE xv xv_max(xv a, xv b) { return simde_mm_max_ps(a, b); }

XF_INLINE xm xv_less(xv a, xv b) { return simde_mm_cmplt_ps(a, b); }
XF_INLINE xm xv_at_most(xv a, xv b) { return simde_mm_cmple_ps(a, b); }
XF_INLINE xm xv_equal(xv a, xv b) { return simde_mm_cmpeq_ps(a, b); }
XF_INLINE xm xm_and(xm a, xm b) { return simde_mm_and_ps(a, b); }
XF_INLINE xm xm_or(xm a, xm b) { return simde_mm_or_ps(a, b); }
XF_INLINE xv xv_select(xm mask, xv if_true, xv if_false) {
    return simde_mm_or_ps(simde_mm_and_ps(mask, if_true), simde_mm_andnot_ps(mask, if_false));
}
XF_INLINE xv xv_neg_if(xm mask, xv v) { return simde_mm_xor_ps(v, simde_mm_and_ps(mask, xv_set(-0.0F))); }
XF_INLINE uint32_t xm_bits(xm mask) { return (uint32_t)simde_mm_movemask_ps(mask); }

XF_INLINE xv xv_load(const float *from) { return quad_load(from); }
XF_INLINE void xv_store(float *to, xv v) { quad_store(to, v); }
XF_INLINE xv xq_load_repeated(const float *from) { return quad_load(from); }
XF_INLINE xv xv_join(const quad quads[1]) { return quads[0]; }
XF_INLINE void xv_split(quad quads[1], xv v) { quads[0] = v; }

#define XV_SHUFFLE(a, b, i, j, k, l) simde_mm_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))
/* The integer shuffle, unlike the float one, leaves its source whole and so saves a move. */
#define XV_SWIZZLE(v, i, j, k, l)                                                                                      \
    simde_mm_castsi128_ps(simde_mm_shuffle_epi32(simde_mm_castps_si128(v), SIMDE_MM_SHUFFLE(l, k, j, i)))
#define XQ_SPLAT(v, k) XV_SWIZZLE(v, k, k, k, k)
#define XQ_SHUFFLE XV_SHUFFLE
#define XQ_SWIZZLE XV_SWIZZLE
XF_INLINE xv xv_zip_low(xv a, xv b) { return simde_mm_unpacklo_ps(a, b); }
XF_INLINE xv xv_zip_high(xv a, xv b) { return simde_mm_unpackhi_ps(a, b); }

/* For the single calls. */
XF_INLINE quad quad_yxwz(quad v) { return XV_SWIZZLE(v, 1, 0, 3, 2); }
XF_INLINE quad quad_zwxy(quad v) { return XV_SWIZZLE(v, 2, 3, 0, 1); }
XF_INLINE quad quad_wzyx(quad v) { return XV_SWIZZLE(v, 3, 2, 1, 0); }
XF_INLINE quad quad_yzxw(quad v) { return XV_SWIZZLE(v, 1, 2, 0, 3); }
XF_INLINE quad quad_xyz0(quad v) {
    return simde_mm_and_ps(v, simde_mm_castsi128_ps(simde_mm_setr_epi32(-1, -1, -1, 0)));
}

#include "sse/shuffles.h"

XF_INLINE xv xq_xyz0(xv v) { return quad_xyz0(v); }
XF_INLINE xv xq_only_w(xv v) { return simde_mm_and_ps(v, simde_mm_castsi128_ps(simde_mm_setr_epi32(0, 0, 0, -1))); }
XF_INLINE void xq_exchange(xv out[1], const xv v[1]) { out[0] = v[0]; }

#define XV_SPREADS
XF_INLINE xv xv_repeat_triple(const float *from, size_t k) {
    const xv v = xv_load(from);
    return k == 0 ? XV_SWIZZLE(v, 0, 1, 2, 0) : k == 1 ? XV_SWIZZLE(v, 1, 2, 0, 1) : XV_SWIZZLE(v, 2, 0, 1, 2);
}

XF_INLINE void xv_spread_triples(xv fields[3], const float *from, size_t k) {
    XF_UNROLL
    for (size_t field = 0; field < 3; field++) {
        const xv v = xv_load(from + 3 * k + field);
        fields[field] = k == 0   ? XV_SWIZZLE(v, 0, 0, 0, 3)
                        : k == 1 ? XV_SWIZZLE(v, 0, 0, 3, 3)
                                 : XV_SWIZZLE(v, 0, 3, 3, 3);
    }
}

#include "kernels/quads.h"
#include "kernels/strided.h"

#include "sse/records.h"

#include "kernels/items_by_quads.h"

#endif
