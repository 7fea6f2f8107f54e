/** @file
 *  Points, directions and normals through a 4x4 matrix.
 *
 *  The 2 and 3 forms divide by w, whatever its sign, when m's last row is not (0, 0, 0, 1). The 4 form, which is the
 *  one to clip with, never does. out may equal in.
 *
 *  Strides are in bytes, and 0 means packed. Items need the alignment of float, and the bytes between them are not
 *  touched. In place, the two strides must be equal. */
#ifndef XFORM_POINTS_H
#define XFORM_POINTS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns x and y of m * (point.x, point.y, 0, 1). */
XF_API xf_vec2 xf_transform_point2(const xf_mat4 *m, xf_vec2 point);

/** Returns m * (point.x, point.y, point.z, 1). */
XF_API xf_vec3 xf_transform_point3(const xf_mat4 *m, xf_vec3 point);

/** Returns m * point. */
XF_API xf_vec4 xf_transform_point4(const xf_mat4 *m, xf_vec4 point);

/** Returns m's upper 3x3 times direction: w is 0, so translation has no effect, and nothing is divided. */
XF_API xf_vec3 xf_transform_direction(const xf_mat4 *m, xf_vec3 direction);

/** Returns the unit normal of a transformed surface, by m's upper 3x3. It stays perpendicular under non-uniform scale
 *  and shear, and points out of a mirrored solid as it did out of the original. normal may have any length. A matrix
 *  that flattens space to a plane gives that plane's normal; where no direction is left, the result is zero. */
XF_API xf_vec3 xf_transform_normal(const xf_mat4 *m, xf_vec3 normal);

/** Sets out[i] = xf_transform_point2(m, in[i]). */
XF_API void xf_transform_points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count);

/** Sets out[i] = xf_transform_point3(m, in[i]). */
XF_API void xf_transform_points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count);

/** Sets out[i] = xf_transform_point4(m, in[i]). */
XF_API void xf_transform_points4(xf_vec4 *out, const xf_mat4 *m, const xf_vec4 *in, size_t count);

/** Sets out[i] = xf_transform_direction(m, in[i]). */
XF_API void xf_transform_directions(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count);

/** Sets out[i] = xf_transform_normal(m, in[i]). */
XF_API void xf_transform_normals(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count);

/** Does xf_transform_points2() on items of two floats in interleaved buffers. */
XF_API void xf_transform_points2_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in,
                                         size_t in_stride, size_t count);

/** Does xf_transform_points3() on items of three floats in interleaved buffers. */
XF_API void xf_transform_points3_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in,
                                         size_t in_stride, size_t count);

/** Does xf_transform_points4() on items of four floats in interleaved buffers. */
XF_API void xf_transform_points4_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in,
                                         size_t in_stride, size_t count);

/** Does xf_transform_directions() on items of three floats in interleaved buffers. */
XF_API void xf_transform_directions_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in,
                                            size_t in_stride, size_t count);

/** Does xf_transform_normals() on items of three floats in interleaved buffers. */
XF_API void xf_transform_normals_strided(void *out, size_t out_stride, const xf_mat4 *m, const void *in,
                                         size_t in_stride, size_t count);

/** Does xf_transform_points3() on separate arrays of x, y and z. Each output may equal any one input. */
XF_API void xf_transform_points3_soa(float *out_x, float *out_y, float *out_z, const xf_mat4 *m, const float *x,
                                     const float *y, const float *z, size_t count);

/** Returns the smallest rectangle around the points. A coordinate that is NaN is passed over; with no points the
 *  result is xf_rect_empty(). */
XF_API xf_rect xf_points2_bounds(const xf_vec2 *points, size_t count);

/** Returns the smallest box around the points. A coordinate that is NaN is passed over; with no points the result is
 *  empty, with min = +infinity and max = -infinity. */
XF_API xf_box xf_points3_bounds(const xf_vec3 *points, size_t count);

/** Does xf_points3_bounds() on items of three floats in an interleaved buffer. */
XF_API xf_box xf_points3_bounds_strided(const void *points, size_t stride, size_t count);

#ifdef __cplusplus
}
#endif
#endif
