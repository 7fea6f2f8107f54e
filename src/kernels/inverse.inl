/* Batches of inverses, XV_LANES matrices at a time. */
#include "base/mat4.h"
#include "base/normals.h"
#include "base/precise.h"
#include "kernels/four_vectors.h"
#include "kernels/inverse.h"
#include "kernels/lanes.h"

XF_INLINE void load_rows(x4 rows[4], const xf_mat4 *m, size_t n) {
    xv f[16];
    xv_load_records(f, m->m, 16, n);
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) rows[k % 4].v[k / 4] = f[k];
}

/* Stores the inverses of m, mends the doubtful ones and returns how many failed. */
XF_INLINE size_t store_inverses(xf_mat4 *out, bool *ok, const xf_mat4 *m, const x4 columns[4], uint32_t trusted,
                                size_t n) {
    const uint32_t doubtful = first_lanes(n) & ~trusted;
    xf_mat4 kept[XV_LANES];
    keep_lanes(kept, m, sizeof *m, doubtful);
    xv f[16];
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) f[k] = columns[k / 4].v[k % 4];
    xv_store_records(out->m, f, 16, n);
    if (ok) store_flags(ok, UINT32_MAX, n);
    return XF_UNLIKELY(doubtful) ? xfi_precise_inverse_lanes(out, ok, kept, doubtful) : 0;
}

/* Wide backends load each block while the one before waits for its division. On the others, that only adds spills. */
static constexpr int LOOKS_AHEAD = XV_LANES > 4;

/* Returns how many matrices it did: if they are to be affine, it stops at a block in which one is not. */
XF_INLINE size_t invert_blocks(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count, size_t *failures, bool affine) {
    size_t i = 0;
    if (count >= XV_LANES) {
        x4 next[4];
        if (LOOKS_AHEAD) load_rows(next, m, XV_LANES);
        for (; count - i >= XV_LANES; i += XV_LANES) {
            prefetch_after(m + i, XV_LANES * sizeof *m);
            prefetch_after(out + i, XV_LANES * sizeof *out);
            if (!LOOKS_AHEAD) load_rows(next, m + i, XV_LANES);
            x4 v[4] = {next[0], next[1], next[2], next[3]};
            if (affine && XF_UNLIKELY(rows_are_affine(v) != first_lanes(XV_LANES))) return i;
            const uint32_t trusted = affine ? invert_affine_rows(v) : invert_rows(v);
            XF_UNROLL
            for (size_t k = 0; k < 16; k++) XF_FINISH(v[k / 4].v[k % 4]);
            if (LOOKS_AHEAD && XF_LIKELY(count - i - XV_LANES >= XV_LANES)) load_rows(next, m + i + XV_LANES, XV_LANES);
            *failures += store_inverses(out + i, flags_from(ok, i), m + i, v, trusted, XV_LANES);
        }
    }
    const size_t n = count % XV_LANES;
    if (n == 0) return count;
    x4 v[4];
    load_rows(v, m + i, n);
    if (affine && first_lanes(n) & ~rows_are_affine(v)) return i;
    const uint32_t trusted = affine ? invert_affine_rows(v) : invert_rows(v);
    *failures += store_inverses(out + i, flags_from(ok, i), m + i, v, trusted, n);
    return count;
}

static XF_NOINLINE size_t mat4_inverse(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    size_t failures = 0;
    invert_blocks(out, ok, m, count, &failures, false);
    return failures;
}

static XF_NOINLINE size_t invert_while_affine(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count,
                                              size_t *failures) {
    return invert_blocks(out, ok, m, count, failures, true);
}

static constexpr int MIXED_RUN = 64;

/* A matrix's own last row chooses its formula, whatever its neighbours are. */
static XF_NOINLINE size_t invert_mixed(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t n) {
    xf_mat4 sorted[2][MIXED_RUN];
    bool is_affine[MIXED_RUN], inverted[2][MIXED_RUN];
    size_t counts[2] = {0, 0};
    for (size_t i = 0; i < n; i++) {
        is_affine[i] = mat4_is_affine(m + i);
        sorted[is_affine[i]][counts[is_affine[i]]++] = m[i];
    }
    size_t failures = mat4_inverse(sorted[false], inverted[false], sorted[false], counts[false]);
    invert_while_affine(sorted[true], inverted[true], sorted[true], counts[true], &failures);
    for (size_t i = n; i-- > 0;) {
        const size_t place = --counts[is_affine[i]];
        out[i] = sorted[is_affine[i]][place];
        if (ok) ok[i] = inverted[is_affine[i]][place];
    }
    return failures;
}

static size_t mat4_inverse_affine(xf_mat4 *out, bool *ok, const xf_mat4 *m, size_t count) {
    size_t failures = 0;
    for (size_t i = 0; i < count;) {
        const size_t most = count - i < MIXED_RUN ? count - i : MIXED_RUN;
        size_t general = 0;
        while (general < most && !mat4_is_affine(m + i + general)) general++;
        size_t n = general ? 0 : invert_while_affine(out + i, flags_from(ok, i), m + i, count - i, &failures);
        if (n == 0) {
            n = most;
            failures += general == most ? mat4_inverse(out + i, flags_from(ok, i), m + i, n)
                                        : invert_mixed(out + i, flags_from(ok, i), m + i, n);
        }
        i += n;
    }
    return failures;
}

/* out holds three columns of `rows` floats for each matrix. */
XF_INLINE size_t normal_matrix_block(float *out, size_t rows, bool *ok, const xf_mat4 *m, size_t n) {
    if (n == XV_LANES) prefetch_after(m, XV_LANES * sizeof *m);
    xv f[16];
    xv_load_records(f, m->m, 16, n);
    x4 columns[3];
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) columns[k / 4].v[k % 4] = f[k];
    const uint32_t doubtful = first_lanes(n) & ~invert_for_normals(columns);
    XF_UNROLL
    for (size_t k = 0; k < 3 * rows; k++) f[k] = columns[k / rows].v[k % rows];
    xv_store_records(out, f, 3 * rows, n);
    if (ok) store_flags(ok, UINT32_MAX, n);
    return XF_UNLIKELY(doubtful) ? xfi_precise_normal_matrix_lanes(out, rows, ok, m, doubtful) : 0;
}

XF_INLINE size_t normal_matrix_batch(float *out, size_t rows, bool *ok, const xf_mat4 *m, size_t count) {
    size_t failures = 0;
    XF_FOR_BLOCKS(i, n, count, XV_LANES,
                  failures += normal_matrix_block(out + 3 * rows * i, rows, flags_from(ok, i), m + i, n));
    return failures;
}

static size_t mat4_normal_matrix(xf_mat3 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return normal_matrix_batch((float *)out, 3, ok, m, count);
}

static size_t mat4_normal_matrix_std140(xf_mat3_std140 *out, bool *ok, const xf_mat4 *m, size_t count) {
    return normal_matrix_batch((float *)out, 4, ok, m, count);
}
