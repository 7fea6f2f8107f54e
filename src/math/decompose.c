/* Every decomposition starts from the same QR factors of the upper 3x3, and differs in where it puts a mirror and in
 * what it refuses. The usual matrix, with neither shear nor mirror, takes the short cut of plain_trs.h. */
#include "base/blend.h"
#include "base/finite.h"
#include "math/plain_trs.h"
#include "math/wide.h"

#include <xform/decompose.h>
#include <xform/quat.h>
#include <xform/query.h>

/* The upper 3x3 is axes * U, where axes is a rotation and U is upper triangular. */
typedef struct factors {
    dbasis axes;
    dvec3 scale;       /* the diagonal of U */
    double xy, xz, yz; /* the rest of it */
} factors;

/* xf_mat4_parts in double. */
typedef struct wide_parts {
    dvec3 translation, scale, skew, perspective;
    dquat rotation;
    double perspective_w;
} wide_parts;

/* The unit normal of a and b. Where they span no plane, the perpendicular that is nearest to axis. */
static dvec3 missing_axis(dvec3 a, dvec3 b, dvec3 axis) {
    const dvec3 normal = dvec3_cross(a, b);
    return dvec3_is_zero(normal) ? dvec3_perpendicular(dvec3_is_zero(a) ? b : a, axis) : dvec3_unit(normal);
}

/* Axes for a matrix whose first two columns span no plane, chosen so that zero scales leave no skew. */
static XF_COLD dbasis collapsed_axes(const xf_mat4 *m) {
    const dbasis c = dbasis_of(m);
    dbasis axes;
    if (dvec3_is_zero(c.x)) {
        axes.x = missing_axis(c.y, c.z, (dvec3){1, 0, 0});
        axes.y = dvec3_is_zero(c.y) ? missing_axis(c.z, axes.x, (dvec3){0, 1, 0}) : dvec3_unit(c.y);
    } else {
        axes.x = dvec3_unit(c.x);
        axes.y = missing_axis(c.z, c.x, (dvec3){0, 1, 0});
    }
    axes.z = dvec3_cross(axes.x, axes.y);
    return axes;
}

/* A mirror comes out as a negative scale.z. */
XF_INLINE factors factor(const xf_mat4 *m) {
    const dbasis c = dbasis_of(m);
    const dvec3 normal = dvec3_cross(c.x, c.y);
    dbasis axes;
    if (XF_LIKELY(dvec3_length2(normal) != 0)) {
        axes.x = dvec3_unit(c.x);
        axes.z = dvec3_unit(normal);
        axes.y = dvec3_cross(axes.z, axes.x);
    } else {
        axes = collapsed_axes(m);
    }
    /* Adding zero turns -0 into 0. */
    const dvec3 scale = {dvec3_dot(axes.x, c.x) + 0.0, dvec3_dot(axes.y, c.y) + 0.0, dvec3_dot(axes.z, c.z) + 0.0};
    return (factors){axes, scale, dvec3_dot(axes.x, c.y), dvec3_dot(axes.x, c.z), dvec3_dot(axes.y, c.z)};
}

/* Each of these negates an axis and its row of U, which keeps the product. Used in pairs, they keep the rotation. */
XF_INLINE void flip_x(factors *f) {
    f->axes.x = dvec3_negate(f->axes.x);
    f->scale.x = -f->scale.x;
    f->xy = -f->xy;
    f->xz = -f->xz;
}

XF_INLINE void flip_y(factors *f) {
    f->axes.y = dvec3_negate(f->axes.y);
    f->scale.y = -f->scale.y;
    f->yz = -f->yz;
}

XF_INLINE void flip_z(factors *f) {
    f->axes.z = dvec3_negate(f->axes.z);
    f->scale.z = -f->scale.z;
}

XF_INLINE void move_mirror_from_z(factors *f, bool to_x) {
    flip_z(f);
    if (to_x) {
        flip_x(f);
    } else {
        flip_y(f);
    }
}

/* Puts a mirror on the axis that points furthest from home, which leaves the largest trace and so the least rotation.
 */
XF_INLINE factors factor_with_least_rotation(const xf_mat4 *m) {
    factors f = factor(m);
    const double x = f.axes.x.x, y = f.axes.y.y, z = -f.axes.z.z;
    if (f.scale.z < 0 && (x <= z || y <= z)) move_mirror_from_z(&f, x < y);
    return f;
}

