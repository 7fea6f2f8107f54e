/* What this CPU is and can run. */
#ifndef BENCH_HARNESS_MACHINE_H
#define BENCH_HARNESS_MACHINE_H

const char *bench_cpu_name(void);

/* Takes the macros that a compiler defines for some target, and returns a feature among them that this CPU or its
 * operating system lacks, or null. */
const char *bench_lacking_feature(const char *macros);

#endif
