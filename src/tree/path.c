#include "tree/path.h"

#include <xform/product.h>
#include <xform/query.h>
#include <xform/rect.h>

#include "base/finite.h"

static void facing_below(xf_mat4 *out, const xf_tree *tree, uint32_t slot, const xfi_frame *parent) {
    xfi_local(out, tree, slot);
    if (!(tree->at.flags[slot] & FLAG_FLATTENED)) xf_mat4_mul(out, &parent->facing, out);
}

bool xfi_faces_away(const xf_tree *tree, uint32_t slot, const xf_mat4 *world, const xfi_frame *parent) {
    if (!is_flattened(tree, slot, parent)) return xf_mat4_is_back_facing(world);
    xf_mat4 facing;
    facing_below(&facing, tree, slot, parent);
    return xf_mat4_is_back_facing(&facing);
}

/* A frame stays while it is within four times its depth's lowest bit of the deepest. */
void xfi_thin_out(xfi_path *path) {
    const xfi_frame *deepest = path->deepest;
    xfi_frame *kept = path->frames;
    for (const xfi_frame *frame = kept + 1; frame <= deepest; frame++)
        if ((deepest->depth - frame->depth) >> xf_lowest_bit(frame->depth) < 4) *++kept = *frame;
    path->deepest = kept;
}

void xfi_apply_flags(xfi_frame *frame, const xf_tree *tree, uint32_t slot) {
    const uint32_t flags = tree->at.flags[slot];
    if (frame->flattened && !(flags & XF_LAYER_FLATTEN)) facing_below(&frame->facing, tree, slot, frame - 1);
    if (flags & XF_LAYER_CLIP)
        frame->window = xf_rect_intersection(frame->window, xf_transform_rect(&frame->world, rect_of(tree, slot)));
}

/* Adds frames down to a descendant of the deepest. Links lead only upwards, so each gap is climbed once to cut it into
 * STOPS shorter ones. */
static void extend(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth) {
    constexpr int STOPS = 32;
    constexpr int ROUNDS = 5;
    static_assert(XF_TREE_MAX_LAYERS <= 1 << 5 * ROUNDS, "the last round must leave gaps of one");
    struct stop {
        uint32_t slot, depth;
    } stops[STOPS * ROUNDS];

    size_t count = 0;
    stops[count++] = (struct stop){slot, depth};
    while (count) {
        struct stop stop = stops[count - 1];
        const uint32_t reached = path->deepest->depth, stride = (stop.depth - reached + STOPS - 1) / STOPS;
        if (stop.depth == reached + 1) push_frame(path, tree, stops[--count].slot);
        for (; stop.depth - reached > stride; stops[count++] = stop)
            for (uint32_t step = 0; step < stride; step++, stop.depth--) stop.slot = tree->at.parent[stop.slot];
    }
}

void xfi_path_restore(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth) {
    xfi_frame *above = path->deepest, *below = above + 1;
    if (!below->stored || below->flattened ||
        !xfi_same_bits((const float *)&above->window, (const float *)&below->window, 4)) {
        extend(path, tree, slot, depth);
        return;
    }
    /* Nothing on the way has left a mark, so the frame below differs only in its world. */
    stored_world(&below->world, tree, slot);
    below->depth = depth;
    path->deepest = below;
}

bool xfi_path_climb_and_start(xfi_path *path, xf_tree *tree, uint32_t above, xf_rect window) {
    uint32_t depth = 0, flags = 0;
    bool stale = false;
    for (uint32_t slot = above; slot; slot = tree->at.parent[slot], depth++) {
        flags |= tree->at.flags[slot];
        stale |= is_stale(tree, slot);
    }
    if (tree->stale) tree->climbed += depth;
    if (flags & XF_LAYER_HIDDEN) return false;

    const bool is_stored = !stale && !(flags & FLAG_FLATTENED);
    start_path(path, tree, is_stored ? above : NO_SLOT, window);
    if (is_stored) return true;
    extend(path, tree, above, depth);
    xfi_frame *first = path->frames;
    *first = *path->deepest;
    first->depth = 0;
    first->window = window;
    path->deepest = first;
    return true;
}
