/* What a backend is. Each kernel does what the public call of its name does, once that has checked its arguments. */
#ifndef XF_KERNELS_TABLE_H
#define XF_KERNELS_TABLE_H

#include <xform/types.h>

#include "kernels/tree_types.h"

/* window = (clip / w) * scale + offset */
typedef struct xfi_window_map {
    xf_vec3 scale, offset;
} xfi_window_map;

/* X(result, name, parameters). The table's type, every backend's table and the list of checks all come from here. */
#define XF_KERNELS(X)                                                                                                  \
    X(void, mat4_mul_one, (xf_mat4 * out, const xf_mat4 *a, const xf_mat4 *b))                                         \
    X(void, mat4_mul, (xf_mat4 * out, const xf_mat4 *a, const xf_mat4 *b, size_t count))                               \
    X(size_t, mat4_inverse, (xf_mat4 * out, bool *ok, const xf_mat4 *m, size_t count))                                 \
    X(size_t, mat4_inverse_affine, (xf_mat4 * out, bool *ok, const xf_mat4 *m, size_t count))                          \
    X(void, mat4_premul, (xf_mat4 * out, const xf_mat4 *a, const xf_mat4 *b, size_t count))                            \
    X(size_t, mat4_normal_matrix, (xf_mat3 * out, bool *ok, const xf_mat4 *m, size_t count))                           \
    X(size_t, mat4_normal_matrix_std140, (xf_mat3_std140 * out, bool *ok, const xf_mat4 *m, size_t count))             \
    X(void, mat4_from_trs, (xf_mat4 * out, const xf_trs *trs, size_t count))                                           \
    X(void, points2, (xf_vec2 * out, const xf_mat4 *m, const xf_vec2 *in, size_t count))                               \
    X(void, points3, (xf_vec3 * out, const xf_mat4 *m, const xf_vec3 *in, size_t count))                               \
    X(void, points4, (xf_vec4 * out, const xf_mat4 *m, const xf_vec4 *in, size_t count))                               \
    X(void, directions, (xf_vec3 * out, const xf_mat4 *m, const xf_vec3 *in, size_t count))                            \
    X(void, normals, (xf_vec3 * out, const xf_mat4 *cofactors, const xf_mat4 *m, const xf_vec3 *in, size_t count))     \
    X(void, points3_soa,                                                                                               \
      (float *out_x, float *out_y, float *out_z, const xf_mat4 *m, const float *x, const float *y, const float *z,     \
       size_t count))                                                                                                  \
    X(void, points2_bounds, (xf_vec4 out[2], const xf_vec2 *points, size_t count))                                     \
    X(void, points3_bounds, (xf_vec4 out[2], const xf_vec3 *points, size_t count))                                     \
    X(void, points3_bounds_strided, (xf_vec4 out[2], const unsigned char *points, size_t stride, size_t count))        \
    X(void, directions_strided,                                                                                        \
      (unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in, size_t in_stride,             \
       size_t count))                                                                                                  \
    X(void, normals_strided,                                                                                           \
      (unsigned char *out, size_t out_stride, const xf_mat4 *cofactors, const xf_mat4 *m, const unsigned char *in,     \
       size_t in_stride, size_t count))                                                                                \
    X(void, points4_strided,                                                                                           \
      (unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in, size_t in_stride,             \
       size_t count))                                                                                                  \
    X(void, points2_strided,                                                                                           \
      (unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in, size_t in_stride,             \
       size_t count))                                                                                                  \
    X(void, points3_strided,                                                                                           \
      (unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in, size_t in_stride,             \
       size_t count))                                                                                                  \
    X(void, affine2_mul, (xf_affine2 * out, const xf_affine2 *a, const xf_affine2 *b, size_t count))                   \
    X(size_t, affine2_inverse, (xf_affine2 * out, bool *ok, const xf_affine2 *m, size_t count))                        \
    X(void, affine2_points, (xf_vec2 * out, const xf_affine2 *m, const xf_vec2 *in, size_t count))                     \
    X(void, affine2_rects, (xf_rect * out, const xf_affine2 *m, const xf_rect *in, size_t count))                      \
    X(void, affine3_mul, (xf_affine3 * out, const xf_affine3 *a, const xf_affine3 *b, size_t count))                   \
    X(size_t, affine3_inverse, (xf_affine3 * out, bool *ok, const xf_affine3 *m, size_t count))                        \
    X(void, affine3_from_mat4, (xf_affine3 * out, const xf_mat4 *m, size_t count))                                     \
    X(void, mat4_from_affine3, (xf_mat4 * out, const xf_affine3 *m, size_t count))                                     \
    X(void, quat_nlerp, (xf_quat * out, const xf_quat *a, const xf_quat *b, float t, size_t count))                    \
    X(void, quat_slerp, (xf_quat * out, const xf_quat *a, const xf_quat *b, float t, size_t count))                    \
    X(void, trs_interpolate, (xf_trs * out, const xf_trs *a, const xf_trs *b, float t, size_t count))                  \
    X(void, boxes, (xf_box * out, const xf_mat4 *m, const xf_box *in, size_t count))                                   \
    X(size_t, cull_boxes, (bool *visible, const xf_frustum *frustum, const xf_box *boxes, size_t count))               \
    X(size_t, project,                                                                                                 \
      (xf_vec3 * out, bool *ok, const xf_mat4 *m, const xfi_window_map *map, const xf_vec3 *in, size_t count))         \
    X(void, tree_compose, (const xfi_locals *out, const xf_trs *trs, const xfi_shape *shapes, size_t count))           \
    X(void, tree_propagate,                                                                                            \
      (const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents, size_t first, size_t count))       \
    X(void, tree_translate,                                                                                            \
      (const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents, size_t first, size_t count))       \
    X(void, tree_propagate_list,                                                                                       \
      (const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents, const uint32_t *slots,             \
       size_t count, bool turned))                                                                                     \
    X(size_t, tree_export, (const xf_export *to, bool *ok, const xfi_worlds *worlds, size_t first, size_t count))      \
    X(size_t, tree_replace_trs, (xf_trs * stored, const xf_trs *trs, size_t count))                                    \
    X(uint32_t, hit_pictures,                                                                                          \
      (xf_vec2 * local, const xfi_worlds *worlds, const xfi_shape *shapes, xf_vec2 point, size_t first, size_t count)) \
    X(void, propagate,                                                                                                 \
      (xf_mat4 * world, const xf_mat4 *root, const xf_mat4 *local, const int32_t *parents, size_t count))              \
    X(void, propagate_trs,                                                                                             \
      (xf_mat4 * world, const xf_mat4 *root, const xf_trs *local, const int32_t *parents, size_t count))

#define XF_KERNEL_MEMBER(result, name, parameters) result(*name) parameters; /* NOLINT(bugprone-macro-parentheses) */
typedef struct xfi_kernels {
    const char *name;
    XF_KERNELS(XF_KERNEL_MEMBER)
    xf_status (*wide_inverse)(xf_mat4 *out, const xf_mat4 *m); /* xf_mat4_inverse(), or null if no faster here */
} xfi_kernels;

extern const xfi_kernels xfi_kernels_scalar, xfi_kernels_sse2, xfi_kernels_avx2, xfi_kernels_avx512, xfi_kernels_neon;
/* In test builds only: the same sources through SIMDe, for any CPU. */
extern const xfi_kernels xfi_kernels_avx2_emulated, xfi_kernels_avx512_emulated, xfi_kernels_neon_emulated;

#ifdef XF_EMULATED
#define XF_IN_BACKEND(symbol) symbol##_emulated
#else
#define XF_IN_BACKEND(symbol) symbol
#endif
xf_status XF_IN_BACKEND(xfi_inverse_avx2)(xf_mat4 *out, const xf_mat4 *m);
xf_status XF_IN_BACKEND(xfi_inverse_avx512)(xf_mat4 *out, const xf_mat4 *m);

#endif
