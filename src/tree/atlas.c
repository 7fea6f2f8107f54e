#include "tree/atlas.h"

#include "tree/extent.h"

/* More than twice this many members are split into groups of at least this many. */
enum { GROUP_SIZE = 16 };

/* Marks a layer, which may already be marked, and all above it. */
XF_INLINE void mark_upwards(xf_tree *tree, uint32_t slot) {
    xfi_entry *entry = entry_of(tree, slot);
    uint32_t parent = tree->at.parent[slot];
    do {
        entry->dirty = true;
        if (entry->group) {
            entry = &tree->at.groups[entry->group].entry;
        } else if (parent) {
            entry = entry_of(tree, parent);
            parent = tree->at.parent[parent];
        }
    } while (!entry->dirty);
}

void xfi_atlas_touch(xf_tree *tree, uint32_t slot) {
    if (entry_of(tree, slot)->dirty) return;
    mark_upwards(tree, slot);
    /* Once much has changed, the rest is spared the marking. */
    if (++tree->atlas.touched > tree->count / 4 + 64) tree->atlas = (xfi_atlas){.was_dropped = true};
}

void xfi_atlas_join(xf_tree *tree, uint32_t slot) {
    const xfi_heading towards = previous_sibling(tree, slot) ? BACKWARD : FORWARD;
    const uint32_t host = neighbour_of(tree, slot, towards), group = host ? entry_of(tree, host)->group : 0;
    entry_of(tree, slot)->group = group & (GROUP - 1);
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
        const uint32_t number = entry_of(tree, item)->group, name = name_of(tree, item);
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
    uint32_t item = was.next[BACKWARD];
    for (uint32_t reused = old; parts; parts--, reused = 0) {
        const uint32_t before = item, size = count / parts;
        item = reused ? reused : GROUP + tree->atlas.groups_used++;
        xfi_group *group = group_of(tree, item);
        *group = (xfi_group){.entry.group = was.entry.group, .first = {name_of(tree, member)}};
        link_groups(tree, before, item);

        extent all = no_extent();
        for (uint32_t k = 0; k < size; k++, count--, member = neighbour_of(tree, member, FORWARD)) {
            entry_of(tree, member)->group = item & (GROUP - 1);
            all = extent_union(all, load_extent(entry_of(tree, member)));
            group->first[BACKWARD] = name_of(tree, member);
        }
        store_extent(&group->entry, all);
    }
    link_groups(tree, item, was.next[FORWARD]);
    if (was.entry.group && tree->at.groups[was.entry.group].first[BACKWARD] == old)
        tree->at.groups[was.entry.group].first[BACKWARD] = item;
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
XF_INLINE bool measure(xf_tree *tree, uint32_t item) {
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
    xfi_entry *entry = entry_of(tree, item);
    store_extent(entry, all);
    entry->dirty = false;
    return true;
}

XF_INLINE uint32_t first_dirty(const xf_tree *tree, uint32_t member) {
    while (member && !entry_of(tree, member)->dirty) member = next_member(tree, member, FORWARD);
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
            const uint32_t group = entry_of(tree, item)->group;
            item = next ? next : group ? GROUP + group : parent;
            if (next) break;
            if (!group) parent = tree->at.parent[parent];
        }
    }
}

static void start_atlas(xf_tree *tree) {
    for (uint32_t index = 0; index < tree->used; index++) tree->at.entries[index] = (xfi_entry){.dirty = true};
    tree->atlas.groups_used = 1;
}

void xfi_atlas_refresh(xf_tree *tree, uint32_t top) {
    if (!has_atlas(tree)) start_atlas(tree);
    if (!entry_of(tree, top)->dirty) return;
    while (!measure_dirty(tree, top)) start_atlas(tree);
    tree->atlas.touched = 0;
}

/* Drawing the atlas takes about as long as looking at every layer this many times. */
enum { WALKS_PER_ATLAS = 4 };

bool xfi_atlas_is_worth_drawing(xf_tree *tree) {
    xfi_refresh(tree);
    return !tree->atlas.was_dropped || tree->atlas.steps_without > (size_t)WALKS_PER_ATLAS * tree->count;
}
