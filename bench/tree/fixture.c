#include "tree/fixture.h"

#include "cases/agree.h"
#include "harness/options.h"
#include "tree/flat.h"
#include "tree/frames.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static constexpr int MOST_TREES = 4;
static constexpr int CHECKED_RUNS = 2;
static constexpr int WATCHED_RUNS = 6;

/* Each contender's tree is built at its first turn. One serves all of xform's backends. */
typedef struct fixture {
    const bench_case *c;
    bench_scene *scene;
    bench_flat *flat;
    struct kept {
        const bench_keeper *keeper;
        void *state;
    } trees[MOST_TREES];
    bench_args args;
    bench_digest *expected; /* after each of the checked runs */
} fixture;

const bench_loop *bench_find_frame(const bench_library *library, const char *op, const char *suffix) {
    const size_t length = strlen(op);
    for (const bench_loop *loop = library->loops; loop < library->loops + library->loop_count; loop++)
        if (strncmp(loop->op, op, length) == 0 && strcmp(loop->op + length, suffix) == 0) return loop;
    return nullptr;
}

static void on_two_threads([[maybe_unused]] void *context, xf_task *task, void *job, size_t count) {
#ifdef _OPENMP
#pragma omp parallel for num_threads(2) schedule(static)
#endif
    for (size_t i = 0; i < count; i++) task(job, i);
}

static void *create(const bench_case *c) {
    const bench_tree_case *about = c->spec.detail[0];
    fixture *f = bench_allocate(sizeof *f);
    f->c = c;
    f->scene = bench_create_scene(about->figure, about->layers, about->traits);
    if (about->traits & BENCH_TWO_THREADS) f->scene->workers.parallel_for = on_two_threads;
    f->args.operand[BENCH_SCENE] = f->scene;
    f->args.operand[BENCH_OUT] = bench_allocate((about->layers + BENCH_CALLS) * sizeof(xf_mat4));
    if (about->flat_op) f->flat = bench_create_flat(f->scene, about->flat_op, f->args.operand[BENCH_OUT]);
    return f;
}

static const bench_args *prepare(void *data, const bench_contender *contender) {
    fixture *f = data;
    const bench_keeper *keeper = contender->loop->keeper;
    if (!keeper) return bench_prepare_flat(f->flat, contender);

    struct kept *tree = f->trees;
    while (tree->keeper && tree->keeper != keeper)
        if (++tree == f->trees + MOST_TREES) abort();
    const bool is_new = !tree->keeper;
    if (is_new) *tree = (struct kept){keeper, keeper->create(&f->args)};
    f->args.state = tree->state;
    /* A tree's first frame fills its caches. */
    if (is_new && contender->checked) contender->loop->run(&f->args);
    return &f->args;
}

/* Returns a digest of each of the next runs, for free(). */
static bench_digest *digest_runs(const fixture *f, const bench_loop *loop, bench_args args) {
    bench_digest *digests = bench_allocate(CHECKED_RUNS * sizeof *digests);
    for (size_t run = 0; run < CHECKED_RUNS; run++) {
        memset(args.operand[BENCH_OUT], BENCH_POISON, f->scene->count * sizeof(xf_mat4));
        loop->run(&args);
        args.operand[BENCH_DIGEST] = &digests[run];
        loop->keeper->collect(&args);
    }
    return digests;
}

static bench_digest *digest_scalar(const fixture *f) {
    const char *backend = xf_backend_active();
    const bench_loop *loop = bench_find_frame(&bench_our_frames, f->c->spec.op, "");
    xf_backend_select("scalar");
    bench_args args = f->args;
    args.state = loop->keeper->create(&args);
    bench_digest *digests = digest_runs(f, loop, args);
    loop->keeper->destroy(args.state);
    xf_backend_select(backend);
    return digests;
}

static bool agree(const bench_contender *contender, const bench_digest *got, const bench_digest *expected) {
    if (contender->role == BENCH_XFORM) return memcmp(got, expected, sizeof *got) == 0;
    return bench_agree((const float *)got, (const float *)expected, sizeof *got / sizeof(xf_mat4), KIND_MAT4, false);
}

static double now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e9 * (double)time.tv_sec + (double)time.tv_nsec;
}

/* Two trees go through the same frames, and each frame counts at its faster time: an interruption is then not blamed on
 * the tree, and a frame that is rare but slow is not missed. */
static double worst_frame_ns(const fixture *f, const bench_loop *frame) {
    const size_t frames = WATCHED_RUNS * bench_edit_frames(f->scene->count);
    double *times = bench_allocate(frames * sizeof *times);
    for (size_t attempt = 0; attempt < 2; attempt++) {
        bench_args args = f->args;
        args.state = frame->keeper->create(&args);
        for (size_t i = 0; i < frames; i++) {
            const double start = now_ns();
            frame->run(&args);
            const double time = now_ns() - start;
            times[i] = attempt ? fmin(times[i], time) : time;
        }
        frame->keeper->destroy(args.state);
    }
    double worst = 0;
    for (size_t i = 0; i < frames; i++) worst = fmax(worst, times[i]);
    free(times);
    return worst;
}

static bool check(void *data, bench_contender *contender) {
    fixture *f = data;
    if (!contender->loop->keeper) return bench_check_flat(f->flat);

    if (!f->expected) f->expected = digest_scalar(f);
    bench_digest *got = digest_runs(f, contender->loop, f->args);
    /* Frames that run on every backend go back and forth, and an earlier backend may have stopped at either end. */
    const size_t first = contender->role == BENCH_XFORM && !agree(contender, got, f->expected);
    const bool right =
        agree(contender, &got[first], &f->expected[0]) && agree(contender, &got[!first], &f->expected[1]);
    free(got);

    const bench_loop *frame = bench_find_frame(&bench_our_frames, f->c->spec.op, "_frame");
    if (frame && contender->role == BENCH_XFORM && !bench_options.check_only)
        contender->worst_ns = worst_frame_ns(f, frame);
    return right;
}

static void destroy(void *data) {
    fixture *f = data;
    for (size_t i = 0; i < MOST_TREES && f->trees[i].keeper; i++) f->trees[i].keeper->destroy(f->trees[i].state);
    if (f->flat) bench_destroy_flat(f->flat);
    bench_destroy_scene(f->scene);
    free(f->args.operand[BENCH_OUT]);
    free(f->expected);
    free(f);
}

const bench_fixture bench_tree_fixture = {create, prepare, check, destroy};
