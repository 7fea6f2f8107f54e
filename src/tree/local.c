/* The local matrix of one layer, and its world from its parent's. A plain layer gets the bits of the kernels. */
#include "math/axes.h"
#include "tree/tree.h"

#include "kernels/product.h"
#include "kernels/tree.h"

XF_INLINE void skewed_axes(quad axes[3], const xf_trs *trs, xfi_skew skew) {
    axes_of(axes, rotation_of(quad_of_quat(trs->rotation)));
    const quad x = xv_add(axes[0], xv_mul(axes[1], xv_set((float)xfi_slope(skew.y))));
    const quad y = xv_add(axes[1], xv_mul(axes[0], xv_set((float)xfi_slope(skew.x))));
    axes[0] = quad_xyz0(xv_mul(x, xv_set(trs->scale.x)));
    axes[1] = quad_xyz0(xv_mul(y, xv_set(trs->scale.y)));
    axes[2] = quad_xyz0(xv_mul(axes[2], xv_set(trs->scale.z)));
}

/* anchor * size. Adding 0 turns -0 into 0, so that nothing depends on whether some other layer has an anchor. */
XF_INLINE quad anchor_of(const xf_tree *tree, uint32_t slot) {
    if (!tree->anchored) return xv_set(0);
    const quad shape = quad_load((const float *)&tree->at.shape[slot]);
    return quad_low_halves(xv_add(xv_mul(shape, quad_zwxy(shape)), xv_set(0)), xv_set(0));
}

XF_INLINE quad shift_of(const quad columns[2], quad a) {
    return anchor_shift(columns[0], columns[1], unit_quad(0), unit_quad(1), XQ_SPLAT(a, 0), XQ_SPLAT(a, 1));
}

/* From the first three columns of own * B and T(position), to those of T(position) * T(a) * own * B * T(-a). */
XF_INLINE void place_own_matrix(quad columns[4], const xf_mat4 *own, quad a, bool is_projective) {
    const quad position = quad_xyz0(columns[3]);
    const quad origin = shifted(column_quad(own, 3), shift_of(columns, a)), w = XQ_SPLAT(origin, 3);
    columns[3] = xv_add(xv_mul(position, w), origin);
    if (!is_projective) {
        /* Said outright, because 0 times an overflow is not 0. */
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) columns[k] = quad_or(quad_xyz0(columns[k]), k == 3 ? unit_quad(3) : xv_set(0));
        return;
    }
    columns[3] = xv_add(columns[3], xv_mul(a, xv_sub(w, xv_set(1))));
    XF_UNROLL
    for (size_t k = 0; k < 3; k++)
        columns[k] = xv_add(columns[k], xv_mul(xv_add(position, a), XQ_SPLAT(columns[k], 3)));
}

/* Most layers that have a matrix leave the rest alone. */
XF_INLINE bool is_only_moved(const xf_trs *trs) {
    const float *fields = (const float *)trs;
    return quad_all(xm_and(xv_equal(quad_load(fields + 3), unit_quad(3)), xv_equal(quad_load(fields + 6), xv_set(1))));
}

XF_INLINE void local_columns(quad columns[4], const xf_tree *tree, uint32_t slot) {
    const xf_trs *trs = &tree->at.trs[slot];
    const bool is_custom = has_mark(&tree->at.marks, MARK_CUSTOM, slot);
    const bool has_matrix = is_custom && tree->at.flags[slot] & FLAG_MATRIX;
    const xf_mat4 *own = has_matrix ? matrix_of(tree, slot) : &mat4_identity;
    const bool skews = is_custom && is_skewed(skew_of(tree, slot));
    if (has_matrix && !skews && is_only_moved(trs)) {
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) columns[k] = column_quad(own, k);
    } else {
        if (XF_UNLIKELY(skews))
            skewed_axes(columns, trs, skew_of(tree, slot));
        else
            scaled_axes(columns, trs);
        if (has_matrix) {
            const xq_mat4 m = xq_load_mat4(own);
            XF_UNROLL
            for (size_t k = 0; k < 3; k++) columns[k] = xq_transform_with(&m, columns[k], xv_set(0));
        }
    }
    columns[3] = translation_column(trs);
    if (has_matrix)
        place_own_matrix(columns, own, anchor_of(tree, slot), has_mark(&tree->at.marks, MARK_PROJECTIVE, slot));
    else if (tree->anchored)
        columns[3] = shifted(columns[3], shift_of(columns, anchor_of(tree, slot)));
}

