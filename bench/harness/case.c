#include "harness/case.h"

#include "harness/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

static bench_case *first_case;
static bench_case **end_of_cases = &first_case;

void *bench_allocate(size_t bytes) {
    const size_t page = 4096;
    const size_t rounded = (bytes / page + 1) * page;
    void *memory = aligned_alloc(page, rounded);
    if (!memory) {
        fprintf(stderr, "xform-bench: no memory for %zu bytes\n", bytes);
        exit(EXIT_FAILURE);
    }
    return memset(memory, 0, rounded);
}

static bench_tier last_tier_wanted(void) {
    if (bench_options.headline) return BENCH_HEADLINE;
    return bench_options.variants && (bench_options.sizes || bench_options.items) ? BENCH_EXTRA : BENCH_SWEEP;
}

bench_case *bench_add_case(const bench_spec *spec) {
    static const char *const groups[] = {"batch", "single", "tree"};
    char count[BENCH_NAME_SIZE];
    snprintf(count, sizeof count, "%zu", spec->count);
    const char *size = spec->size ? spec->size : count;
    if (spec->tier > last_tier_wanted() || !bench_matches(bench_options.groups, groups[spec->group]) ||
        !bench_matches(bench_options.ops, spec->op) || !bench_matches(bench_options.variants, spec->variant) ||
        !(bench_matches(bench_options.sizes, size) || bench_matches(bench_options.sizes, count)))
        return nullptr;

    bench_case *c = bench_allocate(sizeof *c);
    c->spec = *spec;
    snprintf(c->size, sizeof c->size, "%s", size);
    snprintf(c->label, sizeof c->label, "%s %s%s", groups[spec->group], size,
             spec->tier == BENCH_HEADLINE ? " headline" : "");
    *end_of_cases = c;
    end_of_cases = &c->next;
    return c;
}

static void enter(bench_case *c, const char *name, bench_contender contender) {
    if (!bench_matches(bench_options.contenders, name) && !bench_matches(bench_options.contenders, contender.build))
        return;
    if (c->contender_count == BENCH_MAX_CONTENDERS) {
        fprintf(stderr, "xform-bench: %s has more than %d contenders\n", c->spec.op, BENCH_MAX_CONTENDERS);
        exit(EXIT_FAILURE);
    }
    const char *method = contender.loop->method;
    snprintf(contender.name, sizeof contender.name, "%s%s%s", name, method[0] ? "-" : "", method);
    c->contenders[c->contender_count++] = contender;
}

void bench_add_xform(bench_case *c, const bench_loop *loop, bool every_backend) {
    for (size_t i = 0; i < xf_backend_count(); i++) {
        const char *backend = xf_backend_name(i);
        if (every_backend || strcmp(backend, xf_backend_active()) == 0)
            enter(c, "xform", (bench_contender){.build = backend, .role = BENCH_XFORM, .loop = loop});
    }
}

static bool serves(const bench_loop *loop, const char *op, bench_domain domain) {
    return strcmp(loop->op, op) == 0 && (loop->domain == BENCH_ANY || loop->domain == domain);
}

static void enter_loops(bench_case *c, const bench_module *module, bench_role role, const char *op,
                        bench_domain domain) {
    for (size_t i = 0; i < module->library->loop_count; i++) {
        const bench_loop *loop = &module->library->loops[i];
        if (serves(loop, op, domain))
            enter(c, module->name,
                  (bench_contender){.build = module->build, .role = role, .library = module->library, .loop = loop});
    }
}

static bool is_shared(const bench_module *module) { return strcmp(module->build, "shared") == 0; }

static bool has_inline_loop(const char *peer, const char *op, bench_domain domain) {
    for (const bench_module *module = bench_modules(); module->name; module++) {
        if (is_shared(module) || strcmp(module->name, peer) != 0) continue;
        for (size_t i = 0; i < module->library->loop_count; i++)
            if (serves(&module->library->loops[i], op, domain)) return true;
    }
    return false;
}

void bench_add_peers(bench_case *c, const char *op, bench_domain domain) {
    const bool single = c->spec.group == BENCH_SINGLE;
    for (const bench_module *module = bench_modules(); module->name; module++) {
        if (strcmp(module->name, "limit") == 0) continue;
        if (is_shared(module) ? single || !has_inline_loop(module->name, op, domain) : !single)
            enter_loops(c, module, BENCH_PEER, op, domain);
    }
}

void bench_add_limits(bench_case *c, const char *op) {
    for (const bench_module *module = bench_modules(); module->name; module++)
        if (strcmp(module->name, "limit") == 0) enter_loops(c, module, BENCH_LIMIT, op, BENCH_ANY);
}

bench_case *bench_first_case(void) { return first_case; }

void bench_free_cases(void) {
    while (first_case) {
        bench_case *next = first_case->next;
        free(first_case);
        first_case = next;
    }
    end_of_cases = &first_case;
}
