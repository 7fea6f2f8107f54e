#include "base/affine.h"
#include "dispatch/dispatch.h"
#include "math/lanes.h"

#include "kernels/affine2.h"

#include <xform/affine2_batch.h>

void xf_affine2_mul(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b) { affine2_products(out, a, b, 1); }

void xf_affine2_mul_batch(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b, size_t count) {
    kernels()->affine2_mul(out, a, b, count);
}

static XF_COLD xf_status invert_precisely(xf_affine2 *out, const xf_affine2 *m) {
    return xfi_precise_affine2_inverse(out, m) ? XF_OK : XF_ERR_SINGULAR;
}

xf_status xf_affine2_inverse(xf_affine2 *out, const xf_affine2 *m) {
    return try_affine2_inverses(out, m, 1) ? XF_OK : invert_precisely(out, m);
}

size_t xf_affine2_inverse_batch(xf_affine2 *out, bool *ok, const xf_affine2 *m, size_t count) {
    return kernels()->affine2_inverse(out, ok, m, count);
}

xf_vec2 xf_affine2_transform_point(const xf_affine2 *m, xf_vec2 point) {
    const quad turned = affine2_turn(quad_load((const float *)m), quad_of_vec2(point));
    return quad_to_vec2(xv_add(turned, quad_of_floats((const float *)m + 4)));
}

void xf_affine2_transform_points(xf_vec2 *out, const xf_affine2 *m, const xf_vec2 *in, size_t count) {
    if (count) kernels()->affine2_points(out, m, in, count);
}

static XF_COLD xf_rect move_precisely(const xf_affine2 *m, quad sides) {
    const xf_rect rect = quad_to_rect(sides);
    return xfi_precise_affine2_bounds(m, &rect);
}

xf_rect xf_affine2_transform_rect(const xf_affine2 *m, xf_rect rect) {
    const affine2_mover mover = affine2_mover_of(m);
    const quad sides = quad_of_rect(rect), bounds = affine2_bounds(&mover, sides);
    return quad_all(rect_is_sound(sides, bounds)) ? quad_to_rect(bounds) : move_precisely(m, sides);
}

void xf_affine2_transform_rects(xf_rect *out, const xf_affine2 *m, const xf_rect *in, size_t count) {
    if (count) kernels()->affine2_rects(out, m, in, count);
}
