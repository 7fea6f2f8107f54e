/* The setters. */
#include "base/finite.h"
#include "base/trig.h"
#include "tree/change.h"
#include "tree/damage.h"
#include "tree/storage.h"

void xfi_reset_slot(xf_tree *tree, uint32_t slot, uint32_t parent) {
    const xfi_arrays *at = &tree->at;
    at->trs[slot] = (xf_trs){.rotation.w = 1, .scale = {1, 1, 1}};
    at->shape[slot] = (xfi_shape){0};
    at->parent[slot] = parent;
    at->links[slot] = (xfi_links){0};
    at->flags[slot] = 0;
    at->details[at->handle[slot].index] = (xfi_details){.skew = {{0}, {0}}};
}

void xfi_reclassify(xf_tree *tree, uint32_t slot) {
    uint8_t *flags = &tree->at.flags[slot];
    const bool flattened = tree->at.flags[tree->at.parent[slot]] & XF_LAYER_FLATTEN;
    *flags = (uint8_t)(flattened ? *flags | FLAG_FLATTENED : *flags & ~FLAG_FLATTENED);
    put_mark(&tree->at.marks, MARK_CUSTOM, slot,
             *flags & (FLAG_FLATTENED | FLAG_MATRIX) || is_skewed(skew_of(tree, slot)));
    put_mark(&tree->at.marks, MARK_PROJECTIVE, slot, !mat4_is_affine(matrix_of(tree, slot)));
    mark_transform_set(tree, slot, true);
}

static xfi_details *details_to_set(xf_tree *tree, xf_layer layer) { return &tree->at.details[layer.index]; }

XF_INLINE xf_status set_trs_part(xf_tree *tree, uint32_t slot, float *part, const float *values, size_t count,
                                 bool turned) {
    if (!xfi_all_finite(values, count)) return XF_ERR_ARGUMENT;
    if (xfi_same_bits(part, values, count)) return XF_OK;
    XF_UNROLL
    for (size_t k = 0; k < count; k++) part[k] = values[k];
    mark_transform_set(tree, slot, turned);
    return XF_OK;
}

xf_status xf_layer_set_position(xf_tree *tree, xf_layer layer, xf_vec3 position) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    return set_trs_part(tree, slot, (float *)&tree->at.trs[slot].translation, (const float *)&position, 3, false);
}

xf_status xf_layer_set_scale(xf_tree *tree, xf_layer layer, xf_vec3 scale) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    return set_trs_part(tree, slot, (float *)&tree->at.trs[slot].scale, (const float *)&scale, 3, true);
}

xf_status xf_layer_set_rotation(xf_tree *tree, xf_layer layer, xf_quat rotation) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    return set_trs_part(tree, slot, (float *)&tree->at.trs[slot].rotation, (const float *)&rotation, 4, true);
}

xf_status xf_layer_set_angle(xf_tree *tree, xf_layer layer, xf_angle angle) {
    const xf_status status = xf_layer_set_rotation(tree, layer, turn_about_z(angle));
    if (status == XF_OK) details_to_set(tree, layer)->angle = angle;
    return status;
}

xf_status xf_layer_set_skew(xf_tree *tree, xf_layer layer, xf_angle x, xf_angle y) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (!isfinite(xfi_tan(x) + xfi_tan(y))) return XF_ERR_ARGUMENT;

    xfi_details *details = details_to_set(tree, layer);
    xfi_skew *stored = tree->at.flags[slot] & FLAG_MATRIX ? &tree->matrices.items[details->own].skew : &details->skew;
    const xfi_skew skew = {x, y};
    if (memcmp(stored, &skew, sizeof skew) == 0) return XF_OK;
    *stored = skew;
    xfi_reclassify(tree, slot);
    return XF_OK;
}

xf_status xf_layer_set_matrix(xf_tree *tree, xf_layer layer, const xf_mat4 *matrix) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (!matrix || !mat4_is_finite(matrix)) return XF_ERR_ARGUMENT;
    if (same_matrix_bits(matrix_of(tree, slot), matrix)) return XF_OK;

    const uint8_t flags = tree->at.flags[slot];
    const xf_status status = store_matrix(tree, slot, matrix);
    if (status != XF_OK) return status;
    if (flags == tree->at.flags[slot] && mat4_is_affine(matrix) != has_mark(&tree->at.marks, MARK_PROJECTIVE, slot))
        mark_transform_set(tree, slot, true);
    else
        xfi_reclassify(tree, slot);
    return XF_OK;
}

/* Layout resizes layers all the time, and few of them are moved by it. The shape comes in two parts because gcc
 * would join a whole one on the stack, and stall. */
static void set_shape(xf_tree *tree, uint32_t slot, xf_vec2 anchor, xf_vec2 size) {
    xfi_shape *stored = &tree->at.shape[slot];
    if (!tree->anchored) {
        stored->anchor = anchor, stored->size = size;
        return;
    }
    xf_mat4 before, after;
    xfi_local(&before, tree, slot);
    stored->anchor = anchor, stored->size = size;
    xfi_local(&after, tree, slot);
    if (memcmp(&before, &after, sizeof after) != 0) mark_transform_set(tree, slot, false);
}

xf_status xf_layer_set_anchor(xf_tree *tree, xf_layer layer, xf_vec2 anchor) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (!xfi_all_finite((const float *)&anchor, 2)) return XF_ERR_ARGUMENT;
    tree->anchored |= anchor.x != 0 || anchor.y != 0;
    set_shape(tree, slot, anchor, tree->at.shape[slot].size);
    return XF_OK;
}

xf_status xf_layer_set_size(xf_tree *tree, xf_layer layer, xf_vec2 size) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (!is_size(size)) return XF_ERR_ARGUMENT;
    const xfi_shape shape = tree->at.shape[slot];
    if (memcmp(&shape.size, &size, sizeof size) == 0) return XF_OK;

    if (tree->at.flags[slot] & XF_LAYER_CLIP)
        xfi_repaint_subtree(tree, slot);
    else
        xfi_repaint(tree, slot);
    set_shape(tree, slot, shape.anchor, size);
    if (has_atlas(tree)) xfi_atlas_touch(tree, slot);
    return XF_OK;
}

xf_status xf_layer_set_flags(xf_tree *tree, xf_layer layer, uint32_t flags) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    if (flags & ~(uint32_t)PUBLIC_FLAGS) return XF_ERR_ARGUMENT;

    const uint8_t toggled = (tree->at.flags[slot] ^ flags) & PUBLIC_FLAGS;
    tree->at.flags[slot] ^= toggled;
    tree->flags_used |= toggled;
    if (toggled & (XF_LAYER_HIDDEN | XF_LAYER_CLIP))
        xfi_repaint_subtree(tree, slot);
    else if (toggled & XF_LAYER_HIDE_BACK)
        xfi_repaint(tree, slot);
    if (toggled && has_atlas(tree)) xfi_atlas_touch(tree, slot);
    if (toggled & XF_LAYER_FLATTEN)
        for (uint32_t child = tree->at.links[slot].first_child; child; child = tree->at.links[child].next)
            xfi_reclassify(tree, child);
    return XF_OK;
}

xf_status xf_layer_set_user(xf_tree *tree, xf_layer layer, uint64_t user) {
    if (!slot_of(tree, layer)) return XF_ERR_HANDLE;
    memcpy(details_to_set(tree, layer)->user, &user, sizeof user);
    return XF_OK;
}
