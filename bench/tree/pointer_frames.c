#include "tree/pointer_tree.h"

typedef pointer_tree tree;
typedef pointer_layer layer;
typedef pointer_hit hit;
#define CALL(name) pointer_##name
#include "tree/frames.inl"

static const bench_loop loops[] = {FRAMES(LIST_LOOP)};
const bench_library bench_peer = {"", false, loops, BENCH_LENGTH(loops)};
