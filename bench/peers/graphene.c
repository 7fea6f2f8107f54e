/* graphene: its inline SIMD layer, or the calls of libgraphene if BENCH_SHARED is defined. Its vectors are rows and its
 * storage is by rows, so a matrix has xform's bytes and a product takes its factors the other way round. */
#include <graphene.h>

#ifdef BENCH_SHARED
#define BENCH_LOOPS "peers/graphene_calls.inl"
typedef graphene_matrix_t matrix;
typedef graphene_quaternion_t quat;
typedef graphene_vec2_t vec2;
typedef graphene_vec3_t vec3;
typedef float floats6[6];

typedef struct angle {
    float degrees, radians;
} angle;

typedef struct parts {
    graphene_vec3_t translation, scale, shear;
    graphene_vec4_t perspective;
    quat rotation;
} parts;
#else
#define BENCH_LOOPS "peers/graphene.inl"
typedef graphene_simd4x4f_t matrix;
#endif
#include "harness/loops.inl"

/* graphene writes each number in parentheses. */
#define BARE(number) number
#define VERSION(major, minor, patch) BENCH_VERSION(BARE major, BARE minor, BARE patch)

const bench_library bench_peer = {VERSION(GRAPHENE_MAJOR_VERSION, GRAPHENE_MINOR_VERSION, GRAPHENE_MICRO_VERSION), true,
                                  loops, BENCH_LENGTH(loops)};
