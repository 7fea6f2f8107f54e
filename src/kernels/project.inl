/* Batches of points to window coordinates. */
#include "kernels/four_vectors.h"

#include "kernels/lanes.h"
#include "kernels/project.h"

XF_INLINE size_t project_block(xf_vec3 *out, bool *ok, const projector *p, const xf_vec3 *in, size_t n) {
    if (XQ_QUADS > 1 && n == XV_LANES) prefetch_after(in, n * sizeof *in), prefetch_after(out, n * sizeof *out);
    xv point[3];
    xv_load_records(point, (const float *)in, 3, n);
    x4 window;
    const xm lands = project_point(&window, p, point[0], point[1], point[2]);
    const uint32_t failed = first_lanes(n) & ~xm_bits(lands);
    if (XF_LIKELY(!failed)) {
        xv_store_records((float *)out, window.v, 3, n);
        if (ok) store_flags(ok, UINT32_MAX, n);
        return 0;
    }
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) window.v[k] = xv_select(lands, window.v[k], xv_set(0));
    xv_store_records((float *)out, window.v, 3, n);
    if (ok) store_flags(ok, ~failed, n);
    return count_lanes(failed);
}

static size_t project(xf_vec3 *out, bool *ok, const xf_mat4 *m, const xfi_window_map *map, const xf_vec3 *in,
                      size_t count) {
    projector p;
    p.scale = x4_set(map->scale.x, map->scale.y, map->scale.z, 0);
    p.offset = x4_set(map->offset.x, map->offset.y, map->offset.z, 0);
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) p.m[k / 4].v[k % 4] = xv_set(m->m[k]);
    size_t failures = 0;
    XF_FOR_BLOCKS(i, n, count, XV_LANES, failures += project_block(out + i, flags_from(ok, i), &p, in + i, n));
    return failures;
}
