/* One inverse across a whole vector: invert_rows(), with each quad finding two columns. */
#include "avx2/vec.h"

#include "base/precise.h"
#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/table.h"

xf_status XF_IN_BACKEND(xfi_inverse_avx2)(xf_mat4 *out, const xf_mat4 *m) {
    /* The first quad has rows 2, 3, 0 and 1, and the last has them in order. */
    const simde__m256i first = simde_mm256_setr_epi32(1, 5, 3, 7, 0, 4, 2, 6);
    const simde__m256i second = simde_mm256_setr_epi32(0, 4, 2, 6, 1, 5, 3, 7);
    const xv left = xq_load_fresh(m->m), right = xq_load_fresh(m->m + 8);
    const xv even = xv_unzip_even(left, right), odd = xv_unzip_odd(left, right);
    const x4 rows[4] = {simde_mm256_permutevar8x32_ps(even, first), simde_mm256_permutevar8x32_ps(odd, first),
                        simde_mm256_permutevar8x32_ps(even, second), simde_mm256_permutevar8x32_ps(odd, second)};
    const x4 minors = minors_of(rows[0], rows[1], rows[2]), sums = determinant_of(rows[3], minors);
    const x4 determinant = simde_mm256_permute2f128_ps(sums, sums, 0x11);
    const x4 scale = x4_div(x4_alternate(xv_set(1)), determinant), divided = x4_div(minors, determinant);
    if (XF_UNLIKELY(!rows_are_trusted(rows, sums))) return xfi_precise_inverse_status(out, m);

    const x4 even_columns = x4_mul(x4_neg(minors_of(rows[0], rows[1], rows[3])), scale);
    xq_scatter(out->m, even_columns, 8, 0, 1, 2);
    xq_scatter(out->m + 4, simde_mm256_blend_ps(x4_mul(minors, scale), divided, 0x80), 8, 0, 1, 2);
    return XF_OK;
}
