/* A walk over the pictures of a subtree that might matter to a query, in paint order or against it. It carries world
 * matrices down with it, so it needs no update, and it writes nothing to a tree whose atlas is current. */
#ifndef XF_TREE_WALK_H
#define XF_TREE_WALK_H

#include <xform/rect.h>

#include "base/plane.h"
#include "tree/atlas.h"
#include "tree/extent.h"
#include "tree/path.h"

typedef enum xfi_query {
    QUERY_HITS,    /* the window is a point */
    QUERY_VISIBLE, /* the window is the viewport */
    QUERY_BOUNDS   /* as that, but what lies within `covered` does not matter */
} xfi_query;

typedef struct xfi_walk {
    const xf_tree *tree;
    xfi_query query;
    xfi_heading heading;
    xf_rect covered;

    uint32_t item;          /* the next to look at, or 0 once the parent has no more */
    uint32_t parent, depth; /* the layer whose list that is in */
    const xfi_frame *frame; /* the parent's, or NULL while it and the fences below are out of date */
    fences window_fences, covered_fences;
    uint32_t covered_sides; /* of the window */
    xfi_path path;
} xfi_walk;

XF_INLINE bool rects_meet(xf_rect a, xf_rect b) {
    return (a.min.x < b.max.x) & (b.min.x < a.max.x) & (a.min.y < b.max.y) & (b.min.y < a.max.y);
}

XF_INLINE bool has_area(const xf_mat4 *world, xf_vec2 size) {
    const xfi_plane plane = plane_of(world);
    return size.x > 0 && size.y > 0 && plane_orientation(&plane) != 0;
}

/* The bounds of a layer within a window. Returns false if it does not show there. */
XF_INLINE bool shows_in(xf_rect *bounds, xf_rect window, const xf_tree *tree, uint32_t slot, const xf_mat4 *world) {
    *bounds = xf_transform_rect(world, rect_of(tree, slot));
    return rects_meet(*bounds, window) && has_area(world, tree->at.shape[slot].size);
}

XF_INLINE void start_walk(xfi_walk *walk, xf_tree *tree, uint32_t top, xf_rect window, xfi_query query,
                          xfi_heading heading) {
    walk->tree = tree, walk->query = query, walk->heading = heading;
    walk->covered = xf_rect_empty();
    walk->parent = tree->at.parent[top], walk->depth = 0, walk->frame = NULL;
    walk->item = xfi_path_start(&walk->path, tree, walk->parent, window) ? top : 0;
    if (walk->item) xfi_atlas_refresh(tree, top);
}

XF_INLINE void cover(xfi_walk *walk, xf_rect covered) {
    walk->covered = covered;
    walk->frame = NULL;
}

/* A clip that a point has passed could still cut it away by the rounding of its bounds. */
XF_INLINE xf_rect window_of(const xfi_walk *walk, const xfi_frame *frame) {
    return (walk->query == QUERY_HITS ? walk->path.frames : frame)->window;
}

XF_INLINE void face_parent(xfi_walk *walk) {
    const xfi_frame *frame = walk->frame = return_to(&walk->path, walk->tree, walk->parent, walk->depth);
    put_fences(&walk->window_fences, &frame->world, window_of(walk, frame), 1);
    if (walk->query != QUERY_BOUNDS) return;

    const quad outwards = quad_set(-1, -1, 1, 1);
    put_fences(&walk->covered_fences, &frame->world, walk->covered, -1);
    walk->covered_sides = xm_bits(xv_at_most(quad_flip(quad_load((const float *)&frame->window), outwards),
                                             quad_flip(quad_load((const float *)&walk->covered), outwards)));
}

XF_INLINE bool might_matter(const xfi_walk *walk, uint32_t item) {
    const extent e = load_extent(&entry_of(walk->tree, item)->extent);
    if (fences_not_reached(&walk->window_fences, e)) return false;
    return walk->query != QUERY_BOUNDS ||
           (!extent_is_empty(e) && (fences_not_reached(&walk->covered_fences, e) | walk->covered_sides) != 15);
}

