#define BENCH_LOOPS "cases/singles.inl"
#define BENCH_OP_LIST bench_singles
#include "cases/ops.inl"
