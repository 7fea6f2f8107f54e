#include "math/wide.h"

#include <xform/vec.h>

xf_vec2 xf_vec2_add(xf_vec2 a, xf_vec2 b) { return (xf_vec2){a.x + b.x, a.y + b.y}; }

xf_vec2 xf_vec2_sub(xf_vec2 a, xf_vec2 b) { return (xf_vec2){a.x - b.x, a.y - b.y}; }

xf_vec2 xf_vec2_scale(xf_vec2 v, float factor) { return (xf_vec2){v.x * factor, v.y * factor}; }

float xf_vec2_dot(xf_vec2 a, xf_vec2 b) { return a.x * b.x + a.y * b.y; }

float xf_vec2_cross(xf_vec2 a, xf_vec2 b) { return a.x * b.y - a.y * b.x; }

XF_INLINE double length_of_vec2(xf_vec2 v) { return sqrt((double)v.x * v.x + (double)v.y * v.y); }

float xf_vec2_length(xf_vec2 v) { return (float)length_of_vec2(v); }

xf_vec2 xf_vec2_normalize(xf_vec2 v) {
    const double length = length_of_vec2(v), factor = 1 / length;
    return length == 0 ? v : (xf_vec2){(float)(v.x * factor), (float)(v.y * factor)};
}

xf_vec2 xf_vec2_lerp(xf_vec2 a, xf_vec2 b, float t) {
    return (xf_vec2){(float)lerp(a.x, b.x, t), (float)lerp(a.y, b.y, t)};
}

xf_vec3 xf_vec3_add(xf_vec3 a, xf_vec3 b) { return (xf_vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }

xf_vec3 xf_vec3_sub(xf_vec3 a, xf_vec3 b) { return (xf_vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }

xf_vec3 xf_vec3_scale(xf_vec3 v, float factor) { return (xf_vec3){v.x * factor, v.y * factor, v.z * factor}; }

float xf_vec3_dot(xf_vec3 a, xf_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

xf_vec3 xf_vec3_cross(xf_vec3 a, xf_vec3 b) {
    return (xf_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

float xf_vec3_length(xf_vec3 v) { return (float)sqrt(dvec3_length2(dvec3_of(v))); }

xf_vec3 xf_vec3_normalize(xf_vec3 v) {
    const dvec3 wide = dvec3_of(v);
    return dvec3_length2(wide) == 0 ? v : dvec3_round(dvec3_unit(wide));
}

xf_vec3 xf_vec3_lerp(xf_vec3 a, xf_vec3 b, float t) { return dvec3_round(dvec3_lerp(dvec3_of(a), dvec3_of(b), t)); }
