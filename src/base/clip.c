/* In homogeneous coordinates a box is the cone spanned by its corners (w = 1) and by a direction (w = 0) for each
 * infinite side, and a matrix takes that cone to the one spanned by their images. So the bounds are those of the
 * images with w > 0, and run off to infinity wherever the cone meets w = 0. */
#include "base/clip.h"

#include "base/finite.h"

#include <math.h>

static constexpr int MAX_SPAN = 8 + 6;

typedef struct cone {
    double source[MAX_SPAN][4], image[MAX_SPAN][4];
    size_t count;
} cone;

static void add_image(cone *c, const xf_mat4 *m, const double v[4]) {
    memcpy(c->source[c->count], v, sizeof *c->source);
    double *image = c->image[c->count++];
    for (size_t row = 0; row < 4; row++) {
        image[row] = m->m[row] * v[0] + m->m[4 + row] * v[1] + m->m[8 + row] * v[2] + m->m[12 + row] * v[3];
    }
}

/* Leaves the cone without members if the box holds no finite point. */
static void span_box(cone *c, const xf_mat4 *m, xf_box box) {
    const float min[3] = {box.min.x, box.min.y, box.min.z}, max[3] = {box.max.x, box.max.y, box.max.z};
    double ends[3][2];
    unsigned flat = 0; /* axes on which the corners coincide */
    for (size_t axis = 0; axis < 3; axis++) {
        if (!(min[axis] <= max[axis]) || min[axis] == INFINITY || max[axis] == -INFINITY) {
            c->count = 0;
            return;
        }
        ends[axis][0] = isfinite(min[axis]) ? min[axis] : isfinite(max[axis]) ? max[axis] : 0;
        ends[axis][1] = isfinite(max[axis]) ? max[axis] : ends[axis][0];
        if (ends[axis][0] == ends[axis][1]) flat |= 1U << axis;
        for (size_t side = 0; side < 2; side++) {
            if (isfinite(side ? max[axis] : min[axis])) continue;
            double direction[4] = {};
            direction[axis] = side ? 1 : -1;
            add_image(c, m, direction);
        }
    }
    for (unsigned corner = 0; corner < 8; corner++) {
        if (corner & flat) continue;
        add_image(c, m, (const double[4]){ends[0][corner & 1], ends[1][corner >> 1 & 1], ends[2][corner >> 2], 1});
    }
}

static constexpr int MINORS = 6;

/* The 2x2 minors of two vectors of floats, each rounded once. */
XF_INLINE void minors_of(double minors[MINORS], const double a[4], const double b[4]) {
    static const uint8_t rows[MINORS][2] = {{0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 3}};
    XF_UNROLL
    for (size_t k = 0; k < MINORS; k++) minors[k] = a[rows[k][0]] * b[rows[k][1]] - a[rows[k][1]] * b[rows[k][0]];
}

/* Opens the sides towards which the cone runs off between a member with w > 0 and one without. On each axis, their mix
 * at w = 0 is a minor of their images. It is summed from minors of the members and of the matrix (Cauchy-Binet),
 * because the images of a huge box have rounded the translation away. */
static void open_sides(float min[3], float max[3], const cone *c, const xf_mat4 *m) {
    double rows[4][4], of_rows[3][MINORS], of_members[MINORS];
    for (size_t i = 0; i < 16; i++) rows[i % 4][i / 4] = m->m[i];
    for (size_t axis = 0; axis < 3; axis++) minors_of(of_rows[axis], rows[3], rows[axis]);

    for (size_t front = 0; front < c->count; front++) {
        if (c->image[front][3] <= 0) continue;
        for (size_t back = 0; back < c->count; back++) {
            if (c->image[back][3] > 0) continue;
            minors_of(of_members, c->source[front], c->source[back]);
            for (size_t axis = 0; axis < 3; axis++) {
                double mix = 0, size = 0;
                XF_UNROLL
                for (size_t k = 0; k < MINORS; k++) {
                    mix += of_rows[axis][k] * of_members[k];
                    size += fabs(of_rows[axis][k] * of_members[k]);
                }
                /* If the mix is only rounding, the side keeps its value. */
                if (mix > 0x1p-48 * size) max[axis] = INFINITY;
                if (mix < -0x1p-48 * size) min[axis] = -INFINITY;
            }
        }
    }
}

xf_box xfi_clipped_bounds(const xf_mat4 *m, xf_box box) {
    cone c;
    c.count = 0;
    if (xfi_all_finite(m->m, 16)) span_box(&c, m, box);

    float min[3] = {INFINITY, INFINITY, INFINITY}, max[3] = {-INFINITY, -INFINITY, -INFINITY};
    size_t in_front = 0;
    for (size_t i = 0; i < c.count; i++) {
        if (c.image[i][3] <= 0) continue;
        in_front++;
        for (size_t axis = 0; axis < 3; axis++) {
            const float at = (float)(c.image[i][axis] / c.image[i][3]);
            if (at < min[axis]) min[axis] = at;
            if (at > max[axis]) max[axis] = at;
        }
    }
    if (in_front > 0 && in_front < c.count) open_sides(min, max, &c, m);
    return (xf_box){{min[0], min[1], min[2]}, {max[0], max[1], max[2]}};
}
