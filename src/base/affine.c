#include "base/affine.h"

#include "base/clip.h"
#include "base/mat4.h"
#include "base/precise.h"

#include <math.h>

static xf_mat4 mat4_of_affine2(const xf_affine2 *m) {
    return (xf_mat4){{m->a, m->b, 0, 0, m->c, m->d, 0, 0, 0, 0, 1, 0, m->tx, m->ty, 0, 1}};
}

bool xfi_precise_affine2_inverse(xf_affine2 *out, const xf_affine2 *m) {
    if ((double)m->a * m->d == (double)m->b * m->c) return false; /* a zero scale is common enough to spare the rest */
    xf_mat4 full = mat4_of_affine2(m);
    if (!xfi_precise_inverse(&full, &full)) return false;
    *out = (xf_affine2){full.m[0], full.m[1], full.m[4], full.m[5], full.m[12], full.m[13]};
    return true;
}

bool xfi_precise_affine3_inverse(xf_affine3 *out, const xf_affine3 *m) {
    xf_mat4 full = mat4_identity;
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) full.m[k % 4 * 4 + k / 4] = m->m[k];
    if (!xfi_precise_inverse(&full, &full)) return false;
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) out->m[k] = full.m[k % 4 * 4 + k / 4];
    return true;
}

size_t xfi_precise_affine2_inverse_lanes(xf_affine2 *out, bool *ok, const xf_affine2 *m, uint32_t lanes) {
    size_t failures = 0;
    for (; lanes; lanes &= lanes - 1) {
        const size_t i = xf_lowest_bit(lanes);
        if (xfi_precise_affine2_inverse(out + i, m + i)) continue;
        out[i] = (xf_affine2){0};
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}

size_t xfi_precise_affine3_inverse_lanes(xf_affine3 *out, bool *ok, const xf_affine3 *m, uint32_t lanes) {
    size_t failures = 0;
    for (; lanes; lanes &= lanes - 1) {
        const size_t i = xf_lowest_bit(lanes);
        if (xfi_precise_affine3_inverse(out + i, m + i)) continue;
        out[i] = (xf_affine3){{0}};
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}

xf_rect xfi_precise_affine2_bounds(const xf_affine2 *m, const xf_rect *rect) {
    if (!(rect->min.x <= rect->max.x && rect->min.y <= rect->max.y)) /* common enough to spare the rest */
        return (xf_rect){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    const xf_mat4 full = mat4_of_affine2(m);
    const xf_box box =
        xfi_clipped_bounds(&full, (xf_box){{rect->min.x, rect->min.y, 0}, {rect->max.x, rect->max.y, 0}});
    return (xf_rect){{box.min.x, box.min.y}, {box.max.x, box.max.y}};
}
