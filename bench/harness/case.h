/* A case is one piece of work at one size, and the contenders that race on it. */
#ifndef BENCH_HARNESS_CASE_H
#define BENCH_HARNESS_CASE_H

#include "harness/loop.h"
#include "harness/peers.h"

static constexpr int BENCH_MAX_CONTENDERS = 48;
static constexpr int BENCH_NAME_SIZE = 40;

typedef enum bench_group { BENCH_BATCH, BENCH_SINGLE, BENCH_TREE } bench_group;

/* The smallest run that holds a case. An extra one runs only when both its variant and its size are asked for. */
typedef enum bench_tier { BENCH_HEADLINE, BENCH_SWEEP, BENCH_EXTRA } bench_tier;

typedef enum bench_role { BENCH_XFORM, BENCH_PEER, BENCH_LIMIT } bench_role;

typedef struct bench_contender {
    char name[BENCH_NAME_SIZE]; /* "xform", "limit", or a peer with its method, such as "cglm-affine" */
    const char *build;          /* xform's backend, or a peer's build */
    bench_role role;
    const bench_library *library; /* null for xform */
    const bench_loop *loop;
    size_t frames; /* how many times one run does the work of the case; 0 means once */
    bool checked, wrong;
    double worst_ns; /* the slowest frame, if the check timed them one by one */
    double ns;       /* per item in the fastest round; 0 until it is timed */
} bench_contender;

typedef struct bench_case bench_case;

/* The data of a case. It exists only while the case runs, and none of these calls is timed. */
typedef struct bench_fixture {
    void *(*create)(const bench_case *c);
    /* Makes the data ready for a contender's turn, and returns the argument of its loop. xform's backend is set. */
    const bench_args *(*prepare)(void *data, const bench_contender *contender);
    /* Follows a contender's first prepare: runs its loop, and returns whether the output is right. */
    bool (*check)(void *data, bench_contender *contender);
    void (*destroy)(void *data);
} bench_fixture;

/* What a case is. The pointers must last for the whole program. */
typedef struct bench_spec {
    const char *op, *variant;
    const char *size;   /* the class of count, such as "L1", or null if count is its own name */
    size_t count;       /* the time of one run is divided by this */
    size_t bytes;       /* the working set */
    size_t most_rounds; /* for slow cases, unless --rounds is given; 0 means no cap */
    bench_group group;
    bench_tier tier;
    const bench_fixture *fixture;
    const void *detail[3]; /* for the fixture */
} bench_spec;

struct bench_case {
    bench_spec spec;
    char size[BENCH_NAME_SIZE];
    char label[2 * BENCH_NAME_SIZE]; /* in the JSON: the group, the size, and "headline" if it is one */
    bench_contender contenders[BENCH_MAX_CONTENDERS];
    size_t contender_count;
    bench_case *next;
};

/* Returns null if the command line leaves the case out. */
bench_case *bench_add_case(const bench_spec *spec);

/* Enters a loop of xform's on every backend, or only on the active one. */
void bench_add_xform(bench_case *c, const bench_loop *loop, bool every_backend);

/* Enters every loop that the peers have for the operation and domain. Single calls race shared libraries only; in
 * other cases a shared library stands in where the same peer has no inline code. */
void bench_add_peers(bench_case *c, const char *op, bench_domain domain);

/* Enters the loops that only move the bytes of the operation. */
void bench_add_limits(bench_case *c, const char *op);

bench_case *bench_first_case(void);
void bench_free_cases(void);

/* Returns zeroed memory that starts a page, for free(); ends the program if there is none. */
void *bench_allocate(size_t bytes);

#endif
