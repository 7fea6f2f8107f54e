#include "cases/sweep.h"

#include "cases/arrays.h"
#include "harness/options.h"

#include <string.h>

static constexpr int LEAST_ITEMS_FOR_LIMIT = 64;
static constexpr int LEAST_ITEMS_SLOW = 1000000;
static constexpr int SINGLE_CALLS = 96;

typedef struct size_class {
    const char *name;
    size_t count, bytes; /* one or the other */
} size_class;

/* The working sets are the same on every machine, so that results can be compared. */
static const size_class sizes[] = {
    {"1", 1, 0},          {"3", 3, 0},        {"7", 7, 0},
    {"33", 33, 0},        {"1000", 1000, 0},  {"L1", 0, 24 << 10},
    {"L2", 0, 384 << 10}, {"L3", 0, 6 << 20}, {"memory", 0, 192 << 20},
};

static const bench_variant aligned = {.name = "aligned"};
static const bench_variant affine = {.name = "affine", .domain = BENCH_AFFINE};
static const bench_variant perspective = {.name = "perspective", .domain = BENCH_PERSPECTIVE};
static const bench_variant singular = {.name = "singular", .singular = true};
static const bench_variant from_malloc = {.name = "malloc", .offset = {16, 0, 48, 16}};
static const bench_variant odd = {.name = "odd", .offset = {4, 12, 20, 44}};
static const bench_variant in_place = {.name = "in-place", .in_place = true};
static const bench_variant single = {.name = "single"};
static const bench_variant single_affine = {.name = "single-affine", .domain = BENCH_AFFINE};
static const bench_variant single_perspective = {.name = "single-perspective", .domain = BENCH_PERSPECTIVE};

const bench_variant bench_shapes[BENCH_SHAPES] = {
    {.name = "fan4", .shape = bench_shape_fan4},
    {.name = "random", .shape = bench_shape_random},
    {.name = "crowd", .shape = bench_shape_crowd},
};

static size_t headline_count(const char *op) {
    static const size_class headlines[] = {
        {"mat4_mul", 128, 0}, {"mat4_inverse_affine", 2048, 0}, {"mat4_inverse", 2048, 0},
        {"points3", 1024, 0}, {"propagate", 8192, 0},           {"propagate_trs", 8192, 0},
    };
    for (size_t i = 0; i < BENCH_LENGTH(headlines); i++)
        if (strcmp(headlines[i].name, op) == 0) return headlines[i].count;
    return 0;
}

size_t bench_seeded_count(size_t count) {
    if (bench_options.seed == 0 || count <= 7) return count;
    bench_random random = {bench_options.seed * count};
    return count - bench_random_below(&random, (uint32_t)(count / 3));
}

static void add_batch_case(size_t index, const bench_variant *variant, const char *size, size_t count,
                           bench_tier tier) {
    const bench_loop *loop = &bench_batches.loops[index];
    const bench_op *op = &bench_batches.ops[index];
    const bool is_slow = tier != BENCH_HEADLINE && count >= LEAST_ITEMS_SLOW;
    const bench_spec spec = {.size = size, .count = count, .tier = tier, .most_rounds = is_slow ? 3 : 0};
    bench_case *c = bench_add_array_case(spec, loop, op, variant);
    if (!c) return;
    bench_add_xform(c, loop, true);
    bench_add_peers(c, loop->op, bench_domain_of(op, variant));
    if (count >= LEAST_ITEMS_FOR_LIMIT) bench_add_limits(c, loop->op);
}

/* The sweep holds the sizes that match the patterns. headline is the count of the headline case, or 0. */
static void add_variant(size_t index, const bench_variant *variant, const char *swept_sizes, size_t headline) {
    if (bench_options.items) {
        add_batch_case(index, variant, nullptr, bench_options.items, headline ? BENCH_HEADLINE : BENCH_SWEEP);
        return;
    }
    /* The headline run follows one operation out of the caches, to show where memory makes all contenders equal. */
    const bool leaves_caches = headline && strcmp(bench_batches.loops[index].op, "mat4_mul") == 0;
    const size_t item_bytes = bench_bytes_per_item(&bench_batches.ops[index], variant);
    for (const size_class *size = sizes; size < sizes + BENCH_LENGTH(sizes); size++) {
        const size_t count = size->count ? size->count : size->bytes / item_bytes;
        bench_tier tier = bench_matches(swept_sizes, size->name) ? BENCH_SWEEP : BENCH_EXTRA;
        if (leaves_caches && size->bytes) tier = BENCH_HEADLINE;
        if (count == headline) {
            tier = BENCH_HEADLINE;
            headline = 0;
        }
        add_batch_case(index, variant, size->name, bench_seeded_count(count), tier);
    }
    if (headline) add_batch_case(index, variant, nullptr, bench_seeded_count(headline), BENCH_HEADLINE);
}

static bool takes_mat4(const bench_op *op) {
    return op->kinds[BENCH_U] == KIND_MAT4 || op->kinds[BENCH_A] == KIND_MAT4;
}

static void add_batch(size_t index) {
    const bench_op *op = &bench_batches.ops[index];
    const size_t headline = headline_count(bench_batches.loops[index].op);
    const bool usually_affine = !(op->traits & PERSPECTIVE);
    if (op->kinds[BENCH_B] == KIND_PARENT) {
        for (size_t k = 0; k < BENCH_SHAPES; k++)
            add_variant(index, &bench_shapes[k], k == 0 ? "*" : "33,L?", headline);
    } else {
        add_variant(index, !takes_mat4(op) ? &aligned : usually_affine ? &affine : &perspective, "*", headline);
    }
    if (op->traits & EITHER) add_variant(index, usually_affine ? &perspective : &affine, "7,L1,L2", 0);
    if (op->traits & INVERTS) add_variant(index, &singular, "L1,L2", 0);
    add_variant(index, &from_malloc, "L1,L2", 0);
    add_variant(index, &odd, "7,L1,L2", 0);
    if (op->traits & IN_PLACE) add_variant(index, &in_place, "7,L1,L2", 0);
}

static void add_single_case(size_t index, const bench_variant *variant) {
    const bench_loop *loop = &bench_singles.loops[index];
    const bench_op *op = &bench_singles.ops[index];
    const size_t count = bench_options.items ? bench_options.items : bench_seeded_count(SINGLE_CALLS);
    const bench_spec spec = {.count = count, .group = BENCH_SINGLE, .tier = BENCH_SWEEP};
    bench_case *c = bench_add_array_case(spec, loop, op, variant);
    if (!c) return;
    bench_add_xform(c, loop, false);
    bench_add_peers(c, loop->op, bench_domain_of(op, variant));
}

void bench_add_sweep(void) {
    for (size_t i = 0; i < bench_batches.count; i++) add_batch(i);
    for (size_t i = 0; i < bench_singles.count; i++) {
        const unsigned traits = bench_singles.ops[i].traits;
        add_single_case(i, &single);
        if (traits & EITHER) add_single_case(i, traits & PERSPECTIVE ? &single_affine : &single_perspective);
    }
}
