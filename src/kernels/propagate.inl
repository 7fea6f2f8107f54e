/* Matrices from TRS records, and world matrices over the caller's arrays. The entry points have checked the parents. */
#include "kernels/product.h"
#include "kernels/trs.h"

XF_INLINE void load_trs_entries(xv m[16], const xf_trs *trs, size_t n) {
    xv fields[TRS_FLOATS];
    xv_load_records(fields, (const float *)trs, TRS_FLOATS, n);
    trs_entries(m, fields);
}

static void mat4_from_trs(xf_mat4 *out, const xf_trs *trs, size_t count) {
    XF_FOR_BLOCKS(i, n, count, XV_LANES, {
        xv m[16];
        load_trs_entries(m, trs + i, n);
        xv_store_records(out[i].m, m, 16, n);
    });
}

XF_INLINE const xf_mat4 *parent_of(const xf_mat4 *world, const xf_mat4 *root, int32_t parent) {
    return XF_UNLIKELY(parent < 0) ? root : world + parent;
}

static void propagate(xf_mat4 *world, const xf_mat4 *root, const xf_mat4 *local, const int32_t *parents, size_t count) {
    for (size_t i = 0; i < count; i++) mat4_product(world + i, parent_of(world, root, parents[i]), local + i);
}

/* A block's local matrices, which are never stored as such: a product wants each entry to fill a quad, and one shuffle
 * does that from any lane. For the items of a group of four, quad q of rows[r][column + group] is about row r of
 * column + q, where column is a multiple of XQ_QUADS. */
typedef struct local_block {
    xq rows[3][4];
} local_block;

XF_INLINE void compose_locals(local_block *locals, const xf_trs *trs, size_t n) {
    xv m[16];
    load_trs_entries(m, trs, n);
    XF_UNROLL
    for (size_t r = 0; r < 3; r++) {
        const xv row[4] = {m[r], m[4 + r], m[8 + r], m[12 + r]};
        XF_UNROLL
        for (size_t column = 0; column < 4; column += XQ_QUADS) xq_exchange(locals->rows[r] + column, row + column);
    }
}

XF_INLINE xq splat_of(xq v, size_t lane) {
    return lane == 0 ? XQ_SPLAT(v, 0) : lane == 1 ? XQ_SPLAT(v, 1) : lane == 2 ? XQ_SPLAT(v, 2) : XQ_SPLAT(v, 3);
}

XF_INLINE void place_node(xf_mat4 *out, const xf_mat4 *parent, const local_block *locals, size_t group, size_t lane) {
    const xq_mat4 m = xq_load_mat4(parent);
    const xq origin = xq_load_last(parent->m + 12);
    XF_UNROLL
    for (size_t column = 0; column < 4; column += XQ_QUADS) {
        xq terms[3];
        XF_UNROLL
        for (size_t r = 0; r < 3; r++) terms[r] = xq_mul(m.column[r], splat_of(locals->rows[r][column + group], lane));
        if (column + XQ_QUADS == 4) terms[2] = xq_add(terms[2], origin);
        xq_store(out->m + 4 * column, xq_add(xq_add(terms[0], terms[1]), terms[2]));
    }
}

XF_INLINE void place_block(xf_mat4 *world, const xf_mat4 *root, const local_block *locals, const int32_t *parents,
                           size_t first, size_t n) {
    for (size_t group = 0; 4 * group < n; group++) {
        XF_UNROLL
        for (size_t lane = 0; lane < 4; lane++) {
            const size_t i = first + 4 * group + lane;
            if (i < first + n) place_node(world + i, parent_of(world, root, parents[i]), locals, group, lane);
        }
    }
}

/* Composing keeps a block ahead, so that its long wait for a division overlaps the waits for parents. */
static void propagate_trs(xf_mat4 *world, const xf_mat4 *root, const xf_trs *local, const int32_t *parents,
                          size_t count) {
    local_block locals[2];
    size_t i = 0;
    for (; i + XV_LANES <= count; i += XV_LANES) {
        prefetch_after(local + i, XV_LANES * sizeof *local);
        prefetch_after(world + i, XV_LANES * sizeof *world);
        compose_locals(locals + i / XV_LANES % 2, local + i, XV_LANES);
        if (i) place_block(world, root, locals + (i / XV_LANES + 1) % 2, parents, i - XV_LANES, XV_LANES);
    }
    if (i < count) compose_locals(locals + i / XV_LANES % 2, local + i, count - i);
    for (i = i ? i - XV_LANES : 0; i < count; i += XV_LANES)
        place_block(world, root, locals + i / XV_LANES % 2, parents, i, count - i < XV_LANES ? count - i : XV_LANES);
}
