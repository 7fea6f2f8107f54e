/* Each build of each peer is a shared object of its own. No two builds can then share an inline function, and code
 * that this CPU lacks is never loaded, static initialisers included. */
#ifndef BENCH_HARNESS_PEERS_H
#define BENCH_HARNESS_PEERS_H

#include "harness/loop.h"
#include "launcher/payload.h"

typedef struct bench_module {
    const char *name, *build;
    const bench_library *library;
} bench_module;

/* Loads the peers that can run here, and names the others. */
void bench_load_peers(const bench_payload *payload);

/* The loaded peers. The list ends with a null name. */
const bench_module *bench_modules(void);

#endif
