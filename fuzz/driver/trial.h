/* A check draws its input, calls the library and records what came back. The driver runs it on the scalar backend and
 * then, with the same draws, on each other one, and compares the records byte for byte, a NaN's sign and payload
 * aside. Scalar's records go into the hash, so they must not depend on libm, long double or the size of size_t. */
#ifndef XF_FUZZ_TRIAL_H
#define XF_FUZZ_TRIAL_H

#include <stdio.h>

#include "driver/source.h"

typedef struct trial trial;

typedef struct check {
    const char *name; /* null ends a list */
    void (*run)(trial *t);
    double bound;              /* on the error that expect_near() lets pass; docs/accuracy.md gives each */
    const struct batch *batch; /* what run_batch() needs */
} check;

typedef struct transcript {
    uint32_t *words;
    size_t count, capacity;
} transcript;

typedef struct accuracy {
    double worst;          /* in the units of the bound */
    uint64_t judged, seen; /* results: not every input has a bound */
} accuracy;

struct trial {
    const check *check;
    source source;
    bool is_reference; /* the run on scalar: costly models need run only then, if no draw or record depends on them */
    bool failed;
    FILE *log; /* null but when a failure is replayed */
    transcript *transcript;
    size_t position;
    accuracy *accuracy;
};

void record_integer(trial *t, const char *label, uint32_t word);
void record_floats(trial *t, const char *label, const float *values, size_t count);

static inline size_t floats_in(size_t bytes) { return bytes / sizeof(float); }

/* For a variable that holds only floats, such as an xf_rect. */
#define RECORD(t, variable) record_floats(t, #variable, (const float *)&(variable), floats_in(sizeof(variable)))

/* Fails the trial, with a line of explanation, unless the condition holds. Returns the condition. */
[[gnu::format(__printf__, 3, 4)]] bool expect(trial *t, bool condition, const char *format, ...);

/* A line that describes the input. It costs nothing until a failure is replayed. */
[[gnu::format(__printf__, 2, 3)]] void note(const trial *t, const char *format, ...);
void note_floats(const trial *t, const char *label, const float *values, size_t count);

/* The bits of a float, with every NaN made the same. */
uint32_t canonical_bits(float value);

/* Never returns null: without memory there is nothing to check. */
void *reallocate(void *memory, size_t size);

#endif
