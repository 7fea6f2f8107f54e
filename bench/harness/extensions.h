/* Every compiler extension that the benchmark uses. */
#ifndef BENCH_HARNESS_EXTENSIONS_H
#define BENCH_HARNESS_EXTENSIONS_H

#include <stdint.h>

#define BENCH_EXPORT __attribute__((visibility("default")))
#define BENCH_INLINE static inline __attribute__((always_inline))
#define BENCH_FLATTEN __attribute__((flatten)) /* a user's one hot loop would have its calls inlined */
#define BENCH_UNROLL _Pragma("GCC unroll 64")

/* Says what restrict would, and stays true in place. Clang has no such hint, and compares addresses at run time. */
#ifdef __clang__
#define BENCH_INDEPENDENT
#else
#define BENCH_INDEPENDENT _Pragma("GCC ivdep")
#endif

/* The widest register of this build. */
#if defined(__AVX512F__)
typedef uint32_t bench_vector __attribute__((vector_size(64)));
#elif defined(__AVX2__)
typedef uint32_t bench_vector __attribute__((vector_size(32)));
#else
typedef uint32_t bench_vector __attribute__((vector_size(16)));
#endif

#endif
