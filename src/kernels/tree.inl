/* The update of a flattened tree. Locals are composed with a layer in each lane, and multiplied with a layer in each
 * quad. In every kernel, local item i belongs to the i-th of the slots. */
#include <math.h>
#include <string.h>

#include "kernels/tree.h"
#include "kernels/tree_types.h"
#include "kernels/trs.h"

/* Where float k of an xfi_locals item is in a 4x4 matrix. */
XF_INLINE size_t local_entry(size_t k) { return k / 3 * 4 + k % 3; }

XF_INLINE void compose_block(const xfi_locals *out, const xf_trs *trs, const xfi_shape *shapes, size_t i, size_t n) {
    xv fields[TRS_FLOATS], m[16];
    xv_load_records(fields, (const float *)(trs + i), TRS_FLOATS, n);
    trs_entries(m, fields);
    if (shapes) {
        xv shape[4];
        xv_load_records(shape, (const float *)(shapes + i), 4, n);
        const xv a_x = xv_mul(shape[0], shape[2]), a_y = xv_mul(shape[1], shape[3]);
        XF_UNROLL
        for (size_t r = 0; r < 3; r++)
            m[12 + r] = shifted(
                m[12 + r], anchor_shift(m[r], m[4 + r], xv_set((float)(r == 0)), xv_set((float)(r == 1)), a_x, a_y));
    }
    XF_UNROLL
    for (size_t k = 0; k < 12; k += 4) {
        const xv part[4] = {m[local_entry(k)], m[local_entry(k + 1)], m[local_entry(k + 2)], m[local_entry(k + 3)]};
        xv_store_records((float *)(out->part[k / 4] + i), part, 4, n);
    }
}

/* shapes may be null if no layer has an anchor. */
static void tree_compose(const xfi_locals *out, const xf_trs *trs, const xfi_shape *shapes, size_t count) {
    const xfi_locals locals = *out; /* a copy, here and below, which no store can be thought to change */
    XF_FOR_BLOCKS(i, n, count, XV_LANES, compose_block(&locals, trs, shapes, i, n));
}

/* Loads one layer into every quad, or one layer into each. */
XF_INLINE xq load_layers(const xfi_quad *from, size_t n) {
    return n == 1 ? xq_load_repeated(from->lane) : xq_load((const float *)from);
}

XF_INLINE void load_local(xq local[12], const xfi_locals *locals, size_t i, size_t n) {
    XF_UNROLL
    for (size_t k = 0; k < 12; k += 4) {
        const xq part = xq_held(load_layers(locals->part[k / 4] + i, n));
        local[k] = XQ_SPLAT(part, 0), local[k + 1] = XQ_SPLAT(part, 1);
        local[k + 2] = XQ_SPLAT(part, 2), local[k + 3] = XQ_SPLAT(part, 3);
    }
}

/* Leaves the children's columns in place of the parents'. */
XF_INLINE void store_children(const xfi_worlds *worlds, size_t slot, xq columns[4], const xq local[12], size_t n) {
    const xq parent[4] = {columns[0], columns[1], columns[2], columns[3]};
    child_columns(columns, parent, local);
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) xq_store_quads((float *)(worlds->column[k] + slot), columns[k], n);
}

XF_INLINE void load_parent(xq columns[4], const xfi_worlds *worlds, uint32_t parent) {
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) columns[k] = load_layers(worlds->column[k] + parent, 1);
}

/* Takes slots one at a time for as long as each is the child of the last, whose world then stays in registers.
 * Returns the slot after them. */
static XF_NOINLINE size_t propagate_chain(const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents,
                                          size_t first, size_t slot, size_t end) {
    const xfi_worlds world = *worlds;
    const xfi_locals run = *locals;
    xq columns[4], local[12];
    load_parent(columns, &world, parents[slot]);
    do {
        load_local(local, &run, slot - first, 1);
        store_children(&world, slot, columns, local, 1);
        slot++;
    } while (slot < end && parents[slot] == slot - 1);
    return slot;
}

/* Parents never decrease along a run, so the last of a vector's slots tells whether any waits for another. */
XF_INLINE bool is_wide(const uint32_t *parents, size_t slot, size_t end) {
    return slot + XQ_QUADS <= end && parents[slot + XQ_QUADS - 1] + 1 < slot;
}

