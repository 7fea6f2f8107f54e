/* Blends of rotations and of plain numbers, over x4. Each starts from the nearer end, so both ends are exact, and the
 * fraction that is left is at most a half for any t from -0.5 to 1.5. Beyond that, rotations go to base/blend.h. */
#ifndef XF_KERNELS_BLEND_H
#define XF_KERNELS_BLEND_H

#include <math.h>

typedef struct blend {
    xv fraction; /* of the way from the nearer end to the other */
    xv side;     /* the nearer end's sign, where b has to be negated */
    bool from_b, in_reach;
} blend;

XF_INLINE blend blend_at(float t) {
    const bool from_b = t > 0.5F;
    const float fraction = from_b ? 1 - t : t;
    return (blend){xv_set(fraction), xv_set(from_b ? -1 : 1), from_b, fraction >= -0.5F};
}

/* Equal values stay as they are, and between the ends nothing overflows. */
XF_INLINE xv blend_numbers(const blend *at, xv nearer, xv other) {
    return xv_add(nearer, xv_sub(xv_mul(other, at->fraction), xv_mul(nearer, at->fraction)));
}

XF_INLINE xv x4_dot(x4 a, x4 b) { return x4_sum(x4_mul(a, b)); }
XF_INLINE x4 x4_scale(x4 v, xv factor) { return x4_mul(v, x4_fill(factor)); }

/* Whether normalising would change no more than the last bits. */
XF_INLINE xm is_unit_square(xv square) { return xv_less(xv_abs(xv_sub(square, xv_set(1))), xv_set(0x1p-21F)); }

/* Returns whether float could do it. */
XF_INLINE xm normalize_unless_unit(x4 *q, xv square) {
    *q = x4_scale(*q, xv_select(is_unit_square(square), xv_set(1), xv_div(xv_set(1), xv_sqrt(square))));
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

/* Returns a bit for each item that float could blend. */
XF_INLINE uint32_t blend_rotations(x4 *out, const blend *at, x4 nearer, x4 other, bool spherical) {
    const xv one = xv_set(1), nearer2 = x4_dot(nearer, nearer), other2 = x4_dot(other, other);
    uint32_t trusted = x4_all(xm_and(is_unit_square(nearer2), is_unit_square(other2)));
    if (XF_UNLIKELY(trusted != first_lanes(X4_ITEMS)))
        trusted = x4_all(xm_and(normalize_unless_unit(&nearer, nearer2), normalize_unless_unit(&other, other2)));

    const xv dot = x4_dot(nearer, other);
    const xm opposed = xv_less(dot, xv_set(0));
    const xv nearer_sign = xv_select(opposed, at->side, one), other_sign = xv_select(opposed, xv_neg(at->side), one);
    if (spherical) {
        *out = slerp_units(x4_scale(nearer, nearer_sign), x4_scale(other, other_sign), at->fraction);
    } else {
        const xv rest = xv_sub(one, at->fraction), sag = xv_mul(xv_add(rest, rest), at->fraction);
        const xv per_length = xv_div(one, xv_sqrt(xv_sub(one, xv_mul(sag, xv_sub(one, xv_abs(dot))))));
        *out = x4_add(x4_scale(nearer, xv_mul(xv_mul(rest, nearer_sign), per_length)),
                      x4_scale(other, xv_mul(xv_mul(at->fraction, other_sign), per_length)));
    }
    return at->in_reach ? trusted : 0;
}

#endif
