#include "harness/peers.h"

#include "harness/case.h"
#include "harness/engine.h"
#include "harness/machine.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

static bench_module *modules;

static void skip(const char *name, const char *build, const char *reason, const char *detail) {
    char key[64];
    char text[512];
    snprintf(key, sizeof key, "skipped %s:%s", name, build);
    snprintf(text, sizeof text, "%s%s", reason, detail);
    fprintf(stderr, "%s (%s)\n", key, text);
    bench_engine_describe(key, text);
}

static const bench_library *load(const bench_payload *payload, const bench_object *object) {
    const char *lacking = nullptr;
    if (strcmp(object->build, "native") == 0) lacking = bench_lacking_feature(BENCH_NATIVE_MACROS);
    if (strcmp(object->build, "v3") == 0) lacking = bench_lacking_feature(BENCH_V3_MACROS);
    if (lacking) {
        skip(object->name, object->build, "this CPU lacks ", lacking);
        return nullptr;
    }
    void *handle = payload->open(object);
    const bench_library *library = handle ? dlsym(handle, "bench_peer") : nullptr;
    if (!library) skip(object->name, object->build, "", dlerror());
    return library;
}

void bench_load_peers(const bench_payload *payload) {
    char missing[] = BENCH_MISSING_PEERS;
    for (const char *name = strtok(missing, " "); name; name = strtok(nullptr, " "))
        skip(name, "all", "not installed when xform-bench was built", "");

    modules = bench_allocate((payload->count + 1) * sizeof *modules);
    size_t count = 0;
    for (size_t i = 0; i < payload->count; i++) {
        const bench_object *object = &payload->objects[i];
        const bench_library *library = object->build[0] ? load(payload, object) : nullptr;
        if (!library) continue;
        modules[count++] = (bench_module){object->name, object->build, library};
        if (library->version[0] && strcmp(object->build, "portable") == 0) {
            char key[64];
            snprintf(key, sizeof key, "peer %s", object->name);
            bench_engine_describe(key, library->version);
        }
    }
}

const bench_module *bench_modules(void) { return modules; }
