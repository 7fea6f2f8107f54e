/* Culling and subtree bounds. */
#include <xform/spatial.h>

#include "tree/walk.h"

xf_status xf_tree_visible(xf_tree *tree, xf_rect viewport, xf_layer *layers, xf_mat4 *worlds, size_t capacity,
                          size_t *count) {
    if (has_nan(quad_of_rect(viewport)) || (capacity && !layers)) return XF_ERR_ARGUMENT;
    *count = 0;
    if (!quad_all(rect_has_points(quad_of_rect(viewport)))) return XF_OK;

    xfi_path path;
    xfi_walk walk;
    start_at_root(&walk, tree, &path, viewport, QUERY_VISIBLE, FORWARD);
    size_t found = 0;
    xf_mat4 world;
    quad window, shown;
    for (uint32_t slot; (slot = next_picture(&walk, &world, &window));) {
        if (!shows_in(&shown, window, footprint_of(&world), sides_of(tree, slot))) continue;
        if (found < capacity) layers[found] = tree->at.handle[slot];
        if (found < capacity && worlds) worlds[found] = world;
        found++;
    }
    report_steps(tree, walk.steps);
    *count = found;
    return XF_OK;
}

/* Widens `covered`, which is outwards, by the walk's pictures. */
XF_INLINE void widen(quad *covered, xfi_walk *walk) {
    for (;;) {
        cover(walk, *covered);
        xf_mat4 world;
        quad window, shown;
        const uint32_t slot = next_picture(walk, &world, &window);
        if (!slot) return;
        if (shows_in(&shown, window, footprint_of(&world), sides_of(walk->tree, slot)))
            *covered = xv_max(*covered, outwards(shown));
    }
}

static const xf_rect EVERYWHERE = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

/* From the other end, because in a list each picture lies beyond the last, and none could be skipped. */
static XF_NOINLINE quad widen_by_the_rest(quad covered, xf_tree *tree, xfi_path *path, xf_layer layer) {
    const bool prunes = should_prune(tree);
    const uint32_t top = slot_of(tree, layer);
    if (prunes) xfi_atlas_refresh(tree, top);
    start_path_below(path, tree, tree->at.parent[top], EVERYWHERE);
    xfi_walk walk;
    start_walk(&walk, tree, path, top, QUERY_BOUNDS, BACKWARD, prunes);
    widen(&covered, &walk);
    report_steps(tree, walk.steps);
    return covered;
}

xf_status xf_layer_subtree_bounds(xf_tree *tree, xf_layer layer, xf_rect *out) {
    constexpr int GLANCE = 64; /* layers; a subtree that has fewer needs no atlas */
    const uint32_t top = slot_to_read(tree, layer);
    if (!top) return XF_ERR_HANDLE;

    quad covered = xv_set(-INFINITY);
    xfi_path path;
    if (start_path_below(&path, tree, tree->at.parent[top], EVERYWHERE)) {
        xfi_walk walk;
        start_walk(&walk, tree, &path, top, QUERY_BOUNDS, FORWARD, false);
        walk.most_steps = GLANCE;
        widen(&covered, &walk);
        if (walk.steps == GLANCE) covered = widen_by_the_rest(covered, tree, &path, layer);
    }
    /* Which of two equal zeros won depends on what was skipped; adding zero makes both positive. */
    quad_store((float *)out, xv_add(outwards(covered), xv_set(0)));
    return XF_OK;
}

xf_status xf_tree_update_bounds(xf_tree *tree) {
    xfi_refresh(tree);
    xfi_atlas_refresh(tree, ROOT_SLOT);
    return XF_OK;
}
