#include "harness/options.h"

#include "harness/engine.h"

#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bench_settings bench_options;

static const char usage[] =
    "Usage: xform-bench [OPTION]...\n"
    "Races xform's backends against other libraries. With no option it runs the headline cases.\n\n"
    "  --all            run the full sweep, which takes minutes, and sort the table by ratio\n"
    "  --headline       keep to the headline cases, even with a filter\n"
    "  --quick          take a few short rounds\n"
    "  --check          check every contender's output, and time nothing\n"
    "  --rounds=N       the number of turns that each contender gets\n"
    "  --seed=N         use fresh data, trees and sizes\n"
    "  --items=N        run at this size instead\n"
    "  --wide           show the ratios of AVX2 and SSE2 in the headline run too\n\n"
    "Filters choose from the full sweep. Each takes shell patterns with commas between them:\n"
    "  --op=LIST        such as 'mat4_mul,*inverse*'\n"
    "  --variant=LIST   aligned, affine, perspective, singular, malloc, odd, in-place, fan4, random, crowd, ...\n"
    "  --size=LIST      1, 3, 7, 33, 1000, L1, L2, L3, memory\n"
    "  --group=LIST     batch, single, tree\n"
    "  --with=LIST      contenders, by library, backend or build, such as 'avx2,v3,limit'\n\n"
    "--benchmark_out=FILE saves the result as JSON. Google Benchmark's flags are:\n";

static void refuse(const char *argument, const char *reason) {
    fprintf(stderr, "xform-bench: %s: %s (see --help)\n", argument, reason);
    exit(2);
}

static bool starts_with(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

static uint64_t number_in(const char *argument, uint64_t least, uint64_t most) {
    const char *digits = strchr(argument, '=') + 1;
    char *end = nullptr;
    errno = 0;
    const uint64_t value = strtoull(digits, &end, 10);
    if (*digits < '0' || *digits > '9' || *end != '\0' || errno != 0 || value < least || value > most) {
        char reason[96];
        snprintf(reason, sizeof reason, "needs a whole number from %" PRIu64 " to %" PRIu64, least, most);
        refuse(argument, reason);
    }
    return value;
}

static const char **filter_named_by(const char *argument) {
    if (starts_with(argument, "--op=")) return &bench_options.ops;
    if (starts_with(argument, "--variant=")) return &bench_options.variants;
    if (starts_with(argument, "--size=")) return &bench_options.sizes;
    if (starts_with(argument, "--group=")) return &bench_options.groups;
    if (starts_with(argument, "--with=")) return &bench_options.contenders;
    return nullptr;
}

/* Returns whether the argument is one of those that only store a value. */
static bool store(const char *argument) {
    bench_settings *o = &bench_options;
    const char **filter = filter_named_by(argument);
    if (filter)
        *filter = strchr(argument, '=') + 1;
    else if (starts_with(argument, "--rounds="))
        o->rounds = number_in(argument, 1, 1000);
    else if (starts_with(argument, "--seed="))
        o->seed = number_in(argument, 0, UINT64_MAX);
    else if (starts_with(argument, "--items="))
        o->items = number_in(argument, 1, 100000000);
    else if (starts_with(argument, "--benchmark_repetitions="))
        number_in(argument, 1, 1000);
    else if (starts_with(argument, "--benchmark_out="))
        o->result_path = strchr(argument, '=') + 1;
    else if (starts_with(argument, "--benchmark_format="))
        o->engine_prints = true;
    else if (strcmp(argument, "--headline") == 0)
        o->headline = true;
    else if (strcmp(argument, "--quick") == 0)
        o->quick = true;
    else if (strcmp(argument, "--check") == 0)
        o->check_only = true;
    else if (strcmp(argument, "--wide") == 0)
        o->wide = true;
    else
        return false;
    return true;
}

void bench_parse_options(int argc, char **argv) {
    bench_settings *o = &bench_options;
    bool filtered_by_name = false;
    for (int i = 1; i < argc; i++) {
        const char *argument = argv[i];
        if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            fputs(usage, stdout);
            bench_engine_print_help();
            exit(EXIT_SUCCESS);
        }
        if (strcmp(argument, "--all") == 0)
            o->sorted = true;
        else if (starts_with(argument, "--benchmark_filter="))
            filtered_by_name = true;
        else if (!store(argument) && !starts_with(argument, "--benchmark_") && !starts_with(argument, "--v="))
            refuse(argument, "unknown option");
    }
    const bool filtered = filtered_by_name || o->ops || o->variants || o->sizes || o->groups || o->items;
    if (!filtered && !o->sorted) o->headline = true;
    o->selection = filtered || o->contenders || o->quick ? "part" : o->headline ? "headline" : "all";
    if (!o->headline) o->wide = true;

    o->seconds = o->headline && !o->quick ? 0.003 : 0.0005;
}

bool bench_matches(const char *patterns, const char *text) {
    if (!patterns) return true;
    for (const char *next = patterns; *next; next += strspn(next, ", ")) {
        char pattern[128];
        const size_t length = strcspn(next, ", ");
        snprintf(pattern, sizeof pattern, "%.*s", (int)length, next);
        if (fnmatch(pattern, text, FNM_CASEFOLD) == 0) return true;
        next += length;
    }
    return false;
}
