#include "base/finite.h"
#include "base/trig.h"
#include "math/wide.h"

#include <xform/affine2.h>

XF_INLINE bool is_finite(const xf_affine2 *m) {
    return xfi_all_finite((const float[]){m->a, m->b, m->c, m->d, m->tx, m->ty}, 6);
}

/* linear is (a, b, c, d). */
XF_INLINE xf_affine2 affine2_of(quad linear, xf_vec2 translation) {
    xf_affine2 m;
    memcpy(&m, &linear, sizeof linear);
    memcpy((char *)&m + offsetof(xf_affine2, tx), &translation, sizeof translation);
    return m;
}

static const xf_vec2 ORIGIN = {0, 0};

xf_affine2 xf_affine2_identity(void) { return affine2_of(quad_set(1, 0, 0, 1), ORIGIN); }

xf_affine2 xf_affine2_translation(xf_vec2 offset) { return affine2_of(quad_set(1, 0, 0, 1), offset); }

xf_affine2 xf_affine2_rotation(xf_angle angle) {
    double sine, cosine;
    xfi_sincos(angle, &sine, &cosine);
    const quad x = round_two(cosine, sine), negated = xv_sub(xv_set(0), x);
    return affine2_of(quad_low_halves(x, xv_zip_low(quad_yxwz(negated), x)), ORIGIN);
}

xf_affine2 xf_affine2_scaling(xf_vec2 factors) {
    const quad v = quad_of_vec2(factors);
    return affine2_of(XV_SWIZZLE(v, 0, 2, 2, 1), ORIGIN);
}

xf_affine2 xf_affine2_skew(xf_angle x, xf_angle y) {
    return affine2_of(quad_set(1, (float)xfi_slope(y), (float)xfi_slope(x), 1), ORIGIN);
}

void xf_affine2_about_pivot(xf_affine2 *out, const xf_affine2 *m, xf_vec2 pivot) {
    /* The displacement is summed first, so that it is exactly zero for a translation. */
    const double x = pivot.x, y = pivot.y, dx = x - (m->a * x + m->c * y), dy = y - (m->b * x + m->d * y);
    *out = affine2_of(quad_load((const float *)m), quad_to_vec2(round_two(m->tx + dx, m->ty + dy)));
}

/* T(position) * R(angle) * [a c; b d] */
XF_INLINE xf_affine2 place(xf_vec2 position, xf_angle angle, double a, double b, double c, double d) {
    double sine, cosine;
    xfi_sincos(angle, &sine, &cosine);
    const quad x = round_two(cosine * a - sine * b, sine * a + cosine * b),
               y = round_two(cosine * c - sine * d, sine * c + cosine * d);
    return affine2_of(quad_low_halves(x, y), position);
}

xf_affine2 xf_affine2_cocos_node(xf_vec2 position, xf_angle angle, xf_vec2 scale, xf_angle skew_x, xf_angle skew_y) {
    return place(position, angle, scale.x, scale.y * xfi_slope(skew_y), scale.x * xfi_slope(skew_x), scale.y);
}

xf_affine2 xf_affine2_compose(const xf_affine2_parts *parts) {
    return place(parts->translation, parts->rotation, parts->scale.x, 0, xfi_slope(parts->skew) * parts->scale.y,
                 parts->scale.y);
}

xf_status xf_affine2_decompose(xf_affine2_parts *out, const xf_affine2 *m) {
    if (!is_finite(m)) return XF_ERR_ARGUMENT;
    const double a = m->a, b = m->b, c = m->c, d = m->d, determinant = a * d - b * c;
    const double length_x = sqrt(a * a + b * b), length_y = sqrt(c * c + d * d);
    if (fabs(determinant) < 0x1p-20 * length_x * length_y) return XF_ERR_SINGULAR;

    const double sign_x = determinant < 0 && a < d ? -1 : 1, sign_y = determinant < 0 ? -sign_x : 1;
    const double rotation = length_x > 0 ? xfi_atan2_degrees(sign_x * b, sign_x * a) : xfi_atan2_degrees(-c, d);
    const xf_angle skew = {(float)xfi_atan2_degrees(sign_x * sign_y * (a * c + b * d), fabs(determinant))};

    /* Rounding a steep skew changes its tangent a good deal. A scale taken from the rounded angle makes up for that. */
    double sine, cosine;
    xfi_sincos(skew, &sine, &cosine);
    const xf_vec2 scale = {(float)(sign_x * length_x), (float)(sign_y * length_y * cosine)};
    if (!isfinite(scale.x) || !isfinite(scale.y)) return XF_ERR_ARGUMENT;
    *out = (xf_affine2_parts){{m->tx, m->ty}, {(float)rotation}, skew, scale};
    return XF_OK;
}

xf_mat4 xf_mat4_from_affine2(const xf_affine2 *m) {
    const float *e = (const float *)m;
    return mat4_of_columns(quad_of_floats(e), quad_of_floats(e + 2), unit_quad(2),
                           quad_or(quad_of_floats(e + 4), unit_quad(3)));
}

xf_mat3 xf_mat3_from_affine2(const xf_affine2 *m) {
    xf_mat3 padded;
    quad_store(padded.m, quad_set(m->a, m->b, 0, m->c));
    quad_store(padded.m + 4, quad_set(m->d, 0, m->tx, m->ty));
    padded.m[8] = 1;
    return padded;
}

/* x, y and origin are columns of a larger matrix, which holds w in the row w_row. */
XF_INLINE xf_status divide_by_w(xf_affine2 *out, const float *x, const float *y, const float *origin, size_t w_row) {
    const float w = origin[w_row];
    if (!(x[w_row] == 0 && y[w_row] == 0 && w > 0 && w < INFINITY)) return XF_ERR_ARGUMENT;
    const quad linear = xv_div(quad_low_halves(quad_of_floats(x), quad_of_floats(y)), xv_set(w));
    const quad translation = xv_div(quad_of_floats(origin), xv_set(w));
    if (!quad_all(quad_are_finite(linear, translation))) return XF_ERR_ARGUMENT;
    *out = affine2_of(linear, quad_to_vec2(translation));
    return XF_OK;
}

xf_status xf_affine2_from_mat3(xf_affine2 *out, const xf_mat3 *m) {
    return divide_by_w(out, m->m, m->m + 3, m->m + 6, 2);
}

xf_status xf_affine2_from_mat4(xf_affine2 *out, const xf_mat4 *m) {
    return divide_by_w(out, m->m, m->m + 4, m->m + 12, 3);
}
