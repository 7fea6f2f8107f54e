#include "math/viewport.h"
#include "math/wide.h"

XF_INLINE quad column_with(pair xz, double y) { return xv_zip_low(pair_round(xz), round_two(y, 0)); }

/* In double, which can square any float, and keeps the cross product accurate for an up that is close to the view. */
xf_status xf_mat4_look_at(xf_mat4 *out, xf_vec3 eye, xf_vec3 target, xf_vec3 up, uint32_t flags) {
    const double forward = flags & XF_LEFT_HANDED ? 1 : -1;
    const dvec3 from = dvec3_of(eye), view = dvec3_sub(dvec3_of(target), from);
    const dvec3 z = dvec3_scale(view, forward), upwards = dvec3_of(up);
    const double size = dvec3_length2(z), up_size = dvec3_length2(upwards);
    if (flags > XFI_CAMERA_FLAGS || !(size > 0 && size + up_size < INFINITY)) return XF_ERR_ARGUMENT;

    dvec3 x = dvec3_cross(upwards, z);
    if (XF_UNLIKELY(dvec3_length2(x) <= 0x1p-48 * size * up_size)) {
        /* Y serves, unless the view is steep; then what Y turns into as a camera that faced forward tips that way. */
        const bool steep = 2 * view.y * view.y > size;
        x = dvec3_cross(steep ? (dvec3){0, 0, view.y > 0 ? -forward : forward} : (dvec3){0, 1, 0}, z);
    }
    /* x and z go side by side from here on. */
    const pair inverse = pair_div(pair_both(1), pair_sqrt(pair_set(dvec3_length2(x), size)));
    const pair xz[3] = {pair_mul(pair_set(x.x, z.x), inverse), pair_mul(pair_set(x.y, z.y), inverse),
                        pair_mul(pair_set(x.z, z.z), inverse)};
    const dvec3 y = dvec3_scale(dvec3_cross(z, x), pair_x(inverse) * pair_y(inverse));
    const pair along = pair_add(pair_add(pair_mul(xz[0], pair_both(from.x)), pair_mul(xz[1], pair_both(from.y))),
                                pair_mul(xz[2], pair_both(from.z)));
    const quad offset = xv_sub(unit_quad(3), column_with(along, dvec3_dot(y, from)));
    if (!quad_all(quad_is_finite(offset))) return XF_ERR_ARGUMENT;
    store_columns(out->m, column_with(xz[0], y.x), column_with(xz[1], y.y), column_with(xz[2], y.z), offset);
    return XF_OK;
}
