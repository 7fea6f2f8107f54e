/* 128-bit loads and stores, for all the x86 backends. */
#ifndef XF_SSE_QUAD_H
#define XF_SSE_QUAD_H

#include <simde/x86/sse2.h>
#include <string.h>

#include "kernels/vector.h"

typedef simde__m128 quad;

XF_INLINE quad quad_load(const float *from) { return simde_mm_loadu_ps(from); }
XF_INLINE void quad_store(float *to, quad v) { simde_mm_storeu_ps(to, v); }

XF_INLINE quad quad_load2(const unsigned char *from) {
    int64_t pair;
    memcpy(&pair, from, sizeof pair);
    return simde_mm_castsi128_ps(simde_mm_cvtsi64_si128(pair));
}

XF_INLINE void quad_store2(unsigned char *to, quad v) { memcpy(to, &v, 2 * sizeof(float)); }

XF_INLINE quad quad_load3(const unsigned char *from) {
    float z;
    memcpy(&z, from + 2 * sizeof z, sizeof z);
    return simde_mm_movelh_ps(quad_load2(from), simde_mm_set_ss(z));
}

XF_INLINE void quad_store3(unsigned char *to, quad v) {
    const float z = simde_mm_cvtss_f32(simde_mm_movehl_ps(v, v));
    quad_store2(to, v);
    memcpy(to + 2 * sizeof z, &z, sizeof z);
}

#endif
