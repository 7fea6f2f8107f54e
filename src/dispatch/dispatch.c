#include "dispatch/dispatch.h"

#include <stdlib.h>
#include <string.h>
#include <xform/backend.h>

#include "dispatch/cpu.h"

_Atomic(const xfi_kernels *) xfi_active_kernels;

#ifdef XF_HAVE_AVX2
/* Asks the CPU once: under a hypervisor, each question takes microseconds. */
static xfi_cpu this_cpu(void) {
    enum { KNOWN = 1, AVX2 = 2, AVX512 = 4, LOWERS_CLOCK = 8 };
    static _Atomic(uint32_t) cache;
    uint32_t bits = atomic_load(&cache);
    if (!bits) {
        const xfi_cpu cpu = xfi_detect_cpu();
        bits = KNOWN | (cpu.avx2 ? AVX2 : 0) | (cpu.avx512 ? AVX512 : 0) | (cpu.avx512_lowers_clock ? LOWERS_CLOCK : 0);
        atomic_store(&cache, bits);
    }
    return (xfi_cpu){bits & AVX2, bits & AVX512, bits & LOWERS_CLOCK};
}
#endif

const xfi_kernels *xfi_runnable_kernels(size_t index) {
    const xfi_kernels *ranked[4];
    size_t count = 0;
#ifdef XF_HAVE_AVX2
    const xfi_cpu cpu = this_cpu();
    if (cpu.avx512 && !cpu.avx512_lowers_clock) ranked[count++] = &xfi_kernels_avx512;
    if (cpu.avx2) ranked[count++] = &xfi_kernels_avx2;
    if (cpu.avx512 && cpu.avx512_lowers_clock) ranked[count++] = &xfi_kernels_avx512;
#endif
#ifdef XF_HAVE_NEON
    ranked[count++] = &xfi_kernels_neon;
#else
    ranked[count++] = &xfi_kernels_sse2;
#endif
    ranked[count++] = &xfi_kernels_scalar;
    return index < count ? ranked[index] : nullptr;
}

/* The best backend if name is null, and null if the named one cannot run here. */
static const xfi_kernels *find_kernels(const char *name) {
    for (size_t i = 0;; i++) {
        const xfi_kernels *table = xfi_runnable_kernels(i);
        if (!table || !name || strcmp(table->name, name) == 0) return table;
    }
}

const xfi_kernels *xfi_choose_kernels(void) {
    const xfi_kernels *choice = find_kernels(getenv("XFORM_BACKEND")), *earlier = nullptr;
    if (!choice) choice = find_kernels(nullptr);
    return atomic_compare_exchange_strong(&xfi_active_kernels, &earlier, choice) ? choice : earlier;
}

size_t xf_backend_count(void) {
    size_t count = 0;
    while (xfi_runnable_kernels(count)) count++;
    return count;
}

const char *xf_backend_name(size_t index) {
    const xfi_kernels *table = xfi_runnable_kernels(index);
    return table ? table->name : nullptr;
}

const char *xf_backend_active(void) { return kernels()->name; }

xf_status xf_backend_select(const char *name) {
    const xfi_kernels *table = find_kernels(name);
    if (!table) return XF_ERR_UNSUPPORTED;
    atomic_store(&xfi_active_kernels, table);
    return XF_OK;
}
