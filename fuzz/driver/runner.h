/* Runs a check on one backend after another. It switches the whole process's backend, so it is for one thread. */
#ifndef XF_FUZZ_RUNNER_H
#define XF_FUZZ_RUNNER_H

#include "driver/trial.h"
#include "kernels/table.h"

static constexpr int MAX_BACKENDS = 8;

typedef struct runner {
    const xfi_kernels *backends[MAX_BACKENDS]; /* the first is the reference: scalar */
    size_t backend_count;
    FILE *log;    /* where a failure is explained; may be null */
    bool verbose; /* whether every input is described there too */
    uint64_t hash;
    accuracy accuracy;
} runner;

/* With every backend of this CPU, and stderr as its log. */
runner native_runner(void);

/* Makes a table the active one, listed or not, and returns the one that was. */
const xfi_kernels *use_table(const xfi_kernels *table);

/* Returns whether the check passed on all of the runner's backends. */
bool run_check(runner *r, const check *c, source input);

/* The input of one round, which depends on no other round or check. */
source source_for_round(const check *c, uint64_t seed, uint64_t round);

#endif
