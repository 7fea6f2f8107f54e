/* In homogeneous coordinates a box is the cone spanned by its corners (w = 1) and by a direction (w = 0) for each
 * infinite side, and a matrix takes that cone to the one spanned by their images. So the bounds are those of the
 * images with w > 0, and run off to infinity wherever the cone meets w = 0. */
#include "base/clip.h"

#include "base/finite.h"

#include <math.h>

enum { MAX_SPAN = 8 + 6 };

typedef struct cone {
    double span[MAX_SPAN][4];
    size_t count;
} cone;

static void add_image(cone *c, const xf_mat4 *m, const double v[4]) {
    double *image = c->span[c->count++];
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
            double direction[4] = {0};
            direction[axis] = side ? 1 : -1;
            add_image(c, m, direction);
        }
    }
    for (unsigned corner = 0; corner < 8; corner++) {
        if (corner & flat) continue;
        add_image(c, m, (const double[4]){ends[0][corner & 1], ends[1][corner >> 1 & 1], ends[2][corner >> 2], 1});
    }
}

/* Stretches the bounds on one axis to take in front, which has w > 0, and what lies between it and the images that
 * do not. */
static void extend(float *min, float *max, const cone *c, const double front[4], size_t axis) {
    const float at = (float)(front[axis] / front[3]);
    if (at < *min) *min = at;
    if (at > *max) *max = at;
    for (size_t i = 0; i < c->count; i++) {
        const double *back = c->span[i];
        if (back[3] > 0) continue;
        /* The mix of the two that has w = 0 is a - b. If that is only rounding, the side keeps its value. */
        const double a = front[3] * back[axis], b = back[3] * front[axis];
        const double noise = 0x1p-48 * (fabs(a) + fabs(b));
        if (a - b > noise) *max = INFINITY;
        if (b - a > noise) *min = -INFINITY;
    }
}

xf_box xfi_clipped_bounds(const xf_mat4 *m, xf_box box) {
    cone c;
    c.count = 0;
    if (xfi_all_finite(m->m, 16)) span_box(&c, m, box);

    xf_box bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t i = 0; i < c.count; i++) {
        if (c.span[i][3] <= 0) continue;
        extend(&bounds.min.x, &bounds.max.x, &c, c.span[i], 0);
        extend(&bounds.min.y, &bounds.max.y, &c, c.span[i], 1);
        extend(&bounds.min.z, &bounds.max.z, &c, c.span[i], 2);
    }
    return bounds;
}
