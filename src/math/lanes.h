/* One item in a 128-bit vector: a quad of floats or a pair of doubles. Single calls need this even to move data, since
 * a caller that reads 16 bytes stalls unless they were written at once, and gcc unpacks by-value structs through the
 * stack. They use the SSE2 layer everywhere; SIMDe turns it into NEON or WebAssembly SIMD. */
#ifndef XF_MATH_LANES_H
#define XF_MATH_LANES_H

#include "sse/vec.h"

#include <math.h>
#include <xform/types.h>

typedef simde__m128d pair;

XF_INLINE float quad_x(quad v) { return simde_mm_cvtss_f32(v); }
XF_INLINE quad quad_low_halves(quad a, quad b) { return simde_mm_movelh_ps(a, b); }
XF_INLINE quad quad_high_half(quad v) { return simde_mm_movehl_ps(v, v); }
XF_INLINE quad quad_and(quad a, quad b) { return simde_mm_and_ps(a, b); }
XF_INLINE quad quad_or(quad a, quad b) { return simde_mm_or_ps(a, b); }
XF_INLINE bool quad_all(xm mask) { return xm_bits(mask) == 15; }
XF_INLINE xm quad_same_bits(quad a, quad b) {
    return simde_mm_castsi128_ps(simde_mm_cmpeq_epi32(simde_mm_castps_si128(a), simde_mm_castps_si128(b)));
}

XF_INLINE xm quad_is_finite(quad v) {
    const quad zero_or_nan = xv_sub(v, v);
    return xv_equal(zero_or_nan, zero_or_nan);
}

XF_INLINE xm quad_are_finite(quad a, quad b) { return xv_equal(xv_sub(a, a), xv_sub(b, b)); }

/* Negates the lanes in which signs has its sign bit. */
XF_INLINE quad quad_flip(quad v, quad signs) { return simde_mm_xor_ps(v, quad_and(signs, xv_set(-0.0F))); }

/* Keeps the lanes marked 1 and clears those marked 0. */
XF_INLINE quad quad_keep(quad v, int32_t x, int32_t y, int32_t z, int32_t w) {
    return quad_and(v, simde_mm_castsi128_ps(simde_mm_setr_epi32(-x, -y, -z, -w)));
}

XF_INLINE quad quad_floor(quad v) {
    /* Adding 2^23 rounds to a whole number, which anything that large is already. */
    const quad shift = quad_and(xv_less(xv_abs(v), xv_set(0x1p23F)), quad_flip(xv_set(0x1p23F), v));
    const quad nearest = xv_sub(xv_add(v, shift), shift);
    return xv_sub(nearest, quad_and(xv_less(v, nearest), xv_set(1)));
}

/* The sum of the lanes, in every lane. */
XF_INLINE quad quad_sum(quad v) {
    v = xv_add(v, quad_zwxy(v));
    return xv_add(v, quad_yxwz(v));
}

XF_INLINE quad quad_cross(quad a, quad b) {
    return quad_yzxw(xv_sub(xv_mul(a, quad_yzxw(b)), xv_mul(quad_yzxw(a), b)));
}

/* Whether a sum of squares is far enough inside float's range that none of them was lost. NaN is not. */
XF_INLINE bool is_safe_square(float square) {
    uint32_t bits;
    memcpy(&bits, &square, sizeof bits);
    return bits - (27U << 23) < 200U << 23; /* from 2^-100 to 2^100 */
}

XF_INLINE pair pair_set(double x, double y) { return simde_mm_setr_pd(x, y); }
XF_INLINE pair pair_both(double value) { return simde_mm_set1_pd(value); }
XF_INLINE double pair_x(pair v) { return simde_mm_cvtsd_f64(v); }
XF_INLINE double pair_y(pair v) { return pair_x(simde_mm_unpackhi_pd(v, v)); }
XF_INLINE pair pair_swap(pair v) { return simde_mm_shuffle_pd(v, v, 1); }
XF_INLINE pair pair_add(pair a, pair b) { return simde_mm_add_pd(a, b); }
XF_INLINE pair pair_sub(pair a, pair b) { return simde_mm_sub_pd(a, b); }
XF_INLINE pair pair_mul(pair a, pair b) { return simde_mm_mul_pd(a, b); }
XF_INLINE pair pair_div(pair a, pair b) { return simde_mm_div_pd(a, b); }
XF_INLINE pair pair_sqrt(pair v) { return simde_mm_sqrt_pd(v); }

/* These convert the first two lanes. Rounding clears the other two. */
XF_INLINE pair pair_of(quad v) { return simde_mm_cvtps_pd(v); }
XF_INLINE quad pair_round(pair v) { return simde_mm_cvtpd_ps(v); }

/* Spare lanes are zero. */
#ifdef SIMDE_X86_SSE2_NATIVE
/* Two floats go by way of a double, which is how x86 passes them. Elsewhere that is a detour through the stack. */
XF_INLINE double packed_floats(const void *from) {
    double both;
    memcpy(&both, from, sizeof both);
    return both;
}

