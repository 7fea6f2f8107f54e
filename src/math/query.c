#include "base/finite.h"
#include "base/trig.h"
#include "math/wide.h"

#include <xform/query.h>

XF_INLINE bool has_no_perspective(const float *e) { return e[3] == 0 && e[7] == 0 && e[11] == 0 && e[15] == 1; }

XF_INLINE bool keeps_z_apart(const float *e) { return e[2] == 0 && e[6] == 0 && e[8] == 0 && e[9] == 0 && e[10] == 1; }

XF_INLINE bool only_translates(const float *e) {
    return e[0] == 1 && e[1] == 0 && e[4] == 0 && e[5] == 1 && keeps_z_apart(e) && has_no_perspective(e);
}

bool xf_mat4_is_identity(const xf_mat4 *m) {
    return m->m[12] == 0 && m->m[13] == 0 && m->m[14] == 0 && only_translates(m->m);
}

bool xf_mat4_is_translation(const xf_mat4 *m) { return only_translates(m->m) && xfi_all_finite(m->m + 12, 3); }

bool xf_mat4_is_integer_translation(const xf_mat4 *m) {
    const float *t = m->m + 12;
    return xf_mat4_is_translation(m) && floorf(t[0]) == t[0] && floorf(t[1]) == t[1] && floorf(t[2]) == t[2];
}

bool xf_mat4_is_2d(const xf_mat4 *m) { return m->m[14] == 0 && keeps_z_apart(m->m) && xf_mat4_is_affine(m); }

bool xf_mat4_is_affine(const xf_mat4 *m) { return has_no_perspective(m->m) && xfi_all_finite(m->m, 16); }

bool xf_mat4_is_axis_aligned(const xf_mat4 *m) {
    const float *e = m->m;
    return (e[0] == 0 || e[1] == 0) && (e[4] == 0 || e[5] == 0) && e[3] == 0 && e[7] == 0 && e[15] > 0 &&
           xfi_all_finite(e, 16);
}

/* Of two rows of a pair of columns. Its products are exact, so it is rounded only once. */
XF_INLINE double minor2(const float *columns, size_t row, size_t other) {
    return (double)columns[row] * columns[4 + other] - (double)columns[other] * columns[4 + row];
}

double xf_mat4_determinant(const xf_mat4 *m) {
    const float *l = m->m, *r = m->m + 8;
    return (minor2(l, 0, 1) * minor2(r, 2, 3) + minor2(l, 2, 3) * minor2(r, 0, 1)) -
           (minor2(l, 0, 2) * minor2(r, 1, 3) + minor2(l, 1, 3) * minor2(r, 0, 2)) +
           (minor2(l, 0, 3) * minor2(r, 1, 2) + minor2(l, 1, 2) * minor2(r, 0, 3));
}

bool xf_mat4_is_back_facing(const xf_mat4 *m) {
    const float *e = m->m;
    const double cofactor = e[12] * minor2(e, 1, 3) - e[13] * minor2(e, 0, 3) + e[15] * minor2(e, 0, 1);
    const double determinant = xf_mat4_determinant(m);
    return isfinite(determinant) && (determinant > 0 ? cofactor < 0 : determinant < 0 && cofactor > 0);
}

/* Of the symmetric matrix with this diagonal, and with off.x at (y, z), off.y at (z, x) and off.z at (x, y), by the
 * trigonometric solution of its cubic. off must not be zero. */
static double largest_eigenvalue(dvec3 diagonal, dvec3 off) {
    const double mean = (diagonal.x + diagonal.y + diagonal.z) / 3;
    const dvec3 centred = dvec3_sub(diagonal, (dvec3){mean, mean, mean});
    const double spread = sqrt((dvec3_length2(centred) + 2 * dvec3_length2(off)) / 6);
    const dvec3 d = dvec3_scale(centred, 1 / spread), o = dvec3_scale(off, 1 / spread);
    const double cos3 =
        0.5 * dvec3_dot((dvec3){d.x, o.z, o.y}, dvec3_cross((dvec3){o.z, d.y, o.x}, (dvec3){o.y, o.x, d.z}));
    const double sin3 = fabs(cos3) < 1 ? sqrt(1 - cos3 * cos3) : 0;
    double sine, cosine;
    xfi_sincos_degrees(xfi_atan2_degrees(sin3, cos3) / 3, &sine, &cosine);
    return mean + 2 * spread * cosine;
}

float xf_mat4_max_scale(const xf_mat4 *m) {
    const dbasis b = dbasis_of(m);
    const dvec3 diagonal = {dvec3_length2(b.x), dvec3_length2(b.y), dvec3_length2(b.z)};
    const dvec3 off = {dvec3_dot(b.y, b.z), dvec3_dot(b.z, b.x), dvec3_dot(b.x, b.y)};
    const double of_x_and_y = diagonal.x > diagonal.y ? diagonal.x : diagonal.y;
    const double longest = of_x_and_y > diagonal.z ? of_x_and_y : diagonal.z;
    /* Axes that are perpendicular to within rounding stretch nothing further than the longest of them. */
    const bool perpendicular = dvec3_length2(off) <= 0x1p-44 * longest * longest;
    return (float)sqrt(perpendicular ? longest : largest_eigenvalue(diagonal, off));
}

bool xf_mat4_approx_equal(const xf_mat4 *a, const xf_mat4 *b, float tolerance) {
    for (size_t i = 0; i < 16; i++) {
        const float difference = fabsf(a->m[i] - b->m[i]);
        if (difference <= tolerance || a->m[i] == b->m[i]) continue;
        const float size = fabsf(a->m[i]) > fabsf(b->m[i]) ? fabsf(a->m[i]) : fabsf(b->m[i]);
        if (!(difference <= tolerance * size && difference < INFINITY)) return false;
    }
    return true;
}
