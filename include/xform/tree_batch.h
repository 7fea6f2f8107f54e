/** @file
 *  Many layers at once. Any order is right; storage order is the fast one. An item with a stale or null handle
 *  fails. */
#ifndef XFORM_TREE_BATCH_H
#define XFORM_TREE_BATCH_H

#include "tree.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The types that xf_tree_export() writes. */
typedef enum xf_export_format {
    XF_EXPORT_MAT4,    /**< xf_mat4. */
    XF_EXPORT_AFFINE3, /**< xf_affine3. An item whose last row is not (0, 0, 0, 1) fails. */
    XF_EXPORT_AFFINE2  /**< xf_affine2, for the plane z = 0. An item whose w is not 1 all over that plane fails. */
} xf_export_format;

/** A buffer for xf_tree_export(), such as a mapped instance buffer. It is never read. */
typedef struct xf_export {
    void *buffer;                   /**< Where the first item goes. */
    size_t stride;                  /**< Bytes from one item to the next; 0 means packed. */
    xf_export_format format;        /**< The type of an item. */
    const xf_mat4 *view_projection; /**< Multiplies each world matrix from the left, unless it is NULL. */
} xf_export;

/** Gets every layer in storage order, which has parents before children but is not paint order. The array lasts until
 *  the next add, remove, move or reserve, and may then take time in proportion to the tree to rebuild. */
XF_API xf_status xf_tree_storage_order(xf_tree *tree, const xf_layer **layers, size_t *count);

/** Sets the position, rotation and scale of layers[i] from trs[i], and skips an item that a single setter would
 *  refuse. Of a layer that is named twice, the later value stays. Returns the number skipped. */
XF_API size_t xf_tree_set_trs_batch(xf_tree *tree, bool *ok, const xf_layer *layers, const xf_trs *trs, size_t count);

/** Sets out[i] to the world matrix of layers[i]. Returns the number of failures. */
XF_API size_t xf_tree_world_batch(xf_tree *tree, xf_mat4 *out, bool *ok, const xf_layer *layers, size_t count);

/** Writes the world matrix of layers[i] as item i of a buffer, with the bits that xf_mat4_mul() would give. For all
 *  layers, pass the storage order. Returns the number of failures; with an unknown format or a stride shorter than an
 *  item, all fail and the buffer is not touched. */
XF_API size_t xf_tree_export(xf_tree *tree, const xf_export *to, bool *ok, const xf_layer *layers, size_t count);

#ifdef __cplusplus
}
#endif
#endif
