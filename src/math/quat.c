#include "base/trig.h"
#include "math/unit.h"
#include "math/wide.h"

#include <xform/quat.h>

static const xf_quat IDENTITY = {0, 0, 0, 1};

xf_quat xf_quat_identity(void) { return IDENTITY; }

xf_quat xf_quat_from_axis_angle(xf_vec3 axis, xf_angle angle) {
    const quad along = quad_of_vec3(axis);
    if (XF_UNLIKELY(quad_all(xv_equal(along, xv_set(0))))) return IDENTITY;
    double sine, cosine;
    xfi_sincos_degrees(0.5 * angle.degrees, &sine, &cosine);
    const quad turn = round_two(sine, cosine), unit = quad_or(quad_xyz0(quad_unit(along, along)), unit_quad(3));
    return quad_to_quat(xv_mul(unit, XV_SWIZZLE(turn, 0, 0, 0, 1)));
}

void xf_quat_to_axis_angle(xf_vec3 *axis, xf_angle *angle, xf_quat rotation) {
    const dvec3 v = {rotation.x, rotation.y, rotation.z};
    const double sine = sqrt(dvec3_length2(v));
    *axis = sine == 0 ? (xf_vec3){1, 0, 0} : dvec3_round(dvec3_scale(v, copysign(1, rotation.w + 0.0) / sine));
    angle->degrees = isfinite(sine + rotation.w) ? (float)(2 * xfi_atan2_degrees(sine, fabsf(rotation.w))) : NAN;
}

xf_quat xf_quat_between(xf_vec3 from, xf_vec3 to) {
    const dvec3 a = dvec3_of(from), b = dvec3_of(to), axis = dvec3_cross(a, b);
    const double lengths = sqrt(dvec3_length2(a) * dvec3_length2(b)), dot = dvec3_dot(a, b);
    if (XF_UNLIKELY(lengths == 0)) return IDENTITY;
    if (XF_LIKELY(dot > -0.999 * lengths))
        return dquat_round(dquat_unit((dquat){axis.x, axis.y, axis.z, lengths + dot}));

    /* Nearly opposite, lengths + dot cancels. This is the same value, from the cross product, which does not. */
    const double w = dvec3_length2(axis) / (lengths - dot);
    const dvec3 v = dvec3_is_zero(axis) ? dvec3_perpendicular(a, (dvec3){0, 0, 1}) : axis;
    return dquat_round(dquat_unit((dquat){v.x, v.y, v.z, w}));
}

/* The terms are paired so that those of quarter turns cancel exactly. */
XF_INLINE quad product(quad a, quad b) {
    const quad by_x = quad_flip(xv_mul(XQ_SPLAT(a, 0), quad_wzyx(b)), quad_set(1, -1, 1, -1));
    const quad by_y = quad_flip(xv_mul(XQ_SPLAT(a, 1), quad_zwxy(b)), quad_set(1, 1, -1, -1));
    const quad by_z = quad_flip(xv_mul(XQ_SPLAT(a, 2), quad_yxwz(b)), quad_set(-1, 1, 1, -1));
    return xv_add(xv_add(xv_mul(XQ_SPLAT(a, 3), b), by_x), xv_add(by_y, by_z));
}

/* Whether q is finite, and long enough that no term of it which matters can have underflowed. */
XF_INLINE bool has_sound_length(quad q) {
    return quad_all(quad_is_finite(q)) && xm_bits(xv_less(xv_set(0x1p-100F), xv_abs(q))) != 0;
}

XF_INLINE quad zero_as_identity(quad q) { return quad_all(xv_equal(q, xv_set(0))) ? unit_quad(3) : q; }

static XF_COLD xf_quat product_of_any_lengths(quad a, quad b) {
    const quad q = product(zero_as_identity(a), zero_as_identity(b));
    return quad_to_quat(has_sound_length(q) ? q : product(quad_unit(a, unit_quad(3)), quad_unit(b, unit_quad(3))));
}

xf_quat xf_quat_mul(xf_quat a, xf_quat b) {
    const quad left = quad_of_quat(a), right = quad_of_quat(b), q = product(left, right);
    if (XF_UNLIKELY(!has_sound_length(q))) return product_of_any_lengths(left, right);
    return quad_to_quat(q);
}

xf_quat xf_quat_inverse(xf_quat rotation) {
    return quad_to_quat(quad_flip(quad_of_quat(rotation), quad_set(-1, -1, -1, 1)));
}

xf_quat xf_quat_normalize(xf_quat rotation) { return quad_to_quat(quad_unit(quad_of_quat(rotation), unit_quad(3))); }

xf_vec3 xf_quat_rotate(xf_quat rotation, xf_vec3 v) {
    const dquat q = dquat_of(rotation);
    const dbasis basis = dquat_scaled_basis(q);
    return dvec3_round(dvec3_scale(dbasis_apply(&basis, dvec3_of(v)), 1 / dquat_dot(q, q)));
}
