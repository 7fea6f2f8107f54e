#include "tree/pointer_node.h"

#include <stdlib.h>
#include <string.h>

static void push(node_list *list, node *n) { list->items[list->count++].node = n; }

static void mark(pointer_tree *tree, node *n) {
    if (n->waiting) return;
    push(&tree->dirty, n);
    n->waiting = (uint32_t)tree->dirty.count;
}

static node *to_change(pointer_tree *tree, pointer_layer layer) {
    mark(tree, layer.node);
    layer.node->local_is_stale = true;
    return layer.node;
}

static void attach(node *n, node *parent, node *before) {
    n->parent = parent;
    n->next = before;
    n->previous = before ? before->previous : parent->last_child;
    *(n->previous ? &n->previous->next : &parent->first_child) = n;
    *(before ? &before->previous : &parent->last_child) = n;
}

static void detach(const node *n) {
    *(n->previous ? &n->previous->next : &n->parent->first_child) = n->next;
    *(n->next ? &n->next->previous : &n->parent->last_child) = n->previous;
}

xf_status pointer_tree_add_transform(pointer_tree *tree, pointer_layer parent, pointer_layer *out) {
    node *n = aligned_alloc(alignof(node), sizeof *n);
    if (!n) return XF_ERR_MEMORY;
    *n = (node){.rotation = GLM_QUAT_IDENTITY_INIT, .scale = GLM_VEC3_ONE_INIT};
    if (parent.node) attach(n, parent.node, nullptr);
    if (tree->made.count < tree->capacity) push(&tree->made, n);
    out->node = to_change(tree, (pointer_layer){n});
    return XF_OK;
}

xf_status pointer_tree_add_picture(pointer_tree *tree, pointer_layer parent, xf_vec2 size, pointer_layer *out) {
    if (pointer_tree_add_transform(tree, parent, out) != XF_OK) return XF_ERR_MEMORY;
    out->node->size = size;
    out->node->is_picture = true;
    return XF_OK;
}

static void free_node(pointer_tree *tree, node *n) {
    if (n->waiting) {
        node *last = tree->dirty.items[--tree->dirty.count].node;
        tree->dirty.items[n->waiting - 1].node = last;
        last->waiting = n->waiting;
    }
    if (n->parent) detach(n);
    free(n->matrix);
    free(n);
}

void pointer_layer_remove(pointer_tree *tree, pointer_layer layer) {
    const node *above = layer.node->parent;
    for (node *n = layer.node; n != above;) {
        while (n->first_child) n = n->first_child;
        node *parent = n->parent;
        free_node(tree, n);
        n = parent; /* NOLINT(clang-analyzer-unix.Malloc): detach() has unlinked the child that was freed */
    }
}

void pointer_layer_move(pointer_tree *tree, pointer_layer layer, pointer_layer parent, pointer_layer before,
                        [[maybe_unused]] xf_keep keep) {
    detach(layer.node);
    attach(layer.node, parent.node, before.node);
    mark(tree, layer.node);
}

xf_status pointer_tree_create(pointer_tree **out, const xf_tree_options *options) {
    const size_t capacity = options->capacity ? options->capacity : 1; /* the root needs a place */
    pointer_tree *tree = *out = malloc(sizeof *tree + 3 * capacity * sizeof(pointer_layer));
    if (!tree) return XF_ERR_MEMORY;
    pointer_layer *lists = (pointer_layer *)(tree + 1), root = {nullptr};
    *tree = (pointer_tree){.capacity = capacity,
                           .made = {lists, 0},
                           .dirty = {lists + capacity, 0},
                           .changed = {lists + 2 * capacity, 0},
                           .track_damage = options->track_damage};
    const xf_status status = pointer_tree_add_transform(tree, root, &root);
    tree->root = root.node;
    return status;
}

void pointer_tree_destroy(pointer_tree *tree) {
    pointer_layer_remove(tree, pointer_tree_root(tree));
    free(tree);
}

pointer_layer pointer_tree_root(const pointer_tree *tree) { return (pointer_layer){tree->root}; }

void pointer_layer_set_position(pointer_tree *tree, pointer_layer layer, xf_vec3 position) {
    memcpy(to_change(tree, layer)->position, &position, sizeof position);
}

void pointer_layer_set_rotation(pointer_tree *tree, pointer_layer layer, xf_quat rotation) {
    memcpy(to_change(tree, layer)->rotation, &rotation, sizeof rotation);
}

