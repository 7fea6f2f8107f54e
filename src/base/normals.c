#include "base/normals.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/compiler.h"

typedef struct cofactors {
    double m[9]; /* by columns */
    double determinant;
    double terms; /* the sum of the magnitudes of the determinant's terms */
} cofactors;

XF_INLINE cofactors cofactors_of(const xf_mat4 *m) {
    cofactors c = {.determinant = 0, .terms = 0};
    XF_UNROLL
    for (size_t k = 0; k < 9; k++) {
        const float *a = m->m + 4 * ((k / 3 + 1) % 3), *b = m->m + 4 * ((k / 3 + 2) % 3);
        const double plus = (double)a[(k + 1) % 3] * b[(k + 2) % 3], minus = (double)a[(k + 2) % 3] * b[(k + 1) % 3];
        c.m[k] = plus - minus;
        if (k >= 3) continue;
        c.determinant += m->m[k] * c.m[k];
        c.terms += fabsf(m->m[k]) * (fabs(plus) + fabs(minus));
    }
    return c;
}

static bool is_singular(const cofactors *c) { return !(fabs(c->determinant) > 0x1p-20 * c->terms); }

/* Cofactors alone would turn a mirrored solid's normals inwards. The sign of a singular matrix is only rounding. */
static double outwards(const cofactors *c) { return c->determinant < 0 && !is_singular(c) ? -1 : 1; }

xf_mat4 xfi_precise_cofactors(const xf_mat4 *m) {
    const cofactors c = cofactors_of(m);
    double size = 0;
    for (size_t k = 0; k < 9; k++) size += fabs(c.m[k]);
    const double scale = outwards(&c) / size;
    xf_mat4 scaled = {{0}};
    for (size_t k = 0; k < 9; k++) {
        const double entry = c.m[k] * scale;
        if (entry != 0 && !(fabs(entry) >= FLT_MIN)) return (xf_mat4){{0}};
        scaled.m[k + k / 3] = (float)entry;
    }
    return scaled;
}

static xf_vec3 turn_normal(const cofactors *c, xf_vec3 normal) {
    double v[3];
    for (size_t r = 0; r < 3; r++) v[r] = c->m[r] * normal.x + c->m[3 + r] * normal.y + c->m[6 + r] * normal.z;
    const double length = outwards(c) * sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
    if (length == 0) return (xf_vec3){0, 0, 0};
    return (xf_vec3){(float)(v[0] / length), (float)(v[1] / length), (float)(v[2] / length)};
}

xf_vec3 xfi_precise_normal(const xf_mat4 *m, xf_vec3 normal) {
    const cofactors c = cofactors_of(m);
    return turn_normal(&c, normal);
}

void xfi_precise_normal_lanes(float *out, const xf_mat4 *m, const float *in, size_t width, uint32_t lanes) {
    const cofactors c = cofactors_of(m);
    for (; lanes; lanes &= lanes - 1) {
        const size_t x = xf_lowest_bit(lanes), y = x + width, z = y + width;
        const xf_vec3 normal = turn_normal(&c, (xf_vec3){in[x], in[y], in[z]});
        out[x] = normal.x, out[y] = normal.y, out[z] = normal.z;
    }
}

bool xfi_precise_normal_matrix(float *out, size_t rows, const xf_mat4 *m) {
    const cofactors c = cofactors_of(m);
    if (is_singular(&c)) return false;
    const double scale = 1 / c.determinant;
    for (size_t k = 0; k < 9; k++)
        if (!(fabs(c.m[k] * scale) <= FLT_MAX)) return false;
    for (size_t column = 0; column < 3; column++)
        for (size_t r = 0; r < rows; r++) out[rows * column + r] = r < 3 ? (float)(c.m[3 * column + r] * scale) : 0;
    return true;
}

size_t xfi_precise_normal_matrix_lanes(float *out, size_t rows, bool *ok, const xf_mat4 *m, uint32_t lanes) {
    size_t failures = 0;
    for (; lanes; lanes &= lanes - 1) {
        const size_t i = xf_lowest_bit(lanes);
        if (xfi_precise_normal_matrix(out + 3 * rows * i, rows, m + i)) continue;
        memset(out + 3 * rows * i, 0, 3 * rows * sizeof *out);
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}
