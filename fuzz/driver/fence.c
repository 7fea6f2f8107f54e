#define _DEFAULT_SOURCE /* MAP_ANONYMOUS */
#include "driver/fence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr int GUARD = 1 << 16; /* a multiple of every page size */
static constexpr int MARGIN = 256;    /* how far from the items a stray write is looked for */

#if defined(_WIN32)
#include <windows.h>

static unsigned char *map_guarded(size_t size) {
    unsigned char *all = VirtualAlloc(nullptr, size + 2 * GUARD, MEM_RESERVE, PAGE_NOACCESS);
    return all ? VirtualAlloc(all + GUARD, size, MEM_COMMIT, PAGE_READWRITE) : nullptr;
}
#elif defined(__wasm__)
static unsigned char *map_guarded(size_t size) { return aligned_alloc(64, size); }
#else
#include <sys/mman.h>

static unsigned char *map_guarded(size_t size) {
    unsigned char *all = mmap(nullptr, size + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return all != MAP_FAILED && mprotect(all + GUARD, size, PROT_READ | PROT_WRITE) == 0 ? all + GUARD : nullptr;
}
#endif

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAVE_ASAN
#endif
#endif
#if defined(HAVE_ASAN) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)(address), (void)(size))
#endif

typedef struct span {
    unsigned char *first;
    size_t size;
} span;

static size_t extent_of(items array) { return array.count ? (array.count - 1) * array.stride + array.size : 0; }

static span with_margins(const fence *f) {
    const size_t start = (size_t)(f->items.first - f->memory), end = start + extent_of(f->items);
    const size_t from = start < MARGIN ? 0 : start - MARGIN;
    return (span){f->memory + from, (end + MARGIN < f->capacity ? end + MARGIN : f->capacity) - from};
}

/* Items with no gaps are handled as one. */
static void merge(items *a, items *b) {
    if (a->stride != a->size || b->stride != b->size || a->count == 0) return;
    *b = (items){b->first, a->size * a->count, 0, 1};
    *a = (items){a->first, b->size, 0, 1};
}

static items merged(items array) {
    items same = array;
    merge(&array, &same);
    return array;
}

unsigned char *fence_open(fence *f, items like, size_t stride, uint32_t place) {
    like.stride = stride;
    const size_t extent = extent_of(like);
    if (f->capacity < extent + MARGIN) {
        f->capacity = (2 * extent / GUARD + 1) * GUARD;
        f->memory = map_guarded(f->capacity);
        if (!f->memory) {
            fputs("out of memory\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    like.first = f->memory + (place == AT_END ? f->capacity - extent : 4 * (size_t)place);
    f->items = like;

    const span all = with_margins(f);
    memset(all.first, POISON, all.size);
    ASAN_POISON_MEMORY_REGION(all.first, all.size);
    const items array = merged(like);
    for (size_t i = 0; i < array.count; i++) ASAN_UNPOISON_MEMORY_REGION(array.first + i * array.stride, array.size);
    return like.first;
}

static void copy(items to, items from) {
    merge(&to, &from);
    for (size_t i = 0; i < to.count; i++) memcpy(to.first + i * to.stride, from.first + i * from.stride, to.size);
}

void fence_write(const fence *f, items from) { copy(f->items, from); }

void fence_read(const fence *f, items to) { copy(to, f->items); }

bool fence_holds(const fence *f, items values) {
    items array = f->items;
    merge(&array, &values);
    for (size_t i = 0; i < array.count; i++)
        if (memcmp(array.first + i * array.stride, values.first + i * values.stride, array.size) != 0) return false;
    return true;
}

bool fence_close(fence *f) {
    const span all = with_margins(f);
    ASAN_UNPOISON_MEMORY_REGION(all.first, all.size);
    const items array = merged(f->items);
    for (size_t i = 0; i < array.count; i++) memset(array.first + i * array.stride, POISON, array.size);
    f->items.first = nullptr;
    return is_all_bytes(all.first, POISON, all.size);
}

bool is_all_bytes(const void *memory, unsigned char value, size_t size) {
    const unsigned char *bytes = memory;
    return size == 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0);
}
