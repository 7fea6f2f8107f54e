/* The vector layer for AArch64: see kernels/vector.h. It keeps to the intrinsics that SIMDe emulates exactly. */
#ifndef XF_NEON_VEC_H
#define XF_NEON_VEC_H

#include <math.h>
#include <simde/arm/neon.h>
#include <string.h>

#include "kernels/vector.h"

static constexpr int XV_LANES = 4;
typedef simde_float32x4_t quad;
typedef simde_float32x4_t xv;
typedef simde_uint32x4_t xm;

XF_INLINE xv xv_load(const float *from) { return simde_vld1q_f32(from); }
XF_INLINE void xv_store(float *to, xv v) { simde_vst1q_f32(to, v); }

XF_INLINE xv xv_set(float value) { return simde_vdupq_n_f32(value); }
XF_INLINE xv xv_add(xv a, xv b) { return simde_vaddq_f32(a, b); }
XF_INLINE xv xv_sub(xv a, xv b) { return simde_vsubq_f32(a, b); }
XF_INLINE xv xv_mul(xv a, xv b) { return simde_vmulq_f32(a, b); }
XF_INLINE xv xv_neg(xv a) { return simde_vnegq_f32(a); }
XF_INLINE xv xv_abs(xv a) { return simde_vabsq_f32(a); }

#ifdef SIMDE_ARM_NEON_A64V8_NATIVE /* SIMDe 0.7 lacks these two */
XF_INLINE xv xv_div(xv a, xv b) { return vdivq_f32(a, b); }
XF_INLINE xv xv_sqrt(xv a) { return vsqrtq_f32(a); }
#else
XF_INLINE xv xv_div(xv a, xv b) { return a / b; }
XF_INLINE xv xv_sqrt(xv a) { return xv_load((const float[]){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])}); }
#endif

XF_INLINE xm xv_less(xv a, xv b) { return simde_vcltq_f32(a, b); }
XF_INLINE xm xv_at_most(xv a, xv b) { return simde_vcleq_f32(a, b); }
XF_INLINE xm xv_equal(xv a, xv b) { return simde_vceqq_f32(a, b); }
XF_INLINE xm xm_and(xm a, xm b) { return simde_vandq_u32(a, b); }
XF_INLINE xm xm_or(xm a, xm b) { return simde_vorrq_u32(a, b); }
XF_INLINE xv xv_select(xm mask, xv if_true, xv if_false) { return simde_vbslq_f32(mask, if_true, if_false); }
XF_INLINE xv xv_neg_if(xm mask, xv v) { return xv_select(mask, xv_neg(v), v); }
XF_INLINE uint32_t xm_bits(xm mask) {
    static const uint32_t lane_bits[] = {1, 2, 4, 8};
    return simde_vaddvq_u32(simde_vandq_u32(mask, simde_vld1q_u32(lane_bits)));
}

/* fmin and fmax would treat NaN and the sign of zero differently from x86. */
XF_INLINE xv xv_min(xv a, xv b) { return xv_select(xv_less(a, b), a, b); }
XF_INLINE xv xv_max(xv a, xv b) { return xv_select(xv_less(b, a), a, b); }

XF_INLINE quad quad_set(float x, float y, float z, float w) { return xv_load((const float[]){x, y, z, w}); }

XF_INLINE quad quad_load(const float *from) { return xv_load(from); }
XF_INLINE void quad_store(float *to, quad v) { xv_store(to, v); }
XF_INLINE xv xq_load_repeated(const float *from) { return xv_load(from); }
XF_INLINE xv xv_join(const quad quads[1]) { return quads[0]; }
XF_INLINE void xv_split(quad quads[1], xv v) { quads[0] = v; }

XF_INLINE quad quad_load2(const unsigned char *from) {
    return simde_vcombine_f32(simde_vreinterpret_f32_u8(simde_vld1_u8(from)), simde_vdup_n_f32(0));
}

XF_INLINE void quad_store2(unsigned char *to, quad v) {
    simde_vst1_u8(to, simde_vreinterpret_u8_f32(simde_vget_low_f32(v)));
}

XF_INLINE quad quad_load_pairs(const unsigned char *low, const unsigned char *high) {
    return simde_vreinterpretq_f32_u8(simde_vcombine_u8(simde_vld1_u8(low), simde_vld1_u8(high)));
}

XF_INLINE void quad_store_high2(unsigned char *to, quad v) {
    simde_vst1_u8(to, simde_vreinterpret_u8_f32(simde_vget_high_f32(v)));
}

XF_INLINE quad quad_load3(const unsigned char *from) {
    float z;
    memcpy(&z, from + 2 * sizeof z, sizeof z);
    return simde_vsetq_lane_f32(z, quad_load2(from), 2);
}

XF_INLINE void quad_store3(unsigned char *to, quad v) {
    const float z = simde_vgetq_lane_f32(v, 2);
    quad_store2(to, v);
    memcpy(to + 2 * sizeof z, &z, sizeof z);
}

