#include "base/finite.h"
#include "base/trig.h"

#include <xform/affine2.h>

XF_INLINE bool is_finite(const xf_affine2 *m) {
    return xfi_all_finite((const float[]){m->a, m->b, m->c, m->d, m->tx, m->ty}, 6);
}

xf_affine2 xf_affine2_identity(void) { return (xf_affine2){1, 0, 0, 1, 0, 0}; }

xf_affine2 xf_affine2_translation(xf_vec2 offset) { return (xf_affine2){1, 0, 0, 1, offset.x, offset.y}; }

xf_affine2 xf_affine2_rotation(xf_angle angle) {
    const xf_vec2 v = xfi_direction(angle);
    return (xf_affine2){v.x, v.y, 0 - v.y, v.x, 0, 0};
}

xf_affine2 xf_affine2_scaling(xf_vec2 factors) { return (xf_affine2){factors.x, 0, 0, factors.y, 0, 0}; }

xf_affine2 xf_affine2_skew(xf_angle x, xf_angle y) {
    return (xf_affine2){1, (float)xfi_tan(y), (float)xfi_tan(x), 1, 0, 0};
}

void xf_affine2_about_pivot(xf_affine2 *out, const xf_affine2 *m, xf_vec2 pivot) {
    /* The displacement is summed first, so that it is exactly zero for a translation. */
    const double x = pivot.x, y = pivot.y, dx = x - (m->a * x + m->c * y), dy = y - (m->b * x + m->d * y);
    *out = (xf_affine2){m->a, m->b, m->c, m->d, (float)(m->tx + dx), (float)(m->ty + dy)};
}

/* T(position) * R(angle) * [a c; b d] */
XF_INLINE xf_affine2 place(xf_vec2 position, xf_angle angle, double a, double b, double c, double d) {
    double sine, cosine;
    xfi_sincos(angle, &sine, &cosine);
    return (xf_affine2){(float)(cosine * a - sine * b),
                        (float)(sine * a + cosine * b),
                        (float)(cosine * c - sine * d),
                        (float)(sine * c + cosine * d),
                        position.x,
                        position.y};
}

/* Most nodes have no skew. */
XF_INLINE double slope(xf_angle skew) { return skew.degrees == 0 ? 0 : xfi_tan(skew); }

xf_affine2 xf_affine2_cocos_node(xf_vec2 position, xf_angle angle, xf_vec2 scale, xf_angle skew_x, xf_angle skew_y) {
    return place(position, angle, scale.x, scale.y * slope(skew_y), scale.x * slope(skew_x), scale.y);
}

xf_affine2 xf_affine2_compose(const xf_affine2_parts *parts) {
    return place(parts->translation, parts->rotation, parts->scale.x, 0, slope(parts->skew) * parts->scale.y,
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
    return (xf_mat4){{m->a, m->b, 0, 0, m->c, m->d, 0, 0, 0, 0, 1, 0, m->tx, m->ty, 0, 1}};
}

xf_mat3 xf_mat3_from_affine2(const xf_affine2 *m) { return (xf_mat3){{m->a, m->b, 0, m->c, m->d, 0, m->tx, m->ty, 1}}; }

xf_status xf_affine2_from_mat3(xf_affine2 *out, const xf_mat3 *m) {
    const float *e = m->m, w = e[8];
    if (!(e[2] == 0 && e[5] == 0 && w > 0 && w < INFINITY)) return XF_ERR_ARGUMENT;
    const xf_affine2 result = w == 1 ? (xf_affine2){e[0], e[1], e[3], e[4], e[6], e[7]}
                                     : (xf_affine2){e[0] / w, e[1] / w, e[3] / w, e[4] / w, e[6] / w, e[7] / w};
    if (!is_finite(&result)) return XF_ERR_ARGUMENT;
    *out = result;
    return XF_OK;
}

xf_status xf_affine2_from_mat4(xf_affine2 *out, const xf_mat4 *m) {
    const float *e = m->m;
    return xf_affine2_from_mat3(out, &(const xf_mat3){{e[0], e[1], e[3], e[4], e[5], e[7], e[12], e[13], e[15]}});
}
