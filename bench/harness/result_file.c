#include "harness/result_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static int draft = -1;

static void complain(const char *path) { fprintf(stderr, "xform-bench: %s: %s\n", path, strerror(errno)); }

const char *bench_start_result(const char *path) {
    static char draft_path[32];
    const int file = open(path, O_WRONLY | O_CREAT, 0666); /* stays open, in case it is a pipe */
    draft = file < 0 ? -1 : memfd_create("result", 0);
    if (draft < 0) {
        complain(path);
        return nullptr;
    }
    snprintf(draft_path, sizeof draft_path, "/proc/self/fd/%d", draft);
    return draft_path;
}

bool bench_save_result(const char *path) {
    const size_t size = (size_t)lseek(draft, 0, SEEK_END);
    if (size == 0) return true;
    const char *text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, draft, 0);
    FILE *file = text == MAP_FAILED ? nullptr : fopen(path, "w");
    const bool written = file && fwrite(text, 1, size, file) == size, saved = file && fclose(file) == 0 && written;
    if (!saved) complain(path);
    return saved;
}