/* Chromium negates one axis of a mirrored 2D matrix, and all three of any other. Those three then all have
 * the sign of the determinant, so dividing them by a negative m[15] gives those of the divided matrix. */
XF_INLINE factors factor_as_chromium(const xf_mat4 *m) {
    factors f = factor(m);
    if (f.scale.z >= 0) return f;
    if (xf_mat4_is_2d(m)) {
        move_mirror_from_z(&f, m->m[0] < m->m[5]);
    } else {
        flip_x(&f);
        flip_y(&f);
    }
    return f;
}

/* Whether a column leans towards those before it by a tangent above the limit. */
XF_INLINE bool leans_past(const factors *f, double limit) {
    return fabs(f->xy) > limit * fabs(f->scale.y) || fabs(f->xz) > limit * fabs(f->scale.z) ||
           fabs(f->yz) > limit * fabs(f->scale.z);
}

XF_INLINE bool has_zero_scale(const factors *f) { return f->scale.x == 0 || f->scale.y == 0 || f->scale.z == 0; }

XF_INLINE bool vec3_is_finite(xf_vec3 v) { return xfi_all_finite((const float[]){v.x, v.y, v.z}, 3); }

static XF_NOINLINE xf_quat any_rotation(const xf_mat4 *m) {
    const factors f = factor_with_least_rotation(m);
    if (!isfinite(f.scale.x + f.scale.y + f.scale.z)) return (xf_quat){NAN, NAN, NAN, NAN};
    return dquat_round(dquat_from_basis(&f.axes));
}

xf_quat xf_quat_from_mat4(const xf_mat4 *m) {
    quad rotation, scale;
    if (!plain_rotation_and_scale(&rotation, &scale, m)) return any_rotation(m);
    return quad_to_quat(rotation);
}

static XF_NOINLINE xf_status any_trs(xf_trs *out, const xf_mat4 *m) {
    const double rounding = 1e-4;
    const float *e = m->m;
    if (!(e[3] == 0 && e[7] == 0 && e[11] == 0 && fabs(e[15] - 1.0) <= rounding)) return XF_ERR_ARGUMENT;

    /* An element of the upper 3x3 that is not finite always reaches a scale. */
    const factors f = factor_with_least_rotation(m);
    const xf_vec3 translation = {e[12], e[13], e[14]}, scale = dvec3_round(f.scale);
    if (!vec3_is_finite(translation) || !vec3_is_finite(scale) || leans_past(&f, rounding)) return XF_ERR_ARGUMENT;
    *out = (xf_trs){translation, dquat_round(dquat_from_basis(&f.axes)), scale};
    return XF_OK;
}

xf_status xf_mat4_to_trs(xf_trs *out, const xf_mat4 *m) { return plain_trs(out, m) ? XF_OK : any_trs(out, m); }

/* Returns false if the parts do not exist. */
XF_INLINE bool find_parts(wide_parts *parts, const xf_mat4 *m, const factors *f) {
    if (leans_past(f, 0x1p20)) return false; /* what is left of that column is rounding */
    const double per_y = f->scale.y == 0 ? 0 : 1 / f->scale.y, per_z = f->scale.z == 0 ? 0 : 1 / f->scale.z;
    parts->translation = column_of(m, 3);
    parts->rotation = dquat_from_basis(&f->axes);
    parts->scale = f->scale;
    parts->skew = (dvec3){f->xy * per_y + 0.0, f->xz * per_z + 0.0, f->yz * per_z + 0.0};
    parts->perspective = (dvec3){0, 0, 0};
    parts->perspective_w = m->m[15];

    const dvec3 row = row_of(m, 3);
    if (dvec3_is_zero(row)) return true;
    if (has_zero_scale(f)) return false;
    /* row = perspective * axes * U, and U is triangular. */
    const double x = row.x / f->scale.x, y = (row.y - x * f->xy) * per_y, z = (row.z - x * f->xz - y * f->yz) * per_z;
    parts->perspective = dbasis_apply(&f->axes, (dvec3){x, y, z});
    parts->perspective_w -= dvec3_dot(parts->perspective, parts->translation);
    return true;
}

