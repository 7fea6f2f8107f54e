#include "driver/batch.h"

#include <inttypes.h>
#include <string.h>

#include "base/mat4.h"

/* Drawn on scalar, and kept for the other backends. */
static struct {
    layout how;
    call packed;
    operand memory;
} drawn;

static layout draw_layout(source *s) {
    layout how;
    how.count = draw_below(s, draw_one_in(s, 32) ? 600 : MAX_SWEPT_COUNT + 1);
    for (size_t k = 0; k < ARRAYS; k++) how.places[k] = draw_one_in(s, 2) ? AT_END : draw_below(s, PLACES);
    how.in_place = draw_one_in(s, 2) ? 1 + draw_below(s, 3) : 0;
    how.out_gap = draw_one_in(s, 4) ? 0 : draw_below(s, 16);
    how.in_gap = draw_one_in(s, 4) ? 0 : draw_below(s, 16);
    how.shared_in_out = draw_one_in(s, 4);
    how.terse = draw_one_in(s, 4);
    return how;
}

static size_t floats_of(const shape *kind) { return kind ? kind->floats : 0; }

/* Makes b nearly a, or nearly its negative, which is where a blend is hard. */
static void echo(source *s, float *b, const float *a, size_t floats) {
    const float kept = draw_one_in(s, 4) ? 0 : draw_power_of_two(s, -26, -2);
    const float sign = draw_one_in(s, 2) ? -1.0F : 1.0F;
    for (size_t k = 0; k < floats; k++) b[k] = sign * a[k] + kept * b[k];
}

static void draw_parents(source *s, int32_t *parents, size_t count) {
    const uint32_t reach = UINT32_C(1) << draw_below(s, 8); /* from a chain to a bush */
    for (uint32_t i = 0; i < count; i++)
        parents[i] = draw_one_in(s, 16) ? -1 : (int32_t)i - 1 - (int32_t)draw_below(s, i < reach ? i + 1 : reach);
}

/* A batch has no awkward items, a few or many, so that vectors both with and without them are tried. */
static void draw_batch(source *s, const batch *b) {
    const layout how = drawn.how = b->layout ? *b->layout : draw_layout(s);
    const size_t count = how.count, a_floats = floats_of(b->a), b_floats = floats_of(b->b);
    const size_t words = MAX_FLOATS + (count + 1) * (b->out_floats + a_floats + b_floats + 2);
    drawn.memory.floats = reallocate(drawn.memory.floats, words * sizeof(float));

    call c = {.shared = drawn.memory, .count = count};
    c.a.floats = c.shared.floats + MAX_FLOATS;
    c.b.floats = c.a.floats + count * a_floats;
    c.out.floats = c.b.floats + count * b_floats;
    int32_t *parents = (int32_t *)(c.out.floats + (count + 1) * b->out_floats);
    c.parents = parents;
    c.ok = (bool *)(parents + count);

    const uint32_t rarity = (const uint32_t[]){0, 16, 2}[draw_below(s, 3)];
    if (b->shared) b->shared->draw(s, c.shared.floats, rarity && draw_one_in(s, 3));
    for (size_t i = 0; i < count; i++) {
        float *item_a = c.a.floats + i * a_floats, *item_b = c.b.floats + i * b_floats;
        b->a->draw(s, item_a, rarity && draw_one_in(s, rarity));
        if (!b->b) continue;
        b->b->draw(s, item_b, rarity && draw_one_in(s, rarity));
        if (b->a == b->b && draw_one_in(s, 6)) echo(s, item_b, item_a, a_floats);
    }
    if (b->traits & HIERARCHY) draw_parents(s, parents, count);
    if (how.shared_in_out && b->traits & SHARED_IN_OUT && b->traits & IN_PLACE && count)
        memcpy(c.shared.floats, c.a.floats + count / 2 * a_floats, a_floats * sizeof(float));
    if (!b->shared || (how.terse && b->traits & HIERARCHY)) c.shared.floats = nullptr;
    drawn.packed = c;
}

static call item_of(const batch *b, const call *all, size_t i) {
    if (b->traits & REDUCES) return *all;
    call item = *all;
    item.out.floats += i * b->out_floats;
    item.a.floats += i * floats_of(b->a);
    item.b.floats += i * floats_of(b->b);
    item.ok += i;
    item.count = 1;
    if (b->traits & HIERARCHY) {
        const xf_mat4 *root = all->shared.mat4 ? all->shared.mat4 : &mat4_identity;
        item.parent = all->parents[i] < 0 ? root : all->out.mat4 + all->parents[i];
    }
    return item;
}

