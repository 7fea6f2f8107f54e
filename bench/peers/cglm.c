/* cglm, with its aligned types: inline, or through libcglm if BENCH_SHARED is defined. */
#include "cases/window.h"

#include <cglm/call.h>
#include <cglm/cglm.h>
#include <cglm/version.h>

#ifdef BENCH_SHARED
#define CGLM(name) glmc_##name
#else
#define CGLM(name) glm_##name
#endif

typedef vec3 box[2];
typedef vec4 planes[6];

typedef struct trs {
    versor rotation;
    vec4 translation, scale;
} trs;

typedef struct angle {
    float degrees, radians;
} angle;

static vec4 window = {0, 0, BENCH_WINDOW_WIDTH, BENCH_WINDOW_HEIGHT};

static inline void from_trs(trs *local, mat4 out) {
    CGLM(quat_mat4)(local->rotation, out);
    CGLM(scale)(out, local->scale);
    glm_vec3_copy(local->translation, out[3]);
}

static inline void normal_matrix(mat4 m, mat3 out) {
    mat3 transposed;
    CGLM(mat4_pick3t)(m, transposed);
    CGLM(mat3_inv)(transposed, out);
}

#define BENCH_LOOPS "peers/cglm.inl"
#include "harness/loops.inl"

const bench_library bench_peer = {BENCH_VERSION(CGLM_VERSION_MAJOR, CGLM_VERSION_MINOR, CGLM_VERSION_PATCH), false,
                                  loops, BENCH_LENGTH(loops)};
