/* Steps that map points and rectangles. A point is right if it lands in the world where the one it came from does. */
#include "tree/scenario.h"

/* A way from one plane to another, where NO_NODE is the world. */
typedef struct route {
    uint32_t from, to;
} route;

static route draw_route(scenario *s) {
    const uint32_t kind = draw_below(s->source, 3), id = draw_node(s);
    const route r = {kind == 0 ? NO_NODE : id, kind == 0 ? id : kind == 1 ? NO_NODE : draw_node(s)};
    note(s->t, "map from node %" PRIu32 " to %" PRIu32, r.from, r.to);
    return r;
}

static xf_layer handle_in(const scenario *s, const xf_tree *tree, uint32_t id) {
    return tree == s->tree ? node_at(s, id)->handle : node_at(s, id)->in_twin;
}

static xf_status map_point(const scenario *s, xf_tree *tree, route r, xf_vec2 point, xf_vec2 *out) {
    const xf_layer from = handle_in(s, tree, r.from), to = handle_in(s, tree, r.to);
    if (!r.from) return xf_layer_point_from_world(tree, to, point, out);
    return r.to ? xf_layer_point_to_layer(tree, from, to, point, out) : xf_layer_point_to_world(tree, from, point, out);
}

static xf_status map_rect(const scenario *s, xf_tree *tree, route r, xf_rect rect, xf_rect *out) {
    const xf_layer from = handle_in(s, tree, r.from), to = handle_in(s, tree, r.to);
    if (!r.from) return xf_layer_rect_from_world(tree, to, rect, out);
    return r.to ? xf_layer_rect_to_layer(tree, from, to, rect, out) : xf_layer_rect_to_world(tree, from, rect, out);
}

/* To or from the world, the matrix is the one that can be read. Between layers it is not, and is finer than that. */
static bool exact_world(real_mat4 *out, const scenario *s, route r, uint32_t id) {
    if (r.from && r.to) return !(s->uses & USES_EXTREMES) && exact_path(out, &s->model, id, NO_NODE);
    *out = real_from_mat4(&node_at(s, id)->now.world);
    return all_finite(node_at(s, id)->now.world.m, 16);
}

static bool is_clearly_positive(real a) { return real_is_clear(a) && a.value > 0; }
static bool is_clearly_negative(real a) { return real_is_clear(a) && a.value < 0; }

/* Whether a plane meets a line of sight in front of the eye. */
static verdict is_seen(const real_mat4 *world, const real ray[4]) {
    real_mat4 plane = *world, adjugate;
    for (size_t k = 0; k < 4; k++) plane.m[8 + k] = plane.m[4 * k + 2] = real_of(k == 2);
    const real determinant = real_adjugate(&adjugate, &plane);
    const real w = real_add(real_add(real_mul(adjugate.m[3], ray[0]), real_mul(adjugate.m[7], ray[1])),
                            real_mul(adjugate.m[15], ray[3]));
    if (determinant.value == 0 && determinant.size == 0) return NO;
    /* Collapse is measured against the lengths of the axes, depth included. */
    const real *m = world->m;
    const long double u = m[0].size + m[1].size + m[2].size, v = m[4].size + m[5].size + m[6].size;
    if (!real_is_clear(determinant) || !real_is_clear(w) || fabsl(determinant.value) < 0x1p-12L * u * v * m[15].size)
        return MAYBE;
    return (w.value > 0) == (determinant.value > 0) ? YES : NO;
}

