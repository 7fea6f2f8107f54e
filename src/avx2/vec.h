/* The vector layer for AVX2: see kernels/vector.h. */
#ifndef XF_AVX2_VEC_H
#define XF_AVX2_VEC_H

#include <simde/x86/avx2.h>

#include "sse/quad.h"

static constexpr int XV_LANES = 8;
typedef simde__m256 xv;
typedef simde__m256 xm;

XF_INLINE xv xv_set(float value) { return simde_mm256_set1_ps(value); }
XF_INLINE xv xv_add(xv a, xv b) { return simde_mm256_add_ps(a, b); }
XF_INLINE xv xv_sub(xv a, xv b) { return simde_mm256_sub_ps(a, b); }
XF_INLINE xv xv_mul(xv a, xv b) { return simde_mm256_mul_ps(a, b); }
XF_INLINE xv xv_div(xv a, xv b) { return simde_mm256_div_ps(a, b); }
XF_INLINE xv xv_sqrt(xv a) { return simde_mm256_sqrt_ps(a); }
XF_INLINE xv xv_neg(xv a) { return simde_mm256_xor_ps(a, xv_set(-0.0F)); }
XF_INLINE xv xv_abs(xv a) { return simde_mm256_and_ps(a, simde_mm256_castsi256_ps(simde_mm256_set1_epi32(INT32_MAX))); }
XF_INLINE xv xv_min(xv a, xv b) { return simde_mm256_min_ps(a, b); }
XF_INLINE xv xv_max(xv a, xv b) { return simde_mm256_max_ps(a, b); }

XF_INLINE xm xv_less(xv a, xv b) { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LT_OQ); }
XF_INLINE xm xv_at_most(xv a, xv b) { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_LE_OQ); }
XF_INLINE xm xv_equal(xv a, xv b) { return simde_mm256_cmp_ps(a, b, SIMDE_CMP_EQ_OQ); }
XF_INLINE xm xm_and(xm a, xm b) { return simde_mm256_and_ps(a, b); }
XF_INLINE xm xm_or(xm a, xm b) { return simde_mm256_or_ps(a, b); }
XF_INLINE xv xv_select(xm mask, xv if_true, xv if_false) { return simde_mm256_blendv_ps(if_false, if_true, mask); }
XF_INLINE xv xv_neg_if(xm mask, xv v) { return simde_mm256_xor_ps(v, simde_mm256_and_ps(mask, xv_set(-0.0F))); }
XF_INLINE uint32_t xm_bits(xm mask) { return (uint32_t)simde_mm256_movemask_ps(mask); }

XF_INLINE xv xv_load(const float *from) { return simde_mm256_loadu_ps(from); }
XF_INLINE void xv_store(float *to, xv v) { simde_mm256_storeu_ps(to, v); }

XF_INLINE xv xv_join(const quad quads[2]) {
    return simde_mm256_insertf128_ps(simde_mm256_castps128_ps256(quads[0]), quads[1], 1);
}

XF_INLINE void xv_split(quad quads[2], xv v) {
    quads[0] = simde_mm256_castps256_ps128(v);
    quads[1] = simde_mm256_extractf128_ps(v, 1);
}

XF_INLINE xv xq_load_repeated(const float *from) {
#ifdef SIMDE_X86_AVX_NATIVE
    return simde_mm256_broadcast_ps((const quad *)(const void *)from); /* needs no alignment, despite its type */
#else
    return xv_join((const quad[]){quad_load(from), quad_load(from)});
#endif
}

#define XV_SHUFFLE(a, b, i, j, k, l) simde_mm256_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))
#define XQ_SPLAT(v, k) XV_SHUFFLE(v, v, k, k, k, k)
#define XQ_SHUFFLE XV_SHUFFLE
#define XQ_SWIZZLE(v, i, j, k, l) XV_SHUFFLE(v, v, i, j, k, l)
XF_INLINE xv xv_zip_low(xv a, xv b) { return simde_mm256_unpacklo_ps(a, b); }
XF_INLINE xv xv_zip_high(xv a, xv b) { return simde_mm256_unpackhi_ps(a, b); }

XF_INLINE xv xq_xyz0(xv v) { return simde_mm256_blend_ps(v, xv_set(0), 0x88); }
XF_INLINE xv xq_only_w(xv v) { return simde_mm256_blend_ps(xv_set(0), v, 0x88); }

XF_INLINE void xq_exchange(xv out[2], const xv v[2]) {
    out[0] = simde_mm256_permute2f128_ps(v[0], v[1], 0x20);
    out[1] = simde_mm256_permute2f128_ps(v[0], v[1], 0x31);
}

#include "sse/shuffles.h"

#include "kernels/quads.h"
#include "kernels/strided.h"

#include "sse/records.h"

#include "kernels/items_by_quads.h"

#endif
