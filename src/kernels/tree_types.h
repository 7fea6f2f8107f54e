/* The arrays of a flattened tree, as its kernels see them. */
#ifndef XF_KERNELS_TREE_TYPES_H
#define XF_KERNELS_TREE_TYPES_H

#include <xform/tree_batch.h>

typedef struct xfi_quad {
    float lane[4];
} xfi_quad;

/* World matrices, an array for each column. One vector then holds a column of several layers, and moving a subtree
 * rewrites only the last array. */
typedef struct xfi_worlds {
    xfi_quad *column[4];
} xfi_worlds;

/* Affine local matrices: the twelve floats of the top three rows, by columns, cut into three quads. */
typedef struct xfi_locals {
    xfi_quad *part[3];
} xfi_locals;

typedef struct xfi_shape {
    xf_vec2 anchor, size;
} xfi_shape;

static inline size_t export_item_size(xf_export_format format) {
    return format == XF_EXPORT_MAT4      ? sizeof(xf_mat4)
           : format == XF_EXPORT_AFFINE3 ? sizeof(xf_affine3)
                                         : sizeof(xf_affine2);
}

static constexpr int XFI_TRS_GROUP = 16; /* the records that tree_replace_trs takes or leaves together */

static constexpr int XFI_MOST_PICTURES = 32; /* for one call of hit_pictures */

#endif
