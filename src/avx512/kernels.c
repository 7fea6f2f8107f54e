#if !defined(__AVX512DQ__) && !defined(XF_EMULATED)
#error "build this file with the AVX-512 flags, or SIMDe silently emulates it"
#endif

#include "avx512/vec.h"

#include "kernels/backend.inl"

XF_DEFINE_BACKEND(avx512, XF_IN_BACKEND(xfi_inverse_avx512));
