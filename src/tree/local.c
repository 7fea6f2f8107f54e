/* The local matrix of one layer. */
#include <xform/product.h>

#include "base/trig.h"
#include "scalar/vec.h"
#include "tree/tree.h"

#include "kernels/tree.h"

static void skew_columns(float m[16], xfi_skew skew) {
    const float along_x = (float)xfi_tan(skew.x), along_y = (float)xfi_tan(skew.y);
    for (size_t r = 0; r < 3; r++) {
        const float x = m[r], y = m[4 + r];
        m[r] = x + y * along_y;
        m[4 + r] = y + x * along_x;
    }
}

/* Turns m into T(position) * T(a) * m * T(-a). In double the anchor cancels exactly wherever m does not move it. */
static void place(xf_mat4 *m, xf_vec3 position, xf_vec2 a) {
    const double p[3] = {position.x, position.y, position.z}, anchor[3] = {a.x, a.y, 0};
    float *e = m->m;
    const bool affine = mat4_is_affine(m);
    const double w = e[15] - (e[3] * anchor[0] + e[7] * anchor[1]);
    XF_UNROLL
    for (size_t r = 0; r < 3; r++) {
        const double shift = anchor[r] * w - (e[r] * anchor[0] + e[4 + r] * anchor[1]);
        e[12 + r] = (float)(p[r] * w + (e[12 + r] + shift));
        if (affine) continue;
        for (size_t k = 0; k < 12; k += 4) e[k + r] = (float)(e[k + r] + (p[r] + anchor[r]) * e[k + 3]);
    }
    e[15] = (float)w;
}

static XF_NOINLINE void custom_local(xf_mat4 *out, const xf_tree *tree, uint32_t slot, xf_vec2 a) {
    const xf_trs *trs = &tree->at.trs[slot];
    const float scale[3] = {trs->scale.x, trs->scale.y, trs->scale.z};
    const xfi_skew skew = skew_of(tree, slot);
    *out = mat4_identity;
    rotation_entries(out->m, (const float[]){trs->rotation.x, trs->rotation.y, trs->rotation.z, trs->rotation.w});
    if (is_skewed(skew)) skew_columns(out->m, skew);
    XF_UNROLL
    for (size_t k = 0; k < 9; k++) out->m[local_entry(k)] *= scale[k / 3];
    if (tree->at.flags[slot] & FLAG_MATRIX) xf_mat4_mul(out, matrix_of(tree, slot), out);
    place(out, trs->translation, a);
}

void xfi_local(xf_mat4 *out, const xf_tree *tree, uint32_t slot) {
    const xfi_shape shape = tree->anchored ? tree->at.shape[slot] : (xfi_shape){0};
    /* Adding 0 turns -0 into 0, so that the result does not depend on whether any other layer has an anchor. */
    const xf_vec2 a = {shape.anchor.x * shape.size.x + 0.0F, shape.anchor.y * shape.size.y + 0.0F};
    if (has_mark(&tree->at.marks, MARK_CUSTOM, slot) &&
        (tree->at.flags[slot] & FLAG_MATRIX || is_skewed(skew_of(tree, slot)))) {
        custom_local(out, tree, slot, a);
        return;
    }
    float fields[TRS_FLOATS], m[16];
    memcpy(fields, &tree->at.trs[slot], sizeof fields);
    trs_entries(m, fields);
    if (a.x != 0 || a.y != 0) turn_about_anchor(m, a.x, a.y);
    xv_store_records(out->m, m, 16, 1);
}

void xfi_to_parent(xf_mat4 *out, const xf_tree *tree, uint32_t slot) {
    if (has_mark(&tree->at.marks, MARK_CACHED, slot)) {
        XF_UNROLL
        for (size_t k = 0; k < 12; k++) out->m[local_entry(k)] = tree->at.local.part[k / 4][slot].lane[k % 4];
        out->m[3] = out->m[7] = out->m[11] = 0, out->m[15] = 1;
        return;
    }
    xfi_local(out, tree, slot);
    if (tree->at.flags[slot] & FLAG_FLATTENED) out->m[2] = out->m[6] = out->m[10] = out->m[14] = 0;
}

void xfi_compose_one(const xfi_locals *out, size_t item, const xf_tree *tree, uint32_t slot) {
    xf_mat4 local;
    xfi_to_parent(&local, tree, slot);
    XF_UNROLL
    for (size_t k = 0; k < 12; k++) out->part[k / 4][item].lane[k % 4] = local.m[local_entry(k)];
}

xf_status xf_layer_local(const xf_tree *tree, xf_layer layer, xf_mat4 *out) {
    const uint32_t slot = slot_of(tree, layer);
    if (!slot) return XF_ERR_HANDLE;
    xfi_local(out, tree, slot);
    return XF_OK;
}