void pointer_layer_set_angle(pointer_tree *tree, pointer_layer layer, xf_angle angle) {
    glm_quat(to_change(tree, layer)->rotation, glm_rad(angle.degrees), 0, 0, 1);
}

void pointer_layer_set_scale(pointer_tree *tree, pointer_layer layer, xf_vec3 scale) {
    memcpy(to_change(tree, layer)->scale, &scale, sizeof scale);
}

void pointer_layer_set_matrix(pointer_tree *tree, pointer_layer layer, const xf_mat4 *matrix) {
    node *n = to_change(tree, layer);
    if (!n->matrix) n->matrix = aligned_alloc(sizeof(mat4), sizeof(mat4));
    if (n->matrix) memcpy(n->matrix, matrix, sizeof *matrix);
}

void pointer_layer_set_anchor(pointer_tree *tree, pointer_layer layer, xf_vec2 anchor) {
    to_change(tree, layer)->anchor = anchor;
}

void pointer_layer_set_size(pointer_tree *tree, pointer_layer layer, xf_vec2 size) {
    to_change(tree, layer)->size = size;
}

void pointer_layer_set_user([[maybe_unused]] pointer_tree *tree, pointer_layer layer, uint64_t user) {
    layer.node->user = user;
}

void pointer_layer_user([[maybe_unused]] const pointer_tree *tree, pointer_layer layer, uint64_t *out) {
    *out = layer.node->user;
}

static inline void compose(node *n) {
    glm_quat_mat4(n->rotation, n->local);
    glm_scale(n->local, n->scale);
    n->local_is_stale = false;
    if (!n->matrix && n->anchor.x == 0 && n->anchor.y == 0) {
        glm_vec3_copy(n->position, n->local[3]);
        return;
    }
    vec3 pivot = {n->anchor.x * n->size.x, n->anchor.y * n->size.y, 0}, shift;
    if (n->matrix) glm_mul(*n->matrix, n->local, n->local);
    glm_translate(n->local, (vec3){-pivot[0], -pivot[1], 0});
    glm_vec3_add(n->position, pivot, shift);
    for (int k = n->matrix ? 0 : 3; k < 4; k++) glm_vec3_muladds(shift, n->local[k][3], n->local[k]);
}

static inline void recompute(node *n) {
    if (n->local_is_stale) compose(n);
    n->waiting = 0;
    if (!n->parent)
        glm_mat4_copy(n->local, n->world);
    else if (n->matrix)
        glm_mat4_mul(n->parent->world, n->local, n->world);
    else
        glm_mul(n->parent->world, n->local, n->world);
}

void pointer_tree_update(pointer_tree *tree) {
    tree->changed.count = 0;
    tree->damage = NOWHERE;
    for (size_t i = 0; i < tree->dirty.count; i++) {
        node *top = tree->dirty.items[i].node;
        if (!top->waiting) continue;
        for (node *above = top->parent; above; above = above->parent)
            if (above->waiting) top = above;
        for (node *n = top; n; n = next_within(n, top)) {
            const bool damages = tree->track_damage && n->is_picture;
            if (damages) tree->damage = joined(tree->damage, bounds_of(n));
            recompute(n);
            if (damages) tree->damage = joined(tree->damage, bounds_of(n));
            push(&tree->changed, n);
        }
    }
    tree->dirty.count = 0;
}

size_t pointer_tree_changed(const pointer_tree *tree, pointer_layer *out, size_t capacity) {
    memcpy(out, tree->changed.items, (capacity < tree->changed.count ? capacity : tree->changed.count) * sizeof *out);
    return tree->changed.count;
}

void pointer_tree_damage(const pointer_tree *tree, xf_rect *out) { *out = tree->damage; }

xf_status pointer_tree_storage_order(pointer_tree *tree, const pointer_layer **layers, size_t *count) {
    *layers = tree->made.items;
    *count = tree->made.count;
    return XF_OK;
}

void pointer_tree_set_trs_batch(pointer_tree *tree, [[maybe_unused]] const bool *ok, const pointer_layer *layers,
                                const xf_trs *trs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        pointer_layer_set_position(tree, layers[i], trs[i].translation);
        pointer_layer_set_rotation(tree, layers[i], trs[i].rotation);
        pointer_layer_set_scale(tree, layers[i], trs[i].scale);
    }
}
