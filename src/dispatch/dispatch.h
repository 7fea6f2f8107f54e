/* Which table of kernels runs here. */
#ifndef XF_DISPATCH_DISPATCH_H
#define XF_DISPATCH_DISPATCH_H

#include <stdatomic.h>

#include "base/compiler.h"
#include "kernels/table.h"

extern XF_HIDDEN _Atomic(const xfi_kernels *) xfi_active_kernels;

/* The backends that can run here, best first; null past the end. */
const xfi_kernels *xfi_runnable_kernels(size_t index);
XF_COLD const xfi_kernels *xfi_choose_kernels(void);

/* The tables are constants, so the pointer needs no ordering. */
XF_INLINE const xfi_kernels *kernels(void) {
    const xfi_kernels *active = atomic_load_explicit(&xfi_active_kernels, memory_order_relaxed);
    return XF_LIKELY(active) ? active : xfi_choose_kernels();
}

#endif
