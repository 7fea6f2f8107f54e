/* What a backend's vec.h provides, and so all that a kernel may use. Only data movement differs between backends:
 * each arithmetic operation rounds once, as IEEE 754 says.
 *
 * Lanes: xv holds XV_LANES floats, each of a different item, and xm one truth value for each.
 *     xv_set  xv_add  xv_sub  xv_mul  xv_div  xv_sqrt  xv_neg  xv_abs
 *     xv_min(a, b) is a < b ? a : b, and xv_max(a, b) is a > b ? a : b, for NaN and zeros too
 *     xv_less  xv_at_most  xv_equal  xm_and  xm_or  xv_select(mask, if_true, if_false)  xm_bits (lane i is bit i)
 *     xv_neg_if(mask, v)  xv_load  xv_store
 *     xv_load_records(fields, from, floats, n)  turns n <= XV_LANES packed records of `floats` floats, a constant,
 *     xv_store_records(to, fields, floats, n)   into one xv for each field, and back. Spare lanes hold anything.
 *     xv_load_strided  xv_store_strided         the same for items of two or three floats, any number of bytes apart
 *
 * Quads: xq holds XQ_QUADS groups of four floats, such as the columns of one matrix.
 *     xq_set  xq_add  xq_mul  xq_div  xq_min  xq_max  xq_least_quad  xq_greatest_quad (of all quads, in the first)
 *     XQ_SPLAT(v, k) fills each quad with its lane k. XQ_FREE_SPLATS is 1 if a multiplication can do that itself.
 *     xq_exchange(out, v)  quad q of out[k] is quad k of v[q], for XQ_QUADS vectors
 *     xq_load  xq_store  xq_load_repeated (one quad in all)  xq_load_quads  xq_store_quads (the first n <= XQ_QUADS)
 *     xq_load_indexed (quad q is quad indices[q] of an array; the indices never fall, and it may read 7 quads on)
 *     xq_load_fresh (xq_load, a quad at a time)  xq_held (v, in a register: gcc would load it again for each use)
 *     xq_load_last (one quad in the last, and -0, which adds nothing, in the others)
 *     xq_load_short  xq_store_short (n <= XQ_QUADS strided items of two to four floats, one for each quad)
 *     xq_load_pairs  xq_store_pairs (two strided items of two floats for each quad)
 *     xq_transpose_each (four vectors, quad by quad)  xq_equal_bits (float i is bit i)
 *     xq_store_across(to, stride, v, vectors, floats, n)  item q is the first `floats` of quad q of each vector in turn
 *     and those of items.h
 *
 * A layer that defines XV_SPREADS can work on XV_LANES packed triples where they lie. For their vector k, of three:
 *     xv_spread_triples(fields, from, k)  gives each lane the x, y and z of the triple that it belongs to
 *     xv_repeat_triple(from, k)           gives each lane the one of three floats that has its place in a triple
 * With XV_SPREADS_FOUR, xv_spread_four_triples(fields, from) spreads just four, over twelve lanes of vector 0.
 *
 * No load or store touches a byte outside its n items. */
#ifndef XF_KERNELS_VECTOR_H
#define XF_KERNELS_VECTOR_H

#include <stddef.h>

#include "base/compiler.h"

/* Runs a statement for items [i, i + n) of count, `width` at a time. It is a macro so that the statement is compiled
 * twice, and n is a constant in the loop that matters. */
#define XF_FOR_BLOCKS(i, n, count, width, ...)                                                                         \
    do {                                                                                                               \
        size_t i = 0;                                                                                                  \
        for (; (i) + (width) <= (count); (i) += (width)) {                                                             \
            const size_t n = (width);                                                                                  \
            __VA_ARGS__;                                                                                               \
        }                                                                                                              \
        if ((width) > 1 && (i) < (count)) {                                                                            \
            const size_t n = (count) - (i);                                                                            \
            __VA_ARGS__;                                                                                               \
        }                                                                                                              \
    } while (0)

/* Asks for a later block of this size. A hardware prefetcher falls behind a kernel that reads and writes in bursts.
 * The address is an integer because it may lie past the end of the array, which is harmless in a hint. */
XF_INLINE void prefetch_after(const void *block, size_t bytes) {
    constexpr int LINE = 64;
    constexpr int DISTANCE = 2048;
    XF_UNROLL
    for (size_t k = 0; k < bytes; k += LINE)
        xf_prefetch((const void *)((uintptr_t)block + DISTANCE + k)); /* NOLINT(performance-no-int-to-ptr) */
}

/* Asks for later items, if so many are left that they cannot all be in the first caches. On Zen 5 the hardware does not
 * do that for masked moves, which then take three times as long. */
XF_INLINE void prefetch_strided(const unsigned char *items, size_t stride, size_t n, size_t left) {
    constexpr int MANY = 8192;
    constexpr int DISTANCE = 64;
    if (left < MANY) return;
    items += DISTANCE * stride;
    XF_UNROLL
    for (size_t k = 0; k < n; k++, items += stride) {
        XF_OPAQUE(items);
        xf_prefetch(items);
    }
}

/* The xm_bits of the first n lanes. */
XF_INLINE uint32_t first_lanes(size_t n) { return (UINT32_C(1) << n) - 1; }

#endif
