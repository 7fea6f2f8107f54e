/* Culling and subtree bounds. */
#include <xform/spatial.h>

#include "base/finite.h"
#include "tree/walk.h"

xf_status xf_tree_visible(xf_tree *tree, xf_rect viewport, xf_layer *layers, xf_mat4 *worlds, size_t capacity,
                          size_t *count) {
    if (rect_has_nan(viewport) || (capacity && !layers)) return XF_ERR_ARGUMENT;
    *count = 0;
    if (xf_rect_is_empty(viewport)) return XF_OK;

    xfi_walk walk;
    start_walk(&walk, tree, ROOT_SLOT, viewport, QUERY_VISIBLE, FORWARD);
    size_t found = 0;
    xf_mat4 world;
    xf_rect window, bounds;
    for (uint32_t slot; (slot = next_picture(&walk, &world, &window));) {
        if (!shows_in(&bounds, window, tree, slot, &world)) continue;
        if (found < capacity) layers[found] = tree->at.handle[slot];
        if (found < capacity && worlds) worlds[found] = world;
        found++;
    }
    *count = found;
    return XF_OK;
}

/* Widens `covered` by the first pictures that lie outside it. Returns whether there are no more. */
static bool widen(xf_rect *covered, xf_tree *tree, uint32_t top, xfi_heading heading, size_t pictures) {
    xfi_walk walk;
    start_walk(&walk, tree, top, (xf_rect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, QUERY_BOUNDS, heading);
    cover(&walk, *covered);
    for (; pictures; pictures--) {
        xf_mat4 world;
        xf_rect window, bounds;
        const uint32_t slot = next_picture(&walk, &world, &window);
        if (!slot) return true;
        if (!shows_in(&bounds, window, tree, slot, &world)) continue;
        *covered = xf_rect_union(xf_rect_intersection(bounds, window), *covered);
        if (memcmp(covered, &walk.covered, sizeof *covered) != 0) cover(&walk, *covered);
    }
    return false;
}

xf_status xf_layer_subtree_bounds(xf_tree *tree, xf_layer layer, xf_rect *out) {
    enum { GLANCE = 32 };
    const uint32_t top = slot_of(tree, layer);
    if (!top) return XF_ERR_HANDLE;

    /* In a list each picture lies beyond the last, and none could be skipped without a glance at the far end. */
    xf_rect covered = xf_rect_empty();
    if (!widen(&covered, tree, top, FORWARD, GLANCE)) widen(&covered, tree, top, BACKWARD, SIZE_MAX);
    /* Which of two equal zeros won depends on what was skipped; adding zero makes both positive. */
    quad_store((float *)out, xv_add(quad_load((const float *)&covered), xv_set(0)));
    return XF_OK;
}

xf_status xf_tree_update_bounds(xf_tree *tree) {
    xfi_refresh(tree);
    xfi_atlas_refresh(tree, ROOT_SLOT);
    return XF_OK;
}