XF_INLINE quad quad_of_floats(const float two[2]) { return simde_mm_castpd_ps(pair_set(packed_floats(two), 0)); }
XF_INLINE quad quad_of_quat(xf_quat q) {
    return simde_mm_castpd_ps(pair_set(packed_floats(&q), packed_floats((const char *)&q + offsetof(xf_quat, z))));
}
#else
XF_INLINE quad quad_of_floats(const float two[2]) { return quad_set(two[0], two[1], 0, 0); }
XF_INLINE quad quad_of_quat(xf_quat q) { return quad_set(q.x, q.y, q.z, q.w); }
#endif

XF_INLINE pair pair_load_floats(const float two[2]) { return pair_of(quad_of_floats(two)); }
XF_INLINE quad quad_of_vec2(xf_vec2 v) { return quad_of_floats((const float *)&v); }
XF_INLINE quad quad_of_xy(xf_vec3 v) { return quad_of_floats((const float *)&v); }
XF_INLINE quad quad_extend(xf_vec3 v, float w) {
    return quad_low_halves(quad_of_xy(v), simde_mm_move_ss(quad_set(0, w, 0, 0), xv_set(v.z)));
}

XF_INLINE quad quad_of_vec3(xf_vec3 v) { return quad_extend(v, 0); }

XF_INLINE void store_low_half(void *to, quad v) {
    const double both = pair_x(simde_mm_castps_pd(v));
    memcpy(to, &both, sizeof both);
}

XF_INLINE xf_vec2 quad_to_vec2(quad v) {
    xf_vec2 result;
    store_low_half(&result, v);
    return result;
}

/* By way of an integer: with a double, gcc sends x and y through the stack. */
XF_INLINE xf_vec3 vec3_join(quad xy, float z) {
    const int64_t both = simde_mm_cvtsi128_si64(simde_mm_castps_si128(xy));
    xf_vec3 result;
    memcpy(&result, &both, sizeof both);
    result.z = z;
    return result;
}

XF_INLINE xf_vec3 quad_to_vec3(quad v) { return vec3_join(v, quad_x(quad_high_half(v))); }

XF_INLINE xf_quat quat_join(quad xy, quad zw) {
    xf_quat result;
    store_low_half(&result, xy);
    store_low_half((char *)&result + offsetof(xf_quat, z), zw);
    return result;
}

XF_INLINE xf_quat quad_to_quat(quad v) { return quat_join(v, quad_high_half(v)); }

XF_INLINE quad quad_of_rect(xf_rect r) { return quad_low_halves(quad_of_vec2(r.min), quad_of_vec2(r.max)); }
XF_INLINE xf_rect quad_to_rect(quad v) { return (xf_rect){quad_to_vec2(v), quad_to_vec2(quad_high_half(v))}; }

XF_INLINE quad column_quad(const xf_mat4 *m, size_t column) { return quad_load(m->m + 4 * column); }

XF_INLINE bool mat4_is_finite(const xf_mat4 *m) {
    return quad_all(xm_and(quad_are_finite(column_quad(m, 0), column_quad(m, 1)),
                           quad_are_finite(column_quad(m, 2), column_quad(m, 3))));
}

/* A column of the identity. */
XF_INLINE quad unit_quad(size_t lane) {
    return quad_set((float)(lane == 0), (float)(lane == 1), (float)(lane == 2), (float)(lane == 3));
}

XF_INLINE void store_columns(float out[16], quad x, quad y, quad z, quad w) {
    quad_store(out, x);
    quad_store(out + 4, y);
    quad_store(out + 8, z);
    quad_store(out + 12, w);
}

XF_INLINE void store_transposed(float out[16], quad x, quad y, quad z, quad w) {
    quad v[4] = {x, y, z, w};
    xv_transpose(v);
    store_columns(out, v[0], v[1], v[2], v[3]);
}

XF_INLINE xf_mat4 mat4_of_columns(quad x, quad y, quad z, quad w) {
    xf_mat4 m;
    store_columns(m.m, x, y, z, w);
    return m;
}

/* The last lanes of scale and offset are ignored. */
XF_INLINE xf_mat4 mat4_of_scale_and_offset(quad scale, quad offset) {
    return mat4_of_columns(quad_keep(scale, 1, 0, 0, 0), quad_keep(scale, 0, 1, 0, 0), quad_keep(scale, 0, 0, 1, 0),
                           quad_or(quad_xyz0(offset), unit_quad(3)));
}

/* The last column of a matrix that has these three before it and takes origin to zero. */
XF_INLINE quad column_to_cancel(const quad columns[3], quad origin) {
    const quad xy = xv_add(xv_mul(columns[0], XQ_SPLAT(origin, 0)), xv_mul(columns[1], XQ_SPLAT(origin, 1)));
    return xv_sub(unit_quad(3), xv_add(xy, xv_mul(columns[2], XQ_SPLAT(origin, 2))));
}

XF_INLINE quad sum_of_products(const quad a[3], const quad b[3]) {
    return xv_add(xv_add(xv_mul(a[0], b[0]), xv_mul(a[1], b[1])), xv_mul(a[2], b[2]));
}

#endif
