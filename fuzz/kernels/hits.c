/* The leaf test of a hit test. It has no call of its own, so it is taken from the table. */
#include <stdlib.h>
#include <string.h>
#include <xform/rect.h>

#include "base/plane.h"
#include "dispatch/dispatch.h"
#include "driver/exact.h"
#include "driver/shapes.h"
#include "driver/suites.h"

/* Often on an edge or a corner, where the kernel's first pass must not be too sure. */
static float draw_along(source *s, float size) {
    const float fraction = draw_one_in(s, 2) ? (float)draw_below(s, 2) : draw_between(s, -0.5F, 1.5F);
    return size * fraction;
}

/* The point that was found must land on the one that was asked for. */
static void judge_hit(trial *t, const xf_mat4 *world, xf_vec2 local, xf_vec2 point) {
    const real_mat4 m = real_from_mat4(world);
    real image[4];
    real_transform(image, &m, (xf_vec4){local.x, local.y, 0, 1});
    const bool underflowed = fabsf(local.x) < 0x1p-100F || fabsf(local.y) < 0x1p-100F;
    if (underflowed || !real_is_clear(image[3])) return;
    expect(t, image[3].value > 0, "the hit is behind the eye");
    expect_near(t, (const float *)&point, (const real[]){real_div(image[0], image[3]), real_div(image[1], image[3])},
                2);
}

/* On arrays that end with the last picture, for the sanitizers. */
static uint32_t call_kernel(xf_vec2 *local, const xf_mat4 *worlds, const xf_vec2 *sizes, xf_vec2 point, size_t first,
                            size_t count) {
    xfi_shape *shapes = reallocate(nullptr, (first + count) * sizeof *shapes);
    xfi_worlds columns;
    for (size_t k = 0; k < 4; k++) {
        columns.column[k] = reallocate(nullptr, (first + count) * sizeof(xfi_quad));
        for (size_t i = 0; i < count; i++) memcpy(&columns.column[k][first + i], worlds[i].m + 4 * k, sizeof(xfi_quad));
    }
    for (size_t i = 0; i < count; i++) shapes[first + i] = (xfi_shape){.size = sizes[i]};
    const uint32_t hits = kernels()->hit_pictures(local, &columns, shapes, point, first, count);
    for (size_t k = 0; k < 4; k++) free(columns.column[k]);
    free(shapes);
    return hits;
}

static void hit_pictures(trial *t) {
    source *s = &t->source;
    const size_t count = 1 + draw_below(s, XFI_MOST_PICTURES);
    xf_mat4 worlds[XFI_MOST_PICTURES];
    xf_vec2 sizes[XFI_MOST_PICTURES], local[XFI_MOST_PICTURES] = {{0, 0}};
    for (size_t i = 0; i < count; i++) {
        DRAW(t, MAT4, worlds[i]);
        DRAW(t, VEC2, sizes[i]);
        sizes[i] = (xf_vec2){fminf(fabsf(sizes[i].x), 0x1p127F), fminf(fabsf(sizes[i].y), 0x1p127F)};
    }
    const uint32_t aim = draw_below(s, (uint32_t)count);
    xf_vec2 point;
    point.x = draw_along(s, sizes[aim].x);
    point.y = draw_along(s, sizes[aim].y);
    point = xf_transform_rect(&worlds[aim], (xf_rect){point, point}).min;
    if (!all_finite((const float *)&point, 2)) point = (xf_vec2){0, 0};
    note_floats(t, "point", (const float *)&point, 2);

    const uint32_t hits = call_kernel(local, worlds, sizes, point, draw_below(s, 4), count);
    record_integer(t, "hits", hits);
    RECORD(t, local);
    for (size_t i = 0; t->is_reference && i < count; i++) {
        xf_vec2 alone = {0, 0};
        const xfi_plane plane = plane_of(&worlds[i]);
        const bool hit = xfi_point_on_picture(&alone, &plane, sizes[i], point);
        expect(t, hit == (hits >> i & 1) && alone.x == local[i].x && alone.y == local[i].y,
               "picture %u differs from the solution in double", (unsigned)i);
        if (hit) judge_hit(t, &worlds[i], local[i], point);
    }
}

const check hit_checks[] = {{"hit_pictures", hit_pictures, 2, nullptr}, {0}};
