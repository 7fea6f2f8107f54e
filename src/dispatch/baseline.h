/* The vector layer that every CPU of this architecture runs: single calls use it, and skip the dispatch. */
#ifndef XF_DISPATCH_BASELINE_H
#define XF_DISPATCH_BASELINE_H

#ifdef XF_HAVE_NEON
#include "neon/vec.h"
#else
#include "sse/vec.h"
#endif

#endif
