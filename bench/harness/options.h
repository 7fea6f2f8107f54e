/* The command line, apart from Google Benchmark's flags. */
#ifndef BENCH_HARNESS_OPTIONS_H
#define BENCH_HARNESS_OPTIONS_H

#include <stddef.h>
#include <stdint.h>

typedef struct bench_settings {
    const char *ops, *variants, *sizes, *groups, *contenders; /* lists of patterns; null matches all */
    const char *selection;   /* "headline" or "all" if that is run whole and at full length, else "part" */
    const char *result_path; /* of --benchmark_out */
    size_t items;            /* 0: each operation's own sizes */
    uint64_t seed;           /* 0: the published sizes and data */
    size_t rounds;           /* 0: as many as suit each case */
    double seconds;          /* of one turn */
    bool headline, quick, wide, sorted, check_only;
    bool engine_prints; /* --benchmark_format was given, so the standard output is Google Benchmark's */
} bench_settings;

extern bench_settings bench_options;

/* Ends the program on --help or a bad argument. */
void bench_parse_options(int argc, char **argv);

/* Whether text matches one of the shell patterns in a list with commas, or the list is null. */
bool bench_matches(const char *patterns, const char *text);

#endif
