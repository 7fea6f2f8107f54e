#include "cases/sweep.h"
#include "harness/case.h"
#include "harness/engine.h"
#include "harness/machine.h"
#include "harness/options.h"
#include "harness/race.h"
#include "harness/result_file.h"
#include "harness/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <xform/xform.h>

/* Google Benchmark adds the caches, the clock and the date. */
static void describe_run(void) {
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, bench_options.seed);
    bench_engine_describe("xform_bench_format", "1");
    bench_engine_describe("xform_version", BENCH_XFORM_VERSION);
    bench_engine_describe("backend", xf_backend_active());
    bench_engine_describe("cpu", bench_cpu_name());
    bench_engine_describe("compiler", BENCH_COMPILER);
    bench_engine_describe("flags", BENCH_XFORM_FLAGS);
    bench_engine_describe("peer_flags", BENCH_PEER_FLAGS);
    bench_engine_describe("seed", seed);
    bench_engine_describe("selection", bench_options.selection);
}

static bool has_contenders(void) {
    for (const bench_case *c = bench_first_case(); c; c = c->next)
        if (c->contender_count > 0) return true;
    return false;
}

static int run(int argc, char **argv, const bench_payload *payload) {
    bench_parse_options(argc, argv);
    const char *path = bench_options.result_path, *draft = path ? bench_start_result(path) : nullptr;
    if ((path && !draft) || !bench_engine_start(argc, argv, bench_options.seconds, draft)) return 2;
    describe_run();
    bench_load_peers(payload);

    bench_add_sweep();
#ifdef BENCH_HAS_TREE_FRAMES
    bench_add_tree_frames();
#endif
    if (!has_contenders()) {
        fprintf(stderr, "xform-bench: no %s matches the filters (--all --benchmark_list_tests names them all)\n",
                bench_first_case() ? "contender" : "case");
        return 2;
    }

    const char *backend = xf_backend_active();
    const bool right = bench_options.check_only ? bench_check_all() : bench_race();
    const bool saved = !path || bench_save_result(path);
    bench_print_table(bench_options.engine_prints ? stderr : stdout, backend);
    bench_free_cases();
    return right && saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

BENCH_EXPORT const bench_program bench_harness = {run};
