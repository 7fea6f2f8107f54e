/* Loads the embedded libraries and hands over to the harness. */
#include "launcher/payload.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static bool is_unchanged_on_disk(const bench_object *object) {
    const size_t size = object->size;
    FILE *file = fopen(object->path, "rb");
    if (!file) return false;
    char *bytes = malloc(size + 1);
    const bool same = bytes && fread(bytes, 1, size + 1, file) == size && memcmp(bytes, object->bytes, size) == 0;
    free(bytes);
    fclose(file);
    return same;
}

static void *open_object(const bench_object *object) {
    /* Profilers and debuggers find symbols only in a real file. */
    if (is_unchanged_on_disk(object)) return dlopen(object->path, RTLD_LAZY);

    /* The descriptor stays open, because the loader tells objects apart by their paths. */
    const int file = memfd_create(object->name, MFD_CLOEXEC);
    if (file < 0 || write(file, object->bytes, object->size) != (ssize_t)object->size) {
        perror("xform-bench: cannot unpack its libraries");
        exit(EXIT_FAILURE);
    }
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    return dlopen(path, RTLD_LAZY);
}

int main(int argc, char **argv) {
    /* A library that fails here is reported through the object that needs it. */
    void *last = nullptr;
    for (size_t i = 0; i < bench_object_count; i++)
        if (bench_objects[i].build[0] == '\0') last = open_object(&bench_objects[i]);

    const bench_program *harness = last ? dlsym(last, "bench_harness") : nullptr;
    if (!harness) {
        fprintf(stderr, "xform-bench: %s\n", dlerror());
        return EXIT_FAILURE;
    }
    return harness->main(argc, argv, &(bench_payload){bench_objects, bench_object_count, open_object});
}
