/* One inverse across a whole vector: invert_rows(), with each quad finding one column. */
#include "avx512/vec.h"

#include "base/precise.h"
#include "kernels/four_lanes.h"
#include "kernels/inverse.h"
#include "kernels/table.h"

XF_INLINE x4 rows_of(xv m, int32_t a, int32_t b, int32_t c, int32_t d) {
    return xv_permute(m, (const int32_t[]){a, a + 4, a + 8, a + 12, b, b + 4, b + 8, b + 12, c, c + 4, c + 8, c + 12, d,
                                           d + 4, d + 8, d + 12});
}

xf_status XF_IN_BACKEND(xfi_inverse_avx512)(xf_mat4 *out, const xf_mat4 *m) {
    static const float signs[XV_LANES] = {1, -1, 1, -1, -1, 1, -1, 1, 1, -1, 1, -1, -1, 1, -1, 1};
    const xm corner = 0x8000; /* the one entry that is a true quotient */
    xv all = xv_load(m->m);
    XF_OPAQUE_VECTOR(all);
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
