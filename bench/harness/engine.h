/* Google Benchmark, seen from C. */
#ifndef BENCH_HARNESS_ENGINE_H
#define BENCH_HARNESS_ENGINE_H

#include "harness/loop.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One contender's go at one case. */
typedef struct bench_turn {
    struct bench_case *c;
    struct bench_contender *contender;
    void (*run)(const bench_args *args);
    const char *label;
    size_t items, bytes;
    const double *worst_ns;
    size_t index;
} bench_turn;

typedef struct bench_referee {
    const bench_args *(*prepare)(const bench_turn *turn); /* null if the output is wrong */
    void (*record)(const bench_turn *turn, double seconds_per_run);
} bench_referee;

/* Reads Google Benchmark's flags, with a default for the time of a turn, and out in place of --benchmark_out unless it
 * is null. Returns false if it refuses one. */
bool bench_engine_start(int argc, char **argv, double seconds, const char *out);
void bench_engine_print_help(void);

/* Adds a fact to the context of the JSON output. */
void bench_engine_describe(const char *key, const char *value);

/* Turns run in the order of these calls. */
void bench_engine_add(const char *name, const bench_turn *turn);

/* Returns the number of turns that passed --benchmark_filter. */
size_t bench_engine_run(const bench_referee *referee, bool print);

#ifdef __cplusplus
}
#endif
#endif
