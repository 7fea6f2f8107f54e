/* x4, four values of each of XV_LANES items, held in four vectors: the form of four_lanes.h for batches.
 * Shuffles only rename vectors here, and the compiler drops the values that repeat or go unused. */
#ifndef XF_KERNELS_FOUR_VECTORS_H
#define XF_KERNELS_FOUR_VECTORS_H

typedef struct x4 {
    xv v[4];
} x4;

#define X4_EACH(f, a, b)                                                                                               \
    ((x4){{f((a).v[0], (b).v[0]), f((a).v[1], (b).v[1]), f((a).v[2], (b).v[2]), f((a).v[3], (b).v[3])}})

XF_INLINE x4 x4_set(float x, float y, float z, float w) { return (x4){{xv_set(x), xv_set(y), xv_set(z), xv_set(w)}}; }
XF_INLINE x4 x4_add(x4 a, x4 b) { return X4_EACH(xv_add, a, b); }
XF_INLINE x4 x4_sub(x4 a, x4 b) { return X4_EACH(xv_sub, a, b); }
XF_INLINE x4 x4_mul(x4 a, x4 b) { return X4_EACH(xv_mul, a, b); }
XF_INLINE x4 x4_div(x4 a, x4 b) { return X4_EACH(xv_div, a, b); }
XF_INLINE x4 x4_neg(x4 a) { return (x4){{xv_neg(a.v[0]), xv_neg(a.v[1]), xv_neg(a.v[2]), xv_neg(a.v[3])}}; }
XF_INLINE x4 x4_abs(x4 a) { return (x4){{xv_abs(a.v[0]), xv_abs(a.v[1]), xv_abs(a.v[2]), xv_abs(a.v[3])}}; }
XF_INLINE x4 x4_neg_if(xm mask, x4 a) {
    return (x4){{xv_neg_if(mask, a.v[0]), xv_neg_if(mask, a.v[1]), xv_neg_if(mask, a.v[2]), xv_neg_if(mask, a.v[3])}};
}
XF_INLINE xv x4_first(x4 a) { return a.v[0]; }
XF_INLINE xv x4_sum(x4 a) { return xv_add(xv_add(a.v[0], a.v[1]), xv_add(a.v[2], a.v[3])); }
XF_INLINE xv x4_largest(x4 a) { return xv_max(xv_max(a.v[0], a.v[1]), xv_max(a.v[2], a.v[3])); }
XF_INLINE x4 x4_sums(x4 a, x4 b, x4 c, x4 d) { return (x4){{x4_sum(a), x4_sum(b), x4_sum(c), x4_sum(d)}}; }

XF_INLINE x4 x4_yxwz(x4 a) { return (x4){{a.v[1], a.v[0], a.v[3], a.v[2]}}; }
XF_INLINE x4 x4_zwxy(x4 a) { return (x4){{a.v[2], a.v[3], a.v[0], a.v[1]}}; }
XF_INLINE x4 x4_yzxw(x4 a) { return (x4){{a.v[1], a.v[2], a.v[0], a.v[3]}}; }
XF_INLINE x4 x4_xyz0(x4 a) { return (x4){{a.v[0], a.v[1], a.v[2], xv_set(0)}}; }
XF_INLINE x4 x4_with_w(x4 a, x4 b) { return (x4){{a.v[0], a.v[1], a.v[2], b.v[3]}}; }
XF_INLINE x4 x4_fill(xv v) { return (x4){{v, v, v, v}}; }
#define X4_SPLAT(a, k) x4_fill((a).v[k])
#define X4_SWIZZLE(a, i, j, k, l) ((x4){{(a).v[i], (a).v[j], (a).v[k], (a).v[l]}})

XF_INLINE void x4_transpose(x4 m[4]) {
    const x4 a = m[0], b = m[1], c = m[2], d = m[3];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) m[k] = (x4){{a.v[k], b.v[k], c.v[k], d.v[k]}};
}

XF_INLINE xm x4_less(x4 a, x4 b) {
    return xm_and(xm_and(xv_less(a.v[0], b.v[0]), xv_less(a.v[1], b.v[1])),
                  xm_and(xv_less(a.v[2], b.v[2]), xv_less(a.v[3], b.v[3])));
}

XF_INLINE xm x4_equal(x4 a, x4 b) {
    return xm_and(xm_and(xv_equal(a.v[0], b.v[0]), xv_equal(a.v[1], b.v[1])),
                  xm_and(xv_equal(a.v[2], b.v[2]), xv_equal(a.v[3], b.v[3])));
}

XF_INLINE uint32_t x4_all(xm mask) { return xm_bits(mask); }

#endif
