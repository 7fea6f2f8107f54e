/* Arrays that give away a stray access. Each lies between guard pages, where the system has them, amid bytes that must
 * not change and that AddressSanitizer will not let be read. */
#ifndef XF_FUZZ_FENCE_H
#define XF_FUZZ_FENCE_H

#include <xform/types.h>

static constexpr int POISON = 0xA5;

/* An array starts 4 * place bytes past a guard page, or ends at one. */
enum { AT_START = 0, AT_END = 16, PLACES };

/* Items of `size` bytes, `stride` apart. */
typedef struct items {
    unsigned char *first;
    size_t size, stride, count;
} items;

/* All zero at first. Its memory is reused, and never freed. */
typedef struct fence {
    unsigned char *memory;
    size_t capacity;
    items items;
} fence;

/* Lays out items of the size and number of `like`, full of POISON, and returns the first. */
unsigned char *fence_open(fence *f, items like, size_t stride, uint32_t place);

void fence_write(const fence *f, items from);
void fence_read(const fence *f, items to);
bool fence_holds(const fence *f, items values);

/* Returns whether the bytes around and between the items are as they were. */
bool fence_close(fence *f);

bool is_all_bytes(const void *memory, unsigned char value, size_t size);

#endif