XF_INLINE void step_past(xfi_walk *walk, uint32_t item) {
    const xf_tree *tree = walk->tree;
    walk->item = 0;
    while (walk->depth && !(walk->item = next_member(tree, item, walk->heading)) && entry_of(tree, item)->group)
        item = GROUP + entry_of(tree, item)->group;
}

XF_INLINE bool is_painted(const xf_tree *tree, uint32_t slot, const xf_mat4 *world, const xfi_frame *parent) {
    return !(tree->at.flags[slot] & XF_LAYER_HIDE_BACK) || !xfi_faces_away(tree, slot, world, parent);
}

XF_INLINE bool is_wanted(const xfi_walk *walk, uint32_t slot) {
    const uint32_t bearing = FLAG_PICTURE | (walk->query == QUERY_HITS ? XF_LAYER_PASS_THROUGH : 0);
    return (walk->tree->at.flags[slot] & bearing) == FLAG_PICTURE;
}

/* Goes down to the members of a layer, or straight to their end if it clips them all away. */
XF_INLINE const xfi_frame *enter(xfi_walk *walk, uint32_t slot) {
    const xf_tree *tree = walk->tree;
    const xf_rect window = window_of(walk, walk->frame);
    xfi_path_push(&walk->path, tree, slot);
    const xfi_frame *frame = walk->path.deepest;
    walk->parent = slot, walk->depth++, walk->frame = NULL;

    bool open = !(tree->at.flags[slot] & XF_LAYER_CLIP);
    xf_rect bounds;
    if (!open && walk->query == QUERY_HITS) {
        open = xfi_point_on_picture(&bounds.min, &frame->world, tree->at.shape[slot].size, window.min);
    } else if (!open) {
        open = shows_in(&bounds, window, tree, slot, &frame->world);
    }
    walk->item = open ? first_member(tree, slot, walk->heading) : 0;
    return frame;
}

/* Returns the next picture that is neither hidden nor turned away, with its world and the window that its ancestors
 * leave it, or NO_SLOT at the end. */
XF_INLINE uint32_t next_picture(xfi_walk *walk, xf_mat4 *world, xf_rect *window) {
    const xf_tree *tree = walk->tree;
    for (;;) {
        uint32_t slot = walk->item;
        if (!slot) { /* backwards, a layer comes after its descendants */
            if (!walk->depth) return NO_SLOT;
            slot = walk->parent;
            walk->parent = tree->at.parent[slot], walk->depth--, walk->frame = NULL;
            step_past(walk, slot);
            if (walk->heading == FORWARD || !is_wanted(walk, slot)) continue;
            const xfi_frame *parent = return_to(&walk->path, tree, walk->parent, walk->depth);
            world_below(world, tree, slot, parent);
            *window = parent->window;
            if (is_painted(tree, slot, world, parent)) return slot;
            continue;
        }

        if (!walk->frame) face_parent(walk);
        if (!might_matter(walk, slot) || (!(slot & GROUP) && tree->at.flags[slot] & XF_LAYER_HIDDEN)) {
            step_past(walk, slot);
        } else if (slot & GROUP) {
            walk->item = first_member(tree, slot, walk->heading);
        } else if (tree->at.links[slot].first_child) {
            const xfi_frame *frame = enter(walk, slot);
            if (walk->heading == BACKWARD || !is_wanted(walk, slot)) continue;
            *world = frame->world;
            *window = frame[-1].window;
            if (is_painted(tree, slot, world, frame - 1)) return slot;
        } else {
            step_past(walk, slot);
            if (!is_wanted(walk, slot)) continue;
            world_below(world, tree, slot, walk->frame);
            *window = walk->frame->window;
            if (is_painted(tree, slot, world, walk->frame)) return slot;
        }
    }
}

#endif
