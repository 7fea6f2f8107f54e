/* Input that sends a kernel off its usual path, and that random draws seldom or never make. */
#include <criterion/criterion.h>
#include <string.h>
#include <xform/xform.h>

#include "support/backends.h"

static constexpr int NODES = 21;
static constexpr int MATRICES = 300;
static constexpr int VERTICES = 9000;
static constexpr int VERTEX_FLOATS = 5;

Test(rare_paths, a_bad_parent_anywhere_is_refused_and_changes_nothing) {
    static const xf_mat4 local[NODES], untouched[NODES] = {{{1}}};
    static const xf_trs trs[NODES];
    for (int32_t i = 0; i < NODES; i++) {
        const int32_t wrong[] = {i, i + 1, NODES, -2, INT32_MAX, INT32_MAX - 1, INT32_MIN, INT32_MIN + i};
        for (size_t k = 0; k < sizeof wrong / sizeof *wrong; k++) {
            int32_t parents[NODES];
            for (int32_t node = 0; node < NODES; node++) parents[node] = node == i ? wrong[k] : node - 1;
            xf_mat4 world[NODES];
            memcpy(world, untouched, sizeof world);
            cr_assert_eq(xf_propagate(world, nullptr, local, parents, NODES), XF_ERR_ARGUMENT, "%d at %d", wrong[k], i);
            cr_assert_eq(xf_propagate_trs(world, nullptr, trs, parents, NODES), XF_ERR_ARGUMENT, "%d at %d", wrong[k],
                         i);
            cr_assert_arr_eq(world, untouched, sizeof world);
            cr_assert_eq(xf_propagate(world, nullptr, local, parents, (size_t)i), XF_OK);
        }
    }
}

Test(rare_paths, runs_of_perspective_among_affine_matrices_invert_as_each_would_alone) {
    static const size_t runs[] = {1, 5, 16, 63, 64, 65, 140};
    static xf_mat4 m[MATRICES], want[MATRICES];
    for (size_t backend = 0; use_backend(backend); backend++) {
        for (size_t k = 0; k < sizeof runs / sizeof *runs; k++) {
            bool ok[MATRICES], want_ok[MATRICES];
            size_t failures = 0;
            memset(want, 0, sizeof want);
            for (size_t i = 0; i < MATRICES; i++) {
                m[i] = xf_mat4_from_trs(&(xf_trs){{1, 2, (float)i}, {1, (float)i, 3, 40}, {2, 3, i % 37 ? 0.7F : 0}});
                if (i / runs[k] % 2) m[i].m[3] = 0.01F;
                want_ok[i] = xf_mat4_inverse_affine(want + i, m + i) == XF_OK;
                failures += !want_ok[i];
            }
            cr_assert_eq(failures, 9);
            cr_assert_eq(xf_mat4_inverse_affine_batch(m, ok, m, MATRICES), failures);
            cr_assert_arr_eq(m, want, sizeof m, "%s, runs of %zu", xf_backend_active(), runs[k]);
            cr_assert_arr_eq(ok, want_ok, sizeof ok);
        }
    }
}

/* Long batches align their stores and prefetch. */
Test(rare_paths, long_batches_of_points_match_single_calls_at_every_offset) {
    alignas(64) static float in[VERTICES * VERTEX_FLOATS], flat[2 * VERTICES + 16], planes[3][VERTICES + 16];
    static float strided[VERTICES * VERTEX_FLOATS];
    const size_t stride = VERTEX_FLOATS * sizeof(float);
    const xf_mat4 m = xf_mat4_from_trs(&(xf_trs){{1, 2, 3}, {1, 2, 3, 4}, {2, 3, 0.7F}});
    for (size_t i = 0; i < sizeof in / sizeof *in; i++) in[i] = (float)i / 7;
    const float *y = in + VERTICES, *z = y + VERTICES;
    for (size_t run = 0; use_backend(run / 16); run++) {
        const size_t at = run % 16;
        memset(flat, 0, sizeof flat), memset(planes, 0, sizeof planes), memset(strided, 0, sizeof strided);
        xf_transform_points2((xf_vec2 *)(flat + at), &m, (const xf_vec2 *)in, VERTICES);
        xf_transform_points3_soa(planes[0] + at, planes[1] + at, planes[2] + at, &m, in, y, z, VERTICES);
        xf_transform_points3_strided(strided, stride, &m, in, stride, VERTICES);
        size_t wrong = 0;
        for (size_t i = 0; i < VERTICES; i++) {
            const float *vertex = in + VERTEX_FLOATS * i, *moved = strided + VERTEX_FLOATS * i;
            const xf_vec2 a = xf_transform_point2(&m, (xf_vec2){in[2 * i], in[2 * i + 1]});
            const xf_vec3 b = xf_transform_point3(&m, (xf_vec3){in[i], y[i], z[i]});
            const xf_vec3 c = xf_transform_point3(&m, (xf_vec3){vertex[0], vertex[1], vertex[2]});
            wrong += a.x != flat[at + 2 * i] || a.y != flat[at + 2 * i + 1];
            wrong += b.x != planes[0][at + i] || b.y != planes[1][at + i] || b.z != planes[2][at + i];
            wrong += c.x != moved[0] || c.y != moved[1] || c.z != moved[2] || moved[3] != 0;
        }
        cr_assert_eq(wrong, 0, "%s, %zu floats past a line", xf_backend_active(), at);
    }
}
