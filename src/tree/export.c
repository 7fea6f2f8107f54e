/* Many world matrices into the caller's memory. */
#include <xform/tree_batch.h>

#include "dispatch/dispatch.h"
#include "tree/batch.h"

/* Plain copies, which need no kernel. The tree is up to date. */
XF_INLINE size_t copy_scattered(const xf_export *to, bool *ok, const xf_tree *tree, const xf_layer *layers,
                                size_t count) {
    const xfi_worlds worlds = tree->at.world;
    unsigned char *item = to->buffer;
    const size_t stride = to->stride;
    size_t failures = 0;
    for (size_t i = 0; i < count; i++, item += stride) {
        const uint32_t slot = slot_of(tree, layers[i]);
        XF_UNROLL
        for (size_t k = 0; k < 4; k++) memcpy(item + k * sizeof(xfi_quad), &worlds.column[k][slot], sizeof(xfi_quad));
        if (XF_LIKELY(slot)) continue;
        memset(item, 0, sizeof(xf_mat4));
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}

/* Gathers the worlds into a run of their own. The tree may be out of date. */
static size_t export_scattered(const xf_export *to, bool *ok, xf_tree *tree, const xf_layer *layers, size_t count) {
    alignas(64) xfi_quad columns[4][MAX_SCATTERED];
    bool done[MAX_SCATTERED];
    for (size_t i = 0; i < count; i++) {
        const uint32_t slot = slot_to_read(tree, layers[i]);
        xf_mat4 world;
        if (XF_UNLIKELY(tree->stale)) xfi_world(&world, tree, slot);
        XF_UNROLL
        for (size_t k = 0; k < 4; k++)
            memcpy(&columns[k][i], tree->stale ? world.m + 4 * k : tree->at.world.column[k][slot].lane,
                   sizeof(xfi_quad));
        done[i] = slot != NO_SLOT;
    }
    kernels()->tree_export(to, done, &(xfi_worlds){{columns[0], columns[1], columns[2], columns[3]}}, 0, count);

    size_t failures = 0;
    for (size_t i = 0; i < count; i++) {
        if (XF_LIKELY(done[i])) continue;
        memset((unsigned char *)to->buffer + i * to->stride, 0, export_item_size(to->format));
        if (ok) ok[i] = false;
        failures++;
    }
    return failures;
}

static size_t export_all(xf_tree *tree, xf_export to, bool *ok, const xf_layer *layers, size_t count) {
    if (tree->stale && count > tree->count / 32) xfi_refresh(tree);
    if (ok) memset(ok, true, count);
    size_t failures = 0;
    while (count) {
        const stretch run = tree->stale ? scattered(count) : next_stretch(tree, layers, count);
        if (run.first)
            failures += kernels()->tree_export(&to, ok, &tree->at.world, run.first, run.count);
        else if (to.format == XF_EXPORT_MAT4 && !to.view_projection && !tree->stale)
            failures += copy_scattered(&to, ok, tree, layers, run.count);
        else
            failures += export_scattered(&to, ok, tree, layers, run.count);
        to.buffer = (unsigned char *)to.buffer + (count > run.count ? run.count * to.stride : 0);
        if (ok) ok += run.count;
        layers += run.count, count -= run.count;
    }
    return failures;
}

size_t xf_tree_world_batch(xf_tree *tree, xf_mat4 *out, bool *ok, const xf_layer *layers, size_t count) {
    return export_all(tree, (xf_export){out, sizeof *out, XF_EXPORT_MAT4, nullptr}, ok, layers, count);
}

size_t xf_tree_export(xf_tree *tree, const xf_export *to, bool *ok, const xf_layer *layers, size_t count) {
    if (!count) return 0;
    const size_t size = export_item_size(to->format), stride = to->stride ? to->stride : size;
    if ((uint32_t)to->format > XF_EXPORT_AFFINE2 || stride < size) {
        if (ok) memset(ok, false, count);
        return count;
    }
    const xf_mat4 left = to->view_projection ? *to->view_projection : mat4_identity; /* it may lie in the buffer */
    return export_all(tree, (xf_export){to->buffer, stride, to->format, to->view_projection ? &left : nullptr}, ok,
                      layers, count);
}
