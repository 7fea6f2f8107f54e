/* The getters, and the ways from one layer to another. */
#include <xform/trs.h>

#include "base/trig.h"
#include "tree/tree.h"

xf_layer xf_tree_root(const xf_tree *tree) { return tree->at.handle[ROOT_SLOT]; }

size_t xf_tree_layer_count(const xf_tree *tree) { return tree->count; }

bool xf_layer_exists(const xf_tree *tree, xf_layer layer) { return slot_of(tree, layer) != NO_SLOT; }

/* Slot 0 can be read like any other, so a getter works its value out first and checks the handle here. */
XF_INLINE xf_status give(uint32_t slot, void *out, const void *value, size_t size) {
    if (!slot) return XF_ERR_HANDLE;
    memcpy(out, value, size);
    return XF_OK;
}

XF_INLINE xf_status give_layer(const xf_tree *tree, uint32_t slot, xf_layer *out, uint32_t relative) {
    return give(slot, out, &tree->at.handle[relative], sizeof *out);
}

xf_status xf_layer_parent(const xf_tree *tree, xf_layer layer, xf_layer *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give_layer(tree, slot, out, tree->at.parent[slot]);
}

xf_status xf_layer_first_child(const xf_tree *tree, xf_layer layer, xf_layer *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give_layer(tree, slot, out, tree->at.links[slot].first_child);
}

xf_status xf_layer_last_child(const xf_tree *tree, xf_layer layer, xf_layer *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give_layer(tree, slot, out, last_child(tree, slot));
}

xf_status xf_layer_next_sibling(const xf_tree *tree, xf_layer layer, xf_layer *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give_layer(tree, slot, out, tree->at.links[slot].next);
}

xf_status xf_layer_previous_sibling(const xf_tree *tree, xf_layer layer, xf_layer *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give_layer(tree, slot, out, previous_sibling(tree, slot));
}

xf_status xf_layer_next_in_paint_order(const xf_tree *tree, xf_layer layer, xf_layer *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give_layer(tree, slot, out, next_within(tree, slot, NO_SLOT));
}

xf_status xf_layer_position(const xf_tree *tree, xf_layer layer, xf_vec3 *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, &tree->at.trs[slot].translation, sizeof *out);
}

xf_status xf_layer_rotation(const xf_tree *tree, xf_layer layer, xf_quat *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, &tree->at.trs[slot].rotation, sizeof *out);
}

xf_status xf_layer_angle(const xf_tree *tree, xf_layer layer, xf_angle *out) {
    const uint32_t slot = slot_of(tree, layer);
    const xf_quat rotation = tree->at.trs[slot].rotation;
    xf_angle angle = details_of(tree, slot)->angle;
    /* Checking here spares the other setters of the rotation a write. */
    const xf_quat made = turn_about_z(angle);
    if (memcmp(&made, &rotation, sizeof made) != 0) {
        const xf_mat4 m = xf_mat4_rotation(rotation);
        angle.degrees = (float)xfi_atan2_degrees(m.m[1], m.m[0]);
    }
    return give(slot, out, &angle, sizeof *out);
}

xf_status xf_layer_skew(const xf_tree *tree, xf_layer layer, xf_angle *x, xf_angle *y) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    const xfi_skew skew = skew_of(tree, slot);
    *x = skew.x, *y = skew.y;
    return XF_OK;
}

xf_status xf_layer_scale(const xf_tree *tree, xf_layer layer, xf_vec3 *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, &tree->at.trs[slot].scale, sizeof *out);
}

xf_status xf_layer_matrix(const xf_tree *tree, xf_layer layer, xf_mat4 *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, matrix_of(tree, slot), sizeof *out);
}

xf_status xf_layer_anchor(const xf_tree *tree, xf_layer layer, xf_vec2 *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, &tree->at.shape[slot].anchor, sizeof *out);
}

xf_status xf_layer_size(const xf_tree *tree, xf_layer layer, xf_vec2 *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, &tree->at.shape[slot].size, sizeof *out);
}

xf_status xf_layer_flags(const xf_tree *tree, xf_layer layer, uint32_t *out) {
    const uint32_t slot = slot_of(tree, layer), flags = tree->at.flags[slot] & PUBLIC_FLAGS;
    return give(slot, out, &flags, sizeof *out);
}

xf_status xf_layer_user(const xf_tree *tree, xf_layer layer, uint64_t *out) {
    const uint32_t slot = slot_of(tree, layer);
    return give(slot, out, details_of(tree, slot)->user, sizeof *out);
}

xf_status xf_layer_is_picture(const xf_tree *tree, xf_layer layer, bool *out) {
    const uint32_t slot = slot_of(tree, layer);
    const bool picture = tree->at.flags[slot] & FLAG_PICTURE;
    return give(slot, out, &picture, sizeof *out);
}
