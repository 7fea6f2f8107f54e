/* The inside of a tree.
 *
 * Each layer has a slot in a structure of arrays. Flattening sorts the slots into level order, in which neighbours do
 * not depend on each other and the children of any run of slots are again a run. Edits leave the slots where they are:
 * a layer that is added or moved is loose, and is reached by its links, until loose layers have cost as much time as
 * flattening again would. Handles outlast all this, but a slot is good only until the next xfi_refresh(). */
#ifndef XF_TREE_TREE_H
#define XF_TREE_TREE_H

#include <float.h>
#include <xform/layer.h>

#include "base/compiler.h"
#include "base/mat4.h"
#include "base/trig.h"
#include "kernels/tree_types.h"
#include "tree/atlas_types.h"
#include "tree/marks.h"

/* Slot 0 holds no layer. Its world is the identity, and it is the root's parent. */
static constexpr int NO_SLOT = 0;
static constexpr int ROOT_SLOT = 1;

/* Beside the public flags. */
enum { PUBLIC_FLAGS = 31, FLAG_PICTURE = 32, FLAG_FLATTENED = 64 /* its parent flattens */, FLAG_MATRIX = 128 };

/* Siblings are in paint order. The first one's `previous` is the last, whose `next` is NO_SLOT. */
typedef struct xfi_links {
    uint32_t first_child, next, previous;
} xfi_links;

typedef struct xfi_skew {
    xf_angle x, y;
} xfi_skew;

/* What few calls read. It is kept by handle index, so flattening need not move it. */
typedef struct xfi_details {
    uint32_t user[2]; /* in halves, which need no padding */
    xf_angle angle;
    union {
        xfi_skew skew;
        uint32_t own; /* with FLAG_MATRIX, its place in the pool, which then holds the skew too */
    };
} xfi_details;

typedef union xfi_own_matrix {
    struct {
        xf_mat4 matrix;
        xfi_skew skew;
    };
    uint32_t next_free;
} xfi_own_matrix;

typedef struct xfi_block {
    unsigned char *start;
    size_t size;
} xfi_block;

typedef struct xfi_matrix_pool {
    xfi_block block;
    xfi_own_matrix *items;
    uint32_t capacity, used, free_count, first_free;
} xfi_matrix_pool;

/* All in one block. They are indexed by slot, unless they say otherwise. */
typedef struct xfi_arrays {
    xfi_block block;
    xfi_marks marks;
    xfi_worlds world; /* as of the last refresh */
    xfi_locals local; /* where MARK_CACHED is set */
    xf_trs *trs;
    xfi_shape *shape;
    uint32_t *parent;
    uint32_t *children; /* when last flattened, those of slots [a, b) were in [children[a], children[b]) */
    xfi_links *links;
    uint8_t *flags;
    xf_layer *handle;     /* the generation is odd while the slot holds a layer */
    uint32_t *slot;       /* by handle index */
    xfi_details *details; /* by handle index */
    xfi_entry *entries;   /* of the atlas, by handle index */
    xfi_group *groups;    /* of the atlas, by number */
} xfi_arrays;

struct xf_tree {
    xfi_arrays at;
    uint32_t capacity;   /* in slots, slot 0 included */
    uint32_t used;       /* slots that have a handle index, each a different one */
    uint32_t end;        /* slots from here on are spare, and taken in order */
    uint32_t count;      /* of layers */
    uint32_t first_free; /* free slots below end are chained by links.next */
    uint32_t flat_end;   /* one past the slots that were last flattened */

    bool flat;          /* no layer was added, removed or moved since then */
    bool stale;         /* some slot may have MARK_STALE */
    bool is_walked;     /* a query has called back, and no refresh may happen */
    bool anchored;      /* some layer has had an anchor, so composing must read the shapes */
    uint8_t flags_used; /* the public ones that some layer has had */
    size_t edits;       /* adds, removes and moves since the last refresh */
    size_t sets;        /* changes of transform since then */
    size_t waste;       /* steps since flattening that flattening again would have spared */
    size_t climbed;     /* steps that reads have taken since the last change */
    size_t credit;      /* steps that reads of deep layers have taken, less those that they have refreshed */

    bool track_damage;
    xf_rect damage, pending_damage;

    xfi_atlas atlas;
    xfi_matrix_pool matrices;
    xf_allocator allocator;
    xf_workers workers;
    xfi_block block; /* the one that holds this */
};

/* NO_SLOT for a handle that names no layer. */
XF_INLINE uint32_t slot_of(const xf_tree *tree, xf_layer layer) {
    if (XF_UNLIKELY(layer.index >= tree->used || !(layer.generation & 1))) return NO_SLOT;
    const uint32_t slot = tree->at.slot[layer.index];
    return XF_LIKELY(tree->at.handle[slot].generation == layer.generation) ? slot : NO_SLOT;
}

