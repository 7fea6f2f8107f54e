/* Whatever is taken apart must rebuild. The size of an element is the length of its column. */
#include <float.h>

#include "driver/suites.h"
#include "math/results.h"

static real_mat4 sized_by_columns(const xf_mat4 *m, long double least) {
    real_mat4 exact = real_from_mat4(m);
    for (size_t i = 0; i < 12; i++)
        if (i % 4 < 3) exact.m[i].size = length_of(m->m + i / 4 * 4, 3) + least;
    return exact;
}

static void to_trs(trial *t) {
    xf_trs pose, found;
    DRAW(t, TRS, pose);
    const xf_mat4 m = xf_mat4_from_trs(&pose);
    bool is_sound = all_finite(m.m, 16);
    for (size_t i = 0; i < 12; i += 4) {
        const long double length = length_of(m.m + i, 3);
        is_sound = is_sound && (length == 0 || (length > 0x1p-100L && length < FLT_MAX / 2));
    }
    if (!ATTEMPT(t, found, xf_mat4_to_trs(&found, &m))) {
        expect(t, !is_sound, "the matrix of a pose was refused");
        return;
    }
    const xf_mat4 rebuilt = xf_mat4_from_trs(&found);
    const real_mat4 exact = sized_by_columns(&m, 0);
    if (is_sound) expect_near(t, rebuilt.m, exact.m, 16);
    expect(t, found.rotation.w >= 0, "w is negative");
    expect(t, (found.scale.x < 0) + (found.scale.y < 0) + (found.scale.z < 0) <= 1, "several scales are negative");
}

static void decompose(trial *t) {
    xf_mat4 m;
    xf_trs pose;
    xf_mat4_parts parts;
    DRAW(t, MAT4, m);
    RECORD_CALL(t, xf_quat, xf_quat_from_mat4(&m));
    ATTEMPT(t, pose, xf_mat4_to_trs(&pose, &m));
    if (!ATTEMPT(t, parts, xf_mat4_decompose(&parts, &m))) return;

    const xf_mat4 rebuilt = xf_mat4_compose(&parts);
    RECORD(t, rebuilt);
    /* A part that underflows is then multiplied by the others. */
    real_mat4 exact = sized_by_columns(&m, FLT_MIN * length_of((const float *)&parts.skew, 3));
    const long double perspective = length_of((const float *)&parts.perspective, 3) + FLT_MIN;
    for (size_t i = 0; i < 12; i += 4) exact.m[i + 3].size += perspective * (exact.m[i].size + FLT_MIN);
    exact.m[15].size += perspective * length_of(m.m + 12, 3);
    expect_near(t, rebuilt.m, exact.m, 16);
}

static void decompose_2d(trial *t) {
    xf_affine2 m;
    xf_affine2_parts parts;
    DRAW(t, AFFINE2, m);
    if (!ATTEMPT(t, parts, xf_affine2_decompose(&parts, &m))) return;
    const xf_affine2 rebuilt = xf_affine2_compose(&parts);
    RECORD(t, rebuilt);
    const xf_mat4 full = xf_mat4_from_affine2(&m);
    const real_mat4 exact = sized_by_columns(&full, FLT_MIN / exact_sine(parts.skew.degrees, 1));
    expect_near_affine2(t, &rebuilt, &exact);
    expect(t, parts.scale.x >= 0 || parts.scale.y >= 0, "both scales are negative");
}

static void blend(trial *t) {
    xf_mat4 a, b, blended, in_place;
    float at;
    DRAW(t, MAT4, a);
    DRAW(t, MAT4, b);
    DRAW(t, FRACTION, at);
    xf_mat4_blend(&blended, &a, &b, at);
    in_place = b;
    xf_mat4_blend(&in_place, &a, &in_place, at);
    RECORD(t, blended);
    const real_mat4 exact = real_from_mat4(&blended);
    expect_near(t, in_place.m, exact.m, 16);
    if (!all_finite(a.m, 16) || !all_finite(b.m, 16) || !isfinite(at)) return;
    for (size_t i = 0; i < 16; i++) expect(t, !isnan(blended.m[i]), "a blend of finite matrices holds NaN");
}

const check decomposition_checks[] = {{.name = "mat4_to_trs", .run = to_trs, .bound = 32},
                                      {.name = "mat4_decompose", .run = decompose, .bound = 8},
                                      {.name = "affine2_decompose", .run = decompose_2d, .bound = 8},
                                      {.name = "mat4_blend", .run = blend},
                                      {0}};
