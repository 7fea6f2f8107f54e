/* The vector layer in plain C, one lane wide: see kernels/vector.h. The single forms of most calls use it too. */
#ifndef XF_SCALAR_VEC_H
#define XF_SCALAR_VEC_H

#include <math.h>
#include <string.h>

#include "kernels/vector.h"

static constexpr int XV_LANES = 1;
static constexpr int XQ_QUADS = 1;
typedef float xv;
typedef bool xm;

XF_INLINE xv xv_set(float value) { return value; }
XF_INLINE xv xv_add(xv a, xv b) { return a + b; }
XF_INLINE xv xv_sub(xv a, xv b) { return a - b; }
XF_INLINE xv xv_mul(xv a, xv b) { return a * b; }
XF_INLINE xv xv_div(xv a, xv b) { return a / b; }
XF_INLINE xv xv_sqrt(xv a) { return sqrtf(a); }
XF_INLINE xv xv_neg(xv a) { return -a; }
XF_INLINE xv xv_abs(xv a) { return fabsf(a); }
XF_INLINE xv xv_min(xv a, xv b) { return a < b ? a : b; }
XF_INLINE xv xv_max(xv a, xv b) { return a > b ? a : b; }

XF_INLINE xm xv_less(xv a, xv b) { return a < b; }
XF_INLINE xm xv_at_most(xv a, xv b) { return a <= b; }
XF_INLINE xm xv_equal(xv a, xv b) { return a == b; }
XF_INLINE xm xm_and(xm a, xm b) { return a && b; }
XF_INLINE xm xm_or(xm a, xm b) { return a || b; }
XF_INLINE xv xv_select(xm mask, xv if_true, xv if_false) { return mask ? if_true : if_false; }
XF_INLINE xv xv_neg_if(xm mask, xv v) { return mask ? -v : v; }
XF_INLINE uint32_t xm_bits(xm mask) { return mask; }

XF_INLINE xv xv_load(const float *from) { return *from; }
XF_INLINE void xv_store(float *to, xv v) { *to = v; }

XF_INLINE void xv_load_records(xv *fields, const float *from, size_t floats, [[maybe_unused]] size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < floats; k++) fields[k] = from[k];
}

XF_INLINE void xv_store_records(float *to, const xv *fields, size_t floats, [[maybe_unused]] size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < floats; k++) to[k] = fields[k];
}

XF_INLINE void xv_load_strided(xv *fields, const unsigned char *from, [[maybe_unused]] size_t stride, size_t floats,
                               size_t n) {
    xv_load_records(fields, (const float *)from, floats, n);
}

XF_INLINE void xv_store_strided(unsigned char *to, [[maybe_unused]] size_t stride, const xv *fields, size_t floats,
                                size_t n) {
    xv_store_records((float *)to, fields, floats, n);
}

typedef struct xq {
    float lane[4];
} xq;

#define XQ_EACH(f, a, b)                                                                                               \
    ((xq){{f((a).lane[0], (b).lane[0]), f((a).lane[1], (b).lane[1]), f((a).lane[2], (b).lane[2]),                      \
           f((a).lane[3], (b).lane[3])}})

XF_INLINE xq xq_set(float value) { return (xq){{value, value, value, value}}; }
XF_INLINE xq xq_add(xq a, xq b) { return XQ_EACH(xv_add, a, b); }
XF_INLINE xq xq_mul(xq a, xq b) { return XQ_EACH(xv_mul, a, b); }
XF_INLINE xq xq_div(xq a, xq b) { return XQ_EACH(xv_div, a, b); }
XF_INLINE xq xq_min(xq a, xq b) { return XQ_EACH(xv_min, a, b); }
XF_INLINE xq xq_max(xq a, xq b) { return XQ_EACH(xv_max, a, b); }
XF_INLINE xq xq_least_quad(xq v) { return v; }
XF_INLINE xq xq_greatest_quad(xq v) { return v; }
#define XQ_FREE_SPLATS 1
#define XQ_SPLAT(v, k) xq_set((v).lane[k])

XF_INLINE xq xq_load(const float *from) { return (xq){{from[0], from[1], from[2], from[3]}}; }
XF_INLINE void xq_store(float *to, xq v) { xv_store_records(to, v.lane, 4, 1); }
XF_INLINE xq xq_load_indexed(const float *from, const uint32_t indices[1]) {
    return xq_load(from + 4 * (size_t)*indices);
}
XF_INLINE xq xq_load_repeated(const float *from) { return xq_load(from); }

XF_INLINE xq xq_held(xq v) { return v; }
XF_INLINE xq xq_load_fresh(const float *from) { return xq_load(from); }
XF_INLINE xq xq_load_last(const float *from) { return xq_load(from); }

XF_INLINE void xq_exchange(xq out[1], const xv v[1]) { out[0] = xq_set(v[0]); }

XF_INLINE xq xq_load_quads(const float *from, [[maybe_unused]] size_t n) { return xq_load(from); }

XF_INLINE void xq_store_quads(float *to, xq v, [[maybe_unused]] size_t n) { xq_store(to, v); }

XF_INLINE xq xq_load_short(const unsigned char *from, size_t stride, size_t floats, size_t n) {
    xq v = {{0}};
    xv_load_strided(v.lane, from, stride, floats, n);
    return v;
}

XF_INLINE xq xq_load_pairs(const unsigned char *from, size_t stride) {
    const float *first = (const float *)from, *second = (const float *)(from + stride);
    return (xq){{first[0], first[1], second[0], second[1]}};
}

XF_INLINE void xq_store_pairs(unsigned char *to, size_t stride, xq v) {
    xv_store_strided(to, stride, v.lane, 2, 1);
    xv_store_strided(to + stride, stride, v.lane + 2, 2, 1);
}

XF_INLINE void xq_store_short(unsigned char *to, size_t stride, xq v, size_t floats, size_t n) {
    xv_store_strided(to, stride, v.lane, floats, n);
}

XF_INLINE void xq_transpose_each(xq v[4]) {
    const xq a = v[0], b = v[1], c = v[2], d = v[3];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) v[k] = (xq){{a.lane[k], b.lane[k], c.lane[k], d.lane[k]}};
}

XF_INLINE uint32_t xq_equal_bits(xq a, xq b) {
    uint32_t bits = 0;
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) bits |= (uint32_t)xv_equal(a.lane[k], b.lane[k]) << k;
    return bits;
}

XF_INLINE void xq_store_across(unsigned char *to, [[maybe_unused]] size_t stride, const xq *v, size_t vectors,
                               size_t floats, [[maybe_unused]] size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < vectors * floats; k++)
        memcpy(to + sizeof(float) * k, &v[k / floats].lane[k % floats], sizeof(float));
}

#include "scalar/items.h"

#endif
