/* The kinds of operand: each one's type in xform, and through data.c its random values. */
#ifndef BENCH_CASES_KINDS_H
#define BENCH_CASES_KINDS_H

#include <xform/xform.h>

typedef struct bench_vertex {
    float floats[8]; /* the first few are the operand */
} bench_vertex;

#define BENCH_KINDS(KIND)                                                                                              \
    KIND(NONE, char)                                                                                                   \
    KIND(BOOL, bool)                                                                                                   \
    KIND(PARENT, int32_t)                                                                                              \
    KIND(FLOAT, float)                                                                                                 \
    KIND(ANGLE, xf_angle)                                                                                              \
    KIND(EULER, xf_euler)                                                                                              \
    KIND(VEC2, xf_vec2)                                                                                                \
    KIND(VEC3, xf_vec3)                                                                                                \
    KIND(UNIT3, xf_vec3)                                                                                               \
    KIND(VEC4, xf_vec4)                                                                                                \
    KIND(VERTEX, bench_vertex)                                                                                         \
    KIND(QUAT, xf_quat)                                                                                                \
    KIND(TRS, xf_trs)                                                                                                  \
    KIND(RECT, xf_rect)                                                                                                \
    KIND(BOX, xf_box)                                                                                                  \
    KIND(RAY, xf_ray)                                                                                                  \
    KIND(AFFINE2, xf_affine2)                                                                                          \
    KIND(AFFINE3, xf_affine3)                                                                                          \
    KIND(MAT3, xf_mat3)                                                                                                \
    KIND(STD140, xf_mat3_std140)                                                                                       \
    KIND(MAT4, xf_mat4)                                                                                                \
    KIND(RIGID, xf_mat4)                                                                                               \
    KIND(FLAT, xf_mat4)                                                                                                \
    KIND(CAMERA, xf_mat4)                                                                                              \
    KIND(FRUSTUM, xf_frustum)                                                                                          \
    KIND(PARTS2, xf_affine2_parts)                                                                                     \
    KIND(PARTS, xf_mat4_parts)

#define BENCH_KIND_NAME(kind, type) KIND_##kind,
typedef enum bench_kind { BENCH_KINDS(BENCH_KIND_NAME) } bench_kind;

#define BENCH_KIND_TYPE(kind, type) typedef type bench_##kind;
BENCH_KINDS(BENCH_KIND_TYPE)

static inline size_t bench_kind_size(bench_kind kind) {
#define BENCH_KIND_SIZE(kind, type) sizeof(type),
    static const size_t sizes[] = {BENCH_KINDS(BENCH_KIND_SIZE)};
    return kind == KIND_NONE ? 0 : sizes[kind];
}

#endif
