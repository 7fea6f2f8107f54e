/* Batches of xf_affine2, and of points and rectangles through one. */
#include "base/affine.h"
#include "kernels/affine2.h"
#include "kernels/lanes.h"

static void affine2_mul(xf_affine2 *out, const xf_affine2 *a, const xf_affine2 *b, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, affine2_products(out + i, a + i, b + i, n));
}

XF_INLINE size_t affine2_inverse_block(xf_affine2 *out, bool *ok, const xf_affine2 *m, size_t n) {
    xv fields[6];
    xv_load_dealt(fields, (const float *)m, 6, 6, n);
    const uint32_t doubtful = dealt_items(dealt_lanes(n) & ~xm_bits(invert_affine2(fields)));
    xf_affine2 kept[XV_LANES];
    keep_lanes(kept, m, sizeof *m, doubtful);
    xv_store_dealt((float *)out, fields, 6, 6, n);
    if (ok) store_flags(ok, UINT32_MAX, n);
    return XF_UNLIKELY(doubtful) ? xfi_precise_affine2_inverse_lanes(out, ok, kept, doubtful) : 0;
}

static size_t affine2_inverse(xf_affine2 *out, bool *ok, const xf_affine2 *m, size_t count) {
    size_t failures = 0;
    XF_FOR_BLOCKS(i, n, count, XV_LANES, failures += affine2_inverse_block(out + i, flags_from(ok, i), m + i, n));
    return failures;
}

XF_INLINE void affine2_points_block(xf_vec2 *out, const affine2_mover *m, const xf_vec2 *in, size_t n) {
    const xq points = xq_load_floats((const float *)in, 2 * n);
    xq_store_floats((float *)out, affine2_move(m, points, points), 2 * n);
}

static constexpr int VECTOR_POINTS = 2 * XQ_QUADS;
static constexpr int RUN_POINTS = 4 * VECTOR_POINTS; /* one vector is too little for a loop's turn */

XF_INLINE void affine2_points_run(xf_vec2 *out, const affine2_mover *m, const xf_vec2 *in, size_t n) {
    XF_UNROLL
    for (size_t i = 0; i < n; i += VECTOR_POINTS)
        affine2_points_block(out + i, m, in + i, n < VECTOR_POINTS ? n : VECTOR_POINTS);
}

XF_INLINE void move_points2(xf_vec2 *out, affine2_mover mover, const xf_vec2 *in, size_t count) {
    for (size_t head = items_before_line(out, sizeof *out, count); head; head--, count--)
        affine2_points_run(out++, &mover, in++, 1);
    for (; count >= RUN_POINTS; count -= RUN_POINTS, in += RUN_POINTS, out += RUN_POINTS)
        affine2_points_run(out, &mover, in, RUN_POINTS);
    /* The rest go in powers of two, because a masked store would keep the next reader waiting. */
    XF_UNROLL
    for (size_t n = RUN_POINTS / 2; n > 0; n /= 2) {
        if (!(count & n)) continue;
        affine2_points_run(out, &mover, in, n);
        in += n, out += n;
    }
}

static void affine2_points(xf_vec2 *out, const xf_affine2 *m, const xf_vec2 *in, size_t count) {
    move_points2(out, affine2_mover_of(m), in, count);
}

static XF_NOINLINE void rects_singly(xf_rect *out, const xf_affine2 *m, const xf_rect *in, size_t n) {
    const affine2_mover mover = affine2_mover_of(m);
    for (size_t i = 0; i < n; i++)
        if (!try_rects(out + i, &mover, in + i, 1, 1)) out[i] = xfi_precise_affine2_bounds(m, in + i);
}

static void affine2_rects(xf_rect *out, const xf_affine2 *m, const xf_rect *in, size_t count) {
    const affine2_mover mover = affine2_mover_of(m);
    for (const size_t run = RECT_VECTORS * XQ_QUADS; count >= run; count -= run, in += run, out += run)
        if (XF_UNLIKELY(!try_rects(out, &mover, in, RECT_VECTORS, XQ_QUADS))) rects_singly(out, m, in, run);
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS,
                  if (XF_UNLIKELY(!try_rects(out + i, &mover, in + i, 1, n))) rects_singly(out + i, m, in + i, n));
}
