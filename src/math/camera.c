#include "base/trig.h"
#include "math/viewport.h"
#include "math/wide.h"

#include <xform/camera.h>

/* What a set of flags makes of x, y and depth. The last lanes make a w of 1 come through. */
typedef struct clip_space {
    float from[4], to[4]; /* where left, bottom and near land, and where right, top and far do */
    float forward[4];     /* what turns a camera's x, y and z into x, y and distance */
} clip_space;

#define UP(flags) ((flags) & XF_FLIP_Y ? -1 : 1)
#define FORWARD(flags) ((flags) & XF_LEFT_HANDED ? 1 : -1)
#define FAR_DEPTH(flags) XFI_NEAR_DEPTH((flags) ^ XF_DEPTH_REVERSED)
#define CLIP_SPACE(flags)                                                                                              \
    {{-1, -UP(flags), XFI_NEAR_DEPTH(flags), 1}, {1, UP(flags), FAR_DEPTH(flags), 1}, {1, 1, FORWARD(flags), 1}}
#define FOUR_CLIP_SPACES(first)                                                                                        \
    CLIP_SPACE(first), CLIP_SPACE((first) + 1), CLIP_SPACE((first) + 2), CLIP_SPACE((first) + 3)

static const clip_space CLIP_SPACES[XFI_CAMERA_FLAGS + 1] = {FOUR_CLIP_SPACES(0), FOUR_CLIP_SPACES(4),
                                                             FOUR_CLIP_SPACES(8), FOUR_CLIP_SPACES(12)};

/* On each axis, clip = scale * coordinate + offset. */
typedef struct linear {
    quad scale, offset;
} linear;

/* The map that takes low and high to the sides of clip space, with its scale multiplied by factor. Equal or infinite
 * ends give one that is not finite. Halving keeps the sums within range, but can cost a subnormal end a bit,
 * which a size below 1 would magnify. */
XF_INLINE linear map_to_clip(quad low, quad high, quad factor, const clip_space *clip) {
    const quad from = quad_load(clip->from), to = quad_load(clip->to), half = xv_set(0.5F);
    const quad part = xv_add(half, quad_and(xv_less(xv_abs(xv_sub(high, low)), xv_set(1)), half));
    low = xv_mul(low, part);
    high = xv_mul(high, part);
    const quad size = xv_sub(high, low);
    return (linear){xv_div(xv_mul(xv_mul(xv_sub(to, from), part), factor), size),
                    xv_div(xv_sub(xv_mul(from, high), xv_mul(to, low)), size)};
}

XF_INLINE bool is_finite(linear map) { return quad_all(quad_are_finite(map.scale, map.offset)); }

xf_status xf_mat4_ortho(xf_mat4 *out, float left, float right, float bottom, float top, float z_near, float z_far,
                        uint32_t flags) {
    if (flags > XFI_CAMERA_FLAGS) return XF_ERR_ARGUMENT;
    const clip_space *clip = &CLIP_SPACES[flags];
    const linear map =
        map_to_clip(quad_set(left, bottom, z_near, 0), quad_set(right, top, z_far, 1), quad_load(clip->forward), clip);
    if (!is_finite(map)) return XF_ERR_ARGUMENT;
    *out = mat4_of_scale_and_offset(map.scale, xv_add(map.offset, xv_set(0))); /* turns -0 into 0 */
    return XF_OK;
}

xf_status xf_mat4_pixel_to_clip(xf_mat4 *out, float width, float height, uint32_t flags) {
    return width > 0 && height > 0 ? xf_mat4_ortho(out, 0, width, height, 0, -1, 1, flags) : XF_ERR_ARGUMENT;
}

/* low and high hold the sides of the picture in their first two lanes, at the distances in those of reach. */
XF_INLINE xf_status set_perspective(xf_mat4 *out, quad low, quad high, quad reach, float z_near, float z_far,
                                    uint32_t flags) {
    if (flags > XFI_CAMERA_FLAGS || !(z_near > 0 && z_far > 0)) return XF_ERR_ARGUMENT;
    /* Depth is linear in one over the distance, which reverses it. Only the ratio of near to far enters here. */
    const clip_space *clip = &CLIP_SPACES[flags ^ XF_DEPTH_REVERSED];
    const float end = z_far < INFINITY ? z_far : 1, start = z_far < INFINITY ? z_near : 0;
    /* The scale is near * far / (far - near). Dividing the greater first keeps that from underflowing. */
    const float lesser = z_near < z_far ? z_near : z_far, greater = start > end ? start : end;
    linear map =
        map_to_clip(quad_low_halves(low, quad_set(start, 0, 0, 0)), quad_low_halves(high, quad_set(end, 1, 0, 0)),
                    quad_low_halves(reach, quad_set(greater, 1, 0, 0)), clip);
    map.scale = xv_mul(map.scale, quad_set(1, 1, lesser, 1));
    if (!is_finite(map) || (xm_bits(xv_equal(map.scale, xv_set(0))) & 7) != 0) return XF_ERR_ARGUMENT;

    const quad z = xv_add(xv_mul(map.offset, xv_set(clip->forward[2])), xv_set(0));
    store_columns(out->m, quad_keep(map.scale, 1, 0, 0, 0), quad_keep(map.scale, 0, 1, 0, 0), z,
                  quad_keep(map.scale, 0, 0, 1, 0));
    return XF_OK;
}

xf_status xf_mat4_perspective(xf_mat4 *out, xf_angle fov_y, float aspect, float z_near, float z_far, uint32_t flags) {
    if (!(fov_y.degrees > 0 && fov_y.degrees < 180 && aspect > 0)) return XF_ERR_ARGUMENT;
    double sine, cosine;
    xfi_sincos_degrees(0.5 * fov_y.degrees, &sine, &cosine);
    const quad reach = pair_round(pair_div(pair_both(cosine), pair_set(sine * aspect, sine)));
    return set_perspective(out, xv_set(-1), xv_set(1), reach, z_near, z_far, flags);
}

xf_status xf_mat4_frustum(xf_mat4 *out, float left, float right, float bottom, float top, float z_near, float z_far,
                          uint32_t flags) {
    return set_perspective(out, quad_set(left, bottom, 0, 0), quad_set(right, top, 0, 0), xv_set(z_near), z_near, z_far,
                           flags);
}

xf_status xf_mat4_viewport(xf_mat4 *out, const xf_viewport *viewport, uint32_t flags) {
    xfi_window_map map;
    if (!xfi_window_map_of(&map, viewport, flags)) return XF_ERR_ARGUMENT;
    *out = mat4_of_scale_and_offset(quad_set(map.scale.x, map.scale.y, map.scale.z, 0),
                                    quad_set(map.offset.x, map.offset.y, map.offset.z, 0));
    return XF_OK;
}
