/* A peer works on its own types. These convert to and from them, outside the timing. */
#ifndef BENCH_CASES_LAYOUTS_H
#define BENCH_CASES_LAYOUTS_H

#include "cases/kinds.h"

typedef struct bench_layout bench_layout;

/* Finds a peer's layout by the size of its type. Null is xform's own; the program ends if there is none. */
const bench_layout *bench_find_layout(bench_kind kind, size_t size, bool rects_hold_size);

size_t bench_layout_size(const bench_layout *layout, bench_kind kind);

/* Each converts one item. */
void bench_to_layout(const bench_layout *layout, float *theirs, const float *ours);
void bench_from_layout(const bench_layout *layout, float *ours, const float *theirs);

#endif
