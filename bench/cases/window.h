/* The window that every contender projects to. */
#ifndef BENCH_CASES_WINDOW_H
#define BENCH_CASES_WINDOW_H

enum { BENCH_WINDOW_WIDTH = 1920, BENCH_WINDOW_HEIGHT = 1080 };

#endif
