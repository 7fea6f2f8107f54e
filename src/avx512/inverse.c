/* One inverse across a whole vector: invert_rows(), with each quad finding one column. */
#include "avx512/vec.h"

#include "base/precise.h"
#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/table.h"

/* Two columns in the low half, read as xq_load_fresh() reads them and for its reason. */
XF_INLINE xv load_two_columns(const float *from) {
    const simde__m256 first = simde_mm256_castps128_ps256(quad_load(from));
    return simde_mm512_castps256_ps512(simde_mm256_insertf128_ps(first, quad_load(from + 4), 1));
}

XF_INLINE x4 rows_of(const xv m[2], int32_t a, int32_t b, int32_t c, int32_t d) {
    return xv_pick(m[0], m[1],
                   (const int32_t[]){a, a + 4, a + 16, a + 20, b, b + 4, b + 16, b + 20, c, c + 4, c + 16, c + 20, d,
                                     d + 4, d + 16, d + 20});
}

xf_status XF_IN_BACKEND(xfi_inverse_avx512)(xf_mat4 *out, const xf_mat4 *m) {
    static const float signs[XV_LANES] = {1, -1, 1, -1, -1, 1, -1, 1, 1, -1, 1, -1, -1, 1, -1, 1};
    const xm corner = 0x8000; /* the one entry that is a true quotient */
    const xv all[2] = {load_two_columns(m->m), load_two_columns(m->m + 8)};
    /* The last quad has the rows in order. */
    const x4 rows[4] = {rows_of(all, 2, 2, 0, 0), rows_of(all, 3, 3, 1, 1), rows_of(all, 1, 0, 3, 2),
                        rows_of(all, 3, 3, 3, 3)};
    const x4 minors = minors_of(rows[0], rows[1], rows[2]), sums = determinant_of(rows[3], minors);
    const x4 determinant = simde_mm512_shuffle_f32x4(sums, sums, 0xFF);
    const xv quotients = xv_div(xv_select(corner, minors, xv_load(signs)), determinant);
    if (XF_UNLIKELY(!rows_are_trusted(rows, sums))) return xfi_precise_inverse_status(out, m);
    xv_store(out->m, xv_select(corner, quotients, xv_mul(minors, quotients)));
    return XF_OK;
}
