/* A run of world matrices into the caller's buffer, with a layer in each quad. */
#include <string.h>

#include "kernels/product.h"
#include "kernels/tree_types.h"

/* Returns four bits for each item: the floats of its last row that the format cannot hold. */
XF_INLINE uint32_t export_block(unsigned char *item, size_t stride, xf_export_format format, const xq columns[4],
                                size_t n) {
    if (format == XF_EXPORT_MAT4) {
        xq_store_across(item, stride, columns, 4, 4, n);
        return 0;
    }
    xq rows[4] = {columns[0], columns[1], columns[2], columns[3]};
    xq_transpose_each(rows);
    if (format == XF_EXPORT_AFFINE3)
        xq_store_across(item, stride, rows, 3, 4, n);
    else
        xq_store_across(item, stride, (const xq[]){columns[0], columns[1], columns[3]}, 3, 2, n);
    const uint32_t lost = ~xq_equal_bits(rows[3], xq_load_repeated(mat4_identity.m + 12)) & first_lanes(4 * n);
    return format == XF_EXPORT_AFFINE3 ? lost : lost & 0xBBBB; /* z does not matter on the plane z = 0 */
}

static XF_COLD size_t fail_exports(const xf_export *to, bool *ok, size_t i, uint32_t lost) {
    size_t failures = 0;
    for (; lost; lost >>= 4, i++) {
        if (!(lost & 15)) continue;
        memset((unsigned char *)to->buffer + i * to->stride, 0, export_item_size(to->format));
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}

XF_INLINE size_t export_run(const xf_export *to, bool *ok, xfi_worlds worlds, size_t first, size_t count,
                            xf_export_format format, bool projects) {
    const xq_mat4 left = xq_load_mat4(projects ? to->view_projection : &mat4_identity);
    unsigned char *buffer = to->buffer;
    const size_t stride = to->stride;
    size_t failures = 0;
    XF_FOR_BLOCKS(i, n, count, XQ_QUADS, {
        xq columns[4];
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) {
            columns[k] = xq_held(xq_load_quads((const float *)(worlds.column[k] + first + i), n));
            if (projects) columns[k] = xq_transform(&left, columns[k]);
        }
        const uint32_t lost = export_block(buffer + i * stride, stride, format, columns, n);
        if (XF_UNLIKELY(lost)) failures += fail_exports(to, ok, i, lost);
    });
    return failures;
}

XF_INLINE size_t export_as(const xf_export *to, bool *ok, const xfi_worlds *worlds, size_t first, size_t count,
                           xf_export_format format) {
    return to->view_projection ? export_run(to, ok, *worlds, first, count, format, true)
                               : export_run(to, ok, *worlds, first, count, format, false);
}

/* The stride is not 0. It clears ok[i] for an item that fails, and leaves the others alone. */
static size_t tree_export(const xf_export *to, bool *ok, const xfi_worlds *worlds, size_t first, size_t count) {
    switch (to->format) {
    case XF_EXPORT_MAT4: return export_as(to, ok, worlds, first, count, XF_EXPORT_MAT4);
    case XF_EXPORT_AFFINE3: return export_as(to, ok, worlds, first, count, XF_EXPORT_AFFINE3);
    default: return export_as(to, ok, worlds, first, count, XF_EXPORT_AFFINE2);
    }
}
