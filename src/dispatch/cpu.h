/* What an x86 CPU and its operating system support. */
#ifndef XF_DISPATCH_CPU_H
#define XF_DISPATCH_CPU_H

typedef struct xfi_cpu {
    bool avx2, avx512;
    bool avx512_lowers_clock; /* for the caller's other code too */
} xfi_cpu;

xfi_cpu xfi_detect_cpu(void);

#endif
