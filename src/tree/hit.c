/* Hit tests. */
#include <xform/spatial.h>

#include "base/finite.h"
#include "dispatch/dispatch.h"
#include "tree/walk.h"

typedef struct candidates {
    xfi_quad u[XFI_MOST_PICTURES], v[XFI_MOST_PICTURES], origin[XFI_MOST_PICTURES];
    xfi_shape shapes[XFI_MOST_PICTURES];
    xf_vec2 local[XFI_MOST_PICTURES];
    uint32_t slots[XFI_MOST_PICTURES];
} candidates;

XF_INLINE size_t gather(candidates *into, xfi_walk *walk, size_t wanted) {
    size_t count = 0;
    xf_mat4 world;
    quad window;
    for (uint32_t slot; count < wanted && (slot = next_picture(walk, &world, &window)); count++) {
        const footprint f = footprint_of(&world);
        quad_store(into->u[count].lane, f.u);
        quad_store(into->v[count].lane, f.v);
        quad_store(into->origin[count].lane, f.origin);
        into->shapes[count] = walk->tree->at.shape[slot];
        into->slots[count] = slot;
    }
    return count;
}

/* The filter may read worlds, and a refresh on its behalf could move the slots of the walk. */
static bool passes(xf_tree *tree, const xf_hit_filter *filter, xf_hit hit) {
    if (tree->stale) tree->is_walked = true;
    const bool contains = filter->contains(filter->context, hit.layer, hit.local);
    if (tree->stale) tree->is_walked = false;
    return contains;
}

static size_t find_hits(xf_tree *tree, xf_vec2 point, const xf_hit_filter *filter, xf_hit *hits, size_t capacity) {
    xfi_path path;
    xfi_walk walk;
    start_at_root(&walk, tree, &path, (xf_rect){point, point}, QUERY_HITS, BACKWARD);
    candidates c;
    const xfi_worlds worlds = {{c.u, c.v, nullptr, c.origin}};
    size_t count = 0;
    /* The first candidate is usually the answer. Looking further ahead pays only as they keep missing. */
    for (size_t wanted = capacity; count < capacity; wanted *= 2) {
        if (wanted > XFI_MOST_PICTURES) wanted = XFI_MOST_PICTURES;
        const size_t found = gather(&c, &walk, wanted);
        uint32_t inside = kernels()->hit_pictures(c.local, &worlds, c.shapes, point, 0, found);
        for (; inside && count < capacity; inside &= inside - 1) {
            const uint32_t i = xf_lowest_bit(inside);
            const xf_hit hit = {tree->at.handle[c.slots[i]], c.local[i]};
            if (!filter || passes(tree, filter, hit)) hits[count++] = hit;
        }
        if (found < wanted) break;
    }
    report_steps(tree, walk.steps);
    return count;
}

xf_status xf_tree_hit_test(xf_tree *tree, xf_vec2 point, xf_hit *out) {
    if (!xfi_all_finite((const float *)&point, 2)) return XF_ERR_ARGUMENT;
    if (!find_hits(tree, point, nullptr, out, 1)) *out = (xf_hit){0};
    return XF_OK;
}

xf_status xf_tree_hit_test_all(xf_tree *tree, xf_vec2 point, const xf_hit_filter *filter, xf_hit *hits, size_t capacity,
                               size_t *count) {
    if (!xfi_all_finite((const float *)&point, 2) || (capacity && !hits)) return XF_ERR_ARGUMENT;
    *count = find_hits(tree, point, filter && filter->contains ? filter : nullptr, hits, capacity);
    return XF_OK;
}
