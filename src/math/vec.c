#include "math/unit.h"
#include "math/wide.h"

#include <xform/vec.h>

xf_vec2 xf_vec2_add(xf_vec2 a, xf_vec2 b) { return quad_to_vec2(xv_add(quad_of_vec2(a), quad_of_vec2(b))); }

xf_vec2 xf_vec2_sub(xf_vec2 a, xf_vec2 b) { return quad_to_vec2(xv_sub(quad_of_vec2(a), quad_of_vec2(b))); }

xf_vec2 xf_vec2_scale(xf_vec2 v, float factor) { return quad_to_vec2(xv_mul(quad_of_vec2(v), xv_set(factor))); }

XF_INLINE float dot_xy(quad a, quad b) {
    const quad terms = xv_mul(a, b);
    return quad_x(terms) + quad_x(quad_yxwz(terms));
}

float xf_vec2_dot(xf_vec2 a, xf_vec2 b) { return dot_xy(quad_of_vec2(a), quad_of_vec2(b)); }

float xf_vec2_cross(xf_vec2 a, xf_vec2 b) { return a.x * b.y - a.y * b.x; }

float xf_vec2_length(xf_vec2 v) { return (float)wide_length(quad_of_vec2(v)); }

xf_vec2 xf_vec2_normalize(xf_vec2 v) { return quad_to_vec2(wide_unit(quad_of_vec2(v), xv_set(0))); }

/* In double, so that a blend of two equal values is that value. */
XF_INLINE quad lerp_xy(quad a, quad b, double t) {
    return pair_round(pair_add(pair_mul(pair_of(a), pair_both(1 - t)), pair_mul(pair_of(b), pair_both(t))));
}

xf_vec2 xf_vec2_lerp(xf_vec2 a, xf_vec2 b, float t) {
    return quad_to_vec2(lerp_xy(quad_of_vec2(a), quad_of_vec2(b), t));
}

xf_vec3 xf_vec3_add(xf_vec3 a, xf_vec3 b) { return vec3_join(xv_add(quad_of_xy(a), quad_of_xy(b)), a.z + b.z); }

xf_vec3 xf_vec3_sub(xf_vec3 a, xf_vec3 b) { return vec3_join(xv_sub(quad_of_xy(a), quad_of_xy(b)), a.z - b.z); }

xf_vec3 xf_vec3_scale(xf_vec3 v, float factor) {
    return vec3_join(xv_mul(quad_of_xy(v), xv_set(factor)), v.z * factor);
}

float xf_vec3_dot(xf_vec3 a, xf_vec3 b) { return dot_xy(quad_of_xy(a), quad_of_xy(b)) + a.z * b.z; }

xf_vec3 xf_vec3_cross(xf_vec3 a, xf_vec3 b) { return quad_to_vec3(quad_cross(quad_of_vec3(a), quad_of_vec3(b))); }

float xf_vec3_length(xf_vec3 v) { return (float)wide_length(quad_of_vec3(v)); }

xf_vec3 xf_vec3_normalize(xf_vec3 v) { return quad_to_vec3(wide_unit(quad_of_vec3(v), xv_set(0))); }

xf_vec3 xf_vec3_lerp(xf_vec3 a, xf_vec3 b, float t) {
    return vec3_join(lerp_xy(quad_of_xy(a), quad_of_xy(b), t), (float)lerp(a.z, b.z, t));
}
