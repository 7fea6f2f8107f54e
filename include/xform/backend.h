/** @file
 *  Which kernels run. The backends are "scalar", "sse2", "avx2", "avx512" and "neon", and all give the same bits.
 *
 *  No set-up call is needed: the first call that needs a backend takes the best one that the CPU and the operating
 *  system support. The environment variable XFORM_BACKEND names another first choice; a name that cannot run here is
 *  passed over. All of these calls are safe from any thread at any time. */
#ifndef XFORM_BACKEND_H
#define XFORM_BACKEND_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the number of backends that can run here: at least one. */
XF_API size_t xf_backend_count(void);

/** Returns the name of a backend that can run here, best first, or NULL past the end. The string is static. */
XF_API const char *xf_backend_name(size_t index);

/** Returns the name of the backend in use. */
XF_API const char *xf_backend_active(void);

/** Switches the whole process to the named backend, or to the best one if name is NULL.
 *  Returns XF_ERR_UNSUPPORTED if it cannot run here. */
XF_API xf_status xf_backend_select(const char *name);

#ifdef __cplusplus
}
#endif
#endif