#define XQ_FREE_SPLATS 1
#define XQ_SPLAT(v, k) simde_vdupq_laneq_f32(v, k) /* compilers fold it into a by-lane multiply */

/* A table look-up is one instruction for any order of lanes. */
XF_INLINE simde_uint8x16_t bytes_of_lanes(uint32_t i, uint32_t j, uint32_t k, uint32_t l) {
    const uint32_t each = 0x04040404, first = 0x03020100;
    const uint32_t bytes[] = {first + each * i, first + each * j, first + each * k, first + each * l};
    return simde_vreinterpretq_u8_u32(simde_vld1q_u32(bytes));
}

XF_INLINE xv xq_swizzle(xv v, uint32_t i, uint32_t j, uint32_t k, uint32_t l) {
    if (i == 1 && j == 0 && k == 3 && l == 2) return simde_vrev64q_f32(v); /* these need no table */
    if (i == 2 && j == 3 && k == 0 && l == 1) return simde_vextq_f32(v, v, 2);
    return simde_vreinterpretq_f32_u8(simde_vqtbl1q_u8(simde_vreinterpretq_u8_f32(v), bytes_of_lanes(i, j, k, l)));
}

XF_INLINE xv xq_shuffle(xv a, xv b, uint32_t i, uint32_t j, uint32_t k, uint32_t l) {
    const simde_uint8x16x2_t both = {{simde_vreinterpretq_u8_f32(a), simde_vreinterpretq_u8_f32(b)}};
    return simde_vreinterpretq_f32_u8(simde_vqtbl2q_u8(both, bytes_of_lanes(i, j, 4 + k, 4 + l)));
}
#define XQ_SHUFFLE xq_shuffle
#define XQ_SWIZZLE xq_swizzle

XF_INLINE xv xv_zip_low(xv a, xv b) { return simde_vzip1q_f32(a, b); }
XF_INLINE xv xv_zip_high(xv a, xv b) { return simde_vzip2q_f32(a, b); }
XF_INLINE xv xv_unzip_even(xv a, xv b) { return simde_vuzp1q_f32(a, b); }
XF_INLINE xv xv_unzip_odd(xv a, xv b) { return simde_vuzp2q_f32(a, b); }

XF_INLINE void xv_transpose(xv v[4]) {
    const xv low02 = simde_vzip1q_f32(v[0], v[2]), high02 = simde_vzip2q_f32(v[0], v[2]);
    const xv low13 = simde_vzip1q_f32(v[1], v[3]), high13 = simde_vzip2q_f32(v[1], v[3]);
    v[0] = simde_vzip1q_f32(low02, low13);
    v[1] = simde_vzip2q_f32(low02, low13);
    v[2] = simde_vzip1q_f32(high02, high13);
    v[3] = simde_vzip2q_f32(high02, high13);
}

XF_INLINE void xq_exchange(xv out[1], const xv v[1]) { out[0] = v[0]; }
XF_INLINE xv xq_xyz0(xv v) { return simde_vsetq_lane_f32(0, v, 3); }
XF_INLINE xv xq_only_w(xv v) {
    static const uint32_t kept[] = {0, 0, 0, UINT32_MAX};
    return xv_select(simde_vld1q_u32(kept), v, xv_set(0));
}

#include "kernels/quads.h"
#include "kernels/strided.h"

XF_INLINE void xv_load_records(xv *fields, const float *from, size_t floats, size_t n) {
    if (floats >= 4) {
        xv_load_records_by_quads(fields, from, floats, n);
    } else if (n < XV_LANES) {
        xv_load_short_records(fields, from, floats, n);
    } else if (floats == 1) {
        fields[0] = xv_load(from);
    } else if (floats == 3) {
        const simde_float32x4x3_t v = simde_vld3q_f32(from);
        fields[0] = v.val[0], fields[1] = v.val[1], fields[2] = v.val[2];
    } else {
        const xv low = xv_load(from), high = xv_load(from + 4);
        fields[0] = simde_vuzp1q_f32(low, high), fields[1] = simde_vuzp2q_f32(low, high);
    }
}

XF_INLINE void xv_store_records(float *to, const xv *fields, size_t floats, size_t n) {
    if (floats >= 4) {
        xv_store_records_by_quads(to, fields, floats, n);
    } else if (n < XV_LANES) {
        xv_store_short_records(to, fields, floats, n);
    } else if (floats == 1) {
        xv_store(to, fields[0]);
    } else if (floats == 3) {
        const simde_float32x4x3_t v = {{fields[0], fields[1], fields[2]}};
        simde_vst3q_f32(to, v);
    } else {
        xv_store(to, simde_vzip1q_f32(fields[0], fields[1]));
        xv_store(to + 4, simde_vzip2q_f32(fields[0], fields[1]));
    }
}

#include "kernels/items_by_quads.h"

#endif
