#include "cases/data.h"

#include "peers/plain.h"

#include <math.h>
#include <string.h>

#define ITEM_MEMBER(kind, type) type kind##_;
typedef union item {
    BENCH_KINDS(ITEM_MEMBER)
    float floats[sizeof(xf_frustum) / sizeof(float)];
} item;

static void fill_range(float *floats, size_t count, float low, float high, bench_random *random) {
    for (size_t i = 0; i < count; i++) floats[i] = bench_random_float(random, low, high);
}

static void fill_unit(float *floats, size_t count, float low, bench_random *random) {
    fill_range(floats, count, low, 1, random);
    float square = 0;
    for (size_t i = 0; i < count; i++) square += floats[i] * floats[i];
    for (size_t i = 0; i < count; i++) floats[i] /= sqrtf(square);
}

/* No two are near opposite, where each library picks its own axis to turn about. */
static xf_vec3 random_direction(bench_random *random) {
    item v;
    fill_range(v.floats, 2, -1, 1, random);
    fill_range(v.floats + 2, 1, 0.1F, 1, random);
    return xf_vec3_normalize(v.VEC3_);
}

static void fill_extent(float *floats, size_t axes, bench_random *random) {
    fill_range(floats, axes, -10, 7, random);
    for (size_t i = 0; i < axes; i++) floats[axes + i] = floats[i] + bench_random_float(random, 0.5F, 3);
}

xf_trs bench_random_trs(bench_random *random) {
    item trs;
    fill_range(trs.floats, 3, -10, 10, random);
    fill_unit(trs.floats + 3, 4, -1, random);
    fill_range(trs.floats + 7, 3, 0.8F, 1.25F, random);
    return trs.TRS_;
}

static xf_mat4 random_mat4(bench_matrices matrices, bench_random *random) {
    xf_trs trs = bench_random_trs(random);
    if (matrices == BENCH_RIGID_MATRICES) trs.scale = (xf_vec3){1, 1, 1};
    xf_mat4 m = plain_from_trs(&trs);
    /* Mild enough to keep w above 0.7 for every point. */
    for (size_t column = 0; matrices == BENCH_PERSPECTIVE_MATRICES && column < 3; column++)
        m.m[4 * column + 3] = bench_random_float(random, -0.01F, 0.01F);
    return m;
}

static xf_affine2 random_affine2(bench_matrices matrices, bench_random *random) {
    float turn[2];
    fill_unit(turn, 2, -1, random);
    const xf_trs trs = bench_random_trs(random);
    const xf_vec3 s = matrices == BENCH_RIGID_MATRICES ? (xf_vec3){1, 1, 1} : trs.scale;
    return (xf_affine2){turn[0] * s.x, turn[1] * s.x,     -turn[1] * s.y,
                        turn[0] * s.y, trs.translation.x, trs.translation.y};
}

/* From 30 away every point is in front of it, and about half of them are in view. */
static xf_mat4 random_camera(bench_random *random) {
    item eye;
    fill_unit(eye.floats, 3, 0.1F, random);
    xf_mat4 view;
    xf_mat4 camera;
    xf_mat4_look_at(&view, xf_vec3_scale(eye.VEC3_, 30), (xf_vec3){0, 0, 0}, (xf_vec3){0, 1, 0}, 0);
    xf_mat4_perspective(&camera, xf_degrees(18), 1.5F, 5, 100, 0);
    return plain_mul(&camera, &view);
}

static item random_item(bench_kind kind, bench_matrices matrices, bench_random *random) {
    const size_t floats = bench_kind_size(kind) / sizeof(float);
    item value = {};
    switch (kind) {
    case KIND_FLOAT: fill_range(value.floats, floats, 1, 10, random); break;
    case KIND_ANGLE: fill_range(value.floats, floats, 1, 179, random); break;
    case KIND_EULER: fill_range(value.floats, floats, -180, 180, random); break;
    case KIND_UNIT3: value.VEC3_ = random_direction(random); break;
    case KIND_QUAT: fill_unit(value.floats, floats, -1, random); break;
    case KIND_RECT:
    case KIND_BOX: fill_extent(value.floats, floats / 2, random); break;
    case KIND_TRS: value.TRS_ = bench_random_trs(random); break;
    case KIND_AFFINE2: value.AFFINE2_ = random_affine2(matrices, random); break;
    case KIND_MAT4: value.MAT4_ = random_mat4(matrices, random); break;
    case KIND_RIGID: value.MAT4_ = random_mat4(BENCH_RIGID_MATRICES, random); break;
    case KIND_CAMERA: value.MAT4_ = random_camera(random); break;
    default: fill_range(value.floats, floats, -10, 10, random);
    }
    return value;
}

/* Some kinds are made from another. */
static item derived_item(bench_kind kind, bench_matrices matrices, bench_random *random) {
    item value = {};
    if (kind == KIND_AFFINE3) {
        const xf_mat4 m = random_mat4(matrices, random);
        value.AFFINE3_ = plain_affine3_from_mat4(&m);
    } else if (kind == KIND_FLAT || kind == KIND_MAT3) {
        const xf_affine2 m = random_affine2(matrices, random);
        if (kind == KIND_FLAT)
            value.MAT4_ = xf_mat4_from_affine2(&m);
        else
            value.MAT3_ = xf_mat3_from_affine2(&m);
    } else if (kind == KIND_FRUSTUM) {
        const xf_mat4 camera = random_camera(random);
        xf_frustum_from_mat4(&value.FRUSTUM_, &camera, 0);
    } else {
        value = random_item(kind, matrices, random);
    }
    return value;
}

void bench_fill(float *items, size_t count, bench_kind kind, bench_matrices matrices, bench_random *random) {
    const size_t size = bench_kind_size(kind);
    for (size_t i = 0; i < count; i++) {
        const item value = derived_item(kind, matrices, random);
        memcpy((char *)items + i * size, &value, size);
    }
}

void bench_plant_singular(float *items, size_t count, bench_kind kind, bench_random *random) {
    const size_t floats = bench_kind_size(kind) / sizeof(float);
    const size_t axis_floats = kind == KIND_AFFINE2 ? 2 : 4;
    for (size_t first = 0; first < count; first += 100) {
        const size_t i = first + bench_random_below(random, 100);
        if (i < count) memset(items + i * floats, 0, axis_floats * sizeof(float));
    }
}
