/* Checks every backend of this CPU against scalar, and scalar against long double. See docs/fuzzing.md. */
#include <errno.h>
#include <fenv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <xform/xform.h>

#include "driver/runner.h"
#include "driver/suites.h"

static const char USAGE[] =
    "Usage: xform-check [OPTION...]\n"
    "Checks every backend of this CPU against scalar, and scalar against long double.\n"
    "\n"
    "  --seed N       draw other inputs (default 1)\n"
    "  --seconds N    after the rounds that make the hash, go on for this long\n"
    "  --filter TEXT  run only the checks of that name, else those whose suite or name has it\n"
    "  --round N      run only that round, and describe its input\n"
    "  --list         name the checks and run none\n"
    "\n"
    "The last line is a hash of all results, which depends only on the version, the seed and\n"
    "the filter. The exit status is 0 if all is well, 1 if a check fails and 2 for bad usage.\n";

static constexpr int EXIT_USAGE = 2;
static constexpr int MAX_CHECKS = 256;

typedef struct options {
    uint64_t seed, seconds, round;
    const char *filter;
    bool has_round, list;
} options;

typedef struct job {
    const suite *suite;
    const check *check;
    runner runner;
    bool failed;
} job;

[[noreturn]] static void refuse(const char *problem, const char *argument) {
    fprintf(stderr, "xform-check: %s '%s'; try --help\n", problem, argument);
    exit(EXIT_USAGE);
}

static const char *value_after(char **argument) {
    if (!argument[1]) refuse("a value must follow", argument[0]);
    return argument[1];
}

static uint64_t whole_number(const char *text) {
    errno = 0;
    const uint64_t value = strtoull(text, nullptr, 10);
    if (!*text || text[strspn(text, "0123456789")] || errno) refuse("expected a whole number below 2^64, not", text);
    return value;
}

static options parse_options(char **arguments) {
    options o = {.seed = 1, .filter = ""};
    for (char **next = arguments; *next; next++) {
        if (strcmp(*next, "--seed") == 0) {
            o.seed = whole_number(value_after(next++));
        } else if (strcmp(*next, "--seconds") == 0) {
            o.seconds = whole_number(value_after(next++));
        } else if (strcmp(*next, "--filter") == 0) {
            o.filter = value_after(next++);
        } else if (strcmp(*next, "--round") == 0) {
            o.round = whole_number(value_after(next++));
            o.has_round = true;
        } else if (strcmp(*next, "--list") == 0) {
            o.list = true;
        } else if (strcmp(*next, "--help") == 0 || strcmp(*next, "-h") == 0) {
            fputs(USAGE, stdout);
            exit(EXIT_SUCCESS);
        } else {
            refuse("unknown option", *next);
        }
    }
    return o;
}

static size_t find_jobs(job jobs[MAX_CHECKS], const char *filter) {
    static const suite *const suites[] = {&kernels_suite, &math_suite, &tree_suite, nullptr};
    size_t count = 0;
    for (const suite *const *s = suites; *s; s++) {
        const check *c;
        for (size_t i = 0; (c = check_at(*s, i)); i++) {
            if (!strstr(c->name, filter) && strcmp((*s)->name, filter) != 0) continue;
            if (count == MAX_CHECKS) abort();
            const bool is_named = strcmp(c->name, filter) == 0;
            job *j = &jobs[is_named ? 0 : count++];
            *j = (job){.suite = *s, .check = c, .runner = native_runner()};
            if (!(*s)->is_dispatched) j->runner.backend_count = 1;
            if (is_named) return 1;
        }
    }
    if (count == 0) refuse("no check matches", filter);
    return count;
}

/* Global, for the report of a crash. */
static struct {
    const char *program, *check;
    uint64_t seed, round;
} running;

static void print_how_to_repeat(void) {
    fprintf(stderr, "To repeat: %s --seed %" PRIu64 " --filter %s --round %" PRIu64 "\n", running.program, running.seed,
            running.check, running.round);
}

#ifdef __wasm__
static void catch_crashes(void) {}
#else
#include <signal.h>

/* NOLINTBEGIN(bugprone-signal-handler): the signal comes from a kernel, never from within stdio */
static void report_crash(int number) {
    fprintf(stderr, "%s on %s:\n    %s\n", running.check, xf_backend_active(),
            number == SIGILL ? "an illegal instruction was run" : "memory outside the arguments was touched");
    print_how_to_repeat();
    _Exit(EXIT_FAILURE);
}
/* NOLINTEND(bugprone-signal-handler) */

static void catch_crashes(void) {
    signal(SIGSEGV, report_crash);
    signal(SIGILL, report_crash);
#ifdef SIGBUS
    signal(SIGBUS, report_crash);
#endif
}
#endif

static void run_rounds(job *j, uint64_t seed, uint64_t first, uint64_t count) {
    running.check = j->check->name;
    running.seed = seed;
    for (uint64_t i = 0; i < count && !j->failed; i++) {
        running.round = first + i;
        j->failed = !run_check(&j->runner, j->check, source_for_round(j->check, seed, running.round));
        if (j->failed) print_how_to_repeat();
    }
}

/* Returns the hash. Its rounds come first, so that it does not depend on the time. */
static uint64_t run_jobs(job *jobs, size_t count, const options *o) {
    uint64_t hash = 0;
    for (job *j = jobs; j < jobs + count; j++) {
        j->runner.verbose = o->has_round;
        run_rounds(j, o->seed, o->round, o->has_round ? 1 : j->suite->rounds);
        hash = hash_word(hash, j->runner.hash);
    }
    const time_t start = time(nullptr);
    for (uint64_t pass = 1; !o->has_round && difftime(time(nullptr), start) < (double)o->seconds; pass++)
        for (job *j = jobs; j < jobs + count; j++) run_rounds(j, o->seed, pass * j->suite->rounds, j->suite->rounds);
    return hash;
}

static void print_heading(uint64_t seed) {
    printf("xform %s, seed %" PRIu64 "\nbackends:", xf_version(), seed);
    for (size_t i = 0; i < xf_backend_count(); i++) printf(" %s", xf_backend_name(i));
    printf("\nactive: %s\n", xf_backend_active());
    fflush(stdout);
}

/* Returns how many failed. */
static unsigned print_results(const job *jobs, size_t count) {
    unsigned failures = 0;
    for (const job *j = jobs; j < jobs + count; j++) {
        printf("%-8s %-32s %s", j->suite->name, j->check->name, j->failed ? "FAILED" : "ok");
        if (j->check->bound > 0) printf("  error %5.2f of %g", j->runner.accuracy.worst, j->check->bound);
        putchar('\n');
        failures += j->failed;
    }
    printf("%u of %u checks passed\n", (unsigned)count - failures, (unsigned)count);
    return failures;
}

int main(int argc, char **argv) {
    static job jobs[MAX_CHECKS];
    const options o = parse_options(argv + (argc > 0));
    const size_t count = find_jobs(jobs, o.filter);
    if (o.list) {
        for (size_t i = 0; i < count; i++) puts(jobs[i].check->name);
        return EXIT_SUCCESS;
    }
    fesetenv(FE_DFL_ENV); /* a program that is linked with -ffast-math starts with subnormals flushed to zero */
    running.program = argc > 0 ? argv[0] : "xform-check";
    catch_crashes();
    print_heading(o.seed);
    const uint64_t hash = run_jobs(jobs, count, &o);
    const unsigned failures = print_results(jobs, count);
    printf("%016" PRIx64 "\n", hash);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
