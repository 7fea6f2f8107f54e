/* A walk over the pictures of a subtree that might matter to a query, in paint order or against it. It carries world
 * matrices down with it, so it needs no update, and it writes nothing to the tree.
 *
 * All of it is inlined into each query, whose kind and heading are then constants. */
#ifndef XF_TREE_WALK_H
#define XF_TREE_WALK_H

#include "tree/atlas.h"
#include "tree/fences.h"
#include "tree/on_screen.h"
#include "tree/path.h"
#include "tree/sift.h"

typedef enum xfi_query {
    QUERY_HITS,    /* the window is a point */
    QUERY_VISIBLE, /* the window is the viewport */
    QUERY_BOUNDS   /* as that, but what lies within `covered` does not matter */
} xfi_query;

typedef struct xfi_walk {
    const xf_tree *tree;
    xfi_path *path;
    xfi_query query;
    xfi_heading heading;
    bool prunes;                 /* the subtree's extents are current */
    const unsigned char *sifted; /* if not, and unless this is null, whether each slot might matter */
    quad covered;                /* outwards */

    uint32_t item;            /* the next to look at, or 0 once the parent has no more */
    uint32_t parent, depth;   /* the layer whose list that is in */
    size_t steps, most_steps; /* layers that were looked at and not pruned; at the most, it ends early */
    bool is_fenced;           /* the fences below are those of the parent */
    fences window_fences;
    cover_test cover;
} xfi_walk;

/* The path must have been started above top. */
XF_INLINE void start_walk(xfi_walk *walk, const xf_tree *tree, xfi_path *path, uint32_t top, xfi_query query,
                          xfi_heading heading, bool prunes) {
    *walk = (xfi_walk){tree,
                       path,
                       query,
                       heading,
                       prunes,
                       .covered = xv_set(-INFINITY),
                       .item = top,
                       .parent = tree->at.parent[top],
                       .most_steps = SIZE_MAX};
}

/* May move slots. */
XF_INLINE void start_at_root(xfi_walk *walk, xf_tree *tree, xfi_path *path, xf_rect window, xfi_query query,
                             xfi_heading heading) {
    const bool prunes = should_prune(tree);
    if (prunes) xfi_atlas_refresh(tree, ROOT_SLOT);
    start_path(path, tree, NO_SLOT, window);
    start_walk(walk, tree, path, ROOT_SLOT, query, heading, prunes);
    if (!prunes) walk->sifted = query == QUERY_HITS ? xfi_sift_hits(tree, window.min) : xfi_sift_visible(tree, window);
}

XF_INLINE void cover(xfi_walk *walk, quad covered) {
    walk->is_fenced &= quad_all(xv_equal(covered, walk->covered));
    walk->covered = covered;
}

XF_INLINE const xfi_frame *parent_frame(const xfi_walk *walk) {
    return return_to(walk->path, walk->tree, walk->parent, walk->depth);
}

/* A clip that a point has passed could still cut it away by the rounding of its bounds. */
XF_INLINE quad window_of(const xfi_walk *walk, const xfi_frame *frame) {
    return quad_load((const float *)&(walk->query == QUERY_HITS ? walk->path->frames : frame)->window);
}

XF_INLINE void put_up_fences(xfi_walk *walk, const xfi_frame *parent) {
    put_fences(&walk->window_fences, &parent->world, window_of(walk, parent), 1);
    if (walk->query == QUERY_BOUNDS)
        put_cover_test(&walk->cover, &parent->world, window_of(walk, parent), walk->covered);
    walk->is_fenced = true;
}

XF_INLINE bool might_matter(const xfi_walk *walk, const xfi_entry *entry) {
    const extent e = load_extent(entry);
    if (fences_not_reached(&walk->window_fences, e)) return false;
    return walk->query != QUERY_BOUNDS || !is_covered(&walk->cover, e);
}

/* What comes after an item and all that is in it, in the parent's list. */
XF_INLINE uint32_t item_after(const xfi_walk *walk, uint32_t item) {
    const xf_tree *tree = walk->tree;
    if (!walk->depth) return 0;
    if (!walk->prunes) return neighbour_of(tree, item, walk->heading);
    for (;;) {
        const uint32_t next = next_member(tree, item, walk->heading), group = group_number(tree, item);
        if (next || !group) return next;
        item = GROUP + group;
    }
}

/* Skips the layers at the start of a group that lie outside the window, at worst up to its last. A list in no order is
 * all such groups, so the loop is short: the group's depth and slack stand in for each layer's own. */
