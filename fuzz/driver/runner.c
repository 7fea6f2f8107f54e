#include "driver/runner.h"

#include <stdlib.h>
#include <xform/backend.h>

#include "dispatch/dispatch.h"

runner native_runner(void) {
    runner r = {.backend_count = xf_backend_count(), .log = stderr};
    for (size_t i = 0; i < r.backend_count; i++) r.backends[i] = xfi_runnable_kernels(r.backend_count - 1 - i);
    return r;
}

source source_for_round(const check *c, uint64_t seed, uint64_t round) {
    uint64_t state = hash_word(hash_word(0, seed), round);
    for (const char *letter = c->name; *letter; letter++) state = hash_word(state, (uint8_t)*letter);
    return source_from_seed(state);
}

const xfi_kernels *use_table(const xfi_kernels *table) { return atomic_exchange(&xfi_active_kernels, table); }

static bool passes(trial t, const xfi_kernels *backend) {
    if (t.log) fprintf(t.log, "%s on %s:\n", t.check->name, backend->name);
    if (t.is_reference) t.transcript->count = 0;
    const xfi_kernels *before = use_table(backend);
    t.check->run(&t);
    use_table(before);
    expect(&t, t.position == t.transcript->count, "the number of results is not scalar's");
    return !t.failed;
}

bool run_check(runner *r, const check *c, source input) {
    transcript script = {};
    trial t = {.check = c, .source = input, .transcript = &script, .accuracy = &r->accuracy};
    bool passed = true;
    for (size_t i = 0; passed && i < r->backend_count; i++) {
        t.is_reference = i == 0;
        t.log = r->verbose ? r->log : nullptr;
        passed = passes(t, r->backends[i]);
        if (passed || r->verbose) continue;
        t.log = r->log;
        passes(t, r->backends[i]);
    }
    for (size_t i = 0; i < script.count; i++) r->hash = hash_word(r->hash, script.words[i]);
    free(script.words);
    return passed;
}
