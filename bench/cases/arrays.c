#include "cases/arrays.h"

#include "cases/agree.h"
#include "cases/data.h"
#include "cases/layouts.h"
#include "harness/options.h"

#include <stdlib.h>
#include <string.h>

enum {
    PERIOD = 16381, /* longer inputs repeat: too rarely for a branch predictor to learn them */
    SAMPLES = 4096, /* of a longer output, this many items are checked, evenly spread from the first to the last */
    STAGGER = 1088, /* between the arrays' places in a page, so that a store does not seem to alias the next load */
    SLACK = 8192,
    LEAST_HUGE_BYTES = 16 << 20
};

typedef struct block {
    char *memory;
    size_t capacity;
} block;

/* Contenders take turns in the same memory, so that none has better pages than another. */
typedef struct array {
    bench_kind kind;
    size_t count, period;
    char *source; /* one period, in xform's layout */
    block own;
    char *items; /* within a block; null until it is filled */
    const bench_layout *layout;
} array;

typedef struct arrays {
    const bench_op *op;
    const bench_variant *variant;
    array operand[BENCH_OPERANDS];
    size_t overwritten; /* the input that is the output too, or BENCH_OUT */
    bench_args args;
    const bench_keeper *keeper;
    void *kept; /* one structure serves every backend */
    char *expected;
} arrays;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static size_t overwritten_input(const bench_op *op, const bench_variant *variant) {
    if (!variant->in_place) return BENCH_OUT;
    return op->kinds[BENCH_B] == op->kinds[BENCH_OUT] ? BENCH_B : BENCH_A;
}

static void generate(const arrays *data, array *input, bench_random *random) {
    const bench_variant *variant = data->variant;
    input->period = input->kind == KIND_PARENT ? input->count : least(input->count, PERIOD);
    input->source = bench_allocate(input->period * bench_kind_size(input->kind));
    if (input->kind == KIND_PARENT) {
        (variant->shape ? variant->shape : bench_shape_fan4)((int32_t *)input->source, input->count, random);
        return;
    }
    bench_matrices matrices = BENCH_AFFINE_MATRICES;
    if (bench_domain_of(data->op, variant) == BENCH_PERSPECTIVE) matrices = BENCH_PERSPECTIVE_MATRICES;
    /* Any scale, applied a million times over, would leave the range of float. */
    if (variant->in_place && !(data->op->traits & INVERTS)) matrices = BENCH_RIGID_MATRICES;
    bench_fill((float *)input->source, input->period, input->kind, matrices, random);
    if (variant->singular) bench_plant_singular((float *)input->source, input->period, input->kind, random);
}

static void fill(const array *input) {
    const size_t our_size = bench_kind_size(input->kind);
    const size_t size = bench_layout_size(input->layout, input->kind);
    if (!input->layout) memcpy(input->items, input->source, input->period * size);
    for (size_t i = 0; input->layout && i < input->period; i++)
        bench_to_layout(input->layout, (float *)(input->items + i * size),
                        (const float *)(input->source + i * our_size));
    for (size_t i = input->period; i < input->count; i += input->period)
        memcpy(input->items + i * size, input->items, least(input->period, input->count - i) * size);
}

/* Returns whether the array's contents are lost. */
static bool place(array *a, size_t operand, const bench_layout *layout, size_t offset) {
    /* These outlast their case: faulting in new pages for each would take half the time of the sweep. */
    static block huge_blocks[BENCH_OPERANDS];
    const size_t bytes = a->count * bench_layout_size(layout, a->kind) + SLACK;
    block *home = bytes < LEAST_HUGE_BYTES ? &a->own : &huge_blocks[operand];
    if (bytes > home->capacity) {
        free(home->memory);
        *home = (block){bench_allocate(bytes), bytes};
        a->items = nullptr;
    }
    const bool moved = a->items != home->memory + offset || a->layout != layout;
    a->items = home->memory + offset;
    a->layout = layout;
    return moved;
}

static const bench_args *prepare(void *state, const bench_contender *contender) {
    arrays *data = state;
    const bench_loop *loop = contender->loop;
    const bool rects_hold_size = contender->library && contender->library->rects_hold_size;
    for (size_t k = 0; k < BENCH_OPERANDS; k++) {
        array *a = &data->operand[k];
        const size_t offset = k * STAGGER + (contender->role == BENCH_XFORM ? data->variant->offset[k] : 0);
        const bool lost = place(a, k, bench_find_layout(a->kind, loop->item_size[k], rects_hold_size), offset);
        if (a->source && (lost || k == data->overwritten)) fill(a);
        data->args.operand[k] = a->items;
    }
    data->args.operand[BENCH_OUT] = data->operand[data->overwritten].items;

    if (loop->keeper && loop->keeper != data->keeper) {
        if (data->keeper) data->keeper->destroy(data->kept);
        data->keeper = loop->keeper;
        data->kept = loop->keeper->create(&data->args);
    }
    data->args.state = loop->keeper ? data->kept : nullptr;
    return &data->args;
}