static void judge_point(scenario *s, route r, xf_vec2 point, xf_status status, xf_vec2 image) {
    real_mat4 from, to;
    if (!exact_world(&from, s, r, r.from) || !exact_world(&to, s, r, r.to)) return;
    real ray[4], back[4];
    real_transform(ray, &from, (xf_vec4){point.x, point.y, 0, 1});
    const verdict seen = is_clearly_negative(ray[3]) ? NO : is_clearly_positive(ray[3]) ? is_seen(&to, ray) : MAYBE;
    if (seen == NO) EXPECT_STATUS(s, XF_ERR_SINGULAR, status);
    if (seen != YES || s->uses & USES_EXTREMES || !EXPECT_STATUS(s, XF_OK, status)) return;
    real_transform(back, &to, (xf_vec4){image.x, image.y, 0, 1});
    for (size_t axis = 0; axis < 2; axis++)
        expect_near_real(s->t, "where it lands", real_mul(back[axis], ray[3]), real_mul(ray[axis], back[3]));
}

void map_points(scenario *s) {
    const route r = draw_route(s);
    const xf_vec2 point = draw_point(s);
    note_floats(s->t, "the point", (const float *)&point, 2);
    xf_vec2 image = {}, wanted = {};
    const xf_status status = map_point(s, s->tree, r, point, &image);
    record_integer(s->t, "the status of a mapping", status);
    RECORD(s->t, image);
    if (!judges(s)) return;
    EXPECT_STATUS(s, status, map_point(s, s->twin, r, point, &wanted));
    EXPECT_SAME(s, image, wanted);
    expect(s->t, all_finite((const float *)&image, 2), "a point is not finite");
    judge_point(s, r, point, status, image);
}

static bool is_at_most(float a, float b, float scale) { return a <= b || a - b <= 0x1p-12F * (1 + scale); }

static bool nearly_covers(xf_rect outer, xf_rect inner) {
    const float scale = fabsf(inner.min.x) + fabsf(inner.min.y) + fabsf(inner.max.x) + fabsf(inner.max.y);
    return xf_rect_is_empty(inner) ||
           (is_at_most(outer.min.x, inner.min.x, scale) && is_at_most(outer.min.y, inner.min.y, scale) &&
            is_at_most(inner.max.x, outer.max.x, scale) && is_at_most(inner.max.y, outer.max.y, scale));
}

/* The bounds hold the images of the corners, and if every corner has one, no more. */
static void judge_rect(scenario *s, route r, xf_rect rect, xf_rect image) {
    if (xf_rect_is_empty(rect)) expect(s->t, xf_rect_is_empty(image), "an empty rectangle has an image");
    if (xf_rect_is_empty(rect) || s->uses & USES_EXTREMES) return;
    xf_rect corners = xf_rect_empty();
    uint32_t mapped = 0;
    for (uint32_t k = 0; k < 4; k++) {
        xf_vec2 p = {k & 1 ? rect.max.x : rect.min.x, k & 2 ? rect.max.y : rect.min.y};
        /* Near the horizon, rounding decides whether there is an image. */
        if (map_point(s, s->twin, r, p, &p) != XF_OK || fabsf(p.x) + fabsf(p.y) > 1e6F) continue;
        corners = xf_rect_union(corners, (xf_rect){p, p});
        mapped++;
    }
    if (nearly_covers(image, corners) && (mapped < 4 || nearly_covers(corners, image))) return;
    note_floats(s->t, "its image", (const float *)&image, 4);
    note_floats(s->t, "those of its corners", (const float *)&corners, 4);
    expect(s->t, false, "the image of a rectangle is not that of its corners");
}

void map_rects(scenario *s) {
    const route r = draw_route(s);
    const xf_rect rect = draw_rect(s);
    note_floats(s->t, "the rectangle", (const float *)&rect, 4);
    xf_rect image = {}, wanted = {};
    const xf_status status = map_rect(s, s->tree, r, rect, &image);
    record_integer(s->t, "the status of a mapping", status);
    RECORD(s->t, image);
    if (!judges(s)) return;
    EXPECT_STATUS(s, status, map_rect(s, s->twin, r, rect, &wanted));
    EXPECT_SAME(s, image, wanted);
    if (!r.to) wanted = xf_transform_rect(&node_at(s, r.from)->now.world, rect);
    EXPECT_SAME(s, image, wanted);
    if (status == XF_OK) judge_rect(s, r, rect, image);
}