XF_INLINE void to_parent_columns(quad columns[4], const xf_tree *tree, uint32_t slot) {
    if (has_mark(&tree->at.marks, MARK_CACHED, slot)) {
        xfi_quad *const *parts = tree->at.local.part;
        const quad a = quad_load(parts[0][slot].lane), b = quad_load(parts[1][slot].lane),
                   c = quad_load(parts[2][slot].lane);
        const quad middle = XV_SHUFFLE(a, b, 3, 3, 0, 1);
        columns[0] = quad_xyz0(a);
        columns[1] = quad_xyz0(XV_SWIZZLE(middle, 0, 2, 3, 3));
        columns[2] = quad_xyz0(XV_SHUFFLE(b, c, 2, 3, 0, 0));
        columns[3] = quad_or(quad_xyz0(XV_SWIZZLE(c, 1, 2, 3, 3)), unit_quad(3));
        return;
    }
    local_columns(columns, tree, slot);
    if (!has_mark(&tree->at.marks, MARK_CUSTOM, slot) || !(tree->at.flags[slot] & FLAG_FLATTENED)) return;
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) columns[k] = quad_keep(columns[k], 1, 1, 0, 1);
}

void xfi_local(xf_mat4 *out, const xf_tree *tree, uint32_t slot) {
    quad c[4];
    local_columns(c, tree, slot);
    store_columns(out->m, c[0], c[1], c[2], c[3]);
}

void xfi_to_parent(xf_mat4 *out, const xf_tree *tree, uint32_t slot) {
    quad c[4];
    to_parent_columns(c, tree, slot);
    store_columns(out->m, c[0], c[1], c[2], c[3]);
}

void xfi_compose_one(const xfi_locals *out, size_t item, const xf_tree *tree, uint32_t slot) {
    quad c[4];
    to_parent_columns(c, tree, slot);
    const quad zx = XV_SHUFFLE(c[0], c[1], 2, 2, 0, 0), zt = XV_SHUFFLE(c[2], c[3], 2, 2, 0, 0);
    quad_store(out->part[0][item].lane, XV_SHUFFLE(c[0], zx, 0, 1, 0, 2));
    quad_store(out->part[1][item].lane, XV_SHUFFLE(c[1], c[2], 1, 2, 0, 1));
    quad_store(out->part[2][item].lane, XV_SHUFFLE(zt, c[3], 0, 2, 1, 2));
}

void xfi_child_world(xf_mat4 *out, const xf_tree *tree, uint32_t slot, const xf_mat4 *parent_world) {
    quad c[4], child[4], local[12];
    to_parent_columns(c, tree, slot);
    const xq_mat4 parent = xq_load_mat4(parent_world);
    if (has_mark(&tree->at.marks, MARK_PROJECTIVE, slot)) {
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) child[k] = xq_transform(&parent, c[k]);
    } else {
        XF_UNROLL
        for (size_t k = 0; k < 4; k++)
            local[3 * k] = XQ_SPLAT(c[k], 0), local[3 * k + 1] = XQ_SPLAT(c[k], 1),
                      local[3 * k + 2] = XQ_SPLAT(c[k], 2);
        child_columns(child, parent.column, local);
    }
    store_columns(out->m, child[0], child[1], child[2], child[3]);
}

xf_status xf_layer_local(const xf_tree *tree, xf_layer layer, xf_mat4 *out) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    xfi_local(out, tree, slot);
    return XF_OK;
}
