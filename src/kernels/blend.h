/* Blends of rotations and of plain numbers, over x4. Both ends are exact. Rotations go to base/blend.h if float cannot
 * square them, or if t is more than a half past an end. */
#ifndef XF_KERNELS_BLEND_H
#define XF_KERNELS_BLEND_H

#include <math.h>

/* Starting from the nearer end leaves at most half the way to go. */
XF_INLINE bool is_nearer_b(float t) { return t > 0.5F; }
XF_INLINE bool is_in_reach(float t) { return fabsf(t - 0.5F) <= 1; }

/* Equal values stay as they are, and between the ends nothing overflows. */
XF_INLINE xq blend_numbers(xq a, xq b, float t) {
    const xq fraction = xq_set(is_nearer_b(t) ? t - 1 : t);
    return xq_add(is_nearer_b(t) ? b : a, xq_sub(xq_mul(b, fraction), xq_mul(a, fraction)));
}

XF_INLINE xv x4_dot(x4 a, x4 b) { return x4_sum(x4_mul(a, b)); }
XF_INLINE x4 x4_scale(x4 v, xv factor) { return x4_mul(v, x4_fill(factor)); }

/* Whether normalising would change no more than the last bits. */
XF_INLINE xm is_unit_square(x4 squares) {
    return x4_less(x4_abs(x4_sub(squares, x4_fill(xv_set(1)))), x4_fill(xv_set(0x1p-21F)));
}

/* Returns whether float could do it. */
XF_INLINE xm normalize_unless_unit(x4 *q) {
    const xv one = xv_set(1), square = x4_dot(*q, *q);
    *q = x4_scale(*q, xv_select(is_unit_square(x4_fill(square)), one, xv_div(one, xv_sqrt(square))));
    return xm_and(xv_less(xv_set(0x1p-100F), square), xv_less(square, xv_set(0x1p100F)));
}

XF_INLINE xv line(xv x, float constant, float slope) { return xv_add(xv_set(constant), xv_mul(x, xv_set(slope))); }
XF_INLINE xv plus_product(xv sum, xv a, xv b) { return xv_add(sum, xv_mul(a, b)); }

/* An angle of up to 90 degrees over its sine, from h = 1 - its cosine. Like the polynomials below, this is a minimax
 * fit that moves a slerp by less than 2^-24. */
XF_INLINE xv angle_over_sine(xv h) {
    const xv h2 = xv_mul(h, h);
    const xv low = plus_product(line(h, 0.333313316F, 0.133824497F), h2, line(h, 0.0527386367F, 0.0450415798F));
    const xv high = plus_product(line(h, -0.0371393897F, 0.0742263347F), h2, line(h, -0.0506513081F, 0.0194425788F));
    return plus_product(xv_set(1), h, plus_product(low, xv_mul(h2, h2), high));
}

/* With d = to - from and h = |d|^2 / 2 = 1 - cos(angle), a turn by x is from + k d + (k h + cos(x) - 1) from, where
 * k = sin(x) / sin(angle). Every factor is a polynomial in h, so there is no division and no case for small angles. */
XF_INLINE x4 slerp_units(x4 from, x4 to, xv fraction) {
    const x4 d = x4_sub(to, from);
    const xv chord2 = x4_dot(d, d), h = xv_mul(chord2, xv_set(0.5F)), sine2 = xv_sub(chord2, xv_mul(h, h));
    const xv x_over_sine = xv_mul(fraction, angle_over_sine(h));
    const xv x2 = xv_mul(xv_mul(x_over_sine, x_over_sine), sine2), x4th = xv_mul(x2, x2);
    const xv sine_over_x = plus_product(line(x2, 1, -0.166666508F), x4th, line(x2, 0.00833197869F, -0.000194956025F));
    const xv cosine_less_1 =
        plus_product(xv_mul(x2, xv_set(-0.499998957F)), x4th, line(x2, 0.041656293F, -0.00135977939F));
    const xv k = xv_mul(x_over_sine, sine_over_x);
    return x4_add(from, x4_add(x4_scale(d, k), x4_scale(from, plus_product(cosine_less_1, k, h))));
}

XF_INLINE x4 nlerp_units(x4 a, x4 b, xv dot, float t) {
    const float sag = 2 * t * (1 - t); /* of the squared length, between perpendicular ends */
    const xv per_length = xv_div(xv_set(1), xv_sqrt(line(xv_abs(dot), 1 - sag, sag)));
    const xv of_b = xv_neg_if(xv_less(dot, xv_set(0)), xv_set(t));
    return x4_scale(x4_add(x4_scale(a, xv_set(1 - t)), x4_scale(b, of_b)), per_length);
}

/* For a t that is in reach. items has a bit for each one in use; so has the result, if float could blend it. */
XF_INLINE uint32_t blend_rotations(x4 *out, x4 a, x4 b, float t, bool spherical, uint32_t items) {
    const x4 aa = x4_mul(a, a), bb = x4_mul(b, b);
    uint32_t trusted = x4_all(is_unit_square(x4_sums(aa, bb, aa, bb)));
    if (XF_UNLIKELY(items & ~trusted)) trusted = x4_all(xm_and(normalize_unless_unit(&a), normalize_unless_unit(&b)));

    const xv dot = x4_dot(a, b);
    if (spherical) {
        b = x4_neg_if(xv_less(dot, xv_set(0)), b);
        const bool back = is_nearer_b(t);
        *out = slerp_units(back ? b : a, back ? a : b, xv_set(back ? 1 - t : t));
    } else {
        *out = nlerp_units(a, b, dot, t);
    }
    return trusted;
}

#endif
