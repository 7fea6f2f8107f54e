// GLM with its intrinsics on. Only its aligned types use them, and the compiler sometimes does better with the packed
// ones, so the main operations race in both.
#define GLM_FORCE_INTRINSICS
#include "cases/window.h"

#include <cstring>
#include <glm/ext/matrix_projection.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/quaternion.hpp>

namespace {

using glm::mat3;
using glm::mat3x4;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

// Where GLM finds no SIMD it has no aligned types.
#if GLM_CONFIG_ALIGNED_GENTYPES
constexpr glm::qualifier simd = glm::aligned_highp;
#else
constexpr glm::qualifier simd = glm::packed_highp;
#endif
using simd_mat4 = glm::mat<4, 4, float, simd>;
using simd_vec4 = glm::vec<4, float, simd>;
using simd_quat = glm::qua<float, simd>;

struct trs {
    quat rotation;
    simd_vec4 translation, scale;
};

template <class Vector> struct extent {
    Vector min, max;
};

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the result.
template <class Vector> Vector &as(float *floats) { return *reinterpret_cast<Vector *>(floats); }

simd_vec4 homogeneous(const float *p, float w) { return {p[0], p[1], p[2], w}; }

template <class Vector> Vector divided(const simd_vec4 &p) { return Vector(p / p.w); }

simd_mat4 from_trs(const trs &local) {
    const mat3 r = glm::mat3_cast(local.rotation);
    return {simd_vec4(r[0] * local.scale.x, 0), simd_vec4(r[1] * local.scale.y, 0), simd_vec4(r[2] * local.scale.z, 0),
            simd_vec4(vec3(local.translation), 1)};
}

template <class Vector, class Point> extent<Vector> bounds(Point *points, size_t count) {
    extent<Vector> all = {as<Vector>(points[0]), as<Vector>(points[0])};
    for (size_t i = 0; i < count; i++)
        all = {glm::min(all.min, as<Vector>(points[i])), glm::max(all.max, as<Vector>(points[i]))};
    return all;
}

} // namespace

#define BENCH_LOOPS "peers/glm.inl"
#include "harness/loops.inl"

const bench_library bench_peer = {BENCH_VERSION(GLM_VERSION_MAJOR, GLM_VERSION_MINOR, GLM_VERSION_PATCH), false, loops,
                                  BENCH_LENGTH(loops)};