XF_INLINE uint32_t last_child(const xf_tree *tree, uint32_t slot) {
    return tree->at.links[tree->at.links[slot].first_child].previous;
}

XF_INLINE uint32_t previous_sibling(const xf_tree *tree, uint32_t slot) {
    const uint32_t previous = tree->at.links[slot].previous;
    return tree->at.links[previous].next == slot ? previous : NO_SLOT;
}

/* The next slot in paint order that is in top's subtree but not in slot's. */
XF_INLINE uint32_t next_past(const xf_tree *tree, uint32_t slot, uint32_t top) {
    for (; slot != top; slot = tree->at.parent[slot])
        if (tree->at.links[slot].next) return tree->at.links[slot].next;
    return NO_SLOT;
}

/* The next slot in paint order that is in top's subtree. */
XF_INLINE uint32_t next_within(const xf_tree *tree, uint32_t slot, uint32_t top) {
    const uint32_t child = tree->at.links[slot].first_child;
    return child ? child : next_past(tree, slot, top);
}

XF_INLINE xf_rect rect_of(const xf_tree *tree, uint32_t slot) { return (xf_rect){{0, 0}, tree->at.shape[slot].size}; }

/* The world matrix as of the last refresh: current unless the slot or an ancestor has MARK_STALE. */
XF_INLINE void stored_world(xf_mat4 *out, const xf_tree *tree, uint32_t slot) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) memcpy(out->m + 4 * k, &tree->at.world.column[k][slot], sizeof(xfi_quad));
}

XF_INLINE void store_world(xf_tree *tree, uint32_t slot, const xf_mat4 *world) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) memcpy(&tree->at.world.column[k][slot], world->m + 4 * k, sizeof(xfi_quad));
}

XF_INLINE const xfi_details *details_of(const xf_tree *tree, uint32_t slot) {
    return &tree->at.details[tree->at.handle[slot].index];
}

XF_INLINE const xf_mat4 *matrix_of(const xf_tree *tree, uint32_t slot) {
    return tree->at.flags[slot] & FLAG_MATRIX ? &tree->matrices.items[details_of(tree, slot)->own].matrix
                                              : &mat4_identity;
}

XF_INLINE xfi_skew skew_of(const xf_tree *tree, uint32_t slot) {
    const xfi_details *details = details_of(tree, slot);
    return tree->at.flags[slot] & FLAG_MATRIX ? tree->matrices.items[details->own].skew : details->skew;
}

XF_INLINE bool is_skewed(xfi_skew skew) { return skew.x.degrees != 0 || skew.y.degrees != 0; }

XF_INLINE bool is_size(xf_vec2 size) { return size.x >= 0 && size.x <= FLT_MAX && size.y >= 0 && size.y <= FLT_MAX; }

/* NaN for an angle that is not finite. */
XF_INLINE xf_quat turn_about_z(xf_angle angle) {
    double sine, cosine;
    xfi_sincos_degrees(0.5 * angle.degrees, &sine, &cosine);
    return (xf_quat){0, 0, (float)sine, (float)cosine};
}

/* local.c. The local matrix. */
void xfi_local(xf_mat4 *out, const xf_tree *tree, uint32_t slot);

/* local.c. From a slot's space to its parent's: the local matrix, flattened if the parent says so. */
void xfi_to_parent(xf_mat4 *out, const xf_tree *tree, uint32_t slot);

/* local.c. The same for a slot without MARK_PROJECTIVE, as one item of some locals. */
void xfi_compose_one(const xfi_locals *out, size_t item, const xf_tree *tree, uint32_t slot);

/* local.c. A slot's world from its parent's, with the bits that a refresh gives. out may be parent_world. */
void xfi_child_world(xf_mat4 *out, const xf_tree *tree, uint32_t slot, const xf_mat4 *parent_world);

/* world.c. The current world, in time proportional to the depth. It moves no slot, and writes nothing unless the tree
 * is stale. */
void xfi_world(xf_mat4 *out, xf_tree *tree, uint32_t slot);

/* flatten.c. Sorts the slots into level order, without allocating. */
void xfi_flatten(xf_tree *tree);

/* refresh.c. Makes every stored world current, and keeps what changed for the next update to report. */
void xfi_refresh(xf_tree *tree);

/* refresh.c. Refreshes a stale tree for as long as reads have paid for. */
void xfi_catch_up(xf_tree *tree);

/* slot_of() for a call that goes on to xfi_world(). It keeps many reads, or deep ones, from climbing the same way
 * again. */
XF_INLINE uint32_t slot_to_read(xf_tree *tree, xf_layer layer) {
    if (XF_UNLIKELY(tree->stale) && (tree->credit || tree->climbed > tree->end)) xfi_catch_up(tree);
    return slot_of(tree, layer);
}

#endif
