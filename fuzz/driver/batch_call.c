/* Lays a batch's arguments out in memory, and looks afterwards at every byte that the call had no right to change. */
#include "driver/batch.h"

#include <string.h>

static fence fences[ARRAYS];

typedef struct arrays {
    items packed[ARRAYS];      /* size 0 where the call has none */
    const fence *home[ARRAYS]; /* an output in place has an input's */
    unsigned char *first[ARRAYS];
} arrays;

static items packed_items(const void *first, size_t size, size_t count) {
    return (items){(unsigned char *)first, size, size, count};
}

static size_t size_of(const shape *kind) { return kind ? kind->floats * sizeof(float) : 0; }

static void list_arrays(items packed[ARRAYS], const batch *b, const layout *how, const call *c) {
    packed[OUT_ARRAY] = packed_items(c->out.bytes, b->out_floats * sizeof(float), b->traits & REDUCES ? 1 : c->count);
    packed[IN_ARRAY] = packed_items(c->a.bytes, size_of(b->a), c->count);
    packed[IN_ARRAY + 1] = packed_items(c->b.bytes, size_of(b->b), c->count);
    if (c->shared.bytes) packed[SHARED_ARRAY] = packed_items(c->shared.bytes, size_of(b->shared), 1);
    if (b->traits & HIERARCHY) packed[PARENTS_ARRAY] = packed_items(c->parents, sizeof *c->parents, c->count);
    if (b->traits & SELECTS || (b->traits & MAY_FAIL && !how->terse))
        packed[OK_ARRAY] = packed_items(c->ok, sizeof *c->ok, c->count);
    if (!(b->traits & PLANAR)) return;
    for (size_t k = 0; k < 3; k++) {
        packed[OUT_ARRAY + k] = (items){c->out.bytes + k * sizeof(float), sizeof(float), sizeof(xf_vec3), c->count};
        packed[IN_ARRAY + k] = (items){c->a.bytes + k * sizeof(float), sizeof(float), sizeof(xf_vec3), c->count};
    }
}

static bool is_output(size_t k) { return k < IN_ARRAY || k == OK_ARRAY; }

/* Inputs come first, for the outputs that share their memory. */
static void open_arrays(arrays *all, const batch *b, const layout *how) {
    const size_t inputs = b->traits & PLANAR ? 3 : b->a == b->b ? 2 : 1;
    for (size_t k = ARRAYS; k-- > 0;) {
        const items packed = all->packed[k];
        if (packed.size == 0) continue;
        if (k < IN_ARRAY && how->in_place && b->traits & IN_PLACE) {
            all->home[k] = &fences[IN_ARRAY + (k + how->in_place - 1) % inputs];
        } else {
            const size_t gap = k == OUT_ARRAY ? how->out_gap : k == IN_ARRAY ? how->in_gap : 0;
            fence_open(&fences[k], packed, packed.size + (b->traits & STRIDED ? gap * sizeof(float) : 0),
                       how->places[k]);
            if (!is_output(k)) fence_write(&fences[k], packed);
            all->home[k] = &fences[k];
        }
        all->first[k] = all->home[k]->items.first;
    }
}

static size_t stride_of(const fence *f, bool terse) {
    return !f || (terse && f->items.stride == f->items.size) ? 0 : f->items.stride;
}

static call arguments_of(const arrays *all, const batch *b, const layout *how) {
    call c = {.out = {all->first[OUT_ARRAY]}};
    if (b->traits & BY_VALUE) c.shared.bytes = all->first[SHARED_ARRAY];
    if (how->count == 0 && how->terse) return b->traits & REDUCES ? c : (call){.shared = c.shared};
    c.a.bytes = all->first[IN_ARRAY];
    c.b.bytes = all->first[IN_ARRAY + 1];
    c.shared.bytes = all->first[SHARED_ARRAY];
    c.ok = (bool *)all->first[OK_ARRAY];
    c.parents = (const int32_t *)all->first[PARENTS_ARRAY];
    c.count = how->count;
    c.out_stride = stride_of(all->home[OUT_ARRAY], how->terse);
    c.in_stride = stride_of(all->home[IN_ARRAY], how->terse);
    for (size_t k = 0; k < 3; k++) {
        c.out_planes[k] = (float *)all->first[OUT_ARRAY + k];
        c.in_planes[k] = (float *)all->first[IN_ARRAY + k];
    }
    if (how->shared_in_out && b->traits & SHARED_IN_OUT && c.count && c.shared.bytes && c.out.bytes)
        c.shared.bytes = memcpy(c.out.bytes + c.count / 2 * size_of(b->shared), c.shared.bytes, size_of(b->shared));
    return c;
}

static void close_arrays(trial *t, const arrays *all) {
    static const char *const names[ARRAYS] = {"out", "out y", "out z", "a", "b", "c", "shared", "parents", "ok"};
    for (size_t k = 0; k < ARRAYS; k++)
        if (all->home[k] && is_output(k)) fence_read(all->home[k], all->packed[k]);
    for (size_t k = 0; k < ARRAYS; k++) {
        fence *f = &fences[k];
        if (all->home[k] != f) continue;
        const bool written = is_output(k) || all->home[0] == f || all->home[1] == f || all->home[2] == f;
        expect(t, written || fence_holds(f, all->packed[k]), "the input %s was changed", names[k]);
        expect(t, fence_close(f), "a byte outside the items of %s was changed", names[k]);
    }
}

void call_fenced(trial *t, const layout *how, call *packed) {
    const batch *b = t->check->batch;
    arrays all = {};
    list_arrays(all.packed, b, how, packed);
    open_arrays(&all, b, how);
    call c = arguments_of(&all, b, how);
    b->many(&c);
    packed->returned = c.returned;
    close_arrays(t, &all);
}