XF_INLINE uint32_t skim(const xfi_walk *walk, const xfi_group *group) {
    const xfi_arrays *at = &walk->tree->at;
    const fences *f = &walk->window_fences;
    const quad rest = reach_of_rest(f, load_extent(&group->entry));
    const uint32_t last = group->first[!walk->heading];
    uint32_t index = group->first[walk->heading], slot = at->slot[index];
    for (; index != last && sides_not_reached(f, quad_load(at->entries[index].sides), rest);
         index = at->handle[slot].index)
        slot = walk->heading == FORWARD ? at->links[slot].next : at->links[slot].previous;
    return slot;
}

/* The next layer in the parent's list that might matter, or NO_SLOT. */
XF_INLINE uint32_t next_layer(xfi_walk *walk, const xfi_frame *parent) {
    const xf_tree *tree = walk->tree;
    uint32_t item = walk->item;
    if (!walk->prunes) {
        while (item && walk->sifted && !walk->sifted[item]) item = item_after(walk, item);
        return item;
    }
    if (!walk->is_fenced) put_up_fences(walk, parent);
    while (item) {
        if (!might_matter(walk, entry_of(tree, item))) {
            item = item_after(walk, item);
        } else if (item & GROUP) {
            const xfi_group *group = group_of(tree, item);
            item = group->first[walk->heading] & GROUP ? group->first[walk->heading] : skim(walk, group);
        } else {
            break;
        }
    }
    return item;
}

XF_INLINE bool is_wanted(const xfi_walk *walk, uint32_t flags) {
    return (flags & (FLAG_PICTURE | (walk->query == QUERY_HITS ? XF_LAYER_PASS_THROUGH : 0))) == FLAG_PICTURE;
}

XF_INLINE bool lets_through(const xfi_walk *walk, uint32_t slot, const xfi_frame *frame) {
    const quad window = window_of(walk, frame - 1);
    if (walk->query == QUERY_HITS) {
        xf_vec2 local;
        const xfi_plane plane = plane_of(&frame->world);
        return xfi_point_on_picture(&local, &plane, walk->tree->at.shape[slot].size, quad_to_vec2(window));
    }
    quad shown;
    return shows_in(&shown, window, footprint_of(&frame->world), sides_of(walk->tree, slot));
}

/* Goes down to the members of a layer, or straight to their end if it clips them all away. */
XF_INLINE const xfi_frame *enter(xfi_walk *walk, uint32_t slot) {
    const xf_tree *tree = walk->tree;
    const xfi_frame *frame = push_frame(walk->path, tree, slot);
    walk->parent = slot, walk->depth++, walk->is_fenced = false;
    if (tree->at.flags[slot] & XF_LAYER_CLIP && !lets_through(walk, slot, frame))
        walk->item = 0;
    else
        walk->item = walk->prunes ? first_member(tree, slot, walk->heading) : end_child(tree, slot, walk->heading);
    return frame;
}

/* Returns the layer that it has left. */
XF_INLINE uint32_t leave(xfi_walk *walk) {
    const uint32_t slot = walk->parent;
    walk->parent = walk->tree->at.parent[slot], walk->depth--, walk->is_fenced = false;
    walk->item = item_after(walk, slot);
    return slot;
}

/* Returns the next picture that is neither hidden nor turned away, with its world and the window that its ancestors
 * leave it, or NO_SLOT at the end. */
XF_INLINE uint32_t next_picture(xfi_walk *walk, xf_mat4 *world, quad *window) {
    const xf_tree *tree = walk->tree;
    for (;;) {
        const xfi_frame *parent = walk->item ? parent_frame(walk) : nullptr;
        uint32_t slot = walk->item ? next_layer(walk, parent) : NO_SLOT;
        const bool is_new = slot != NO_SLOT;
        if ((!is_new && !walk->depth) || walk->steps == walk->most_steps) return NO_SLOT;
        if (!is_new) slot = leave(walk);
        walk->steps += is_new;

        const uint32_t flags = tree->at.flags[slot];
        if (!is_new) { /* backwards, a layer comes after its descendants */
            if (walk->heading == FORWARD || !is_wanted(walk, flags)) continue;
            parent = parent_frame(walk);
            world_below(world, tree, slot, parent);
        } else if (tree->at.links[slot].first_child && !(flags & XF_LAYER_HIDDEN)) {
            const xfi_frame *frame = enter(walk, slot);
            if (walk->heading == BACKWARD || !is_wanted(walk, flags)) continue;
            parent = frame - 1;
            *world = frame->world;
        } else {
            walk->item = item_after(walk, slot);
            if (flags & XF_LAYER_HIDDEN || !is_wanted(walk, flags)) continue;
            world_below(world, tree, slot, parent);
        }
        *window = window_of(walk, parent);
        if (!(flags & XF_LAYER_HIDE_BACK) || !xfi_faces_away(tree, slot, world, parent)) return slot;
    }
}

#endif
