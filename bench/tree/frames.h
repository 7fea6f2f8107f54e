/* What a contender with a tree of its own shares with the fixture. */
#ifndef BENCH_TREE_FRAMES_H
#define BENCH_TREE_FRAMES_H

#include "harness/loop.h"
#include "tree/scene.h"

enum {
    BENCH_CALLS = 256,    /* in a run that times one call */
    BENCH_HITS = 8,       /* in a run of hit tests */
    BENCH_LARGE = 300000, /* layers, past which a case has fewer peers and frames */
    BENCH_SAMPLES = 1024
};

/* In a run of edits, so that it includes what a tree does only now and then. */
static inline size_t bench_edit_frames(size_t layers) { return layers > BENCH_LARGE ? 32 : 128; }

/* The operands of a frame. */
static constexpr int BENCH_SCENE = BENCH_A;
static constexpr int BENCH_DIGEST = BENCH_B;

/* What is compared between contenders: an even sample of the world matrices, and one of what the frame read. */
typedef struct bench_digest {
    xf_mat4 worlds[BENCH_SAMPLES], results[BENCH_SAMPLES];
} bench_digest;

static inline size_t bench_sampled(size_t sample, size_t count) { return sample * (count - 1) / (BENCH_SAMPLES - 1); }

/* xform's frames. */
extern const bench_library bench_our_frames;

#endif
