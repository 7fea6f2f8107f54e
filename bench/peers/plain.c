/* A plain C loop, left to the compiler's vectoriser. */
#include "peers/plain.h"

#include "cases/window.h"

static inline xf_vec3 xyz(const float *v) { return (xf_vec3){v[0], v[1], v[2]}; }
static inline float dot(xf_vec3 a, xf_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline xf_vec3 scaled(xf_vec3 v, float s) { return (xf_vec3){v.x * s, v.y * s, v.z * s}; }
static inline xf_vec3 plus(xf_vec3 a, xf_vec3 b) { return (xf_vec3){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline xf_vec3 minus(xf_vec3 a, xf_vec3 b) { return (xf_vec3){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline xf_vec3 lerp(xf_vec3 a, xf_vec3 b, float t) { return plus(a, scaled(minus(b, a), t)); }
static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float greater(float a, float b) { return a > b ? a : b; }

static inline xf_vec3 cross(xf_vec3 a, xf_vec3 b) {
    return (xf_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline void store(float *to, xf_vec3 v) {
    to[0] = v.x;
    to[1] = v.y;
    to[2] = v.z;
}

typedef struct basis {
    xf_vec3 x, y, z;
} basis;

/* The transposed inverse of three vectors that lie four floats apart. */
static inline basis dual_basis(const float *m) {
    const xf_vec3 x = xyz(m), y = xyz(m + 4), z = xyz(m + 8), yz = cross(y, z);
    const float r = 1 / dot(x, yz);
    return (basis){scaled(yz, r), scaled(cross(z, x), r), scaled(cross(x, y), r)};
}

static inline xf_vec3 combine(basis b, xf_vec3 v) {
    return plus(plus(scaled(b.x, v.x), scaled(b.y, v.y)), scaled(b.z, v.z));
}
static inline xf_vec3 direction(const xf_mat4 *m, xf_vec3 v) {
    return combine((basis){xyz(m->m), xyz(m->m + 4), xyz(m->m + 8)}, v);
}
static inline float row2(const xf_mat4 *m, int r, float x, float y) {
    return m->m[r] * x + m->m[4 + r] * y + m->m[12 + r];
}
static inline float row3(const xf_mat4 *m, int r, xf_vec3 p) { return row2(m, r, p.x, p.y) + m->m[8 + r] * p.z; }
static inline xf_vec3 point(const xf_mat4 *m, xf_vec3 p) {
    return (xf_vec3){row3(m, 0, p), row3(m, 1, p), row3(m, 2, p)};
}
static inline xf_vec3 projected(const xf_mat4 *m, xf_vec3 p) { return scaled(point(m, p), 1 / row3(m, 3, p)); }

static inline xf_mat4 inverse_affine(const xf_mat4 *m) {
    const basis d = dual_basis(m->m);
    const xf_vec3 t = xyz(m->m + 12);
    return (xf_mat4){{d.x.x, d.y.x, d.z.x, 0, d.x.y, d.y.y, d.z.y, 0, d.x.z, d.y.z, d.z.z, 0, -dot(d.x, t),
                      -dot(d.y, t), -dot(d.z, t), 1}};
}

static inline xf_mat4 inverse(const xf_mat4 *m) {
    const xf_vec3 a = xyz(m->m), b = xyz(m->m + 4), c = xyz(m->m + 8), d = xyz(m->m + 12);
    const float aw = m->m[3], bw = m->m[7], cw = m->m[11], dw = m->m[15];
    xf_vec3 ab = cross(a, b), cd = cross(c, d);
    xf_vec3 abw = minus(scaled(a, bw), scaled(b, aw)), cdw = minus(scaled(c, dw), scaled(d, cw));
    const float r = 1 / (dot(ab, cdw) + dot(cd, abw));
    ab = scaled(ab, r), cd = scaled(cd, r), abw = scaled(abw, r), cdw = scaled(cdw, r);
    const xf_vec3 r0 = plus(cross(b, cdw), scaled(cd, bw)), r1 = minus(cross(cdw, a), scaled(cd, aw));
    const xf_vec3 r2 = plus(cross(d, abw), scaled(ab, dw)), r3 = minus(cross(abw, c), scaled(ab, cw));
    return (xf_mat4){{r0.x, r1.x, r2.x, r3.x, r0.y, r1.y, r2.y, r3.y, r0.z, r1.z, r2.z, r3.z, -dot(b, cd), dot(a, cd),
                      -dot(d, ab), dot(c, ab)}};
}

static inline xf_affine3 affine3_mul(const xf_affine3 *a, const xf_affine3 *b) {
    xf_affine3 out;
    for (int r = 0; r < 12; r += 4)
        for (int c = 0; c < 4; c++)
            out.m[r + c] =
                a->m[r] * b->m[c] + a->m[r + 1] * b->m[4 + c] + a->m[r + 2] * b->m[8 + c] + (c == 3 ? a->m[r + 3] : 0);
    return out;
}

static inline xf_affine3 affine3_inverse(const xf_affine3 *m) {
    const basis d = dual_basis(m->m);
    const xf_vec3 t = combine(d, (xf_vec3){m->m[3], m->m[7], m->m[11]});
    return (xf_affine3){{d.x.x, d.y.x, d.z.x, -t.x, d.x.y, d.y.y, d.z.y, -t.y, d.x.z, d.y.z, d.z.z, -t.z}};
}

static inline xf_vec2 affine2_point(xf_affine2 m, float x, float y) {
    return (xf_vec2){m.a * x + m.c * y + m.tx, m.b * x + m.d * y + m.ty};
}

static inline xf_affine2 affine2_mul(xf_affine2 m, xf_affine2 n) {
    const xf_vec2 t = affine2_point(m, n.tx, n.ty);
    return (xf_affine2){
        m.a * n.a + m.c * n.b, m.b * n.a + m.d * n.b, m.a * n.c + m.c * n.d, m.b * n.c + m.d * n.d, t.x, t.y};
}

static inline xf_affine2 affine2_inverse(xf_affine2 m) {
    const float r = 1 / (m.a * m.d - m.b * m.c);
    return (xf_affine2){
        m.d * r, -m.b * r, -m.c * r, m.a * r, (m.c * m.ty - m.d * m.tx) * r, (m.b * m.tx - m.a * m.ty) * r};
}

static inline xf_rect affine2_rect(xf_affine2 m, xf_rect r) {
    const xf_vec2 centre = affine2_point(m, (r.min.x + r.max.x) / 2, (r.min.y + r.max.y) / 2);
    const float w = (r.max.x - r.min.x) / 2, h = (r.max.y - r.min.y) / 2;
    const float x = fabsf(m.a) * w + fabsf(m.c) * h, y = fabsf(m.b) * w + fabsf(m.d) * h;
    return (xf_rect){{centre.x - x, centre.y - y}, {centre.x + x, centre.y + y}};
}

static inline xf_vec3 magnitudes(const float *v) { return (xf_vec3){fabsf(v[0]), fabsf(v[1]), fabsf(v[2])}; }

static inline xf_box affine_box(const xf_mat4 *m, xf_box box) {
    const xf_vec3 centre = point(m, scaled(plus(box.min, box.max), 0.5F));
    const basis reach = {magnitudes(m->m), magnitudes(m->m + 4), magnitudes(m->m + 8)};
    const xf_vec3 half = combine(reach, scaled(minus(box.max, box.min), 0.5F));
    return (xf_box){minus(centre, half), plus(centre, half)};
}

static inline xf_box including(xf_box box, xf_vec3 p) {
    return (xf_box){{lesser(box.min.x, p.x), lesser(box.min.y, p.y), lesser(box.min.z, p.z)},
                    {greater(box.max.x, p.x), greater(box.max.y, p.y), greater(box.max.z, p.z)}};
}

static inline xf_box perspective_box(const xf_mat4 *m, xf_box box) {
    const xf_vec3 first = projected(m, box.min);
    xf_box out = {first, first};
    for (int k = 1; k < 8; k++)
        out = including(out, projected(m, (xf_vec3){k & 1 ? box.max.x : box.min.x, k & 2 ? box.max.y : box.min.y,
                                                    k & 4 ? box.max.z : box.min.z}));
    return out;
}

static inline bool is_visible(const xf_frustum *frustum, xf_box box) {
    const xf_vec3 centre = scaled(plus(box.min, box.max), 0.5F), half = scaled(minus(box.max, box.min), 0.5F);
    bool visible = true;
    for (int k = 0; k < 6; k++) {
        const xf_vec4 p = frustum->planes[k];
        visible &=
            dot((xf_vec3){p.x, p.y, p.z}, centre) + dot((xf_vec3){fabsf(p.x), fabsf(p.y), fabsf(p.z)}, half) + p.w >= 0;
    }
    return visible;
}

static inline float quat_dot(xf_quat a, xf_quat b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

static inline xf_quat quat_mix(xf_quat a, float s, xf_quat b, float t) {
    return (xf_quat){a.x * s + b.x * t, a.y * s + b.y * t, a.z * s + b.z * t, a.w * s + b.w * t};
}

static inline xf_quat nlerp(xf_quat a, xf_quat b, float t) {
    const xf_quat q = quat_mix(a, 1 - t, b, copysignf(t, quat_dot(a, b)));
    const float r = 1 / sqrtf(quat_dot(q, q));
    return (xf_quat){q.x * r, q.y * r, q.z * r, q.w * r};
}

static inline xf_quat slerp(xf_quat a, xf_quat b, float t) {
    const float cosine = quat_dot(a, b);
    if (fabsf(cosine) > 0.9995F) return nlerp(a, b, t);
    const float angle = acosf(fabsf(cosine)), r = 1 / sqrtf(1 - cosine * cosine);
    return quat_mix(a, sinf((1 - t) * angle) * r, b, copysignf(sinf(t * angle) * r, cosine));
}

#define BENCH_LOOPS "peers/plain.inl"
#include "harness/loops.inl"

const bench_library bench_peer = {"", false, loops, BENCH_LENGTH(loops)};
