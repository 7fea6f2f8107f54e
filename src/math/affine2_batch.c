#include "base/affine.h"
#include "dispatch/dispatch.h"
#include "math/single.h"

#include <xform/affine2.h>
#include <xform/affine2_batch.h>

void xf_affine2_mul(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b) {
    store_affine2(out, affine2_product(load_affine2(a), load_affine2(b)));
}

void xf_affine2_mul_batch(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b, size_t count) {
    kernels()->affine2_mul(out, a, b, count);
}

static XF_COLD xf_status invert_precisely(xf_affine2 *out, const xf_affine2 *m) {
    return xfi_precise_affine2_inverse(out, m) ? XF_OK : XF_ERR_SINGULAR;
}

xf_status xf_affine2_inverse(xf_affine2 *out, const xf_affine2 *m) {
    x4_affine2 inverse = load_affine2(m);
    if (!invert_affine2(&inverse)) return invert_precisely(out, m);
    store_affine2(out, inverse);
    return XF_OK;
}

size_t xf_affine2_inverse_batch(xf_affine2 *out, bool *ok, const xf_affine2 *m, size_t count) {
    return kernels()->affine2_inverse(out, ok, m, count);
}

xf_vec2 xf_affine2_transform_point(const xf_affine2 *m, xf_vec2 point) {
    return quad_to_vec2(affine2_apply(load_affine2(m), quad_of_vec2(point)));
}

void xf_affine2_transform_points(xf_vec2 *out, const xf_affine2 *m, const xf_vec2 *in, size_t count) {
    if (!count) return;
    const xf_mat4 full = xf_mat4_from_affine2(m);
    kernels()->points2(out, &full, in, count);
}

static XF_COLD xf_rect move_precisely(const xf_affine2 *m, quad min, quad max) {
    const xf_rect rect = extent_to_rect((extent){min, max});
    return xfi_precise_affine2_bounds(m, &rect);
}

xf_rect xf_affine2_transform_rect(const xf_affine2 *m, xf_rect rect) {
    const extent before = extent_of_rect(rect);
    extent after = before;
    return move_rect(&after, load_affine2(m)) ? extent_to_rect(after) : move_precisely(m, before.min, before.max);
}

void xf_affine2_transform_rects(xf_rect *out, const xf_affine2 *m, const xf_rect *in, size_t count) {
    if (count) kernels()->affine2_rects(out, m, in, count);
}
