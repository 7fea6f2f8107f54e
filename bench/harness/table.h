/* The closing table. */
#ifndef BENCH_HARNESS_TABLE_H
#define BENCH_HARNESS_TABLE_H

#include <stdio.h>

/* Ratios are those of the backend that dispatch chose. A sweep is followed by its worst cases and its means. */
void bench_print_table(FILE *file, const char *active_backend);

#endif
