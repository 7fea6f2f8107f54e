/* The inside of the pointer tree. */
#ifndef BENCH_TREE_POINTER_NODE_H
#define BENCH_TREE_POINTER_NODE_H

#include "harness/extensions.h"
#include "tree/pointer_tree.h"

#include <cglm/cglm.h>

typedef struct node {
    mat4 world, local;
    struct node *parent, *first_child, *last_child, *next, *previous;
    uint32_t waiting; /* one more than its place in the dirty list, or 0 */
    bool local_is_stale, is_picture;
    versor rotation;
    vec3 position, scale;
    xf_vec2 anchor, size;
    mat4 *matrix; /* null for the identity */
    uint64_t user;
} node;

typedef struct node_list {
    pointer_layer *items;
    size_t count;
} node_list;

struct pointer_tree {
    node *root;
    size_t capacity;
    node_list made, dirty, changed;
    bool track_damage;
    xf_rect damage;
};

static const xf_rect NOWHERE = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static inline node *current(pointer_tree *tree, pointer_layer layer) {
    if (tree->dirty.count) pointer_tree_update(tree);
    return layer.node;
}

/* The next node in paint order within top's subtree. */
static inline node *next_within(const node *n, const node *top) {
    if (n->first_child) return n->first_child;
    while (n != top && !n->next) n = n->parent;
    return n == top ? nullptr : n->next;
}

static inline xf_rect joined(xf_rect a, xf_rect b) {
    return (xf_rect){{glm_min(a.min.x, b.min.x), glm_min(a.min.y, b.min.y)},
                     {glm_max(a.max.x, b.max.x), glm_max(a.max.y, b.max.y)}};
}

/* From a node's plane to the screen. */
static inline void homography(const node *n, mat3 out) {
    for (int k = 0; k < 3; k++) {
        const float *column = n->world[k < 2 ? k : 3];
        glm_vec3_copy((vec3){column[0], column[1], column[3]}, out[k]);
    }
}

static inline xf_vec2 map_point(mat3 m, xf_vec2 point) {
    vec3 p;
    glm_mat3_mulv(m, (vec3){point.x, point.y, 1}, p);
    return (xf_vec2){p[0] / p[2], p[1] / p[2]};
}

static inline xf_rect map_rect(mat3 m, xf_rect rect) {
    xf_rect out = NOWHERE;
    for (int k = 0; k < 4; k++) {
        const xf_vec2 p = map_point(m, (xf_vec2){k & 1 ? rect.max.x : rect.min.x, k & 2 ? rect.max.y : rect.min.y});
        out = joined(out, (xf_rect){p, p});
    }
    return out;
}

static inline xf_rect bounds_of(const node *n) {
    mat3 m;
    homography(n, m);
    return map_rect(m, (xf_rect){{0, 0}, n->size});
}

#endif
