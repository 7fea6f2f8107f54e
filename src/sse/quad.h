/* 128-bit loads and stores, for all the x86 backends. */
#ifndef XF_SSE_QUAD_H
#define XF_SSE_QUAD_H

#include <simde/x86/sse2.h>
#include <string.h>

#include "kernels/vector.h"

typedef simde__m128 quad;

XF_INLINE quad quad_set(float x, float y, float z, float w) { return simde_mm_setr_ps(x, y, z, w); }

XF_INLINE quad quad_load(const float *from) { return simde_mm_loadu_ps(from); }
XF_INLINE void quad_store(float *to, quad v) { simde_mm_storeu_ps(to, v); }

XF_INLINE quad quad_load2(const unsigned char *from) {
    double pair;
    memcpy(&pair, from, sizeof pair);
    return simde_mm_castpd_ps(simde_mm_setr_pd(pair, 0));
}

XF_INLINE quad quad_load_pairs(const unsigned char *low, const unsigned char *high) {
    double first, second;
    memcpy(&first, low, sizeof first);
    memcpy(&second, high, sizeof second);
    return simde_mm_castpd_ps(simde_mm_setr_pd(first, second));
}

XF_INLINE void quad_store2(unsigned char *to, quad v) { memcpy(to, &v, 2 * sizeof(float)); }

XF_INLINE void quad_store_high2(unsigned char *to, quad v) {
    double pair;
    simde_mm_storeh_pd(&pair, simde_mm_castps_pd(v));
    memcpy(to, &pair, sizeof pair);
}

XF_INLINE quad quad_load3(const unsigned char *from) {
    float z;
    memcpy(&z, from + 2 * sizeof z, sizeof z);
    return simde_mm_movelh_ps(quad_load2(from), simde_mm_set_ss(z));
}

XF_INLINE void quad_store3(unsigned char *to, quad v) {
#ifdef SIMDE_X86_SSE4_1_NATIVE
    const int z = _mm_extract_ps(v, 2);
    quad_store2(to, v);
    memcpy(to + 2 * sizeof z, &z, sizeof z);
#else
    const float z = simde_mm_cvtss_f32(simde_mm_castsi128_ps(simde_mm_shuffle_epi32(simde_mm_castps_si128(v), 2)));
    quad_store2(to, v);
    memcpy(to + 2 * sizeof z, &z, sizeof z);
#endif
}

#endif
