/* Every compiler extension that the library uses. gcc and clang have them all. */
#ifndef XF_BASE_COMPILER_H
#define XF_BASE_COMPILER_H

#include <stdint.h>

typedef struct xf_cpuid_result {
    uint32_t eax, ebx, ecx, edx;
} xf_cpuid_result;

/* Kernels are built from many small functions, whose vectors must stay in registers. Unoptimised, forced inlining
 * would only give each call stack space of its own, and the tree promises to run on a small stack. Sanitized and
 * emulated builds define XF_COMPACT, because forced inlining makes them take minutes to compile. */
#if defined(__OPTIMIZE__) && !defined(XF_COMPACT)
#define XF_INLINE static inline __attribute__((always_inline))
/* For loops over arrays of vectors, which -O2 would leave in memory. Given a count, clang would unroll before inlining
 * has made the bounds constant. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#define XF_UNROLL _Pragma("clang loop unroll(full)")
#else
#define XF_UNROLL _Pragma("GCC unroll 16")
#endif
#else
#define XF_INLINE static inline
#define XF_UNROLL
#endif
#ifdef __ELF__
#define XF_HIDDEN __attribute__((visibility("hidden"))) /* on a declaration of data: saves loading its address */
#else
#define XF_HIDDEN
#endif
#define XF_UNROLL_TWICE _Pragma("GCC unroll 2")
#define XF_OPAQUE(variable) __asm__("" : "+r"(variable)) /* hides where a value came from */
#ifdef __AVX512F__
#define XF_OPAQUE_VECTOR(variable) __asm__("" : "+v"(variable))
#else
#define XF_OPAQUE_VECTOR(variable) (void)0
#endif
#if defined(__clang__) && defined(__AVX512F__) /* which would sink the work to its use, and spill */
#define XF_FINISH(vector) __asm__ volatile("" : "+v"(vector))
#else
#define XF_FINISH(vector) (void)0
#endif
#define XF_NOINLINE __attribute__((noinline))
#define XF_COLD __attribute__((noinline, cold))
#define XF_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define XF_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

XF_INLINE void xf_prefetch(const void *address) { __builtin_prefetch(address); }
XF_INLINE uint32_t xf_lowest_bit(uint64_t bits) { return (uint32_t)__builtin_ctzll(bits); }
XF_INLINE uint32_t xf_bit_count(uint64_t bits) { return (uint32_t)__builtin_popcountll(bits); }
XF_INLINE uint32_t xf_highest_bit(uint64_t bits) { return 63 - (uint32_t)__builtin_clzll(bits); }

#if defined(__x86_64__) || defined(__i386__)
XF_INLINE xf_cpuid_result xf_cpuid(uint32_t leaf) {
    xf_cpuid_result r;
    __asm__ volatile("cpuid" : "=a"(r.eax), "=b"(r.ebx), "=c"(r.ecx), "=d"(r.edx) : "a"(leaf), "c"(0));
    return r;
}
XF_INLINE uint32_t xf_saved_registers(void) {
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

#endif
