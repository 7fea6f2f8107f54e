#include "tree/sift.h"

#include "dispatch/dispatch.h"
#include "tree/atlas.h"
#include "tree/on_screen.h"

static constexpr int SLOTS_PER_STEP = 6; /* that are sifted in the time that a walk takes for one layer */

static bool is_mostly_free(const xf_tree *tree) { return tree->end / SLOTS_PER_STEP > tree->count; }

static unsigned char *start_sifting(xf_tree *tree) {
    static_assert(sizeof(xfi_group) >= SLOTS_PER_GROUP, "the groups must have a byte for each slot");
    unsigned char *sifted = memset(tree->at.groups, 0, tree->end);
    sifted[NO_SLOT] = true;
    report_steps(tree, tree->end / SLOTS_PER_STEP);
    return sifted;
}

XF_INLINE void keep(unsigned char *sifted, const xf_tree *tree, uint32_t slot) {
    const bool is_free = !(tree->at.handle[slot].generation & 1);
    for (; !is_free && !sifted[slot]; slot = tree->at.parent[slot]) sifted[slot] = true;
}

const unsigned char *xfi_sift_hits(xf_tree *tree, xf_vec2 point) {
    if (is_mostly_free(tree)) return nullptr;
    unsigned char *sifted = start_sifting(tree);
    const xfi_kernels *backend = kernels();
    for (uint32_t first = 0; first < tree->end; first += XFI_MOST_PICTURES) {
        xf_vec2 local[XFI_MOST_PICTURES];
        const uint32_t count = tree->end - first < XFI_MOST_PICTURES ? tree->end - first : XFI_MOST_PICTURES;
        uint32_t hits = backend->hit_pictures(local, &tree->at.world, tree->at.shape, point, first, count);
        for (; hits; hits &= hits - 1) keep(sifted, tree, first + xf_lowest_bit(hits));
    }
    return sifted;
}

const unsigned char *xfi_sift_visible(xf_tree *tree, xf_rect viewport) {
    if (is_mostly_free(tree)) return nullptr;
    unsigned char *sifted = start_sifting(tree);
    const quad window = quad_of_rect(viewport);
    for (uint32_t slot = ROOT_SLOT; slot < tree->end; slot++)
        if (rects_meet(footprint_bounds(stored_footprint(tree, slot), sides_of(tree, slot)), window))
            keep(sifted, tree, slot);
    return sifted;
}
