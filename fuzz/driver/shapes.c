#include "driver/shapes.h"

#include <math.h>
#include <string.h>
#include <xform/xform.h>

static void fill(source *s, float *out, size_t count, float limit) {
    for (size_t i = 0; i < count; i++) out[i] = draw_between(s, -limit, limit);
}

static void scale(float *out, size_t count, size_t step, float factor) {
    for (size_t i = 0; i < count; i++) out[i * step] *= factor;
}

/* Changes the units of all the values, or makes one or most of them awkward. */
static void spoil(source *s, float *out, size_t count) {
    switch (draw_below(s, 4)) {
    case 0: scale(out, count, 1, draw_power_of_two(s, -126, 120)); break;
    case 1: {
        const size_t index = draw_below(s, (uint32_t)count);
        out[index] = draw_awkward(s);
        break;
    }
    case 2:
        for (size_t i = 0; i < count; i++) out[i] = draw_one_in(s, 4) ? out[i] : draw_awkward(s);
        break;
    default:
        for (size_t i = 0; i < count; i++) out[i] *= (float)draw_below(s, 2); /* zeros of both signs */
    }
}

static void draw_vector(source *s, float *out, size_t count, bool awkward) {
    fill(s, out, count, 100);
    if (awkward) spoil(s, out, count);
}

static void draw_float(source *s, float *out, bool awkward) { draw_vector(s, out, 1, awkward); }
static void draw_vec2(source *s, float *out, bool awkward) { draw_vector(s, out, 2, awkward); }
static void draw_vec3(source *s, float *out, bool awkward) { draw_vector(s, out, 3, awkward); }
static void draw_vec4(source *s, float *out, bool awkward) { draw_vector(s, out, 4, awkward); }

static void draw_angle(source *s, float *out, bool awkward) {
    *out = draw_one_in(s, 3) ? 45 * ((float)draw_below(s, 33) - 16) : draw_between(s, -400, 400);
    if (!awkward) return;
    *out = draw_one_in(s, 2) ? draw_awkward(s) : *out + draw_power_of_two(s, -20, -2);
}

static void draw_fraction(source *s, float *out, bool awkward) {
    *out = draw_one_in(s, 4) ? (float)draw_below(s, 3) / 2 : draw_between(s, 0, 1);
    if (awkward) *out = draw_one_in(s, 2) ? draw_awkward(s) : draw_between(s, -8, 8);
}

static void draw_quat(source *s, float *out, bool awkward) {
    const uint32_t kind = draw_below(s, 8);
    fill(s, out, 4, 1);
    if (kind == 0) { /* quarter and half turns, and zero */
        for (size_t i = 0; i < 4; i++) out[i] = (float)(int32_t)(2 * out[i]) * 0.70710678F;
    } else if (kind > 2) {
        const xf_quat unit = xf_quat_normalize((xf_quat){out[0], out[1], out[2], out[3]});
        memcpy(out, &unit, sizeof unit);
    }
    if (awkward) spoil(s, out, 4);
}

static void draw_trs(source *s, float *out, bool awkward) {
    const uint32_t parts = awkward ? 1 + draw_below(s, 7) : 0;
    draw_vec3(s, out, parts & 1);
    draw_quat(s, out + 3, parts & 2);
    for (size_t i = 7; i < 10; i++) {
        out[i] = draw_between(s, 0.25F, 2);
        if (draw_one_in(s, 8)) out[i] = -out[i];
    }
    if (parts & 4) spoil(s, out + 7, 3);
}

static void draw_ordinary_mat4(source *s, float *m) {
    enum { POSE, TILTED_POSE = 3, DENSE_AFFINE, DENSE, SMALL_INTEGERS, FLAT, KINDS };
    const uint32_t kind = draw_below(s, KINDS);
    if (kind <= TILTED_POSE) {
        xf_trs trs;
        draw_trs(s, (float *)&trs, false);
        const xf_mat4 pose = xf_mat4_from_trs(&trs);
        memcpy(m, &pose, sizeof pose);
        if (kind != TILTED_POSE) return;
        for (size_t column = 0; column < 4; column++) m[4 * column + 3] -= m[4 * column + 2] / 256;
        return;
    }
    fill(s, m, 16, 3);
    if (kind == SMALL_INTEGERS)
        for (size_t i = 0; i < 16; i++) m[i] = (float)(int32_t)m[i];
    if (kind == FLAT) {
        m[2] = m[6] = m[8] = m[9] = m[14] = 0;
        m[10] = 1;
    }
    if (kind != DENSE && (kind != SMALL_INTEGERS || draw_one_in(s, 2))) {
        m[3] = m[7] = m[11] = 0;
        m[15] = 1;
    }
}

/* Moves a column to within a random distance of the line or plane of the others, so that the determinant crosses every
 * threshold that an inverse has. */
