#include "cases/layouts.h"

#include "harness/loop.h"
#include "peers/plain.h"

#include <stdio.h>
#include <stdlib.h>

enum { O = -1, I = -2 }; /* a constant zero and one */

struct bench_layout {
    bench_kind kind;
    size_t floats;
    int source[48];      /* for each of their floats, which of ours it is */
    uint32_t in_radians; /* a bit for each of their floats */
};

#define PLANE(first) (first), (first) + 1, (first) + 2, O, (first) + 3, O, O, O

static const bench_layout layouts[] = {
    {KIND_ANGLE, 2, {0, 0}, 2},
    {KIND_VEC2, 4, {0, 1, O, O}, 0},
    {KIND_VEC3, 4, {0, 1, 2, O}, 0},
    {KIND_UNIT3, 4, {0, 1, 2, O}, 0},
    {KIND_BOX, 8, {0, 1, 2, O, 3, 4, 5, O}, 0},
    {KIND_TRS, 12, {3, 4, 5, 6, 0, 1, 2, O, 7, 8, 9, O}, 0},
    {KIND_AFFINE2, 9, {0, 1, O, 2, 3, O, 4, 5, I}, 0},
    {KIND_AFFINE2, 16, {0, 1, O, O, 2, 3, O, O, O, O, I, O, 4, 5, O, I}, 0},
    {KIND_AFFINE3, 16, {0, 4, 8, O, 1, 5, 9, O, 2, 6, 10, O, 3, 7, 11, I}, 0},
    {KIND_FRUSTUM, 48, {PLANE(0), PLANE(4), PLANE(8), PLANE(12), PLANE(16), PLANE(20)}, 0},
    {KIND_PARTS, 20, {0, 1, 2, O, 7, 8, 9, O, 10, 11, 12, O, 13, 14, 15, 16, 3, 4, 5, 6}, 0},
};
static const bench_layout rect_with_size = {KIND_RECT, 4, {0, 1, 2, 3}, 0};
static const bench_layout trs_as_matrix = {KIND_TRS, 16, {0}, 0}; /* a cached local matrix; only an input */

static constexpr float radians_per_degree = 0.017453292F;

const bench_layout *bench_find_layout(bench_kind kind, size_t size, bool rects_hold_size) {
    if (kind == KIND_RECT && rects_hold_size) return &rect_with_size;
    if (kind == KIND_TRS && size == sizeof(xf_mat4)) return &trs_as_matrix;
    if (kind == KIND_NONE || size == 0 || size == bench_kind_size(kind)) return nullptr;
    for (size_t i = 0; i < BENCH_LENGTH(layouts); i++)
        if (layouts[i].kind == kind && layouts[i].floats * sizeof(float) == size) return &layouts[i];
    fprintf(stderr, "xform-bench: kind %d has no layout of %zu bytes\n", (int)kind, size);
    exit(EXIT_FAILURE);
}

size_t bench_layout_size(const bench_layout *layout, bench_kind kind) {
    return layout ? layout->floats * sizeof(float) : bench_kind_size(kind);
}

static bool is_in_radians(const bench_layout *layout, size_t i) { return i < 32 && layout->in_radians >> i & 1; }

void bench_to_layout(const bench_layout *layout, float *theirs, const float *ours) {
    if (layout == &trs_as_matrix) {
        *(xf_mat4 *)theirs = plain_from_trs((const xf_trs *)ours);
        return;
    }
    for (size_t i = 0; i < layout->floats; i++) {
        const int source = layout->source[i];
        theirs[i] = source >= 0 ? ours[source] : (float)(source == I);
        if (is_in_radians(layout, i)) theirs[i] *= radians_per_degree;
    }
    if (layout == &rect_with_size)
        for (size_t axis = 0; axis < 2; axis++) theirs[2 + axis] -= theirs[axis];
}

void bench_from_layout(const bench_layout *layout, float *ours, const float *theirs) {
    for (size_t i = 0; i < layout->floats; i++)
        if (layout->source[i] >= 0 && !is_in_radians(layout, i)) ours[layout->source[i]] = theirs[i];
    if (layout == &rect_with_size)
        for (size_t axis = 0; axis < 2; axis++) ours[2 + axis] += ours[axis];
}
