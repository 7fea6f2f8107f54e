/* Batches of blends. */
#include "base/blend.h"
#include "kernels/four_vectors.h"

#include "kernels/blend.h"
#include "kernels/lanes.h"
#include "kernels/trs.h"

XF_INLINE x4 load_quats(const xf_quat *q, size_t n) {
    x4 fields;
    xv_load_dealt(fields.v, (const float *)q, 4, 4, n);
    return fields;
}

XF_INLINE uint32_t doubtful_blends(x4 *out, x4 a, x4 b, float t, size_t n, bool spherical) {
    const uint32_t trusted = blend_rotations(out, a, b, t, spherical, dealt_lanes(n));
    return dealt_items(dealt_lanes(n) & ~(is_in_reach(t) ? trusted : 0));
}

XF_INLINE void quats_block(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t n, bool spherical) {
    x4 q;
    const uint32_t doubtful = doubtful_blends(&q, load_quats(a, n), load_quats(b, n), t, n, spherical);
    xf_quat kept_a[XV_LANES], kept_b[XV_LANES];
    keep_lanes(kept_a, a, sizeof *a, doubtful);
    keep_lanes(kept_b, b, sizeof *b, doubtful);
    xv_store_dealt((float *)out, q.v, 4, 4, n);
    for (uint32_t rest = doubtful; XF_UNLIKELY(rest); rest &= rest - 1) {
        const size_t i = xf_lowest_bit(rest);
        out[i] = xfi_precise_blend(kept_a[i], kept_b[i], t, spherical);
    }
}

static void quat_nlerp(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XV_LANES, quats_block(out + i, a + i, b + i, t, n, false));
}

static void quat_slerp(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XV_LANES, quats_block(out + i, a + i, b + i, t, n, true));
}

/* Blends every float of n poses as a plain number, a vector at a time, whatever field it belongs to. */
XF_INLINE void blend_floats(float *out, const float *a, const float *b, float t, size_t n) {
    XF_FOR_BLOCKS(i, floats, TRS_FLOATS * n, 4 * XQ_QUADS,
                  xq_store_floats(
                      out + i, blend_numbers(xq_load_floats(a + i, floats), xq_load_floats(b + i, floats), t), floats));
}

XF_INLINE void poses_block(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, size_t n) {
    x4 q, from, to;
    xv_load_dealt(from.v, (const float *)a + TRS_ROTATION, 4, TRS_FLOATS, n);
    xv_load_dealt(to.v, (const float *)b + TRS_ROTATION, 4, TRS_FLOATS, n);
    const uint32_t doubtful = doubtful_blends(&q, from, to, t, n, true);
    xf_quat kept_a[XV_LANES], kept_b[XV_LANES];
    for (uint32_t rest = doubtful; XF_UNLIKELY(rest); rest &= rest - 1) {
        const size_t i = xf_lowest_bit(rest);
        kept_a[i] = a[i].rotation, kept_b[i] = b[i].rotation;
    }
    blend_floats((float *)out, (const float *)a, (const float *)b, t, n);
    xv_store_dealt((float *)out + TRS_ROTATION, q.v, 4, TRS_FLOATS, n);
    for (uint32_t rest = doubtful; XF_UNLIKELY(rest); rest &= rest - 1) {
        const size_t i = xf_lowest_bit(rest);
        out[i].rotation = xfi_precise_blend(kept_a[i], kept_b[i], t, true);
    }
}

static void trs_interpolate(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XV_LANES, poses_block(out + i, a + i, b + i, t, n));
}
