/* Hit tests. */
#include <xform/spatial.h>

#include "base/finite.h"
#include "dispatch/dispatch.h"
#include "tree/walk.h"

enum { MOST_CANDIDATES = 32 };

typedef struct candidates {
    xf_mat4 worlds[MOST_CANDIDATES];
    xf_vec2 sizes[MOST_CANDIDATES], local[MOST_CANDIDATES];
    uint32_t slots[MOST_CANDIDATES];
} candidates;

XF_INLINE size_t gather(candidates *into, xfi_walk *walk, size_t wanted) {
    size_t count = 0;
    quad window;
    for (uint32_t slot; count < wanted && (slot = next_picture(walk, &into->worlds[count], &window)); count++) {
        into->slots[count] = slot;
        into->sizes[count] = walk->tree->at.shape[slot].size;
    }
    return count;
}

static size_t find_hits(xf_tree *tree, xf_vec2 point, const xf_hit_filter *filter, xf_hit *hits, size_t capacity) {
    xfi_path path;
    xfi_walk walk;
    start_at_root(&walk, tree, &path, (xf_rect){point, point}, QUERY_HITS, BACKWARD);
    candidates c;
    size_t count = 0;
    /* The first candidate is usually the answer. Looking further ahead pays only as they keep missing. */
    for (size_t wanted = capacity; count < capacity; wanted *= 2) {
        if (wanted > MOST_CANDIDATES) wanted = MOST_CANDIDATES;
        const size_t found = gather(&c, &walk, wanted);
        uint32_t inside = kernels()->hit_pictures(c.local, c.worlds, c.sizes, point, found);
        for (; inside && count < capacity; inside &= inside - 1) {
            const uint32_t i = xf_lowest_bit(inside);
            const xf_hit hit = {tree->at.handle[c.slots[i]], c.local[i]};
            if (!filter || filter->contains(filter->context, hit.layer, hit.local)) hits[count++] = hit;
        }
        if (found < wanted) break;
    }
    report_steps(tree, walk.steps);
    return count;
}

xf_status xf_tree_hit_test(xf_tree *tree, xf_vec2 point, xf_hit *out) {
    if (!xfi_all_finite((const float *)&point, 2)) return XF_ERR_ARGUMENT;
    if (!find_hits(tree, point, NULL, out, 1)) *out = (xf_hit){0};
    return XF_OK;
}

xf_status xf_tree_hit_test_all(xf_tree *tree, xf_vec2 point, const xf_hit_filter *filter, xf_hit *hits, size_t capacity,
                               size_t *count) {
    if (!xfi_all_finite((const float *)&point, 2) || (capacity && !hits)) return XF_ERR_ARGUMENT;
    *count = find_hits(tree, point, filter && filter->contains ? filter : NULL, hits, capacity);
    return XF_OK;
}