static void collapse(source *s, float *m) {
    const size_t column = draw_below(s, 3), other = column == 0 ? 1 : 0, third = column == 2 ? 1 : 2;
    const float along = draw_between(s, -2, 2);
    const float across = (float)draw_below(s, 2);
    const float kept = draw_power_of_two(s, -30, -6);
    for (size_t row = 0; row < 4; row++)
        m[4 * column + row] = kept * m[4 * column + row] + (along * m[4 * other + row] + across * m[4 * third + row]);
}

static void draw_mat4(source *s, float *m, bool awkward) {
    draw_ordinary_mat4(s, m);
    if (!awkward) return;
    do {
        const size_t lines = 3 + draw_below(s, 2);
        switch (draw_below(s, 7)) {
        case 0: collapse(s, m); break;
        case 1:
            for (size_t row = 0; row < lines; row++) scale(m + row, 4, 4, draw_power_of_two(s, -60, 60));
            break;
        case 2:
            for (size_t column = 0; column < lines; column++)
                scale(m + 4 * column, 4, 1, draw_power_of_two(s, -60, 60));
            break;
        case 3: scale(m, 4 * lines, 1, draw_power_of_two(s, -60, 60)); break;
        case 4: spoil(s, m + 4 * draw_below(s, 4), 3); break;
        case 5: {
            const size_t column = draw_below(s, 4);
            m[4 * column + 3] = draw_awkward(s); /* nearly affine */
            break;
        }
        default: spoil(s, m, 16);
        }
    } while (draw_one_in(s, 4));
}

static void draw_affine3(source *s, float *out, bool awkward) {
    float m[16];
    draw_mat4(s, m, awkward);
    for (size_t i = 0; i < 12; i++) out[i] = m[4 * (i % 4) + i / 4];
}

static void draw_affine2(source *s, float *out, bool awkward) {
    float m[16];
    draw_mat4(s, m, awkward);
    memcpy(out, (const float[]){m[0], m[1], m[4], m[5], m[12], m[13]}, sizeof(xf_affine2));
}

static void draw_extent(source *s, float *out, size_t axes, bool awkward) {
    fill(s, out, axes, 100);
    for (size_t i = 0; i < axes; i++) out[axes + i] = out[i] + draw_between(s, 0, 40);
    if (!awkward) return;
    if (draw_one_in(s, 2)) {
        spoil(s, out, 2 * axes);
        return;
    }
    for (size_t i = 0; i < 2 * axes; i++)
        if (draw_one_in(s, 3)) out[i] = i < axes ? -INFINITY : INFINITY;
}

static void draw_rect(source *s, float *out, bool awkward) { draw_extent(s, out, 2, awkward); }
static void draw_box(source *s, float *out, bool awkward) { draw_extent(s, out, 3, awkward); }

static void draw_frustum(source *s, float *out, bool awkward) {
    for (float *plane = out; plane < out + 24; plane += 4) {
        fill(s, plane, 3, 1);
        if (draw_one_in(s, 3)) plane[draw_below(s, 3)] = 0;
        plane[3] = draw_between(s, 20, 100);
        if (awkward && draw_one_in(s, 3)) spoil(s, plane, 4);
    }
}

enum { VIEWPORT = 16, Y_DOWN = 20, FLAGS, CAMERA_FLOATS };

static void draw_camera(source *s, float *out, bool awkward) {
    const uint32_t parts = awkward ? draw_below(s, 8) : 0;
    draw_mat4(s, out, parts & 1);
    draw_extent(s, out + VIEWPORT, 2, parts == 2);
    if (parts != 2)
        for (size_t i = 2; i < 4; i++) out[VIEWPORT + i] = draw_between(s, 1, 4000);
    out[Y_DOWN] = (float)draw_below(s, 2);
    out[FLAGS] = (float)draw_below(s, parts == 4 ? 32 : 16);
}

camera camera_of(const float *floats) {
    const float *v = floats + VIEWPORT;
    camera c = {.viewport = {v[0], v[1], v[2], v[3], floats[Y_DOWN] != 0}, .flags = (uint32_t)floats[FLAGS]};
    memcpy(&c.view_projection, floats, sizeof c.view_projection);
    return c;
}

const shape FLOAT = {1, draw_float}, VEC2 = {2, draw_vec2}, VEC3 = {3, draw_vec3}, VEC4 = {4, draw_vec4};
const shape ANGLE = {1, draw_angle}, FRACTION = {1, draw_fraction}, QUAT = {4, draw_quat}, TRS = {10, draw_trs};
const shape MAT4 = {16, draw_mat4}, AFFINE3 = {12, draw_affine3}, AFFINE2 = {6, draw_affine2};
const shape RECT = {4, draw_rect}, BOX = {6, draw_box};
const shape FRUSTUM = {24, draw_frustum}, CAMERA = {CAMERA_FLOATS, draw_camera};

void draw_input(trial *t, const shape *kind, const char *label, float *out) {
    const bool awkward = draw_one_in(&t->source, 4);
    kind->draw(&t->source, out, awkward);
    note_floats(t, label, out, kind->floats);
}
