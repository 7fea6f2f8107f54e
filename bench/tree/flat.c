#include "tree/flat.h"

#include "cases/agree.h"
#include "cases/layouts.h"
#include "cases/op.h"
#include "harness/options.h"
#include "tree/frames.h"

#include <stdlib.h>
#include <string.h>

static constexpr int MOST_LOOPS = 256;
static constexpr int MOST_LAYOUTS = 4;
static constexpr int ITEMS_PER_GROUP = 16;

/* A library's loop, behind the run that makes a frame of it. */
typedef struct wrapped_loop {
    bench_loop frame;
    const bench_loop *inner;
} wrapped_loop;

/* The two sides' inputs, in a peer's type. */
typedef struct inputs {
    size_t item_size;
    char *sides[2];
} inputs;

struct bench_flat {
    const bench_scene *scene;
    const bench_loop *ours, *loop;
    const bench_op *op;
    xf_mat4 *roots;
    char *out, *expected;
    inputs inputs[MOST_LAYOUTS];
    bench_args args;     /* its state is this */
    bench_args sides[2]; /* frames take them in turn, or threads one each */
    size_t frame;
};

static void run_sides_in_turn(const bench_args *args) {
    bench_flat *flat = args->state;
    flat->loop->run(&flat->sides[flat->frame++ & 1]);
}

static void run_side(void *job, size_t side) {
    const bench_flat *flat = job;
    flat->loop->run(&flat->sides[side]);
}

static void run_sides_at_once(const bench_args *args) {
    const bench_flat *flat = args->state;
    flat->scene->workers.parallel_for(flat->scene->workers.context, run_side, args->state, 2);
}

static const bench_loop *wrap(const bench_loop *inner, void (*run)(const bench_args *args)) {
    static wrapped_loop wrapped[MOST_LOOPS];
    size_t i = 0;
    while (wrapped[i].inner && wrapped[i].inner != inner)
        if (++i == MOST_LOOPS) abort();
    wrapped[i] = (wrapped_loop){*inner, inner};
    wrapped[i].frame.run = run;
    return &wrapped[i].frame;
}

static void wrap_from(bench_case *c, size_t first, void (*run)(const bench_args *args)) {
    for (size_t i = first; i < c->contender_count; i++) c->contenders[i].loop = wrap(c->contenders[i].loop, run);
}

void bench_keep_builds(bench_case *c, size_t first, const char *builds) {
    const size_t end = c->contender_count;
    c->contender_count = first;
    for (size_t i = first; i < end; i++)
        if (bench_matches(builds, c->contenders[i].build)) c->contenders[c->contender_count++] = c->contenders[i];
}

void bench_add_flat_peers(bench_case *c, const char *op, const char *builds) {
    const size_t first = c->contender_count;
    bench_add_peers(c, op, BENCH_AFFINE);
    bench_keep_builds(c, first, builds);
    wrap_from(c, first, run_sides_in_turn);
}

void bench_add_flat_limit(bench_case *c, const char *op) {
    const size_t first = c->contender_count;
    bench_add_limits(c, op);
    wrap_from(c, first, run_sides_at_once);
}

bench_flat *bench_create_flat(const bench_scene *scene, const char *op, void *out) {
    size_t index = 0;
    while (strcmp(bench_batches.loops[index].op, op) != 0) index++;
    bench_flat *flat = bench_allocate(sizeof *flat);
    *flat = (bench_flat){.scene = scene,
                         .ours = &bench_batches.loops[index],
                         .op = &bench_batches.ops[index],
                         .roots = bench_allocate(2 * sizeof(xf_mat4)),
                         .out = out,
                         .args = {.state = flat}};
    for (size_t side = 0; side < 2; side++) flat->roots[side] = xf_mat4_from_trs(&scene->poses[side][0]);
    return flat;
}

static char *convert(const bench_flat *flat, size_t side, size_t item_size) {
    const bench_layout *layout = bench_find_layout(KIND_TRS, item_size, false);
    const xf_trs *poses = flat->scene->poses[side];
    char *items = bench_allocate((flat->scene->count + ITEMS_PER_GROUP) * item_size);
    if (!layout) return memcpy(items, poses, flat->scene->count * item_size);
    for (size_t i = 0; i < flat->scene->count; i++)
        bench_to_layout(layout, (float *)(items + i * item_size), (const float *)&poses[i]);
    return items;
}

/* Poses are new in each frame. Cached matrices stay, and only the root differs. */
static char *input(bench_flat *flat, size_t side, size_t item_size) {
    const bench_kind kind = flat->op->kinds[BENCH_A];
    if (item_size == 0) item_size = bench_kind_size(kind);
    if (kind != KIND_TRS) side = 0;
    inputs *in = flat->inputs;
    while (in->item_size && in->item_size != item_size)
        if (++in == flat->inputs + MOST_LAYOUTS) abort();
    in->item_size = item_size;
    if (!in->sides[side]) in->sides[side] = convert(flat, side, item_size);
    return in->sides[side];
}

static bench_args side_of(bench_flat *flat, const bench_loop *loop, size_t side) {
    char *items = input(flat, side, loop->item_size[BENCH_A]);
    return (bench_args){.operand = {flat->out, &flat->roots[side], items, flat->scene->parents},
                        .count = flat->scene->count};
}

static void split_between_threads(bench_flat *flat) {
    const size_t half = flat->scene->count / 2 / ITEMS_PER_GROUP * ITEMS_PER_GROUP;
    bench_args *first = &flat->sides[0], *second = &flat->sides[1];
    first->count = half;
    second->count -= half;
    for (size_t k = 0; k < BENCH_OPERANDS; k++)
        if (k != BENCH_U) second->operand[k] = (char *)second->operand[k] + half * bench_kind_size(flat->op->kinds[k]);
}

const bench_args *bench_prepare_flat(bench_flat *flat, const bench_contender *contender) {
    flat->loop = ((const wrapped_loop *)contender->loop)->inner;
    for (size_t side = 0; side < 2; side++) flat->sides[side] = side_of(flat, flat->loop, side);
    if (contender->role == BENCH_LIMIT) split_between_threads(flat);
    return &flat->args;
}

/* Runs a loop on the second side, and returns an even sample of its output, for free(). */
static char *sample_output(bench_flat *flat, const bench_loop *loop) {
    const size_t size = bench_kind_size(flat->op->kinds[BENCH_OUT]), count = flat->scene->count;
    for (size_t i = 0; i < BENCH_SAMPLES; i++) memset(flat->out + bench_sampled(i, count) * size, BENCH_POISON, size);
    const bench_args args = side_of(flat, loop, 1);
    loop->run(&args);
    char *samples = bench_allocate(BENCH_SAMPLES * size);
    for (size_t i = 0; i < BENCH_SAMPLES; i++)
        memcpy(samples + i * size, flat->out + bench_sampled(i, count) * size, size);
    return samples;
}

bool bench_check_flat(bench_flat *flat) {
    if (!flat->expected) flat->expected = sample_output(flat, flat->ours);
    char *got = sample_output(flat, flat->loop);
    const bool right =
        bench_agree((float *)got, (float *)flat->expected, BENCH_SAMPLES, flat->op->kinds[BENCH_OUT], false);
    free(got);
    return right;
}

void bench_destroy_flat(bench_flat *flat) {
    for (size_t i = 0; i < MOST_LAYOUTS; i++)
        for (size_t side = 0; side < 2; side++) free(flat->inputs[i].sides[side]);
    free(flat->roots);
    free(flat->expected);
    free(flat);
}
