#include "tree/atlas.h"

#include "tree/extent.h"

/* More than twice this many members are split into groups of at least this many. */
static constexpr int GROUP_SIZE = 16;

XF_INLINE bool is_dirty(const xf_tree *tree, uint32_t item) { return entry_of(tree, item)->state & ENTRY_DIRTY; }

/* Marks a layer, which may already be marked, and all above it. */
XF_INLINE void mark_upwards(xf_tree *tree, uint32_t slot) {
    xfi_entry *entry = entry_of(tree, slot);
    uint32_t parent = tree->at.parent[slot];
    do {
        const uint32_t group = entry->state & ENTRY_GROUP;
        entry->state |= ENTRY_DIRTY;
        if (group) {
            entry = &tree->at.groups[group].entry;
        } else if (parent) {
            entry = entry_of(tree, parent);
            parent = tree->at.parent[parent];
        }
    } while (!(entry->state & ENTRY_DIRTY));
}

void xfi_atlas_touch(xf_tree *tree, uint32_t slot) {
    if (is_dirty(tree, slot)) return;
    mark_upwards(tree, slot);
    /* Once much has changed, the rest is spared the marking. */
    if (is_much_of(++tree->atlas.touched, tree->count)) tree->atlas = (xfi_atlas){.was_dropped = true};
}

void xfi_atlas_join(xf_tree *tree, uint32_t slot) {
    const xfi_heading towards = previous_sibling(tree, slot) ? BACKWARD : FORWARD;
    const uint32_t host = neighbour_of(tree, slot, towards), group = host ? group_number(tree, host) : 0;
    entry_of(tree, slot)->state = group;
    if (group && tree->at.groups[group].first[towards] == name_of(tree, host))
        tree->at.groups[group].first[towards] = name_of(tree, slot);
    mark_upwards(tree, slot);
}

static void link_groups(xf_tree *tree, uint32_t before, uint32_t after) {
    if (before) group_of(tree, before)->next[FORWARD] = after;
    if (after) group_of(tree, after)->next[BACKWARD] = before;
}

/* Groups are not merged or reused. It takes so many edits to run out of them that drawing the atlas again is cheap. */
void xfi_atlas_leave(xf_tree *tree, uint32_t slot) {
    mark_upwards(tree, slot);
    for (uint32_t item = slot; item;) {
        const uint32_t number = group_number(tree, item), name = name_of(tree, item);
        const uint32_t before = neighbour_of(tree, item, BACKWARD), after = neighbour_of(tree, item, FORWARD);
        if (item & GROUP) link_groups(tree, before, after);
        if (!number) return;

        uint32_t *first = tree->at.groups[number].first;
        item = first[FORWARD] == first[BACKWARD] ? GROUP + number : 0;
        if (!item && first[FORWARD] == name) first[FORWARD] = name_of(tree, after);
        if (!item && first[BACKWARD] == name) first[BACKWARD] = name_of(tree, before);
    }
}

/* The union and the number of the members from this one on. */
XF_INLINE uint32_t measure_members(extent *all, const xf_tree *tree, uint32_t member) {
    uint32_t count = 0;
    for (*all = no_extent(); member; member = next_member(tree, member, FORWARD), count++)
        *all = extent_union(*all, load_extent(entry_of(tree, member)));
    return count;
}

/* Deals `count` members out to new groups, which take the place of `old`, their group, unless that is 0. Returns false
 * if there are too few groups left. */
static bool split(xf_tree *tree, uint32_t member, uint32_t count, uint32_t old) {
    uint32_t parts = count / GROUP_SIZE;
    if (tree->atlas.groups_used + parts > groups_for(tree->used)) return false;

    const xfi_group was = old ? *group_of(tree, old) : (xfi_group){0};
    const uint32_t above = was.entry.state & ENTRY_GROUP;
    uint32_t item = was.next[BACKWARD];
    for (uint32_t reused = old; parts; parts--, reused = 0) {
        const uint32_t before = item, size = count / parts;
        item = reused ? reused : GROUP + tree->atlas.groups_used++;
        xfi_group *group = group_of(tree, item);
        *group = (xfi_group){.entry.state = above, .first = {name_of(tree, member)}};
        link_groups(tree, before, item);

        extent all = no_extent();
        for (uint32_t k = 0; k < size; k++, count--, member = neighbour_of(tree, member, FORWARD)) {
            entry_of(tree, member)->state = (entry_of(tree, member)->state & ~(uint32_t)ENTRY_GROUP) | (item - GROUP);
            all = extent_union(all, load_extent(entry_of(tree, member)));
            group->first[BACKWARD] = name_of(tree, member);
        }
        store_extent(&group->entry, all);
    }
    link_groups(tree, item, was.next[FORWARD]);
    if (above && tree->at.groups[above].first[BACKWARD] == old) tree->at.groups[above].first[BACKWARD] = item;
    return true;
}

