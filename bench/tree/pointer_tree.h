/* The usual scene graph, over cglm: a node on the heap for each layer, with cached matrices and a dirty flag. Dirty
 * nodes wait in a list, so an update visits only their subtrees. Its calls mirror xform's, and check nothing. */
#ifndef BENCH_TREE_POINTER_TREE_H
#define BENCH_TREE_POINTER_TREE_H

#include <xform/xform.h>

typedef struct pointer_tree pointer_tree;

typedef struct pointer_layer {
    struct node *node;
} pointer_layer;

typedef struct pointer_hit {
    pointer_layer layer;
    xf_vec2 local;
} pointer_hit;

/* options->capacity is a hard limit. */
xf_status pointer_tree_create(pointer_tree **out, const xf_tree_options *options);
void pointer_tree_destroy(pointer_tree *tree);
pointer_layer pointer_tree_root(const pointer_tree *tree);
xf_status pointer_tree_add_transform(pointer_tree *tree, pointer_layer parent, pointer_layer *out);
xf_status pointer_tree_add_picture(pointer_tree *tree, pointer_layer parent, xf_vec2 size, pointer_layer *out);
void pointer_layer_remove(pointer_tree *tree, pointer_layer layer);
void pointer_layer_move(pointer_tree *tree, pointer_layer layer, pointer_layer parent, pointer_layer before,
                        xf_keep keep);

void pointer_layer_set_position(pointer_tree *tree, pointer_layer layer, xf_vec3 position);
void pointer_layer_set_rotation(pointer_tree *tree, pointer_layer layer, xf_quat rotation);
void pointer_layer_set_angle(pointer_tree *tree, pointer_layer layer, xf_angle angle);
void pointer_layer_set_scale(pointer_tree *tree, pointer_layer layer, xf_vec3 scale);
void pointer_layer_set_matrix(pointer_tree *tree, pointer_layer layer, const xf_mat4 *matrix);
void pointer_layer_set_anchor(pointer_tree *tree, pointer_layer layer, xf_vec2 anchor);
void pointer_layer_set_size(pointer_tree *tree, pointer_layer layer, xf_vec2 size);
void pointer_layer_set_user(pointer_tree *tree, pointer_layer layer, uint64_t user);
void pointer_layer_user(const pointer_tree *tree, pointer_layer layer, uint64_t *out);

void pointer_tree_update(pointer_tree *tree);
size_t pointer_tree_changed(const pointer_tree *tree, pointer_layer *out, size_t capacity);
void pointer_tree_damage(const pointer_tree *tree, xf_rect *out);
void pointer_layer_world(pointer_tree *tree, pointer_layer layer, xf_mat4 *out);
void pointer_layer_to_layer(pointer_tree *tree, pointer_layer from, pointer_layer to, xf_mat4 *out);

/* The order in which the layers were made, while none has been removed. */
xf_status pointer_tree_storage_order(pointer_tree *tree, const pointer_layer **layers, size_t *count);
void pointer_tree_set_trs_batch(pointer_tree *tree, const bool *ok, const pointer_layer *layers, const xf_trs *trs,
                                size_t count);
void pointer_tree_world_batch(pointer_tree *tree, xf_mat4 *out, const bool *ok, const pointer_layer *layers,
                              size_t count);
void pointer_tree_export(pointer_tree *tree, const xf_export *to, const bool *ok, const pointer_layer *layers,
                         size_t count);

void pointer_layer_point_to_world(pointer_tree *tree, pointer_layer layer, xf_vec2 point, xf_vec2 *out);
void pointer_layer_point_from_world(pointer_tree *tree, pointer_layer layer, xf_vec2 point, xf_vec2 *out);
void pointer_layer_point_to_layer(pointer_tree *tree, pointer_layer from, pointer_layer to, xf_vec2 point,
                                  xf_vec2 *out);
void pointer_layer_rect_to_world(pointer_tree *tree, pointer_layer layer, xf_rect rect, xf_rect *out);
void pointer_layer_rect_from_world(pointer_tree *tree, pointer_layer layer, xf_rect rect, xf_rect *out);
void pointer_layer_rect_to_layer(pointer_tree *tree, pointer_layer from, pointer_layer to, xf_rect rect, xf_rect *out);
void pointer_layer_bounds(pointer_tree *tree, pointer_layer layer, xf_rect *out);
void pointer_layer_subtree_bounds(pointer_tree *tree, pointer_layer layer, xf_rect *out);
void pointer_tree_visible(pointer_tree *tree, xf_rect viewport, pointer_layer *layers, xf_mat4 *worlds, size_t capacity,
                          size_t *count);

/* These invert each picture's matrix, from front to back. */
void pointer_tree_hit_test(pointer_tree *tree, xf_vec2 point, pointer_hit *out);
void pointer_tree_hit_test_all(pointer_tree *tree, xf_vec2 point, const xf_hit_filter *filter, pointer_hit *hits,
                               size_t capacity, size_t *count);

#endif
