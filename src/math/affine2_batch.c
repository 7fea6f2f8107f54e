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
    quad v[2];
    xq_load_sixes(v, (const float *)m, 1);
    xv f[6] = {XQ_SPLAT(v[0], 0), XQ_SPLAT(v[0], 1), XQ_SPLAT(v[0], 2),
               XQ_SPLAT(v[0], 3), XQ_SPLAT(v[1], 0), XQ_SPLAT(v[1], 1)};
    if (!quad_all(invert_affine2(f))) return invert_precisely(out, m);
    v[0] = quad_low_halves(xv_zip_low(f[0], f[1]), xv_zip_low(f[2], f[3]));
    v[1] = xv_zip_low(f[4], f[5]);
    xq_store_sixes((float *)out, v, 1);
    return XF_OK;
}

size_t xf_affine2_inverse_batch(xf_affine2 *out, bool *ok, const xf_affine2 *m, size_t count) {
    return kernels()->affine2_inverse(out, ok, m, count);
}

xf_vec2 xf_affine2_transform_point(const xf_affine2 *m, xf_vec2 point) {
    const quad terms = xv_mul(quad_load((const float *)m), XV_SWIZZLE(quad_of_vec2(point), 0, 0, 1, 1));
    return quad_to_vec2(xv_add(xv_add(terms, quad_zwxy(terms)), quad_of_floats((const float *)m + 4)));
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