/* Whatever is below a layer that clips shows only where that layer's own rectangle does. */
XF_INLINE extent layer_extent(const xf_tree *tree, uint32_t slot, extent below) {
    const uint32_t flags = tree->at.flags[slot];
    const xf_vec2 size = tree->at.shape[slot].size;
    const extent own = size.x > 0 && size.y > 0 ? extent_of_size(size) : no_extent();
    extent all = flags & FLAG_PICTURE ? extent_union(own, below) : below;
    if (flags & XF_LAYER_CLIP && !extent_is_empty(all)) all = own;
    if (extent_is_empty(all)) return no_extent();

    xf_mat4 to_parent;
    xfi_to_parent(&to_parent, tree, slot);
    return transform_extent(all, &to_parent);
}

XF_INLINE bool is_hidden(const xf_tree *tree, uint32_t item) {
    return !(item & GROUP) && tree->at.flags[item] & XF_LAYER_HIDDEN;
}

/* Measures an item whose members are current. Returns false if the groups have run out. */
static bool measure(xf_tree *tree, uint32_t item) {
    extent all = no_extent();
    while (!is_hidden(tree, item)) {
        const uint32_t first = first_member(tree, item, FORWARD), count = measure_members(&all, tree, first);
        if (count <= 2 * GROUP_SIZE) {
            if (!(item & GROUP)) all = layer_extent(tree, item, all);
            break;
        }
        if (item & GROUP) return split(tree, first, count, item);
        if (!split(tree, first, count, 0)) return false;
    }
    store_extent(entry_of(tree, item), all);
    return true;
}

XF_INLINE uint32_t first_dirty(const xf_tree *tree, uint32_t member) {
    while (member && !is_dirty(tree, member)) member = next_member(tree, member, FORWARD);
    return member;
}

/* Members before what holds them, and without a stack. */
static bool measure_dirty(xf_tree *tree, uint32_t top) {
    uint32_t item = top, parent = tree->at.parent[top];
    for (;;) {
        const uint32_t below = is_hidden(tree, item) ? 0 : first_dirty(tree, first_member(tree, item, FORWARD));
        if (below) {
            if (!(item & GROUP)) parent = item;
            item = below;
            continue;
        }
        for (;;) {
            if (!measure(tree, item)) return false;
            if (item == top) return true;
            const uint32_t next = first_dirty(tree, next_member(tree, item, FORWARD));
            const uint32_t group = group_number(tree, item);
            item = next ? next : group ? GROUP + group : parent;
            if (next) break;
            if (!group) parent = tree->at.parent[parent];
        }
    }
}

/* A sweep is faster than following links, unless the tree is a small part of what it once was. */
static void start_atlas(xf_tree *tree) {
    if (tree->count < tree->used / 8)
        for (uint32_t slot = ROOT_SLOT; slot; slot = next_within(tree, slot, ROOT_SLOT))
            entry_of(tree, slot)->state = ENTRY_DIRTY;
    else
        for (uint32_t index = 0; index < tree->used; index++) tree->at.entries[index].state = ENTRY_DIRTY;
    tree->atlas.groups_used = 1;
}

/* In a flat tree children come after their parents, so the slots can be taken in turn, which the caches prefer. */
static void measure_flat_tree(xf_tree *tree) {
    constexpr int AHEAD = 16;
    for (uint32_t slot = tree->count; slot; slot--) {
        if (slot > AHEAD) xf_prefetch(entry_of(tree, slot - AHEAD));
        measure(tree, slot);
    }
}

void xfi_atlas_refresh(xf_tree *tree, uint32_t top) {
    if (!has_atlas(tree)) {
        start_atlas(tree);
        if (tree->flat && top == ROOT_SLOT) measure_flat_tree(tree);
    }
    if (!is_dirty(tree, top)) return;
    while (!measure_dirty(tree, top)) start_atlas(tree);
    tree->atlas.touched = 0;
}

/* Drawing the atlas takes about as long as looking at every layer this many times. */
static constexpr int WALKS_PER_ATLAS = 4;

bool xfi_atlas_is_worth_drawing(xf_tree *tree) {
    xfi_refresh(tree);
    return !tree->atlas.was_dropped || tree->atlas.steps_without > (size_t)WALKS_PER_ATLAS * tree->count;
}
