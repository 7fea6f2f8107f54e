/* The shared objects that xform-bench carries inside itself, so that it can be copied as one file. */
#ifndef BENCH_LAUNCHER_PAYLOAD_H
#define BENCH_LAUNCHER_PAYLOAD_H

#include <stddef.h>

typedef struct bench_object {
    const char *name;
    const char *build; /* of a peer: "native", "v3", "portable" or "shared"; empty for any other object */
    const char *path;  /* where it was when xform-bench was built */
    const unsigned char *bytes;
    size_t size;
} bench_object;

typedef struct bench_payload {
    const bench_object *objects;
    size_t count;
    void *(*open)(const bench_object *object); /* as dlopen */
} bench_payload;

/* Libraries come before the objects that need them, and the harness is last. */
extern const bench_object bench_objects[];
extern const size_t bench_object_count;

/* The entry point of the harness. */
typedef struct bench_program {
    int (*main)(int argc, char **argv, const bench_payload *payload);
} bench_program;
extern const bench_program bench_harness;

#endif
