#include "harness/race.h"

#include "harness/case.h"
#include "harness/engine.h"
#include "harness/options.h"

#include <malloc.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>
#include <xform/xform.h>

static constexpr int PASSES = 3;
static constexpr int QUICK_ROUNDS = 3;
static constexpr int ROUNDS = 5;
static constexpr int HEADLINE_ROUNDS = 11;

/* Beyond this, a run leaves nothing in the caches for the next. */
static constexpr size_t most_bytes_to_warm = (size_t)96 << 20;

static struct {
    const bench_case *c;
    void *data;
    const bench_contender *contender;
    const bench_args *args;
} stage;

static size_t turn_count, wrong_count;

static void set_stage(const bench_case *c) {
    if (stage.c == c) return;
    if (stage.c) stage.c->spec.fixture->destroy(stage.data);
    /* A peer that allocates node by node must not inherit a heap that an earlier case left in pieces. */
    if (c && c->spec.group == BENCH_TREE) malloc_trim(0);
    stage.c = c;
    stage.data = c ? c->spec.fixture->create(c) : nullptr;
    stage.contender = nullptr;
}

static const bench_args *bring_on(const bench_case *c, bench_contender *contender) {
    if (contender->wrong) return nullptr;
    set_stage(c);
    if (stage.contender == contender) return stage.args;

    const bench_spec *spec = &c->spec;
    if (contender->role == BENCH_XFORM) xf_backend_select(contender->build);
    stage.contender = contender;
    stage.args = spec->fixture->prepare(stage.data, contender);
    if (contender->checked || contender->role == BENCH_LIMIT) {
        if (spec->bytes <= most_bytes_to_warm) contender->loop->run(stage.args);
        return stage.args;
    }
    contender->checked = true;
    if (spec->fixture->check(stage.data, contender)) return stage.args;

    fprintf(stderr, "\nxform-bench: %s:%s gives a wrong output in %s/%s/%zu\n", contender->name, contender->build,
            spec->op, spec->variant, spec->count);
    contender->wrong = true;
    wrong_count++;
    return nullptr;
}

/* A terminal gets one line that changes; a log gets a line every few seconds. */
static void show_progress(const bench_turn *turn) {
    static time_t last_shown;
    if (stage.c == turn->c) return;
    if (last_shown == 0) last_shown = time(nullptr);
    const bench_spec *spec = &turn->c->spec;
    const size_t percent = 100 * turn->index / turn_count;
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r\033[K%3zu%%  %s %s %zu", percent, spec->op, spec->variant, spec->count);
    } else if (difftime(time(nullptr), last_shown) >= 4) {
        last_shown = time(nullptr);
        fprintf(stderr, "%3zu%%  %s %s %zu\n", percent, spec->op, spec->variant, spec->count);
    }
}

static const bench_args *prepare(const bench_turn *turn) {
    if (!bench_options.engine_prints) show_progress(turn);
    return bring_on(turn->c, turn->contender);
}

static void record(const bench_turn *turn, double seconds_per_run) {
    const double ns = 1e9 * seconds_per_run / (double)turn->items;
    if (turn->contender->ns == 0 || ns < turn->contender->ns) turn->contender->ns = ns;
}

static void add_round(bench_case *c, size_t round) {
    const bench_spec *spec = &c->spec;
    for (size_t i = 0; i < c->contender_count; i++) {
        /* Each round starts with another contender. */
        bench_contender *contender = &c->contenders[(i + round) % c->contender_count];
        char name[256];
        snprintf(name, sizeof name, "%s/%s/%zu/%s:%s/round:%zu", spec->op, spec->variant, spec->count, contender->name,
                 contender->build, round);
        const size_t items = spec->count * (contender->frames ? contender->frames : 1);
        bench_engine_add(name, &(bench_turn){c, contender, contender->loop->run, c->label, items, spec->bytes,
                                             &contender->worst_ns, turn_count++});
    }
}

static size_t rounds_of(const bench_spec *spec) {
    if (bench_options.rounds) return bench_options.rounds;
    const size_t usual = bench_options.quick ? QUICK_ROUNDS : spec->tier == BENCH_HEADLINE ? HEADLINE_ROUNDS : ROUNDS;
    return spec->most_rounds && spec->most_rounds < usual ? spec->most_rounds : usual;
}

/* Building a large tree takes far longer than timing it. */
static bool is_slow_to_create(const bench_spec *spec) {
    return spec->group == BENCH_TREE && spec->tier != BENCH_HEADLINE && spec->bytes > (size_t)4 << 20;
}

/* A case's rounds are spread over several passes through all cases. Each pass makes its data anew, so the rounds differ
 * as two runs would: by where the arrays land, and by what else the machine is doing. */
static void add_pass(size_t pass) {
    for (bench_case *c = bench_first_case(); c; c = c->next) {
        const size_t passes = is_slow_to_create(&c->spec) ? 1 : PASSES;
        for (size_t round = pass; pass < passes && round < rounds_of(&c->spec); round += passes) add_round(c, round);
    }
}

bool bench_race(void) {
    for (size_t pass = 0; pass < PASSES; pass++) add_pass(pass);
    const size_t ran = bench_engine_run(&(bench_referee){prepare, record}, bench_options.engine_prints);
    set_stage(nullptr);
    if (isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
    return ran > 0 && wrong_count == 0;
}

bool bench_check_all(void) {
    size_t count = 0;
    for (bench_case *c = bench_first_case(); c; c = c->next) {
        for (size_t i = 0; i < c->contender_count; i++) {
            bring_on(c, &c->contenders[i]);
            count += c->contenders[i].checked;
        }
    }
    set_stage(nullptr);
    printf("%zu outputs checked, %zu wrong\n", count, wrong_count);
    return count > 0 && wrong_count == 0;
}
