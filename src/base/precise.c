#include "base/precise.h"

#include <float.h>
#include <math.h>

#include "base/compiler.h"

xfi_dmat4 xfi_dmat4_from_float(const xf_mat4 *m) {
    xfi_dmat4 wide;
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) wide.m[k] = m->m[k];
    return wide;
}

bool xfi_dmat4_to_float(xf_mat4 *out, const xfi_dmat4 *m) {
    XF_UNROLL
    for (size_t k = 0; k < 16; k++)
        if (!(fabs(m->m[k]) <= FLT_MAX)) return false;
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) out->m[k] = (float)m->m[k];
    return true;
}

xfi_dmat4 xfi_dmat4_mul(const xfi_dmat4 *a, const xfi_dmat4 *b) {
    xfi_dmat4 product;
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) {
        const double *row = a->m + k % 4, *column = b->m + k / 4 * 4;
        product.m[k] = row[0] * column[0] + row[4] * column[1] + row[8] * column[2] + row[12] * column[3];
    }
    return product;
}

/* The 3x3 minor of rows a, b and c without column i, with those columns in the even order i ^ 1, i ^ 2, i ^ 3, and the
 * sum of its terms' magnitudes. A row's entries are four apart. */
XF_INLINE double minor_without(const double *a, const double *b, const double *c, size_t i, double *magnitude) {
    double sum = 0;
    *magnitude = 0;
    XF_UNROLL
    for (size_t k = 1; k <= 3; k++) {
        const size_t x = 4 * (i ^ k), y = 4 * (i ^ (k % 3 + 1)), z = 4 * (i ^ ((k + 1) % 3 + 1));
        sum += a[x] * (b[y] * c[z] - b[z] * c[y]);
        *magnitude += fabs(a[x]) * (fabs(b[y] * c[z]) + fabs(b[z] * c[y]));
    }
    return sum;
}

bool xfi_dmat4_inverse(xfi_dmat4 *out, const xfi_dmat4 *m) {
    const double *r0 = m->m, *r1 = m->m + 1, *r2 = m->m + 2, *r3 = m->m + 3;
    xfi_dmat4 adjugate;
    double determinant = 0, terms = 0, magnitude;
    XF_UNROLL
    for (size_t i = 0; i < 4; i++) {
        adjugate.m[12 + i] = -minor_without(r2, r0, r1, i, &magnitude);
        determinant += r3[4 * i] * adjugate.m[12 + i];
        terms += fabs(r3[4 * i]) * magnitude;
    }
    /* Every entry is a factor of some term, so one that is not finite fails here too. */
    if (!(fabs(determinant) > 0x1p-20 * terms)) return false;

    const double scale = 1 / determinant;
    XF_UNROLL
    for (size_t i = 0; i < 4; i++) {
        adjugate.m[i] = minor_without(r1, r2, r3, i, &magnitude) * scale;
        adjugate.m[4 + i] = -minor_without(r0, r2, r3, i, &magnitude) * scale;
        adjugate.m[8 + i] = minor_without(r3, r0, r1, i, &magnitude) * scale;
        adjugate.m[12 + i] /= determinant;
    }
    *out = adjugate;
    return true;
}

bool xfi_precise_inverse(xf_mat4 *out, const xf_mat4 *m) {
    xfi_dmat4 wide = xfi_dmat4_from_float(m);
    return xfi_dmat4_inverse(&wide, &wide) && xfi_dmat4_to_float(out, &wide);
}

xf_status xfi_precise_inverse_status(xf_mat4 *out, const xf_mat4 *m) {
    return xfi_precise_inverse(out, m) ? XF_OK : XF_ERR_SINGULAR;
}

size_t xfi_precise_inverse_lanes(xf_mat4 *out, bool *ok, const xf_mat4 *m, uint32_t lanes) {
    size_t failures = 0;
    for (; lanes; lanes &= lanes - 1) {
        const size_t i = xf_lowest_bit(lanes);
        if (xfi_precise_inverse(out + i, m + i)) continue;
        out[i] = (xf_mat4){{0}};
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}
