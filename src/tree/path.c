#include "tree/path.h"

#include <xform/product.h>
#include <xform/query.h>
#include <xform/rect.h>

XF_INLINE bool is_flattened(const xf_tree *tree, uint32_t slot, const xfi_frame *parent) {
    return parent->flattened || tree->at.flags[slot] & FLAG_FLATTENED;
}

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
static XF_COLD void thin_out(xfi_path *path) {
    const xfi_frame *deepest = path->deepest;
    xfi_frame *kept = path->frames;
    for (const xfi_frame *frame = kept + 1; frame <= deepest; frame++)
        if ((deepest->depth - frame->depth) >> xf_lowest_bit(frame->depth) < 4) *++kept = *frame;
    path->deepest = kept;
}

void xfi_path_push(xfi_path *path, const xf_tree *tree, uint32_t slot) {
    if (XF_UNLIKELY(path->deepest == &path->frames[PATH_FRAMES - 1])) thin_out(path);
    const xfi_frame *parent = path->deepest;
    xfi_frame *frame = ++path->deepest;
    const uint32_t flags = tree->at.flags[slot];

    frame->slot = slot;
    frame->depth = parent->depth + 1;
    frame->stored = world_below(&frame->world, tree, slot, parent);
    frame->flattened = is_flattened(tree, slot, parent);
    if (frame->flattened && !(flags & XF_LAYER_FLATTEN)) facing_below(&frame->facing, tree, slot, parent);
    frame->window = parent->window;
    if (flags & XF_LAYER_CLIP)
        frame->window = xf_rect_intersection(parent->window, xf_transform_rect(&frame->world, rect_of(tree, slot)));
}

/* Links lead only upwards, so each gap is climbed once to cut it into STOPS shorter ones. */
void xfi_path_extend(xfi_path *path, const xf_tree *tree, uint32_t slot, uint32_t depth) {
    enum { STOPS = 32, ROUNDS = 5 };
    _Static_assert(XF_TREE_MAX_LAYERS <= 1 << 5 * ROUNDS, "the last round must leave gaps of one");
    struct stop {
        uint32_t slot, depth;
    } stops[STOPS * ROUNDS];

    size_t count = 0;
    stops[count++] = (struct stop){slot, depth};
    while (count) {
        struct stop stop = stops[count - 1];
        const uint32_t reached = path->deepest->depth, stride = (stop.depth - reached + STOPS - 1) / STOPS;
        if (stop.depth == reached + 1) xfi_path_push(path, tree, stops[--count].slot);
        for (; stop.depth - reached > stride; stops[count++] = stop)
            for (uint32_t step = 0; step < stride; step++, stop.depth--) stop.slot = tree->at.parent[stop.slot];
    }
}

bool xfi_path_start(xfi_path *path, const xf_tree *tree, uint32_t above, xf_rect window) {
    uint32_t depth = 0;
    for (uint32_t slot = above; slot; slot = tree->at.parent[slot], depth++)
        if (tree->at.flags[slot] & XF_LAYER_HIDDEN) return false;

    xfi_frame *first = path->deepest = path->frames;
    *first = (xfi_frame){.world = mat4_identity, .window = window, .stored = true};
    if (!depth) return true;
    xfi_path_extend(path, tree, above, depth);
    *first = *path->deepest;
    first->depth = 0;
    first->window = window;
    path->deepest = first;
    return true;
}
