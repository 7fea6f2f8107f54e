#include "base/trig.h"
#include "math/viewport.h"
#include "math/wide.h"

#include <xform/camera.h>

/* One row of a projection: clip = scale * coordinate + offset. */
typedef struct linear {
    double scale, offset;
} linear;

/* The map that takes from0 to to0 and from1 to to1. Equal or infinite ends give one that is_usable() refuses. */
XF_INLINE linear map_range(double from0, double from1, double to0, double to1) {
    const double per_unit = 1 / (from1 - from0);
    return (linear){(to1 - to0) * per_unit, (to0 * from1 - to1 * from0) * per_unit + 0.0};
}

/* Whether float can hold the map, and it still tells two coordinates apart. */
XF_INLINE bool is_usable(linear map) {
    return (fabs(map.scale) >= FLT_TRUE_MIN) & (fabs(map.scale) <= FLT_MAX) & (fabs(map.offset) <= FLT_MAX);
}

XF_INLINE double forward_z(uint32_t flags) { return flags & XF_LEFT_HANDED ? 1 : -1; }

XF_INLINE double up_y(uint32_t flags) { return flags & XF_FLIP_Y ? -1 : 1; }

xf_status xf_mat4_look_at(xf_mat4 *out, xf_vec3 eye, xf_vec3 target, xf_vec3 up, uint32_t flags) {
    const dvec3 from = dvec3_of(eye), view = dvec3_sub(dvec3_of(target), from);
    const dvec3 z = dvec3_scale(view, forward_z(flags));
    const double size = dvec3_length2(z), up_size = dvec3_length2(dvec3_of(up));
    if (flags > XFI_CAMERA_FLAGS || !(size > 0 && size + up_size < INFINITY)) return XF_ERR_ARGUMENT;

    dvec3 x = dvec3_cross(dvec3_of(up), z);
    if (XF_UNLIKELY(dvec3_length2(x) <= 0x1p-48 * size * up_size)) {
        /* Y serves, unless the view is steep; then what Y turns into as a camera that faced forward tips that way. */
        const bool steep = 2 * view.y * view.y > size;
        x = dvec3_cross(steep ? (dvec3){0, 0, view.y > 0 ? -forward_z(flags) : forward_z(flags)} : (dvec3){0, 1, 0}, z);
    }
    const dvec3 ux = dvec3_unit(x), uz = dvec3_unit(z), uy = dvec3_cross(uz, ux);
    const dvec3 offset = dvec3_negate((dvec3){dvec3_dot(ux, from), dvec3_dot(uy, from), dvec3_dot(uz, from)});
    if (!((fabs(offset.x) <= FLT_MAX) & (fabs(offset.y) <= FLT_MAX) & (fabs(offset.z) <= FLT_MAX)))
        return XF_ERR_ARGUMENT;
    *out = mat4_round(&(const dbasis){{ux.x, uy.x, uz.x}, {ux.y, uy.y, uz.y}, {ux.z, uy.z, uz.z}}, offset);
    return XF_OK;
}

/* x and y map a point's coordinates over its distance, and depth is linear in one over the distance. */
XF_INLINE xf_status set_perspective(xf_mat4 *out, linear x, linear y, double z_near, double z_far, uint32_t flags) {
    double at_near, at_far;
    xfi_depth_range(&at_near, &at_far, flags);
    linear depth = {(at_near - at_far) * z_near, at_far};
    if (z_far < INFINITY) {
        const double per_unit = 1 / (z_far - z_near);
        depth = (linear){depth.scale * z_far * per_unit, (at_far * z_far - at_near * z_near) * per_unit};
    }
    if (flags > XFI_CAMERA_FLAGS || !(z_near > 0 && z_far > 0)) return XF_ERR_ARGUMENT;
    if (!is_usable(x) || !is_usable(y) || !is_usable(depth)) return XF_ERR_ARGUMENT;

    const double forward = forward_z(flags);
    const xf_vec3 z =
        dvec3_round((dvec3){x.offset * forward + 0.0, y.offset * forward + 0.0, depth.offset * forward + 0.0});
    *out = (xf_mat4){
        {(float)x.scale, 0, 0, 0, 0, (float)y.scale, 0, 0, z.x, z.y, z.z, (float)forward, 0, 0, (float)depth.scale, 0}};
    return XF_OK;
}

xf_status xf_mat4_perspective(xf_mat4 *out, xf_angle fov_y, float aspect, float z_near, float z_far, uint32_t flags) {
    if (!(fov_y.degrees > 0 && fov_y.degrees < 180 && aspect > 0)) return XF_ERR_ARGUMENT;
    double sine, cosine;
    xfi_sincos_degrees(0.5 * fov_y.degrees, &sine, &cosine);
    const double x_scale = cosine / (sine * aspect);
    return set_perspective(out, (linear){x_scale, 0}, (linear){x_scale * (aspect * up_y(flags)), 0}, z_near, z_far,
                           flags);
}

xf_status xf_mat4_frustum(xf_mat4 *out, float left, float right, float bottom, float top, float z_near, float z_far,
                          uint32_t flags) {
    linear x = map_range(left, right, -1, 1), y = map_range(bottom, top, -up_y(flags), up_y(flags));
    x.scale *= z_near;
    y.scale *= z_near;
    return set_perspective(out, x, y, z_near, z_far, flags);
}

XF_INLINE xf_mat4 scale_and_offset(xf_vec3 scale, xf_vec3 offset) {
    return (xf_mat4){{scale.x, 0, 0, 0, 0, scale.y, 0, 0, 0, 0, scale.z, 0, offset.x, offset.y, offset.z, 1}};
}

xf_status xf_mat4_ortho(xf_mat4 *out, float left, float right, float bottom, float top, float z_near, float z_far,
                        uint32_t flags) {
    double at_near, at_far;
    xfi_depth_range(&at_near, &at_far, flags);
    const linear x = map_range(left, right, -1, 1), y = map_range(bottom, top, -up_y(flags), up_y(flags));
    const linear depth = map_range(z_near, z_far, at_near, at_far);
    if (flags > XFI_CAMERA_FLAGS || !is_usable(x) || !is_usable(y) || !is_usable(depth)) return XF_ERR_ARGUMENT;
    *out = scale_and_offset(dvec3_round((dvec3){x.scale, y.scale, depth.scale * forward_z(flags)}),
                            dvec3_round((dvec3){x.offset, y.offset, depth.offset}));
    return XF_OK;
}

xf_status xf_mat4_pixel_to_clip(xf_mat4 *out, float width, float height, uint32_t flags) {
    return width > 0 && height > 0 ? xf_mat4_ortho(out, 0, width, height, 0, -1, 1, flags) : XF_ERR_ARGUMENT;
}

xf_status xf_mat4_viewport(xf_mat4 *out, const xf_viewport *viewport, uint32_t flags) {
    xfi_window_map map;
    if (!xfi_window_map_of(&map, viewport, flags)) return XF_ERR_ARGUMENT;
    *out = scale_and_offset(map.scale, map.offset);
    return XF_OK;
}
