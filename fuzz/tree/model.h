/* What a tree should hold, kept in the plainest way: a node for each layer that there ever was. */
#ifndef XF_FUZZ_TREE_MODEL_H
#define XF_FUZZ_TREE_MODEL_H

#include <xform/xform.h>

static constexpr int NO_NODE = 0;
static constexpr int ROOT_NODE = 1;

/* The headers leave some outcomes open, such as whether a layer that is set and set back needs repainting. */
typedef enum verdict { NO, MAYBE, YES } verdict;

typedef struct properties {
    xf_trs trs;
    xf_angle skew[2];
    xf_mat4 matrix;
    xf_vec2 anchor, size;
    uint32_t flags;
} properties;

/* What is expected of a layer's reads. */
typedef struct view {
    xf_mat4 local, world;
    xf_rect bounds;
    bool is_hidden, has_area;
    verdict is_painted; /* hiding, area and facing together; clips aside */
} view;

typedef struct node {
    xf_layer handle, in_twin;
    bool is_alive, is_picture;
    uint32_t parent, first_child, last_child, next_sibling, previous_sibling;
    uint32_t among_living; /* its place in that list */
    uint32_t first, end;   /* its subtree's places in the paint order */
    properties set;
    uint64_t user;
    xf_angle angle; /* as last set, with the rotation that it made */
    xf_quat angle_rotation;

    bool is_judged; /* its view has been held against long double since it last changed */
    view now, at_update;
    verdict changed, repaints, repaints_below; /* since the last update */
    verdict reported;                          /* by the last update */
} node;

typedef struct model {
    node *nodes;
    uint32_t *living;   /* in no order */
    uint32_t *order;    /* of painting, as of the last call to order_nodes() */
    uint32_t *by_index; /* of a handle */
    uint32_t used, capacity, count;
} model;

/* These may move the nodes. The first node that is added is the root, and its parent is NO_NODE. */
uint32_t add_node(model *m, uint32_t parent, xf_layer handle);
void free_model(model *m);

void link_node(model *m, uint32_t id, uint32_t parent, uint32_t before);
void unlink_node(model *m, uint32_t id);
void remove_node(model *m, uint32_t id);
void order_nodes(model *m);

/* NO_NODE unless the handle is a living node's. */
uint32_t node_of(const model *m, xf_layer handle);

bool is_within(const model *m, uint32_t id, uint32_t top);

/* Whether a node from id up to top, which is left out, has the flag. */
bool path_has_flag(const model *m, uint32_t id, uint32_t top, uint32_t flag);

static inline bool same_layer(xf_layer a, xf_layer b) { return a.index == b.index && a.generation == b.generation; }

static inline void raise_to(verdict *v, verdict least) {
    if (*v < least) *v = least;
}

#endif
