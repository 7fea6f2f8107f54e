/* traced OP COUNT [xform]: runs the benchmark's loops for an operation, each on COUNT items and then on twice as many,
 * and calls trace_mark() around every run so that estimate.py can find it in a trace. The loops are those of the peer
 * that is linked in, or xform's. */
#include "cases/data.h"
#include "cases/layouts.h"
#include "cases/op.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int MOST_ITEMS = 256;
static constexpr int MOST_FLOATS = 32;

static volatile int marks;
static void trace_mark(void) { marks++; }
static void (*const volatile mark)(void) = trace_mark; /* never inlined */

static void fill(float *items, size_t count, const bench_op *op, const bench_loop *loop, size_t operand) {
    const bench_kind kind = op->kinds[operand];
    bench_random random = {operand};
    if (kind == KIND_PARENT) bench_shape_fan4((int32_t *)items, count, &random);
    if (kind == KIND_PARENT || kind == KIND_NONE) return;
    const bench_layout *layout = bench_find_layout(kind, loop->item_size[operand], false);
    const size_t floats = bench_layout_size(layout, kind) / sizeof(float);
    for (size_t i = 0; i < count; i++) {
        float ours[MOST_FLOATS], *item = items + i * floats;
        bench_fill(ours, 1, kind, op->traits & PERSPECTIVE ? BENCH_PERSPECTIVE_MATRICES : BENCH_AFFINE_MATRICES,
                   &random);
        if (layout)
            bench_to_layout(layout, item, ours);
        else
            memcpy(item, ours, bench_kind_size(kind));
    }
}

static void run(const bench_op *op, const bench_loop *loop, size_t count) {
    alignas(64) static float operands[BENCH_OPERANDS][MOST_ITEMS * MOST_FLOATS];
    static bool ok[MOST_ITEMS];
    bench_args args = {.ok = ok, .t = 0.25F};
    for (size_t k = 0; k < BENCH_OPERANDS; k++) {
        args.operand[k] = operands[k];
        if (k != BENCH_OUT) fill(operands[k], bench_item_count(op, k, 2 * count), op, loop, k);
    }
    for (args.count = count; args.count <= 2 * count; args.count += count) {
        mark();
        loop->run(&args);
        mark();
    }
}

int main(int argc, char **argv) {
    const size_t count = argc > 2 ? strtoul(argv[2], nullptr, 10) : 0;
    size_t index = 0;
    while (count && index < bench_batches.count && strcmp(bench_batches.loops[index].op, argv[1]) != 0) index++;
    if (count == 0 || count > MOST_ITEMS / 2 || index == bench_batches.count) {
        fprintf(stderr, "traced: needs the name of a batch operation, and a count from 1 to %d\n", MOST_ITEMS / 2);
        return 2;
    }

    const bench_op *op = &bench_batches.ops[index];
    if (argc > 3) {
        puts(xf_backend_active()); /* also keeps the choice of a backend out of the runs */
        run(op, &bench_batches.loops[index], count);
        return 0;
    }
    const bench_domain domain = bench_domain_of(op, &(const bench_variant){.domain = BENCH_ANY});
    for (const bench_loop *loop = bench_peer.loops; loop < bench_peer.loops + bench_peer.loop_count; loop++)
        if (strcmp(loop->op, argv[1]) == 0 && (loop->domain == BENCH_ANY || loop->domain == domain))
            run(op, loop, count);
    return 0;
}
