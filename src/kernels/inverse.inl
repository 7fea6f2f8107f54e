/* Batches of inverses, XV_LANES matrices at a time. */
#include "base/normals.h"
#include "base/precise.h"
#include "kernels/four_vectors.h"
#include "kernels/inverse.h"

XF_INLINE size_t inverse_block(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t n, bool affine) {
    xv f[16];
    xv_load_records(f, m->m, 16, n);
    x4 columns[4];
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) columns[k / 4].v[k % 4] = f[k];
    const uint32_t doubtful = first_lanes(n) & ~(affine ? invert_affine(columns) : invert_general(columns));
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) f[k] = columns[k / 4].v[k % 4];

    xf_mat4 kept[XV_LANES]; /* out may be m */
    for (uint32_t rest = doubtful; XF_UNLIKELY(rest); rest &= rest - 1)
        kept[xf_lowest_bit(rest)] = m[xf_lowest_bit(rest)];
    xv_store_records(out->m, f, 16, n);
    return XF_UNLIKELY(doubtful) ? xfi_precise_inverse_lanes(out, ok, kept, doubtful) : 0;
}

XF_INLINE size_t inverse_batch(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count, bool affine) {
    size_t failures = 0;
    if (ok) memset(ok, true, count);
    XF_FOR_BLOCKS(i, n, count, XV_LANES, failures += inverse_block(out + i, ok ? ok + i : NULL, m + i, n, affine));
    return failures;
}

static size_t mat4_inverse(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return inverse_batch(out, ok, m, count, false);
}

static size_t mat4_inverse_affine(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return inverse_batch(out, ok, m, count, true);
}

/* out holds three columns of `rows` floats for each matrix. */
XF_INLINE size_t normal_matrix_block(float *out, size_t rows, bool *ok, const xf_mat4 *m, size_t n) {
    xv f[16];
    xv_load_records(f, m->m, 16, n);
    x4 columns[3];
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) columns[k / 4].v[k % 4] = f[k];
    const uint32_t doubtful = first_lanes(n) & ~invert_for_normals(columns);
    XF_UNROLL
    for (size_t k = 0; k < 3 * rows; k++) f[k] = columns[k / rows].v[k % rows];
    xv_store_records(out, f, 3 * rows, n);
    return XF_UNLIKELY(doubtful) ? xfi_precise_normal_matrix_lanes(out, rows, ok, m, doubtful) : 0;
}

XF_INLINE size_t normal_matrix_batch(float *out, size_t rows, bool *ok, const xf_mat4 *m, size_t count) {
    size_t failures = 0;
    if (ok) memset(ok, true, count);
    XF_FOR_BLOCKS(i, n, count, XV_LANES,
                  failures += normal_matrix_block(out + 3 * rows * i, rows, ok ? ok + i : NULL, m + i, n));
    return failures;
}

static size_t mat4_normal_matrix(xf_mat3 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return normal_matrix_batch((float *)out, 3, ok, m, count);
}

static size_t mat4_normal_matrix_std140(xf_mat3_std140 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return normal_matrix_batch((float *)out, 4, ok, m, count);
}