XF_INLINE void propagate_run(const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents, size_t first,
                             size_t count, bool turned) {
    const size_t end = first + count;
    for (size_t slot = first; slot < end;) {
        if (slot % XQ_QUADS || !is_wide(parents, slot, end)) {
            slot = propagate_chain(worlds, locals, parents, first, slot, end);
            continue;
        }
        const xfi_worlds world = *worlds;
        const xfi_locals run = *locals;
        do {
            xq columns[4], local[12];
            XF_UNROLL
            for (size_t k = 0; k < 4; k++) columns[k] = xq_load_indexed((const float *)world.column[k], parents + slot);
            load_local(local, &run, slot - first, XQ_QUADS);
            if (turned)
                store_children(&world, slot, columns, local, XQ_QUADS);
            else
                xq_store((float *)(world.column[3] + slot), child_origin(columns, local));
            slot += XQ_QUADS;
        } while (is_wide(parents, slot, end));
    }
}

static void tree_propagate(const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents, size_t first,
                           size_t count) {
    propagate_run(worlds, locals, parents, first, count, true);
}

/* The same for slots whose first three columns are already right. */
static void tree_translate(const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents, size_t first,
                           size_t count) {
    propagate_run(worlds, locals, parents, first, count, false);
}

static void tree_propagate_list(const xfi_worlds *worlds, const xfi_locals *locals, const uint32_t *parents,
                                const uint32_t *slots, size_t count, bool turned) {
    const xfi_worlds world = *worlds;
    const xfi_locals list = *locals;
    for (size_t i = 0; i < count; i++) {
        xq columns[4], local[12];
        load_parent(columns, &world, parents[slots[i]]);
        load_local(local, &list, i, 1);
        if (turned)
            store_children(&world, slots[i], columns, local, 1);
        else
            xq_store_quads(world.column[3][slots[i]].lane, child_origin(columns, local), 1);
    }
}

/* Whether each of XFI_TRS_GROUP new records is finite and differs from the stored one, which is finite. It may say no
 * when they do. The records are taken as a row of floats, which needs no shuffle. */
XF_INLINE bool all_new_and_finite(const float *stored, const float *given) {
    constexpr int FLOATS = XFI_TRS_GROUP * TRS_FLOATS;
    uint64_t differs[FLOATS / 64 + 2] = {};
    xv sums[2] = {xv_set(0), xv_set(0)};
    XF_UNROLL
    for (size_t k = 0; k < FLOATS / 16; k++) {
        XF_UNROLL
        for (size_t at = 16 * k; at < 16 * k + 16; at += XV_LANES) {
            const xv change = xv_abs(xv_sub(xv_load(given + at), xv_load(stored + at)));
            sums[at / XV_LANES % 2] = xv_add(sums[at / XV_LANES % 2], change);
            differs[at / 64] |= (uint64_t)xm_bits(xv_less(xv_set(0), change)) << at % 64;
        }
    }
    bool all = xm_bits(xv_less(xv_add(sums[0], sums[1]), xv_set(INFINITY))) == first_lanes(XV_LANES);
    XF_UNROLL
    for (size_t at = 0; at < FLOATS; at += TRS_FLOATS) {
        const uint64_t bits = differs[at / 64] >> at % 64 | differs[at / 64 + 1] << 1 << (63 - at % 64);
        all &= (bits & first_lanes(TRS_FLOATS)) != 0;
    }
    return all;
}

/* Stores whole groups of records for as long as all_new_and_finite() holds, and returns how many records that was. */
static size_t tree_replace_trs(xf_trs *stored, const xf_trs *trs, size_t count) {
    size_t i = 0;
    for (; i + XFI_TRS_GROUP <= count; i += XFI_TRS_GROUP) {
        float *to = (float *)(stored + i);
        const float *from = (const float *)(trs + i);
        if (!all_new_and_finite(to, from)) break;
        XF_UNROLL
        for (size_t at = 0; at < (size_t)XFI_TRS_GROUP * TRS_FLOATS; at += XV_LANES)
            xv_store(to + at, xv_load(from + at));
    }
    return i;
}