static size_t sample_count(const arrays *data) { return least(data->operand[BENCH_OUT].count, SAMPLES); }

/* Runs a prepared loop, and returns the sampled items of its output in xform's layout, for free(). */
static char *sample_output(const arrays *data, const bench_loop *loop) {
    const array *out = &data->operand[data->overwritten];
    const size_t our_size = bench_kind_size(out->kind);
    const size_t size = bench_layout_size(out->layout, out->kind);
    const size_t count = sample_count(data);
    const size_t gaps = count > 1 ? count - 1 : 1;
    for (size_t i = 0; data->overwritten == BENCH_OUT && i < count; i++)
        memset(out->items + i * (out->count - 1) / gaps * size, BENCH_POISON, size);

    loop->run(&data->args);
    if (loop->keeper) loop->keeper->collect(&data->args);

    char *samples = bench_allocate(count * our_size);
    for (size_t i = 0; i < count; i++) {
        const char *item = out->items + i * (out->count - 1) / gaps * size;
        if (out->layout)
            bench_from_layout(out->layout, (float *)(samples + i * our_size), (const float *)item);
        else
            memcpy(samples + i * our_size, item, size);
    }
    return samples;
}

static bool check(void *state, bench_contender *contender) {
    const arrays *data = state;
    const bench_kind kind = data->op->kinds[BENCH_OUT];
    const size_t count = sample_count(data);
    char *got = sample_output(data, contender->loop);
    const bool right = contender->role == BENCH_XFORM || kind == KIND_BOOL
                           ? memcmp(got, data->expected, count * bench_kind_size(kind)) == 0
                           : bench_agree((float *)got, (float *)data->expected, count, kind, data->variant->singular);
    free(got);
    return right;
}

static void *create(const bench_case *c) {
    arrays *data = bench_allocate(sizeof *data);
    const bench_loop *loop = c->spec.detail[0];
    data->op = c->spec.detail[1];
    data->variant = c->spec.detail[2];
    data->overwritten = overwritten_input(data->op, data->variant);
    data->args = (bench_args){.ok = bench_allocate(c->spec.count), .count = c->spec.count, .t = 0.3F};

    bench_random random = {bench_options.seed};
    for (size_t k = 0; k < BENCH_OPERANDS; k++) {
        array *a = &data->operand[k];
        a->kind = data->op->kinds[k];
        a->count = bench_item_count(data->op, k, c->spec.count);
        if (k != BENCH_OUT && a->kind != KIND_NONE) generate(data, a, &random);
    }

    xf_backend_select("scalar");
    prepare(data, &(bench_contender){.role = BENCH_XFORM, .loop = loop});
    data->expected = sample_output(data, loop);
    return data;
}

static void destroy(void *state) {
    arrays *data = state;
    if (data->keeper) data->keeper->destroy(data->kept);
    for (size_t k = 0; k < BENCH_OPERANDS; k++) {
        free(data->operand[k].source);
        free(data->operand[k].own.memory);
    }
    free(data->args.ok);
    free(data->expected);
    free(data);
}

const bench_fixture bench_array_fixture = {create, prepare, check, destroy};

size_t bench_bytes_per_item(const bench_op *op, const bench_variant *variant) {
    const bool has_own_output = !variant->in_place && !(op->traits & REDUCES);
    return (has_own_output ? bench_kind_size(op->kinds[BENCH_OUT]) : 0) + bench_kind_size(op->kinds[BENCH_A]) +
           bench_kind_size(op->kinds[BENCH_B]);
}

bench_case *bench_add_array_case(bench_spec spec, const bench_loop *loop, const bench_op *op,
                                 const bench_variant *variant) {
    spec.op = loop->op;
    spec.variant = variant->name;
    spec.bytes = spec.count * bench_bytes_per_item(op, variant);
    spec.fixture = &bench_array_fixture;
    spec.detail[0] = loop;
    spec.detail[1] = op;
    spec.detail[2] = variant;
    return bench_add_case(&spec);
}
