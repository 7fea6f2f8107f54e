/* x4, four values of one item, held in the four lanes of a 128-bit vector: the form for single calls.
 * A wider vector holds a view of that item in each quad, and the last answers for all.
 * four_vectors.h is the same interface for batches. */
#ifndef XF_KERNELS_FOUR_LANES_H
#define XF_KERNELS_FOUR_LANES_H

typedef xv x4;

XF_INLINE x4 x4_set(float x, float y, float z, float w) {
    return XQ_QUADS == 1 ? xv_join((const quad[4]){quad_set(x, y, z, w)})
                         : xv_load((const float[]){x, y, z, w, x, y, z, w, x, y, z, w, x, y, z, w});
}
XF_INLINE x4 x4_add(x4 a, x4 b) { return xv_add(a, b); }
XF_INLINE x4 x4_sub(x4 a, x4 b) { return xv_sub(a, b); }
XF_INLINE x4 x4_mul(x4 a, x4 b) { return xv_mul(a, b); }
XF_INLINE x4 x4_div(x4 a, x4 b) { return xv_div(a, b); }
XF_INLINE x4 x4_neg(x4 a) { return xv_neg(a); }
XF_INLINE x4 x4_abs(x4 a) { return xv_abs(a); }
XF_INLINE x4 x4_neg_if(xm mask, x4 a) { return xv_neg_if(mask, a); }

/* One value for each item is an xv, which here repeats it in every lane. */
XF_INLINE x4 x4_fill(xv v) { return v; }
XF_INLINE xv x4_first(x4 v) { return XQ_SPLAT(v, 0); }
XF_INLINE xv x4_sum(x4 v) {
    const xv pairs = xv_add(v, XQ_SWIZZLE(v, 1, 0, 3, 2));
    return xv_add(pairs, XQ_SWIZZLE(pairs, 2, 3, 0, 1));
}

XF_INLINE xv x4_largest(x4 v) {
    const xv pairs = xv_max(v, XQ_SWIZZLE(v, 1, 0, 3, 2));
    return xv_max(pairs, XQ_SWIZZLE(pairs, 2, 3, 0, 1));
}

XF_INLINE x4 x4_sums(x4 a, x4 b, x4 c, x4 d) {
    const xv ab = xv_add(xv_unzip_even(a, b), xv_unzip_odd(a, b)), cd = xv_add(xv_unzip_even(c, d), xv_unzip_odd(c, d));
    return xv_add(xv_unzip_even(ab, cd), xv_unzip_odd(ab, cd));
}

XF_INLINE x4 x4_yxwz(x4 v) { return XQ_SWIZZLE(v, 1, 0, 3, 2); }
XF_INLINE x4 x4_zwxy(x4 v) { return XQ_SWIZZLE(v, 2, 3, 0, 1); }
XF_INLINE x4 x4_yzxw(x4 v) { return XQ_SWIZZLE(v, 1, 2, 0, 3); }
XF_INLINE x4 x4_xyz0(x4 v) { return xq_xyz0(v); }
XF_INLINE x4 x4_with_w(x4 a, x4 b) { return XQ_SHUFFLE(a, XQ_SHUFFLE(a, b, 2, 2, 3, 3), 0, 1, 0, 2); }
#define X4_SWIZZLE XQ_SWIZZLE
#define X4_SPLAT(v, k) XQ_SPLAT(v, k)
XF_INLINE void x4_transpose(x4 v[4]) { xv_transpose(v); }

XF_INLINE xm x4_less(x4 a, x4 b) { return xv_less(a, b); }
XF_INLINE xm x4_equal(x4 a, x4 b) { return xv_equal(a, b); }
/* One bit for each item: whether a comparison held for all four of its values. */
XF_INLINE uint32_t x4_all(xm mask) { return xm_bits(mask) >> (XV_LANES - 4) == 15; }

#endif
