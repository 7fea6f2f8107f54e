/* Checks and times the cases that were added. */
#ifndef BENCH_HARNESS_RACE_H
#define BENCH_HARNESS_RACE_H

/* Fills in the contenders' times. Returns false if nothing ran or some output was wrong. */
bool bench_race(void);

/* Only checks the outputs. */
bool bench_check_all(void);

#endif
