#define BENCH_LOOPS "cases/batches.inl"
#define BENCH_OP_LIST bench_batches
#include "cases/ops.inl"
