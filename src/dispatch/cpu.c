#include "dispatch/cpu.h"

#include "base/compiler.h"

#ifdef XF_HAVE_AVX2

xfi_cpu xfi_detect_cpu(void) {
    enum : uint32_t { OS_USES_XSAVE = 1 << 27, AVX = 1 << 28 };                                    /* leaf 1, ECX */
    enum : uint32_t { AVX2 = 1 << 5, AVX512_F_DQ_BW_VL = 1 << 16 | 1 << 17 | 1 << 30 | 1U << 31 }; /* leaf 7, EBX */
    enum : uint32_t { AVX512_VBMI2 = 1 << 6 };                                                     /* leaf 7, ECX */
    enum : uint32_t { SAVES_YMM = 0x06, SAVES_ZMM = 0xE6 };                                        /* XCR0 */

    xfi_cpu cpu = {};
    if (xf_cpuid(0).eax < 7 || ~xf_cpuid(1).ecx & (OS_USES_XSAVE | AVX)) return cpu;
    const xf_cpuid_result features = xf_cpuid(7);
    const uint32_t saved = xf_saved_registers();
    cpu.avx2 = features.ebx & AVX2 && !(~saved & SAVES_YMM);
    cpu.avx512 = cpu.avx2 && !(~features.ebx & AVX512_F_DQ_BW_VL) && !(~saved & SAVES_ZMM);
    /* Skylake to Cooper Lake, the AVX-512 cores without VBMI2, slow down by a quarter or so; later ones by little. */
    cpu.avx512_lowers_clock = !(features.ecx & AVX512_VBMI2);
    return cpu;
}

#else

xfi_cpu xfi_detect_cpu(void) { return (xfi_cpu){}; }

#endif
