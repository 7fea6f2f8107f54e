/* What a contender offers: loops, each doing one operation on arrays of the contender's own types. */
#ifndef BENCH_HARNESS_LOOP_H
#define BENCH_HARNESS_LOOP_H

#include "harness/extensions.h"

#include <stddef.h>
#include <stdint.h>

#define BENCH_LENGTH(array) (sizeof(array) / sizeof *(array))

/* out[i] = f(u, a[i], b[i]), where u is one value for all items. */
enum { BENCH_OUT, BENCH_U, BENCH_A, BENCH_B, BENCH_OPERANDS };

typedef struct bench_args {
    void *operand[BENCH_OPERANDS];
    bool *ok;
    size_t count;
    float t;     /* of an interpolation */
    void *state; /* see bench_keeper */
} bench_args;

/* For a loop that keeps its data in a structure of its own, such as a tree. None of these is timed. */
typedef struct bench_keeper {
    void *(*create)(const bench_args *args); /* returns args->state */
    void (*collect)(const bench_args *args); /* copies the result of a run to the output array */
    void (*destroy)(void *state);
} bench_keeper;

/* The matrices that a loop is right for. */
typedef enum bench_domain { BENCH_ANY, BENCH_AFFINE, BENCH_PERSPECTIVE } bench_domain;

typedef struct bench_loop {
    const char *op;
    const char *method; /* tells apart a library's loops for one operation; may be empty */
    bench_domain domain;
    size_t item_size[BENCH_OPERANDS]; /* chooses each operand's layout; 0 is xform's */
    void (*run)(const bench_args *args);
    const bench_keeper *keeper; /* may be null */
} bench_loop;

typedef struct bench_library {
    const char *version;
    bool rects_hold_size; /* a rectangle is an origin and a size */
    const bench_loop *loops;
    size_t loop_count;
} bench_library;

#ifdef __cplusplus
extern "C" {
#endif
/* The one symbol that a peer's shared object exports. */
BENCH_EXPORT extern const bench_library bench_peer;
#ifdef __cplusplus
}
#endif

#endif
