/** @file
 *  The layer tree: its life, its structure and its update.
 *
 *  A picture layer covers [0, size.x) x [0, size.y) of its plane z = 0; a transform layer only groups. A layer is
 *  painted after its parent and after its earlier siblings' subtrees; depth never reorders.
 *
 *  No read is ever stale, and its bits are the same whether or not xf_tree_update() has been called. A stale or null
 *  handle is XF_ERR_HANDLE; a handle means nothing to another tree. Only creating, reserving, adding and giving a layer
 *  a matrix of its own can allocate.
 *
 *  Calls on one tree must not overlap, with these exceptions. Calls that take a const tree may always overlap each
 *  other. From xf_tree_update() to the next change, so may the reads of world matrices, own bounds and mappings; and
 *  from xf_tree_update_bounds() on, subtree bounds, culling and hit tests too. */
#ifndef XFORM_TREE_H
#define XFORM_TREE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A tree of layers. */
typedef struct xf_tree xf_tree;

/** Names a layer until it is removed, and never another one. All zero is no layer. */
typedef struct xf_layer {
    uint32_t index;      /**< Differs among live layers, and is at most the most layers that the tree has held. */
    uint32_t generation; /**< Tells apart the layers that have had this index. Not 0 for any layer. */
} xf_layer;

/** The most layers that a tree holds, its root included. */
enum { XF_TREE_MAX_LAYERS = 1 << 24 };

/** Where a tree gets its memory. Give both functions or neither. */
typedef struct xf_allocator {
    void *(*allocate)(void *context, size_t size);            /**< Returns memory of any alignment, or NULL. */
    void (*release)(void *context, void *block, size_t size); /**< Takes back a block, with the size asked for. */
    void *context;                                            /**< Passed to both. */
} xf_allocator;

/** One piece of a parallel job. */
typedef void xf_task(void *job, size_t index);

/** The caller's threads. */
typedef struct xf_workers {
    /** Calls task(job, i) once for each i below count, in any order on any threads, and returns when all are done. */
    void (*parallel_for)(void *context, xf_task *task, void *job, size_t count);
    void *context; /**< Passed to parallel_for. */
} xf_workers;

/** How to make a tree. Zero is the default for every field. */
typedef struct xf_tree_options {
    xf_allocator allocator; /**< By default, malloc() and free(). */
    xf_workers workers;     /**< Spreads large updates over threads, with the same bits. By default, none. */
    size_t capacity;        /**< As for xf_tree_reserve(). */
    size_t matrix_capacity; /**< As for xf_tree_reserve(). */
    bool track_damage;      /**< Whether each update works out xf_tree_damage(). */
} xf_tree_options;

/** What stays the same when a layer gets a new parent. */
typedef enum xf_keep {
    XF_KEEP_LOCAL, /**< All that was set on it, so it follows the new parent. */
    XF_KEEP_WORLD  /**< Its world matrix, within rounding, shear and perspective included. */
} xf_keep;

/** Makes a tree that holds only its root. options may be NULL. */
XF_API xf_status xf_tree_create(xf_tree **out, const xf_tree_options *options);

/** Frees a tree and all its layers. NULL is allowed. */
XF_API void xf_tree_destroy(xf_tree *tree);

/** Makes room for `layers` layers in all, the root included, of which `matrices` have a matrix of their own. Within
 *  that room no call allocates. More than XF_TREE_MAX_LAYERS of either is XF_ERR_LIMIT. */
XF_API xf_status xf_tree_reserve(xf_tree *tree, size_t layers, size_t matrices);

/** Returns the root, a transform layer that always exists. */
XF_API xf_layer xf_tree_root(const xf_tree *tree);

/** Returns the number of layers, the root included. */
XF_API size_t xf_tree_layer_count(const xf_tree *tree);

/** Whether the handle names a layer of the tree. */
XF_API bool xf_layer_exists(const xf_tree *tree, xf_layer layer);

/** Adds a transform layer as the last child of parent. A new layer has the identity in every part and anchor (0, 0).
 *  out may be NULL. */
XF_API xf_status xf_tree_add_transform(xf_tree *tree, xf_layer parent, xf_layer *out);

/** Adds a picture layer likewise. A size that is negative or not finite is XF_ERR_ARGUMENT. */
XF_API xf_status xf_tree_add_picture(xf_tree *tree, xf_layer parent, xf_vec2 size, xf_layer *out);

/** Removes a layer with its subtree. The root is XF_ERR_ARGUMENT. */
XF_API xf_status xf_layer_remove(xf_tree *tree, xf_layer layer);

/** Makes a layer the child of parent that is painted just before `before`, or last if that is no layer. A layer that is
 *  put before itself stays where it is.
 *
 *  To keep the world, position takes the anchor's displacement and matrix the rest, so matrix stays as it is between
 *  parents that differ only by translation. Where perspective sends the anchor towards infinity, matrix takes it all.
 *  Below a layer that flattens, depth is lost and the rest is kept.
 *
 *  Returns XF_ERR_ARGUMENT for the root or if before is not a child of parent, XF_ERR_CYCLE if parent is in the layer's
 *  subtree, and XF_ERR_SINGULAR if the world is to be kept and parent's cannot be inverted. */
XF_API xf_status xf_layer_move(xf_tree *tree, xf_layer layer, xf_layer parent, xf_layer before, xf_keep keep);

/** Gets a layer's parent. This call and the five below give no layer where there is none. */
XF_API xf_status xf_layer_parent(const xf_tree *tree, xf_layer layer, xf_layer *out);

/** Gets the child that is painted first. */
XF_API xf_status xf_layer_first_child(const xf_tree *tree, xf_layer layer, xf_layer *out);

/** Gets the child that is painted last. */
XF_API xf_status xf_layer_last_child(const xf_tree *tree, xf_layer layer, xf_layer *out);

/** Gets the sibling that is painted next. */
XF_API xf_status xf_layer_next_sibling(const xf_tree *tree, xf_layer layer, xf_layer *out);

/** Gets the sibling that is painted just before. */
XF_API xf_status xf_layer_previous_sibling(const xf_tree *tree, xf_layer layer, xf_layer *out);

/** Gets the next layer in paint order, of any kind and whatever its flags. From the root, it visits every layer. */
XF_API xf_status xf_layer_next_in_paint_order(const xf_tree *tree, xf_layer layer, xf_layer *out);

/** Computes every world matrix that is out of date, and ends a frame for xf_tree_changed() and xf_tree_damage(). */
XF_API xf_status xf_tree_update(xf_tree *tree);

/** Returns how many layers' world matrices changed between the last two updates, and writes the first `capacity` of
 *  them to out, in no set order. They are the layers that were added, got a new parent or had their transform set to a
 *  new value, and their descendants, less any that have been removed since. */
XF_API size_t xf_tree_changed(const xf_tree *tree, xf_layer *out, size_t capacity);

/** Gets the part of the world to repaint between the last two updates: the union of the old and new xf_layer_bounds()
 *  of each picture, not hidden at the time, that moved, appeared, went, or changed in size, paint order or clipping.
 *  Returns XF_ERR_ARGUMENT unless the tree was made with track_damage. */
XF_API xf_status xf_tree_damage(const xf_tree *tree, xf_rect *out);

#ifdef __cplusplus
}
#endif
#endif
