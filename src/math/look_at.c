#include "math/viewport.h"
#include "math/wide.h"

/* x and z are the camera's axes in the world: perpendicular, and of length 1. */
XF_INLINE xf_status set_view(xf_mat4 *out, quad x, quad z, quad eye) {
    quad view[4];
    rigid_inverse(view, x, quad_cross(z, x), z, eye);
    if (!quad_all(quad_is_finite(view[3]))) return XF_ERR_ARGUMENT;
    store_columns(out->m, view[0], view[1], view[2], view[3]);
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
    return set_view(out, dvec3_to_quad(dvec3_unit(x), 0), dvec3_to_quad(dvec3_unit(z), 0), eye);
}

xf_status xf_mat4_look_at(xf_mat4 *out, xf_vec3 eye, xf_vec3 target, xf_vec3 up, uint32_t flags) {
    if (flags > XFI_CAMERA_FLAGS) return XF_ERR_ARGUMENT;
    const quad from = quad_of_vec3(eye), to = quad_of_vec3(target), y = quad_of_vec3(up);
    const quad z = flags & XF_LEFT_HANDED ? xv_sub(to, from) : xv_sub(from, to), x = quad_cross(y, z);

    quad terms[4] = {xv_mul(x, x), xv_mul(y, y), xv_mul(z, z), xv_mul(z, z)};
    xv_transpose(terms);
    const quad squares = xv_add(xv_add(terms[0], terms[1]), terms[2]), lengths = xv_sqrt(squares);
    const quad x_length = XQ_SPLAT(lengths, 0), z_length = XQ_SPLAT(lengths, 2);
    /* The cross product is accurate while the sine between up and the view is above a third. */
    const xm apart = xv_less(xv_mul(XQ_SPLAT(lengths, 1), z_length), xv_mul(x_length, xv_set(3)));
    const xm in_range = xm_and(xv_less(xv_set(0x1p-100F), squares), xv_less(squares, xv_set(INFINITY)));
    if (XF_UNLIKELY(!quad_all(xm_and(apart, in_range)))) return look_anywhere(out, from, to, y, flags);
    return set_view(out, xv_div(x, x_length), xv_div(z, z_length), from);
}
