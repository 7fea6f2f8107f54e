/* Questions about matrices, rectangles and hierarchies. */
#include <stdlib.h>

#include "driver/suites.h"
#include "math/results.h"

static void matrix_queries(trial *t) {
    xf_mat4 m;
    DRAW(t, MAT4, m);
    if (draw_one_in(&t->source, 4)) /* or the simplest kinds would never come up */
        for (size_t i = 0; i < 16; i++) m.m[i] = draw_one_in(&t->source, 16) ? m.m[i] : xf_mat4_identity().m[i];
    note_floats(t, "as asked", m.m, 16);

    const bool ever_wider[] = {xf_mat4_is_identity(&m), xf_mat4_is_integer_translation(&m), xf_mat4_is_translation(&m),
                               xf_mat4_is_affine(&m), all_finite(m.m, 16)};
    for (size_t i = 0; i < 4; i++) {
        record_integer(t, "is of the kind", ever_wider[i]);
        expect(t, ever_wider[i] <= ever_wider[i + 1], "it is of kind %u, but not of the next", (unsigned)i);
    }
    record_integer(t, "is_2d", xf_mat4_is_2d(&m));
    record_integer(t, "is_axis_aligned", xf_mat4_is_axis_aligned(&m));
    record_integer(t, "is_back_facing", xf_mat4_is_back_facing(&m));

    const float determinant = (float)xf_mat4_determinant(&m), stretch = xf_mat4_max_scale(&m);
    RECORD(t, determinant);
    RECORD(t, stretch);
    if (!all_finite(m.m, 16)) return;
    const real_mat4 wide = real_from_mat4(&m);
    real_mat4 adjugate;
    expect_near(t, &determinant, (const real[]){real_adjugate(&adjugate, &wide)}, 1);
    /* The largest stretch lies between that of an axis and the Frobenius norm. */
    const long double x = length_of(m.m, 3), y = length_of(m.m + 4, 3), z = length_of(m.m + 8, 3);
    const long double nearest = fminl(fmaxl(stretch, fmaxl(x, fmaxl(y, z))), sqrtl(x * x + y * y + z * z));
    expect_near(t, &stretch, (const real[]){real_of(nearest)}, 1);
}

static void format(trial *t) {
    xf_mat4 m;
    DRAW(t, MAT4, m);
    char text[XF_MAT4_FORMAT_SIZE];
    const size_t length = xf_mat4_format(text, sizeof text, &m);
    note(t, "%s", text);
    if (!expect(t, length == strlen(text), "the text is not of the length returned")) return;
    char *next = text;
    for (size_t i = 0; i < 16; i++) {
        const float wanted = m.m[4 * (i % 4) + i / 4], read = strtof(next + 1, &next);
        expect(t, read == wanted || (isnan(read) && isnan(wanted)), "%.9g reads back as %.9g", wanted, read);
    }
    for (size_t i = 0; i < length; i++) record_integer(t, "text", (uint8_t)text[i]);
}

static void rectangles(trial *t) {
    xf_rect a, b;
    xf_vec2 point;
    DRAW(t, RECT, a);
    DRAW(t, RECT, b);
    DRAW(t, VEC2, point);
    if (draw_one_in(&t->source, 2)) point = a.min;
    const xf_rect both = xf_rect_intersection(a, b), either = xf_rect_union(a, b), pixels = xf_rect_round_out(a);
    RECORD(t, both);
    RECORD(t, either);
    RECORD(t, pixels);
    RECORD_CALL(t, xf_rect, xf_rect_empty());
    record_integer(t, "is_empty", xf_rect_is_empty(both));
    const bool in_a = xf_rect_contains(a, point), in_b = xf_rect_contains(b, point);
    expect(t, xf_rect_contains(both, point) == (in_a && in_b), "the intersection is wrong at the point");
    expect(t, xf_rect_contains(either, point) >= (in_a || in_b), "the union loses the point");
    expect(t, xf_rect_contains(pixels, point) >= in_a, "rounding out loses the point");
}

/* The image of a point of the rectangle that is in front of the eye must lie within the bounds. */
static void clipped_bounds(trial *t) {
    xf_mat4 m;
    xf_rect rect;
    xf_vec2 point;
    DRAW(t, MAT4, m);
    DRAW(t, RECT, rect);
    DRAW(t, VEC2, point);
    const xf_rect bounds = xf_transform_rect(&m, rect);
    RECORD(t, bounds);
    if (xf_rect_is_empty(rect) || !all_finite(m.m, 16)) return;

    const real_mat4 wide = real_from_mat4(&m);
    const float x = fminf(fmaxf(point.x, rect.min.x), rect.max.x), y = fminf(fmaxf(point.y, rect.min.y), rect.max.y);
    real image[4];
    real_transform(image, &wide, (xf_vec4){x, y, 0, 1});
    if (!(image[3].value > 0)) return;
    const real exact[] = {real_over_w(image[0], image[3]), real_over_w(image[1], image[3])};
    const float nearest[] = {fminf(fmaxf((float)exact[0].value, bounds.min.x), bounds.max.x),
                             fminf(fmaxf((float)exact[1].value, bounds.min.y), bounds.max.y)};
    expect_near(t, nearest, exact, 2);
}

static constexpr int MAX_NODES = 24;

static xf_status status_of_parents(const int32_t *parents, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (parents[i] < -1 || parents[i] >= count) return XF_ERR_ARGUMENT;
    for (int32_t i = 0; i < count; i++) {
        int32_t ancestor = i;
        for (int32_t step = 0; step < count && ancestor >= 0; step++) ancestor = parents[ancestor];
        if (ancestor >= 0) return XF_ERR_CYCLE;
    }
    return XF_OK;
}

static void hierarchy_order(trial *t) {
    int32_t parents[MAX_NODES], order[MAX_NODES], sorted[MAX_NODES];
    const uint32_t count = draw_below(&t->source, MAX_NODES + 1);
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = draw_one_in(&t->source, 4) ? -1 : (int32_t)draw_below(&t->source, count);
        if (draw_one_in(&t->source, 128)) parents[i] = (int32_t)draw_bits(&t->source);
        note(t, "parents[%u] = %d", (unsigned)i, (int)parents[i]);
    }
    memset(order, POISON, sizeof order);
    const xf_status status = xf_hierarchy_order(order, sorted, parents, count);
    record_integer(t, "status", status);
    expect(t, status == status_of_parents(parents, (int32_t)count), "the status is: %s", xf_status_string(status));
    if (status != XF_OK) {
        expect(t, is_all_bytes(order, POISON, sizeof order), "the call failed, yet changed its output");
        return;
    }
    uint32_t placed = 0;
    for (uint32_t k = 0; k < count; k++) {
        record_integer(t, "order", (uint32_t)order[k]);
        placed |= UINT32_C(1) << order[k];
        expect(t, sorted[k] < (int32_t)k && (sorted[k] < 0 ? -1 : order[sorted[k]]) == parents[order[k]],
               "place %u does not follow its parent", (unsigned)k);
    }
    expect(t, placed + 1 == UINT32_C(1) << count, "a node is missing");
}

const check query_checks[] = {{.name = "mat4_queries", .run = matrix_queries, .bound = 1.5},
                              {.name = "mat4_format", .run = format},
                              {.name = "rectangles", .run = rectangles},
                              {.name = "transform_rect", .run = clipped_bounds, .bound = 4},
                              {.name = "hierarchy_order", .run = hierarchy_order},
                              {0}};
