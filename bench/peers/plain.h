/* The textbook formulas, as someone with no library would write them. */
#ifndef BENCH_PEERS_PLAIN_H
#define BENCH_PEERS_PLAIN_H

#include <math.h>
#include <xform/types.h>

static inline xf_mat4 plain_mul(const xf_mat4 *a, const xf_mat4 *b) {
    xf_mat4 out;
    for (int c = 0; c < 16; c += 4)
        for (int r = 0; r < 4; r++)
            out.m[c + r] =
                a->m[r] * b->m[c] + a->m[4 + r] * b->m[c + 1] + a->m[8 + r] * b->m[c + 2] + a->m[12 + r] * b->m[c + 3];
    return out;
}

static inline xf_mat4 plain_mul_affine(const xf_mat4 *a, const xf_mat4 *b) {
    xf_mat4 out;
    for (int c = 0; c < 16; c += 4)
        for (int r = 0; r < 4; r++)
            out.m[c + r] = a->m[r] * b->m[c] + a->m[4 + r] * b->m[c + 1] + a->m[8 + r] * b->m[c + 2];
    for (int r = 0; r < 4; r++) out.m[12 + r] += a->m[12 + r];
    return out;
}

static inline xf_mat4 plain_from_trs(const xf_trs *trs) {
    const xf_quat q = trs->rotation;
    const xf_vec3 s = trs->scale, t = trs->translation;
    const float x2 = q.x + q.x, y2 = q.y + q.y, z2 = q.z + q.z;
    const float xx = q.x * x2, yy = q.y * y2, zz = q.z * z2, xy = q.x * y2, xz = q.x * z2, yz = q.y * z2;
    const float wx = q.w * x2, wy = q.w * y2, wz = q.w * z2;
    return (xf_mat4){{(1 - yy - zz) * s.x, (xy + wz) * s.x, (xz - wy) * s.x, 0, (xy - wz) * s.y, (1 - xx - zz) * s.y,
                      (yz + wx) * s.y, 0, (xz + wy) * s.z, (yz - wx) * s.z, (1 - xx - yy) * s.z, 0, t.x, t.y, t.z, 1}};
}

static inline xf_affine3 plain_affine3_from_mat4(const xf_mat4 *m) {
    xf_affine3 out;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 4; c++) out.m[4 * r + c] = m->m[4 * c + r];
    return out;
}

#endif
