/* Between the lanes of a vector and the items that they stand for. */
#ifndef XF_KERNELS_LANES_H
#define XF_KERNELS_LANES_H

#include <string.h>

XF_INLINE bool *flags_from(bool *ok, size_t i) { return ok ? ok + i : nullptr; }

/* The items in these lanes of xv_load_dealt(), as one bit each. */
XF_INLINE uint32_t dealt_items(uint32_t lanes) {
    uint32_t items = 0;
    for (; XF_UNLIKELY(lanes); lanes &= lanes - 1) items |= UINT32_C(1) << dealt_item(xf_lowest_bit(lanes));
    return items;
}

/* Copies aside the items that a slow path will need, as the fast path's results may be about to overwrite them. */
XF_INLINE void keep_lanes(void *kept, const void *items, size_t size, uint32_t lanes) {
    for (; XF_UNLIKELY(lanes); lanes &= lanes - 1) {
        const size_t at = size * (xf_lowest_bit(lanes) % XV_LANES); /* gcc for s390x cannot see that it is less */
        memcpy((unsigned char *)kept + at, (const unsigned char *)items + at, size);
    }
}

/* How many items to do first, so that the vectors stored after them do not straddle cache lines. That is worth a
 * partial block only in a long batch, and only with vectors as wide as a line, of which every one would. */
XF_INLINE size_t items_before_line(const void *out, size_t size, size_t count) {
    constexpr int LINE = 64;
    constexpr int LONG = 512;
    return XV_LANES * sizeof(float) < LINE || count < LONG ? 0 : (LINE - (uintptr_t)out % LINE) % LINE / size;
}

/* Sets flags[i] to bit i of lanes, for each i below n. */
XF_INLINE void store_flags(bool *flags, uint32_t lanes, size_t n) {
    static const bool nibbles[16][4] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
        {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    XF_UNROLL
    for (size_t i = 0; i < XV_LANES; i += 4)
        if (i + 4 <= n) memcpy(flags + i, nibbles[lanes >> i & 15], sizeof *nibbles);
    for (size_t i = n - n % 4; i < n; i++) flags[i] = lanes >> i & 1;
}

XF_INLINE size_t count_lanes(uint32_t lanes) {
    static const uint8_t in_nibble[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    size_t count = 0;
    XF_UNROLL
    for (size_t i = 0; i < XV_LANES; i += 4) count += in_nibble[lanes >> i & 15];
    return count;
}

#endif