xf_status xf_mat4_decompose(xf_mat4_parts *out, const xf_mat4 *m) {
    xf_trs trs;
    if (plain_trs(&trs, m)) {
        *out = (xf_mat4_parts){trs.translation, trs.rotation, trs.scale, {0, 0, 0}, {0, 0, 0, 1}};
        return XF_OK;
    }
    if (!mat4_is_finite(m)) return XF_ERR_ARGUMENT;
    const factors f = factor_with_least_rotation(m);
    wide_parts parts;
    if (!find_parts(&parts, m, &f)) return XF_ERR_SINGULAR;

    const xf_vec3 scale = dvec3_round(parts.scale), p = dvec3_round(parts.perspective);
    const float w = (float)parts.perspective_w;
    if (!vec3_is_finite(scale) || !vec3_is_finite(p) || !isfinite(w)) return XF_ERR_ARGUMENT;
    *out = (xf_mat4_parts){dvec3_round(parts.translation),
                           dquat_round(parts.rotation),
                           scale,
                           dvec3_round(parts.skew),
                           {p.x, p.y, p.z, w}};
    return XF_OK;
}

XF_INLINE xf_mat4 compose(const wide_parts *parts) {
    const dbasis r = dquat_scaled_basis(parts->rotation);
    const dvec3 s = dvec3_scale(parts->scale, 1 / dquat_dot(parts->rotation, parts->rotation)), k = parts->skew;
    const dbasis basis = {dvec3_scale(r.x, s.x), dvec3_scale(dvec3_add(r.y, dvec3_scale(r.x, k.x)), s.y),
                          dvec3_scale(dbasis_apply(&r, (dvec3){k.y, k.z, 1}), s.z)};

    const dvec3 p = parts->perspective;
    const dvec3 row = {dvec3_dot(p, basis.x) + 0.0, dvec3_dot(p, basis.y) + 0.0, dvec3_dot(p, basis.z) + 0.0};
    return mat4_round(&basis, parts->translation, row, dvec3_dot(p, parts->translation) + parts->perspective_w);
}

xf_mat4 xf_mat4_compose(const xf_mat4_parts *parts) {
    const xf_vec4 p = parts->perspective;
    return compose(&(const wide_parts){dvec3_of(parts->translation),
                                       dvec3_of(parts->scale),
                                       dvec3_of(parts->skew),
                                       {p.x, p.y, p.z},
                                       dquat_of(parts->rotation),
                                       p.w});
}

/* Divides m by m[15] and takes it apart. Returns false if it cannot be blended. */
static bool find_blend_parts(wide_parts *parts, const xf_mat4 *m) {
    const double w = m->m[15];
    if (w == 0 || !mat4_is_finite(m)) return false;
    const factors f = factor_as_chromium(m);
    if (has_zero_scale(&f) || !find_parts(parts, m, &f)) return false;
    parts->translation = dvec3_scale(parts->translation, 1 / w);
    parts->scale = dvec3_scale(parts->scale, 1 / w);
    parts->perspective_w /= w;
    return true;
}

static dquat slerp(dquat a, dquat b, double t) {
    double q[4];
    xfi_slerp(q, (const double[]){a.x, a.y, a.z, a.w}, (const double[]){b.x, b.y, b.z, b.w}, t);
    return (dquat){q[0], q[1], q[2], q[3]};
}

void xf_mat4_blend(xf_mat4 *out, const xf_mat4 *a, const xf_mat4 *b, float t) {
    const xf_mat4 *nearer = t < 0.5F ? a : b;
    wide_parts from, to;
    if (!find_blend_parts(&from, a) || !find_blend_parts(&to, b)) {
        *out = *nearer;
    } else if (t == 0 || t == 1) { /* an animation comes to rest on the very matrix, with its zeros intact */
        const float w = nearer->m[15];
        for (size_t i = 0; i < 16; i++) out->m[i] = nearer->m[i] / w;
    } else {
        *out = compose(
            &(const wide_parts){dvec3_lerp(from.translation, to.translation, t), dvec3_lerp(from.scale, to.scale, t),
                                dvec3_lerp(from.skew, to.skew, t), dvec3_lerp(from.perspective, to.perspective, t),
                                slerp(from.rotation, to.rotation, t), lerp(from.perspective_w, to.perspective_w, t)});
    }
}
