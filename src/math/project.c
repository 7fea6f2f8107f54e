#include "dispatch/dispatch.h"
#include "math/lanes.h"
#include "math/viewport.h"

#include "kernels/four_lanes.h"

#include "kernels/project.h"

#include <xform/project.h>

xf_status xf_project(xf_vec3 *out, const xf_mat4 *view_projection, const xf_viewport *viewport, xf_vec3 point,
                     uint32_t flags) {
    xfi_window_map map;
    if (!xfi_window_map_of(&map, viewport, flags)) return XF_ERR_ARGUMENT;
    const xf_mat4 *m = view_projection;
    const projector p = {{column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), column_quad(m, 3)},
                         quad_set(map.scale.x, map.scale.y, map.scale.z, 0),
                         quad_set(map.offset.x, map.offset.y, map.offset.z, 0)};
    const quad xy = quad_of_xy(point);
    quad window;
    if (!quad_all(project_point(&window, &p, XQ_SPLAT(xy, 0), XQ_SPLAT(xy, 1), xv_set(point.z))))
        return XF_ERR_ARGUMENT;
    quad_store3((unsigned char *)out, window);
    return XF_OK;
}

size_t xf_project_batch(xf_vec3 *out, bool *ok, const xf_mat4 *view_projection, const xf_viewport *viewport,
                        const xf_vec3 *in, size_t count, uint32_t flags) {
    if (!count) return 0;
    xfi_window_map map;
    if (xfi_window_map_of(&map, viewport, flags)) return kernels()->project(out, ok, view_projection, &map, in, count);
    memset(out, 0, count * sizeof *out);
    if (ok) memset(ok, false, count * sizeof *ok);
    return count;
}
