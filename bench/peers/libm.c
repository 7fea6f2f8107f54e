/* The C library's trigonometry, which is what every other peer calls. */
#include <math.h>

typedef struct angle {
    float degrees, radians;
} angle;

#define BENCH_LOOPS "peers/libm.inl"
#include "harness/loops.inl"

const bench_library bench_peer = {"", false, loops, BENCH_LENGTH(loops)};
