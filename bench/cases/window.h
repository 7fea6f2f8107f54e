/* The window that every contender projects to. */
#ifndef BENCH_CASES_WINDOW_H
#define BENCH_CASES_WINDOW_H

static constexpr int BENCH_WINDOW_WIDTH = 1920;
static constexpr int BENCH_WINDOW_HEIGHT = 1080;

#endif
