/* Many world matrices into the caller's memory. */
#include <xform/tree_batch.h>

#include "dispatch/baseline.h"
#include "tree/batch.h"

#include "kernels/product.h"

static const size_t item_sizes[] = {[XF_EXPORT_MAT4] = sizeof(xf_mat4),
                                    [XF_EXPORT_AFFINE3] = sizeof(xf_affine3),
                                    [XF_EXPORT_AFFINE2] = sizeof(xf_affine2)};

typedef struct exporter {
    unsigned char *item;
    size_t stride;
    const xf_mat4 *view_projection;
    bool *ok;
    size_t failures;
} exporter;

XF_INLINE bool write_item(unsigned char *item, xf_export_format format, xq columns[4]) {
    if (format == XF_EXPORT_MAT4) {
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) memcpy(item + k * sizeof(xq), &columns[k], sizeof(xq));
        return true;
    }
    xq rows[4] = {columns[0], columns[1], columns[2], columns[3]};
    xv_transpose(rows);
    const uint32_t as_affine = xm_bits(xv_equal(rows[3], xq_load(mat4_identity.m + 12)));
    if (format == XF_EXPORT_AFFINE3) {
        if (as_affine != 15) return false;
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) memcpy(item + k * sizeof(xq), &rows[k], sizeof(xq));
    } else {
        if ((as_affine | 4) != 15) return false;
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) quad_store2(item + k * sizeof(xf_vec2), columns[k < 2 ? k : 3]);
    }
    return true;
}

XF_INLINE void finish_item(exporter *e, xf_export_format format, bool written) {
    if (XF_UNLIKELY(!written)) memset(e->item, 0, item_sizes[format]), e->failures++;
    if (e->ok) *e->ok++ = written;
    e->item += e->stride;
}

XF_INLINE void export_slot(exporter *e, xf_export_format format, const xfi_worlds *worlds, uint32_t slot) {
    xq columns[4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) columns[k] = xq_load(worlds->column[k][slot].lane);
    if (e->view_projection) {
        const xq_mat4 left = xq_load_mat4(e->view_projection);
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) columns[k] = xq_transform(&left, columns[k]);
    }
    finish_item(e, format, write_item(e->item, format, columns));
}

/* Returns how many of the handles it took. */
XF_INLINE size_t export_stretch(exporter *e, xf_export_format format, const xf_tree *tree, const xf_layer *layers,
                                size_t count) {
    const xfi_worlds worlds = tree->at.world;
    const stretch run = next_stretch(tree, layers, count);
    if (run.first) {
        for (uint32_t slot = run.first; slot < run.first + run.count; slot++) export_slot(e, format, &worlds, slot);
        return run.count;
    }
    for (size_t i = 0; i < run.count; i++) {
        const uint32_t slot = slot_of(tree, layers[i]);
        if (slot)
            export_slot(e, format, &worlds, slot);
        else
            finish_item(e, format, false);
    }
    return run.count;
}

/* For a few layers of a large tree that is out of date. */
static XF_NOINLINE size_t export_while_stale(exporter *e, xf_export_format format, xf_tree *tree,
                                             const xf_layer *layers, size_t count) {
    size_t i = 0;
    for (; i < count && tree->stale; i++) {
        xf_mat4 world;
        xfi_quad *columns = (xfi_quad *)world.m;
        if (xf_layer_world(tree, layers[i], &world) == XF_OK)
            export_slot(e, format, &(xfi_worlds){{columns, columns + 1, columns + 2, columns + 3}}, 0);
        else
            finish_item(e, format, false);
    }
    return i;
}

XF_INLINE size_t export_all(exporter e, xf_export_format format, xf_tree *tree, const xf_layer *layers, size_t count) {
    size_t i = 0;
    if (tree->stale && count > tree->count / 32) xfi_refresh(tree);
    if (tree->stale) {
        exporter copy = e; /* so that e can stay in registers */
        i = export_while_stale(&copy, format, tree, layers, count);
        e = copy;
    }
    while (i < count) i += export_stretch(&e, format, tree, layers + i, count - i);
    return e.failures;
}

size_t xf_tree_world_batch(xf_tree *tree, xf_mat4 *out, bool *ok, const xf_layer *layers, size_t count) {
    return export_all((exporter){.item = (unsigned char *)out, .stride = sizeof *out, .ok = ok}, XF_EXPORT_MAT4, tree,
                      layers, count);
}

size_t xf_tree_export(xf_tree *tree, const xf_export *to, bool *ok, const xf_layer *layers, size_t count) {
    if (!count) return 0;
    if ((uint32_t)to->format > XF_EXPORT_AFFINE2 || (to->stride && to->stride < item_sizes[to->format])) {
        if (ok) memset(ok, false, count);
        return count;
    }
    const xf_mat4 left = to->view_projection ? *to->view_projection : mat4_identity; /* it may lie in the buffer */
    const exporter e = {.item = to->buffer,
                        .stride = to->stride ? to->stride : item_sizes[to->format],
                        .view_projection = to->view_projection ? &left : NULL,
                        .ok = ok};
    switch (to->format) {
    case XF_EXPORT_MAT4: return export_all(e, XF_EXPORT_MAT4, tree, layers, count);
    case XF_EXPORT_AFFINE3: return export_all(e, XF_EXPORT_AFFINE3, tree, layers, count);
    default: return export_all(e, XF_EXPORT_AFFINE2, tree, layers, count);
    }
}
