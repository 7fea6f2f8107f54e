#include "base/trig.h"
#include "math/wide.h"

#include <xform/mat4.h>
#include <xform/product.h>
#include <xform/trs.h>

xf_mat4 xf_mat4_identity(void) { return mat4_of_columns(unit_quad(0), unit_quad(1), unit_quad(2), unit_quad(3)); }

xf_trs xf_trs_identity(void) { return (xf_trs){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}; }

xf_mat4 xf_mat4_translation(xf_vec3 offset) {
    return mat4_of_columns(unit_quad(0), unit_quad(1), unit_quad(2), quad_extend(offset, 1));
}

xf_mat4 xf_mat4_scaling(xf_vec3 factors) { return mat4_of_scale_and_offset(quad_of_vec3(factors), xv_set(0)); }

xf_mat4 xf_mat4_rotation_x(xf_angle angle) {
    const xf_vec2 v = xfi_direction(angle);
    return mat4_of_columns(unit_quad(0), quad_set(0, v.x, v.y, 0), quad_set(0, 0 - v.y, v.x, 0), unit_quad(3));
}

xf_mat4 xf_mat4_rotation_y(xf_angle angle) {
    const xf_vec2 v = xfi_direction(angle);
    return mat4_of_columns(quad_set(v.x, 0, 0 - v.y, 0), unit_quad(1), quad_set(v.y, 0, v.x, 0), unit_quad(3));
}

xf_mat4 xf_mat4_rotation_z(xf_angle angle) {
    const xf_vec2 v = xfi_direction(angle);
    return mat4_of_columns(quad_set(v.x, v.y, 0, 0), quad_set(0 - v.y, v.x, 0, 0), unit_quad(2), unit_quad(3));
}

xf_mat4 xf_mat4_rotation_axis(xf_vec3 axis, xf_angle angle) {
    const dvec3 a = dvec3_of(axis);
    const double length2 = dvec3_length2(a);
    if (XF_UNLIKELY(length2 == 0)) return xf_mat4_identity();
    double sine, cosine;
    xfi_sincos(angle, &sine, &cosine);

    /* Rodrigues' formula, with the axis's length taken out of the two factors. */
    const double inverse2 = 1 / length2, across = sine * (sqrt(length2) * inverse2), along = (1 - cosine) * inverse2;
    const pair k = pair_mul(pair_set(a.x, a.y), pair_both(along)), kz = pair_mul(k, pair_both(a.z));
    const pair turn = pair_mul(pair_set(a.y, a.x), pair_set(across, -across));
    const quad x = pair_round(pair_add(pair_mul(k, pair_both(a.x)), pair_set(cosine, a.z * across)));
    const quad y = pair_round(pair_add(pair_mul(k, pair_both(a.y)), pair_set(a.z * -across, cosine)));
    const quad z = quad_low_halves(pair_round(pair_add(kz, turn)), round_two(a.z * along * a.z + cosine, 0));
    const quad last_row = pair_round(pair_sub(kz, turn));
    return mat4_of_columns(XV_SHUFFLE(x, last_row, 0, 1, 0, 2), XV_SHUFFLE(y, last_row, 0, 1, 1, 2), z, unit_quad(3));
}

xf_mat4 xf_mat4_skew(xf_angle x, xf_angle y) {
    return xf_mat4_shear((float)xfi_slope(x), 0, (float)xfi_slope(y), 0, 0, 0);
}

xf_mat4 xf_mat4_shear(float xy, float xz, float yx, float yz, float zx, float zy) {
    return mat4_of_columns(quad_set(1, yx, zx, 0), quad_set(xy, 1, zy, 0), quad_set(xz, yz, 1, 0), unit_quad(3));
}

xf_mat4 xf_mat4_css_perspective(float distance) {
    const quad z = quad_set(0, 0, 1, 0 - 1 / (distance < 1 ? 1 : distance));
    return mat4_of_columns(unit_quad(0), unit_quad(1), z, unit_quad(3));
}

void xf_mat4_about_pivot(xf_mat4 *out, const xf_mat4 *m, xf_vec3 pivot) {
    const dvec3 p = dvec3_of(pivot), last_row = row_of(m, 3);
    const double w = m->m[15] - dvec3_dot(last_row, p);
    dbasis basis = dbasis_of(m);
    /* The displacement is summed first, so that it is exactly zero for a translation. */
    const dvec3 translation = dvec3_add(column_of(m, 3), dvec3_sub(dvec3_scale(p, w), dbasis_apply(&basis, p)));
    basis.x = dvec3_add(basis.x, dvec3_scale(p, last_row.x));
    basis.y = dvec3_add(basis.y, dvec3_scale(p, last_row.y));
    basis.z = dvec3_add(basis.z, dvec3_scale(p, last_row.z));
    *out = mat4_round(&basis, translation, last_row, w);
}

/* The last product goes straight to out, which may be either of its factors. */
XF_INLINE void multiply_list(xf_mat4 *out, const xf_mat4 *list, size_t count, bool first_applies_first) {
    if (count < 2) {
        *out = count ? *list : xf_mat4_identity();
        return;
    }
    xf_mat4 partial;
    const xf_mat4 *so_far = list;
    for (size_t i = 1; i < count; i++, so_far = &partial)
        xf_mat4_mul(i + 1 < count ? &partial : out, first_applies_first ? list + i : so_far,
                    first_applies_first ? so_far : list + i);
}

void xf_mat4_product(xf_mat4 *out, const xf_mat4 *list, size_t count) { multiply_list(out, list, count, false); }

void xf_mat4_sequence(xf_mat4 *out, const xf_mat4 *list, size_t count) { multiply_list(out, list, count, true); }

void xf_mat4_transpose(xf_mat4 *out, const xf_mat4 *m) {
    store_transposed(out->m, column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), column_quad(m, 3));
}

void xf_mat4_inverse_rigid(xf_mat4 *out, const xf_mat4 *m) {
    quad v[4] = {column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), xv_set(0)};
    xv_transpose(v);
    store_columns(out->m, v[0], v[1], v[2], column_to_cancel(v, column_quad(m, 3)));
}
