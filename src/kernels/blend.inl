/* Batches of blends. */
#include "base/blend.h"
#include "kernels/four_vectors.h"

#include "kernels/blend.h"
#include "kernels/lanes.h"
#include "kernels/trs.h"

XF_INLINE x4 load_quats(const xf_quat *q, size_t n) {
    x4 fields;
    xv_load_records(fields.v, (const float *)q, 4, n);
    return fields;
}

XF_INLINE void quats_block(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, const blend *at, size_t n,
                           bool spherical) {
    x4 q;
    const uint32_t doubtful = first_lanes(n) & ~blend_rotations(&q, at, load_quats(at->from_b ? b : a, n),
                                                                load_quats(at->from_b ? a : b, n), spherical);
    xf_quat kept_a[XV_LANES], kept_b[XV_LANES];
    keep_lanes(kept_a, a, sizeof *a, doubtful);
    keep_lanes(kept_b, b, sizeof *b, doubtful);
    xv_store_records((float *)out, q.v, 4, n);
    for (uint32_t rest = doubtful; XF_UNLIKELY(rest); rest &= rest - 1) {
        const size_t i = xf_lowest_bit(rest);
        out[i] = xfi_precise_blend(kept_a[i], kept_b[i], t, spherical);
    }
}

static void quat_nlerp(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count) {
    const blend at = blend_at(t);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, quats_block(out + i, a + i, b + i, t, &at, n, false));
}

static void quat_slerp(xf_quat *out, const xf_quat *a, const xf_quat *b, float t, size_t count) {
    const blend at = blend_at(t);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, quats_block(out + i, a + i, b + i, t, &at, n, true));
}

XF_INLINE x4 rotation_fields(const xv trs[TRS_FLOATS]) {
    const xv *q = trs + TRS_ROTATION;
    return (x4){{q[0], q[1], q[2], q[3]}};
}

XF_INLINE void poses_block(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, const blend *at, size_t n) {
    xv nearer[TRS_FLOATS], other[TRS_FLOATS], pose[TRS_FLOATS];
    xv_load_records(nearer, (const float *)(at->from_b ? b : a), TRS_FLOATS, n);
    xv_load_records(other, (const float *)(at->from_b ? a : b), TRS_FLOATS, n);
    XF_UNROLL
    for (size_t k = 0; k < TRS_FLOATS; k++) pose[k] = blend_numbers(at, nearer[k], other[k]);
    x4 q;
    const uint32_t doubtful =
        first_lanes(n) & ~blend_rotations(&q, at, rotation_fields(nearer), rotation_fields(other), true);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) pose[TRS_ROTATION + k] = q.v[k];

    xf_trs kept_a[XV_LANES], kept_b[XV_LANES];
    keep_lanes(kept_a, a, sizeof *a, doubtful);
    keep_lanes(kept_b, b, sizeof *b, doubtful);
    xv_store_records((float *)out, pose, TRS_FLOATS, n);
    for (uint32_t rest = doubtful; XF_UNLIKELY(rest); rest &= rest - 1) {
        const size_t i = xf_lowest_bit(rest);
        out[i].rotation = xfi_precise_blend(kept_a[i].rotation, kept_b[i].rotation, t, true);
    }
}

static void trs_interpolate(xf_trs *out, const xf_trs *a, const xf_trs *b, float t, size_t count) {
    const blend at = blend_at(t);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, poses_block(out + i, a + i, b + i, t, &at, n));
}
