#include <xform/xform.h>

typedef xf_tree tree;
typedef xf_layer layer;
typedef xf_hit hit;
#define CALL(name) xf_##name
#include "tree/frames.inl"

const bench_library bench_our_frames = {"", false, loops, BENCH_LENGTH(loops)};
