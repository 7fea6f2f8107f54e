/* The atlas is what queries prune with: an extent for each layer and, over each long list of siblings, a B-tree of
 * groups in paint order, with an extent each.
 *
 * The first query draws it. From then on an edit only marks the way up, and joins or leaves a neighbour's group; the
 * next query measures what is marked and splits the groups that have grown. It is kept by handle index, so flattening
 * does not disturb it. */
#ifndef XF_TREE_ATLAS_H
#define XF_TREE_ATLAS_H

#include "tree/tree.h"

XF_INLINE bool has_atlas(const xf_tree *tree) { return tree->atlas.groups_used != 0; }

/* These three are for a tree that has an atlas: a layer's transform, size or flags changed; it has just been linked; it
 * is about to be unlinked. */
void xfi_atlas_touch(xf_tree *tree, uint32_t slot);
void xfi_atlas_join(xf_tree *tree, uint32_t slot);
void xfi_atlas_leave(xf_tree *tree, uint32_t slot);

/* Makes the extents of a subtree current, and writes nothing if they are. */
void xfi_atlas_refresh(xf_tree *tree, uint32_t top);

/* For a tree without an atlas. One that changes all over in each frame is better off without. May move slots. */
bool xfi_atlas_is_worth_drawing(xf_tree *tree);

/* Whether a query should prune. If not, it reports its steps. May move slots. */
XF_INLINE bool should_prune(xf_tree *tree) {
    if (tree->stale && tree->climbed > tree->end) xfi_refresh(tree);
    return has_atlas(tree) || xfi_atlas_is_worth_drawing(tree);
}

XF_INLINE void report_steps(xf_tree *tree, size_t steps) {
    if (!has_atlas(tree)) tree->atlas.steps_without += steps;
    if (tree->stale) tree->climbed += 4 * steps; /* what stored worlds would have spared */
}

/* An item is a slot, or GROUP plus the number of a group. 0 is none. */
static constexpr int GROUP = 1 << 29;

typedef enum xfi_heading { FORWARD, BACKWARD } xfi_heading;

XF_INLINE xfi_group *group_of(const xf_tree *tree, uint32_t item) { return &tree->at.groups[item - GROUP]; }

/* What xfi_group.first holds for an item. */
XF_INLINE uint32_t name_of(const xf_tree *tree, uint32_t item) {
    return item & GROUP ? item : tree->at.handle[item].index;
}

XF_INLINE xfi_entry *entry_of(const xf_tree *tree, uint32_t item) {
    return item & GROUP ? &group_of(tree, item)->entry : &tree->at.entries[tree->at.handle[item].index];
}

/* Of the group that an item is a member of, or 0. */
XF_INLINE uint32_t group_number(const xf_tree *tree, uint32_t item) {
    return entry_of(tree, item)->state & ENTRY_GROUP;
}

/* The next item of the same height in the same list, whatever its group. */
XF_INLINE uint32_t neighbour_of(const xf_tree *tree, uint32_t item, xfi_heading heading) {
    if (item & GROUP) return group_of(tree, item)->next[heading];
    return heading == FORWARD ? tree->at.links[item].next : previous_sibling(tree, item);
}

XF_INLINE uint32_t end_child(const xf_tree *tree, uint32_t slot, xfi_heading heading) {
    const uint32_t first = tree->at.links[slot].first_child;
    return heading == FORWARD || !first ? first : last_child(tree, slot);
}

/* The members of a layer are its children, or the highest groups over them. */
XF_INLINE uint32_t first_member(const xf_tree *tree, uint32_t item, xfi_heading heading) {
    if (item & GROUP) {
        const uint32_t name = group_of(tree, item)->first[heading];
        return name & GROUP ? name : tree->at.slot[name];
    }
    uint32_t member = end_child(tree, item, heading);
    while (member && group_number(tree, member)) member = GROUP + group_number(tree, member);
    return member;
}

XF_INLINE uint32_t next_member(const xf_tree *tree, uint32_t item, xfi_heading heading) {
    const uint32_t group = group_number(tree, item);
    if (group && tree->at.groups[group].first[!heading] == name_of(tree, item)) return 0;
    return neighbour_of(tree, item, heading);
}

#endif
