#if !defined(__AVX2__) && !defined(XF_EMULATED)
#error "build this file with -mavx2, or SIMDe silently emulates it"
#endif

#include "avx2/vec.h"

#include "kernels/backend.inl"

XF_DEFINE_BACKEND(avx2, XF_IN_BACKEND(xfi_inverse_avx2));