static void note_layout(const trial *t, const layout *how, const call *all) {
    const uint32_t *at = how->places;
    note(t, "count %u, in place %" PRIu32 ", gaps of %" PRIu32 " and %" PRIu32 " floats%s%s", (unsigned)how->count,
         how->in_place, how->out_gap, how->in_gap, how->terse ? ", optional arguments left out" : "",
         how->shared_in_out ? ", shared among out" : "");
    note(t, "out, a and b start %" PRIu32 ", %" PRIu32 " and %" PRIu32 " floats into a page (%d: end with one)",
         at[OUT_ARRAY], at[IN_ARRAY], at[IN_ARRAY + 1], AT_END);
    if (all->shared.floats) note_floats(t, "shared", all->shared.floats, floats_of(t->check->batch->shared));
}

static void note_item(const trial *t, const call *item, size_t i) {
    const batch *b = t->check->batch;
    note(t, "item %u:", (unsigned)i);
    if (item->parent) note_floats(t, "parent", item->parent->m, 16);
    note_floats(t, "a", item->a.floats, item->count * floats_of(b->a));
    note_floats(t, "b", item->b.floats, floats_of(b->b));
    note_floats(t, "out", item->out.floats, b->out_floats);
}

static void compare_with_single(trial *t, const layout *how, const call *item) {
    const batch *b = t->check->batch;
    float out[MAX_FLOATS], before[MAX_FLOATS];
    bool ok = true;
    call single = *item;
    single.out.floats = memset(out, POISON, sizeof out);
    single.ok = &ok;
    if (how->in_place && b->traits & IN_PLACE) {
        operand *input = b->a == b->b && how->in_place == 2 ? &single.b : &single.a;
        input->floats = memcpy(out, input->floats, b->out_floats * sizeof *out);
    }
    memcpy(before, out, sizeof out);
    b->one(&single);

    if (!expect(t, ok == *item->ok, "the single form answers %d, and the batch %d", ok, *item->ok)) return;
    if (!ok) {
        expect(t, memcmp(before, out, sizeof out) == 0, "the single form failed, yet changed its output");
        return;
    }
    for (size_t k = 0; k < b->out_floats; k++) {
        if (canonical_bits(out[k]) == canonical_bits(item->out.floats[k])) continue;
        expect(t, false, "float %u is %.9g, but %.9g from the single form", (unsigned)k, item->out.floats[k], out[k]);
    }
}

/* Sets *item->ok where the call has not. */
static void check_item(trial *t, const layout *how, const call *item) {
    const batch *b = t->check->batch;
    const bool zeroed = b->traits & MAY_FAIL && is_all_bytes(item->out.bytes, 0, b->out_floats * sizeof(float));
    if (b->traits & SELECTS || (b->traits & MAY_FAIL && !how->terse)) {
        const unsigned char flag = *(const unsigned char *)item->ok;
        if (!expect(t, flag <= 1, "ok holds the byte %d", flag)) return;
        expect(t, flag || zeroed || b->traits & SELECTS, "an item that failed is not zero");
        record_integer(t, "ok", flag);
    } else if (zeroed && b->one) { /* zeros can be a true result */
        float unused[MAX_FLOATS];
        call single = *item;
        single.out.floats = unused;
        b->one(&single);
    } else {
        *item->ok = !zeroed;
    }
    record_floats(t, "out", item->out.floats, b->out_floats);
    if (!t->is_reference || b->layout) return; /* the sweeps over layouts are about memory, not formulas */
    if (b->one) compare_with_single(t, how, item);
    b->judge(t, item);
}

void run_batch(trial *t) {
    const batch *b = t->check->batch;
    if (t->is_reference) draw_batch(&t->source, b);
    const layout *how = &drawn.how;
    call *all = &drawn.packed;
    note_layout(t, how, all);
    call_fenced(t, how, all);

    size_t passed = 0;
    for (size_t i = 0; i < (b->traits & REDUCES ? 1 : all->count) && !t->failed; i++) {
        const call item = item_of(b, all, i);
        check_item(t, how, &item);
        if (t->failed)
            note_item(t, &item, i);
        else
            passed += *item.ok;
    }
    const size_t wanted = b->traits & SELECTS ? passed : b->traits & MAY_FAIL ? all->count - passed : 0;
    expect(t, all->returned == wanted, "the call returned %u, not %u", (unsigned)all->returned, (unsigned)wanted);
}
