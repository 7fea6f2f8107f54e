#include "cases/shapes.h"

static constexpr int JOINTS = 64;

void bench_shape_fan4(int32_t *parents, size_t count, [[maybe_unused]] bench_random *random) {
    for (size_t i = 0; i < count; i++) parents[i] = i == 0 ? -1 : (int32_t)((i - 1) / 4);
}

void bench_shape_random(int32_t *parents, size_t count, bench_random *random) {
    for (size_t i = 0; i < count; i++) parents[i] = i == 0 ? -1 : (int32_t)bench_random_below(random, (uint32_t)i);
}

typedef struct skeleton {
    int32_t parents[JOINTS];
    int32_t count;
} skeleton;

/* Returns the last joint of the chain. */
static int32_t add_chain(skeleton *s, int32_t parent, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        s->parents[s->count] = parent;
        parent = s->count++;
    }
    return parent;
}

/* A person: hips, a spine, two arms with five fingers, two legs, and a face that takes the joints left over. */
static skeleton make_skeleton(bench_random *random) {
    skeleton s = {.count = 0};
    const int32_t hips = add_chain(&s, -1, 1);
    for (int side = 0; side < 2; side++) add_chain(&s, hips, 4 + bench_random_below(random, 2));
    const int32_t chest = add_chain(&s, hips, 2 + bench_random_below(random, 3));
    for (int side = 0; side < 2; side++) {
        const int32_t hand = add_chain(&s, chest, 4);
        for (int finger = 0; finger < 5; finger++) add_chain(&s, hand, 3);
    }
    const int32_t head = add_chain(&s, chest, 2);
    while (s.count < JOINTS) add_chain(&s, head, 1);
    return s;
}

void bench_shape_crowd(int32_t *parents, size_t count, bench_random *random) {
    const skeleton s = make_skeleton(random);
    for (size_t i = 0; i < count; i++) {
        const int32_t parent = s.parents[i % JOINTS];
        parents[i] = parent < 0 ? -1 : (int32_t)(i - i % JOINTS) + parent;
    }
}
