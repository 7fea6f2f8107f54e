/** @file
 *  Views and projections. With no flags they follow OpenGL: the camera looks down -Z with +Y up, and near to far is
 *  depth -1 to 1. One set of flags serves every call here and in project.h; each reads those that concern it.
 *
 *  XF_ERR_ARGUMENT answers a value that is not finite or is outside its range, an unknown flag, and a matrix that
 *  float cannot hold. */
#ifndef XFORM_CAMERA_H
#define XFORM_CAMERA_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Camera flags. Direct3D, Metal and WebGPU need XF_DEPTH_ZERO_TO_ONE; Vulkan needs XF_FLIP_Y as well. */
enum {
    XF_DEPTH_ZERO_TO_ONE = 1, /**< Clip-space depth runs from 0 to 1, not from -1 to 1. */
    XF_DEPTH_REVERSED = 2,    /**< The near plane has the greatest depth and the far plane the least. */
    XF_LEFT_HANDED = 4,       /**< The camera looks down +Z. */
    XF_FLIP_Y = 8             /**< Clip-space y points down the picture. */
};

/** Builds the view matrix, from world to camera, of an eye that looks at target, which must differ from it. up may have
 *  any length; if it is zero or lies along the view, another is chosen and the matrix is still rigid.
 *  Reads only XF_LEFT_HANDED. */
XF_API xf_status xf_mat4_look_at(xf_mat4 *out, xf_vec3 eye, xf_vec3 target, xf_vec3 up, uint32_t flags);

/** Builds a perspective projection. fov_y is the full vertical angle, between 0 and 180 degrees; aspect is width over
 *  height, and positive. z_near and z_far are distances in front of the eye: positive and different. z_far may be
 *  INFINITY. */
XF_API xf_status xf_mat4_perspective(xf_mat4 *out, xf_angle fov_y, float aspect, float z_near, float z_far,
                                     uint32_t flags);

/** Builds an off-centre perspective projection, as glFrustum(), from the sides of its near plane. Opposite sides must
 *  differ. z_near and z_far are as for xf_mat4_perspective(). */
XF_API xf_status xf_mat4_frustum(xf_mat4 *out, float left, float right, float bottom, float top, float z_near,
                                 float z_far, uint32_t flags);

/** Builds a parallel projection, as glOrtho(). Opposite sides must differ, and may come in either order. */
XF_API xf_status xf_mat4_ortho(xf_mat4 *out, float left, float right, float bottom, float top, float z_near,
                               float z_far, uint32_t flags);

/** Builds the 2D projection from pixels (origin top left, y down) to clip space, for a positive width and height.
 *  It is xf_mat4_ortho() of 0, width, height, 0, -1, 1; call that for layers that tilt further out of the plane. */
XF_API xf_status xf_mat4_pixel_to_clip(xf_mat4 *out, float width, float height, uint32_t flags);

/** Builds the matrix from clip space, as a projection with these flags makes it, to window coordinates: pixels of the
 *  viewport, whose size must be positive, and the depth buffer's 0 to 1. */
XF_API xf_status xf_mat4_viewport(xf_mat4 *out, const xf_viewport *viewport, uint32_t flags);

/** Finds the planes that bound what a projection, or a view-projection, with these flags shows. Their normals have
 *  length 1 and point inwards; a plane at infinity is (0, 0, 0, 1), which every point passes. */
XF_API xf_status xf_frustum_from_mat4(xf_frustum *out, const xf_mat4 *view_projection, uint32_t flags);

#ifdef __cplusplus
}
#endif
#endif
