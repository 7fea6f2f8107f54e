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
    uint32_t depth;
    bool stored;    /* its stored world is current */
    bool flattened; /* some ancestor flattens, in a tree where facing matters */
} xfi_frame;

static constexpr int PATH_FRAMES = 80; /* thinning leaves at most two for each bit of the depth, and three more */

typedef struct xfi_path {
    xfi_frame *deepest;
    xfi_frame frames[PATH_FRAMES];
} xfi_path;

/* Starts a path at a slot whose stored world is current and whose ancestors do not flatten, such as NO_SLOT. */
XF_INLINE void start_path(xfi_path *path, const xf_tree *tree, uint32_t above, xf_rect window) {
    xfi_frame *first = path->deepest = path->frames;
    stored_world(&first->world, tree, above);
    first->window = window, first->depth = 0, first->stored = true, first->flattened = false;
}

/* These two do so for any slot, whose clip and whose ancestors' are ignored. They return false if one of them is
 * hidden. */
bool xfi_path_climb_and_start(xfi_path *path, xf_tree *tree, uint32_t above, xf_rect window);

XF_INLINE bool start_path_below(xfi_path *path, xf_tree *tree, uint32_t above, xf_rect window) {
    if (tree->stale || tree->flags_used & (XF_LAYER_HIDDEN | XF_LAYER_HIDE_BACK))
        return xfi_path_climb_and_start(path, tree, above, window);
    start_path(path, tree, above, window);
    return true;
}

/* Puts back a thinned frame, between the deepest and the one that has just been taken off after it. */
void xfi_path_restore(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth);

/* Makes the deepest frame that of a layer which has been pushed, with none pushed at or above its depth since. */
XF_INLINE const xfi_frame *return_to(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth) {
    while (path->deepest->depth > depth) path->deepest--;
    if (XF_UNLIKELY(path->deepest->depth < depth)) xfi_path_restore(path, tree, slot, depth);
    return path->deepest;
}

XF_INLINE bool is_stale(const xf_tree *tree, uint32_t slot) {
    return tree->stale && has_mark(&tree->at.marks, MARK_STALE, slot);
}

/* Returns whether it was the stored one. */
XF_INLINE bool world_below(xf_mat4 *out, const xf_tree *tree, uint32_t slot, const xfi_frame *parent) {
    const bool stored = parent->stored && !is_stale(tree, slot);
    if (stored)
        stored_world(out, tree, slot);
    else
        xfi_child_world(out, tree, slot, &parent->world);
    return stored;
}

XF_INLINE bool is_flattened(const xf_tree *tree, uint32_t slot, const xfi_frame *parent) {
    return parent->flattened || (tree->at.flags[slot] & FLAG_FLATTENED && tree->flags_used & XF_LAYER_HIDE_BACK);
}

XF_COLD void xfi_thin_out(xfi_path *path);
void xfi_apply_flags(xfi_frame *frame, const xf_tree *tree, uint32_t slot);

/* Adds the frame of a child of the deepest. The parent's is then the one before it. */
XF_INLINE const xfi_frame *push_frame(xfi_path *path, const xf_tree *tree, uint32_t slot) {
    if (XF_UNLIKELY(path->deepest == &path->frames[PATH_FRAMES - 1])) xfi_thin_out(path);
    const xfi_frame *parent = path->deepest;
    xfi_frame *frame = ++path->deepest;
    frame->depth = parent->depth + 1;
    frame->window = parent->window;
    frame->flattened = is_flattened(tree, slot, parent);
    frame->stored = world_below(&frame->world, tree, slot, parent);
    if (frame->flattened || tree->at.flags[slot] & XF_LAYER_CLIP) xfi_apply_flags(frame, tree, slot);
    return frame;
}

/* Whether a child of this frame's layer, with this world, is turned away as XF_LAYER_HIDE_BACK has it. */
bool xfi_faces_away(const xf_tree *tree, uint32_t slot, const xf_mat4 *world, const xfi_frame *parent);

#endif
