/* The points whose clip coordinate k, over w, equals some value form a plane: row k minus value times row 3. */
#include "math/viewport.h"
#include "math/wide.h"

#include <xform/camera.h>

/* The same planes in double, for normals that float cannot square. One that has none is at infinity. */
static XF_NOINLINE xf_status set_any_planes(xf_frustum *out, const xf_mat4 *m, uint32_t flags) {
    if (!mat4_is_finite(m)) return XF_ERR_ARGUMENT;
    const double top = flags & XF_FLIP_Y ? -1 : 1;
    const double values[6] = {-1, 1, -top, top, XFI_NEAR_DEPTH(flags), XFI_NEAR_DEPTH(flags ^ XF_DEPTH_REVERSED)};
    for (size_t k = 0; k < 6; k++) {
        const double inwards = values[k ^ 1] > values[k] ? 1 : -1;
        const dvec3 normal = dvec3_sub(row_of(m, k / 2), dvec3_scale(row_of(m, 3), values[k]));
        const double offset = m->m[12 + k / 2] - m->m[15] * values[k], factor = inwards / sqrt(dvec3_length2(normal));
        const quad plane = dvec3_to_quad(dvec3_scale(normal, factor), offset * factor);
        const quad at_infinity = quad_set(0, 0, 0, offset * inwards < 0 ? -1 : 1);
        quad_store((float *)&out->planes[k], quad_all(quad_is_finite(plane)) ? plane : at_infinity);
    }
    return XF_OK;
}

xf_status xf_frustum_from_mat4(xf_frustum *out, const xf_mat4 *view_projection, uint32_t flags) {
    const xf_mat4 *m = view_projection;
    if (flags > XFI_CAMERA_FLAGS) return XF_ERR_ARGUMENT;
    quad rows[4] = {column_quad(m, 0), column_quad(m, 1), column_quad(m, 2), column_quad(m, 3)};
    xv_transpose(rows);
    const quad w = rows[3], up = flags & XF_FLIP_Y ? xv_neg(rows[1]) : rows[1];
    const quad least = flags & XF_DEPTH_ZERO_TO_ONE ? rows[2] : xv_add(w, rows[2]), most = xv_sub(w, rows[2]);
    const bool reversed = flags & XF_DEPTH_REVERSED;
    const quad planes[6] = {xv_add(w, rows[0]), xv_sub(w, rows[0]),      xv_add(w, up),
                            xv_sub(w, up),      reversed ? most : least, reversed ? least : most};

    quad sides[4] = {planes[0], planes[1], planes[2], planes[3]},
         ends[4] = {planes[4], planes[5], planes[4], planes[5]};
    xv_transpose(sides);
    xv_transpose(ends);
    const quad of_sides = xv_sqrt(sum_of_products(sides, sides)), of_ends = xv_sqrt(sum_of_products(ends, ends));
    const quad sum = xv_add(xv_add(of_sides, of_ends), xv_add(xv_abs(sides[3]), xv_abs(ends[3])));
    if (XF_UNLIKELY(
            !quad_all(xm_and(xv_less(xv_set(0x1p-50F), xv_min(of_sides, of_ends)), xv_less(sum, xv_set(0x1p60F))))))
        return set_any_planes(out, m, flags);

    const quad lengths[6] = {XQ_SPLAT(of_sides, 0), XQ_SPLAT(of_sides, 1), XQ_SPLAT(of_sides, 2),
                             XQ_SPLAT(of_sides, 3), XQ_SPLAT(of_ends, 0),  XQ_SPLAT(of_ends, 1)};
    XF_UNROLL
    for (size_t k = 0; k < 6; k++) quad_store((float *)&out->planes[k], xv_div(planes[k], lengths[k]));
    return XF_OK;
}
