/* Batches of points through one matrix. */
#include "base/mat4.h"
#include "kernels/product.h"

/* Row r of a matrix, each entry filling a vector, times a point of two or three coordinates and w = 1.
 * The order of the sum is that of xq_transform_with(), so that packed and strided points agree. */
XF_INLINE xv row_times_point(const xv m[16], size_t r, const xv *point, size_t dimensions) {
    const xv xy = xv_add(xv_mul(m[r], point[0]), xv_mul(m[4 + r], point[1]));
    return xv_add(xy, dimensions == 3 ? xv_add(xv_mul(m[8 + r], point[2]), m[12 + r]) : m[12 + r]);
}

XF_INLINE void packed_points_block(float *out, const xv m[16], const float *in, size_t n, size_t dimensions,
                                   bool divide) {
    xv point[3], moved[3];
    xv_load_records(point, in, dimensions, n);
    XF_UNROLL
    for (size_t r = 0; r < dimensions; r++) {
        moved[r] = row_times_point(m, r, point, dimensions);
        if (divide) moved[r] = xv_div(moved[r], row_times_point(m, 3, point, dimensions));
    }
    xv_store_records(out, moved, dimensions, n);
}

XF_INLINE void packed_points(float *out, const xf_mat4 *matrix, const float *in, size_t count, size_t dimensions,
                             bool divide) {
    xv m[16];
    XF_UNROLL
    for (size_t k = 0; k < 16; k++) m[k] = xv_set(matrix->m[k]);
    XF_FOR_BLOCKS(i, n, count, XV_LANES,
                  packed_points_block(out + dimensions * i, m, in + dimensions * i, n, dimensions, divide));
}

static void points2(xf_vec2 *out, const xf_mat4 *m, const xf_vec2 *in, size_t count) {
    if (mat4_is_affine(m))
        packed_points((float *)out, m, (const float *)in, count, 2, false);
    else
        packed_points((float *)out, m, (const float *)in, count, 2, true);
}

static void points3(xf_vec3 *out, const xf_mat4 *m, const xf_vec3 *in, size_t count) {
    if (mat4_is_affine(m))
        packed_points((float *)out, m, (const float *)in, count, 3, false);
    else
        packed_points((float *)out, m, (const float *)in, count, 3, true);
}

static void points4(xf_vec4 *out, const xf_mat4 *matrix, const xf_vec4 *in, size_t count) {
    const xq_mat4 m = xq_load_mat4(matrix);
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS,
                  xq_store_quads((float *)(out + i), xq_transform(&m, xq_load_quads((const float *)(in + i), n)), n));
}

XF_INLINE void strided_points(unsigned char *out, size_t out_stride, const xf_mat4 *matrix, const unsigned char *in,
                              size_t in_stride, size_t count, bool divide) {
    const xq_mat4 m = xq_load_mat4(matrix);
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, {
        const xq moved = xq_transform_with(&m, xq_load_vec3s(in + in_stride * i, in_stride, n), m.column[3]);
        xq_store_vec3s(out + out_stride * i, out_stride, divide ? xq_div(moved, XQ_SPLAT(moved, 3)) : moved, n);
    });
}

static void points3_strided(unsigned char *out, size_t out_stride, const xf_mat4 *m, const unsigned char *in,
                            size_t in_stride, size_t count) {
    if (mat4_is_affine(m))
        strided_points(out, out_stride, m, in, in_stride, count, false);
    else
        strided_points(out, out_stride, m, in, in_stride, count, true);
}
