/* For programs that link xform-emulated. */
#ifndef XF_FUZZ_EMULATED_H
#define XF_FUZZ_EMULATED_H

#include "driver/runner.h"

/* With the backends of this CPU, and then those that this build runs through SIMDe. */
static inline runner full_runner(void) {
    runner r = native_runner();
#ifdef XF_HAVE_AVX2_EMULATED
    r.backends[r.backend_count++] = &xfi_kernels_avx2_emulated;
#endif
#ifdef XF_HAVE_AVX512_EMULATED
    r.backends[r.backend_count++] = &xfi_kernels_avx512_emulated;
#endif
#ifdef XF_HAVE_NEON_EMULATED
    r.backends[r.backend_count++] = &xfi_kernels_neon_emulated;
#endif
    return r;
}

#endif
