/* Batches of rectangles and boxes, moved. */
#include "base/affine.h"
#include "base/clip.h"
#include "kernels/four_vectors.h"

#include "kernels/extent.h"
#include "kernels/lanes.h"

XF_INLINE void rects_block(xf_rect *out, const xf_affine2 *m, x4_affine2 spread, const xf_rect *in, size_t n) {
    xv f[4];
    xv_load_records(f, (const float *)in, 4, n);
    extent rect = {{{f[0], f[1], f[0], f[1]}}, {{f[2], f[3], f[2], f[3]}}};
    uint32_t doubtful = first_lanes(n) & ~move_rect(&rect, spread);
    xf_rect kept[XV_LANES];
    keep_lanes(kept, in, sizeof *in, doubtful);
    xv_store_records((float *)out, (const xv[]){rect.min.v[0], rect.min.v[1], rect.max.v[0], rect.max.v[1]}, 4, n);
    for (; XF_UNLIKELY(doubtful); doubtful &= doubtful - 1)
        out[xf_lowest_bit(doubtful)] = xfi_precise_affine2_bounds(m, kept + xf_lowest_bit(doubtful));
}

static void affine2_rects(xf_rect *out, const xf_affine2 *m, const xf_rect *in, size_t count) {
    const x4_affine2 spread = {x4_set(m->a, m->b, m->c, m->d), x4_set(m->tx, m->ty, 0, 0)};
    XF_FOR_BLOCKS(i, n, count, XV_LANES, rects_block(out + i, m, spread, in + i, n));
}

XF_INLINE void boxes_block(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t n) {
    xv entries[16], f[6];
    xv_load_records(entries, m->m, 16, n);
    xv_load_records(f, (const float *)in, 6, n);
    x4 columns[4];
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) columns[k / 4].v[k % 4] = entries[k];
    extent box = {{{f[0], f[1], f[2], f[2]}}, {{f[3], f[4], f[5], f[5]}}};

    const x4 last_row = {{entries[3], entries[7], entries[11], entries[15]}};
    const bool perspective = first_lanes(n) & ~x4_all(x4_equal(last_row, x4_set(0, 0, 0, 1)));
    uint32_t doubtful =
        first_lanes(n) & ~(perspective ? move_box(&box, columns, true) : move_box(&box, columns, false));
    xf_box kept[XV_LANES];
    keep_lanes(kept, in, sizeof *in, doubtful);
    const xv *min = box.min.v, *max = box.max.v;
    xv_store_records((float *)out, (const xv[]){min[0], min[1], min[2], max[0], max[1], max[2]}, 6, n);
    for (; XF_UNLIKELY(doubtful); doubtful &= doubtful - 1) {
        const size_t i = xf_lowest_bit(doubtful);
        out[i] = xfi_clipped_bounds(m + i, kept[i]);
    }
}

static void boxes(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XV_LANES, boxes_block(out + i, m + i, in + i, n));
}
