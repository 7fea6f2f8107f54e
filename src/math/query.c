#include "base/trig.h"
#include "math/wide.h"

#include <float.h>
#include <xform/inverse.h>
#include <xform/query.h>

/* Whether m is the identity wherever fixed is 1, and finite wherever it is 0. */
XF_INLINE bool matches_identity(const xf_mat4 *m, const float fixed[16]) {
    xm equal[4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        const quad wanted =
            quad_set(k == 0 ? fixed[0] : 0, k == 1 ? fixed[5] : 0, k == 2 ? fixed[10] : 0, k == 3 ? fixed[15] : 0);
        equal[k] = xv_equal(xv_mul(column_quad(m, k), quad_load(fixed + 4 * k)), wanted);
    }
    return quad_all(xm_and(xm_and(equal[0], equal[1]), xm_and(equal[2], equal[3])));
}

bool xf_mat4_is_identity(const xf_mat4 *m) {
    return matches_identity(m, (const float[]){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
}

bool xf_mat4_is_translation(const xf_mat4 *m) {
    return matches_identity(m, (const float[]){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1});
}

bool xf_mat4_is_integer_translation(const xf_mat4 *m) {
    return xf_mat4_is_translation(m) && quad_all(xv_equal(quad_floor(column_quad(m, 3)), column_quad(m, 3)));
}

bool xf_mat4_is_2d(const xf_mat4 *m) {
    return matches_identity(m, (const float[]){0, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 1});
}

bool xf_mat4_is_affine(const xf_mat4 *m) {
    return matches_identity(m, (const float[]){0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1});
}

bool xf_mat4_is_axis_aligned(const xf_mat4 *m) {
    const float *e = m->m;
    return (e[0] == 0 || e[1] == 0) && (e[4] == 0 || e[5] == 0) && e[3] == 0 && e[7] == 0 && e[15] > 0 &&
           mat4_is_finite(m);
}

/* Of two rows of a pair of columns. Its products are exact, so it is rounded only once. */
XF_INLINE double minor2(const float *columns, size_t row, size_t other) {
    return (double)columns[row] * columns[4 + other] - (double)columns[other] * columns[4 + row];
}

/* The minors of two columns in rows 0 and 2, and in rows 1 and 3. */
XF_INLINE pair minors(const xf_mat4 *m, size_t column, size_t other) {
    const float *a = m->m + 4 * column, *b = m->m + 4 * other;
    return pair_sub(pair_mul(pair_load_floats(a), pair_load_floats(b + 2)),
                    pair_mul(pair_load_floats(b), pair_load_floats(a + 2)));
}

double xf_mat4_determinant(const xf_mat4 *m) {
    const pair even = pair_add(pair_mul(minors(m, 0, 1), pair_swap(minors(m, 2, 3))),
                               pair_mul(minors(m, 0, 3), pair_swap(minors(m, 1, 2))));
    const pair sum = pair_sub(pair_mul(minors(m, 0, 2), pair_swap(minors(m, 1, 3))), even);
    return pair_x(sum) + pair_y(sum);
}

bool xf_mat4_is_back_facing(const xf_mat4 *m) {
    const float *e = m->m;
    const double cofactor = e[12] * minor2(e, 1, 3) - e[13] * minor2(e, 0, 3) + e[15] * minor2(e, 0, 1);
    const double determinant = xf_mat4_determinant(m);
    if (!(determinant > 0 ? cofactor < 0 : determinant < 0 && cofactor > 0)) return false;
    xf_mat4 inverse; /* without one, the determinant's sign is only rounding */
    return xf_mat4_inverse(&inverse, m) == XF_OK;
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
    xm all = xv_equal(xv_set(0), xv_set(0));
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        const quad x = column_quad(a, k), y = column_quad(b, k), difference = xv_abs(xv_sub(x, y));
        const quad allowed = xv_mul(xv_set(tolerance), xv_max(xv_max(xv_abs(x), xv_abs(y)), xv_set(1)));
        all = xm_and(all, xm_or(xv_equal(x, y), xv_at_most(difference, xv_min(xv_set(FLT_MAX), allowed))));
    }
    return quad_all(all);
}
