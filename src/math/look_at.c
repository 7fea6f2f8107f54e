#include "math/viewport.h"
#include "math/wide.h"

/* Sets the view's first three columns from perpendicular x and z. Returns the lengths of x, y, z and up. */
XF_INLINE quad unit_axes(quad columns[4], quad x, quad z, quad up) {
    columns[0] = x;
    columns[1] = quad_cross(z, x);
    columns[2] = z;
    columns[3] = up;
    xv_transpose(columns);
    const quad lengths = xv_sqrt(sum_of_products(columns, columns));
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) columns[k] = quad_xyz0(xv_div(columns[k], lengths));
    return lengths;
}

XF_INLINE xf_status set_view(xf_mat4 *out, const quad axes[3], quad eye) {
    const quad translation = column_to_cancel(axes, eye);
    if (!quad_all(quad_is_finite(translation))) return XF_ERR_ARGUMENT;
    store_columns(out->m, axes[0], axes[1], axes[2], translation);
    return XF_OK;
}

/* In double, for lengths that float cannot square and for an up that is close to the view. */
static XF_NOINLINE xf_status look_anywhere(xf_mat4 *out, quad eye, quad target, quad up_quad, uint32_t flags) {
    const double forward = flags & XF_LEFT_HANDED ? 1 : -1;
    const dvec3 view = dvec3_sub(dvec3_of(quad_to_vec3(target)), dvec3_of(quad_to_vec3(eye)));
    const dvec3 z = dvec3_scale(view, forward), up = dvec3_of(quad_to_vec3(up_quad));
    const double size = dvec3_length2(z), up_size = dvec3_length2(up);
    if (!(size > 0 && size + up_size < INFINITY)) return XF_ERR_ARGUMENT;

    dvec3 x = dvec3_cross(up, z);
    if (dvec3_length2(x) <= 0x1p-48 * size * up_size) {
        /* Y serves, unless the view is steep; then what Y turns into as a camera that faced forward tips that way. */
        const bool steep = 2 * view.y * view.y > size;
        x = dvec3_cross(steep ? (dvec3){0, 0, view.y > 0 ? -forward : forward} : (dvec3){0, 1, 0}, z);
    }
    quad axes[4];
    unit_axes(axes, dvec3_to_quad(dvec3_unit(x), 0), dvec3_to_quad(dvec3_unit(z), 0), unit_quad(1));
    return set_view(out, axes, eye);
}

xf_status xf_mat4_look_at(xf_mat4 *out, xf_vec3 eye, xf_vec3 target, xf_vec3 up, uint32_t flags) {
    if (flags > XFI_CAMERA_FLAGS) return XF_ERR_ARGUMENT;
    const quad from = quad_of_vec3(eye), to = quad_of_vec3(target), upwards = quad_of_vec3(up);
    const quad z = flags & XF_LEFT_HANDED ? xv_sub(to, from) : xv_sub(from, to);
    quad axes[4];
    const quad lengths = unit_axes(axes, quad_cross(upwards, z), z, upwards);

    /* The cross product is accurate while the sine between up and the view is above a third. */
    const bool apart = quad_x(quad_high_half(lengths)) * quad_x(XQ_SPLAT(lengths, 3)) < 3 * quad_x(lengths);
    const xm in_range = xm_and(xv_less(xv_set(0x1p-50F), lengths), quad_is_finite(lengths));
    return XF_LIKELY(apart && quad_all(in_range)) ? set_view(out, axes, from)
                                                  : look_anywhere(out, from, to, upwards, flags);
}
