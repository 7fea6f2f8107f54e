/* What a walk knows about the layers above it, in constant space and without writing to the tree.
 *
 * When the frames run out they are thinned, so that the gaps grow with the distance from the deepest, and a frame that
 * is wanted again is worked out from the nearest one above. Climbing out of n levels then takes n log n steps. */
#ifndef XF_TREE_PATH_H
#define XF_TREE_PATH_H

#include "tree/tree.h"

typedef struct xfi_frame {
    xf_mat4 world;
    xf_mat4 facing; /* if flattened: the product of the local matrices from below the nearest ancestor that flattens */
    xf_rect window; /* what its descendants can show in */
    uint32_t slot, depth;
    bool stored;    /* its stored world is current */
    bool flattened; /* some ancestor flattens */
} xfi_frame;

enum { PATH_FRAMES = 80 }; /* thinning leaves at most two for each bit of the depth, and three more */

typedef struct xfi_path {
    xfi_frame *deepest;
    xfi_frame frames[PATH_FRAMES];
} xfi_path;

/* Starts a path whose frame at depth 0 is that of `above`, a slot or NO_SLOT, but with this window. Returns false if
 * that layer or an ancestor is hidden. */
bool xfi_path_start(xfi_path *path, const xf_tree *tree, uint32_t above, xf_rect window);

/* Adds the frame of a child of the deepest. */
void xfi_path_push(xfi_path *path, const xf_tree *tree, uint32_t slot);

/* Adds frames down to a descendant of the deepest. */
void xfi_path_extend(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth);

/* Makes the deepest frame that of a layer which has been pushed, with none pushed at or above its depth since. */
XF_INLINE const xfi_frame *return_to(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth) {
    while (path->deepest->depth > depth) path->deepest--;
    if (XF_UNLIKELY(path->deepest->depth < depth)) xfi_path_extend(path, tree, slot, depth);
    return path->deepest;
}

/* Returns whether it was the stored one. */
XF_INLINE bool world_below(xf_mat4 *out, const xf_tree *tree, uint32_t slot, const xfi_frame *parent) {
    const bool stored = parent->stored && !(tree->stale && has_mark(&tree->at.marks, MARK_STALE, slot));
    if (stored)
        stored_world(out, tree, slot);
    else
        xfi_child_world(out, tree, slot, &parent->world);
    return stored;
}

/* Whether a child of this frame's layer, with this world, is turned away as XF_LAYER_HIDE_BACK has it. */
bool xfi_faces_away(const xf_tree *tree, uint32_t slot, const xf_mat4 *world, const xfi_frame *parent);

#endif
