#include "tree/pointer_node.h"

#include <string.h>

void pointer_layer_world(pointer_tree *tree, pointer_layer layer, xf_mat4 *out) {
    memcpy(out, current(tree, layer)->world, sizeof *out);
}

void pointer_layer_to_layer(pointer_tree *tree, pointer_layer from, pointer_layer to, xf_mat4 *out) {
    mat4 m;
    glm_mat4_inv(current(tree, to)->world, m);
    glm_mat4_mul(m, from.node->world, m);
    memcpy(out, m, sizeof *out);
}

void pointer_tree_world_batch(pointer_tree *tree, xf_mat4 *out, [[maybe_unused]] const bool *ok,
                              const pointer_layer *layers, size_t count) {
    for (size_t i = 0; i < count; i++) pointer_layer_world(tree, layers[i], &out[i]);
}

void pointer_tree_export(pointer_tree *tree, const xf_export *to, [[maybe_unused]] const bool *ok,
                         const pointer_layer *layers, size_t count) {
    const xf_export target = *to;
    mat4 camera = GLM_MAT4_IDENTITY_INIT;
    if (target.view_projection) memcpy(camera, target.view_projection, sizeof camera);
    for (size_t i = 0; i < count; i++) {
        char *item = (char *)target.buffer + i * target.stride;
        mat4 m;
        glm_mat4_copy(current(tree, layers[i])->world, m);
        if (target.view_projection) glm_mat4_mul(camera, m, m);
        if (target.format == XF_EXPORT_MAT4) {
            memcpy(item, m, sizeof(xf_mat4));
        } else if (target.format == XF_EXPORT_AFFINE3) {
            glm_mat4_transpose(m);
            memcpy(item, m, sizeof(xf_affine3));
        } else {
            memcpy(item, &(xf_affine2){m[0][0], m[0][1], m[1][0], m[1][1], m[3][0], m[3][1]}, sizeof(xf_affine2));
        }
    }
}

static inline void inverse_homography(const node *n, mat3 out) {
    mat3 m;
    homography(n, m);
    glm_mat3_inv(m, out);
}

static inline void between(const node *from, const node *to, mat3 out) {
    mat3 up, down;
    homography(from, up);
    inverse_homography(to, down);
    glm_mat3_mul(down, up, out);
}

void pointer_layer_point_to_world(pointer_tree *tree, pointer_layer layer, xf_vec2 point, xf_vec2 *out) {
    mat3 m;
    homography(current(tree, layer), m);
    *out = map_point(m, point);
}

void pointer_layer_point_from_world(pointer_tree *tree, pointer_layer layer, xf_vec2 point, xf_vec2 *out) {
    mat3 m;
    inverse_homography(current(tree, layer), m);
    *out = map_point(m, point);
}

void pointer_layer_point_to_layer(pointer_tree *tree, pointer_layer from, pointer_layer to, xf_vec2 point,
                                  xf_vec2 *out) {
    mat3 m;
    between(current(tree, from), to.node, m);
    *out = map_point(m, point);
}

void pointer_layer_rect_to_world(pointer_tree *tree, pointer_layer layer, xf_rect rect, xf_rect *out) {
    mat3 m;
    homography(current(tree, layer), m);
    *out = map_rect(m, rect);
}

void pointer_layer_rect_from_world(pointer_tree *tree, pointer_layer layer, xf_rect rect, xf_rect *out) {
    mat3 m;
    inverse_homography(current(tree, layer), m);
    *out = map_rect(m, rect);
}

void pointer_layer_rect_to_layer(pointer_tree *tree, pointer_layer from, pointer_layer to, xf_rect rect, xf_rect *out) {
    mat3 m;
    between(current(tree, from), to.node, m);
    *out = map_rect(m, rect);
}

void pointer_layer_bounds(pointer_tree *tree, pointer_layer layer, xf_rect *out) {
    *out = bounds_of(current(tree, layer));
}

void pointer_layer_subtree_bounds(pointer_tree *tree, pointer_layer layer, xf_rect *out) {
    xf_rect all = NOWHERE;
    for (const node *n = current(tree, layer); n; n = next_within(n, layer.node))
        if (n->is_picture) all = joined(all, bounds_of(n));
    *out = all;
}

void pointer_tree_visible(pointer_tree *tree, xf_rect viewport, pointer_layer *layers, xf_mat4 *worlds, size_t capacity,
                          size_t *count) {
    size_t found = 0;
    for (node *n = current(tree, pointer_tree_root(tree)); n && found < capacity; n = next_within(n, tree->root)) {
        if (!n->is_picture) continue;
        const xf_rect r = bounds_of(n);
        if (r.min.y >= viewport.max.y || r.max.y <= viewport.min.y || r.min.x >= viewport.max.x ||
            r.max.x <= viewport.min.x)
            continue;
        layers[found].node = n;
        memcpy(&worlds[found++], n->world, sizeof *worlds);
    }
    *count = found;
}

static inline node *last_within(node *n) {
    while (n->last_child) n = n->last_child;
    return n;
}

void pointer_tree_hit_test_all(pointer_tree *tree, xf_vec2 point, [[maybe_unused]] const xf_hit_filter *filter,
                               pointer_hit *hits, size_t capacity, size_t *count) {
    size_t found = 0;
    node *n = last_within(current(tree, pointer_tree_root(tree)));
    for (; n && found < capacity; n = n->previous ? last_within(n->previous) : n->parent) {
        if (!n->is_picture) continue;
        mat3 m;
        inverse_homography(n, m);
        const xf_vec2 p = map_point(m, point);
        if (p.y >= 0 && p.y < n->size.y && p.x >= 0 && p.x < n->size.x) hits[found++] = (pointer_hit){{n}, p};
    }
    *count = found;
}

void pointer_tree_hit_test(pointer_tree *tree, xf_vec2 point, pointer_hit *out) {
    size_t count;
    *out = (pointer_hit){{nullptr}, {0, 0}};
    pointer_tree_hit_test_all(tree, point, nullptr, out, 1, &count);
}
