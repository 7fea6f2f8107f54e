/* Layers and values for a scenario. Most layers land within a few hundred units of the origin, where the points do. */
#include "tree/scenario.h"

static bool uses(const scenario *s, uint32_t feature) { return s->uses & feature; }

/* Calls on one layer, or on a layer and its relatives, are where state goes wrong. */
uint32_t draw_node(scenario *s) {
    const node *last = node_at(s, s->last_picked);
    const uint32_t relatives[] = {s->last_picked, s->last_picked, last->parent, last->first_child, ROOT_NODE};
    const uint32_t choice = draw_below(s->source, 12);
    uint32_t id = choice < sizeof relatives / sizeof *relatives ? relatives[choice] : NO_NODE;
    if (!node_at(s, id)->is_alive) id = s->model.living[draw_below(s->source, s->model.count)];
    return s->last_picked = id;
}

xf_layer draw_bad_handle(scenario *s) {
    const node *n = node_at(s, draw_below(s->source, s->model.used));
    if (!n->is_alive) return n->handle;
    switch (draw_below(s->source, 4)) {
    case 0: return (xf_layer){0, 0};
    case 1: return (xf_layer){n->handle.index, 0};
    case 2: return (xf_layer){n->handle.index, n->handle.generation + 1};
    default: return (xf_layer){UINT32_MAX - n->handle.index, n->handle.generation};
    }
}

float draw_not_finite(scenario *s) { return (const float[]){NAN, INFINITY, -INFINITY}[draw_below(s->source, 3)]; }

/* Within reach of zero; on the grid, in steps of a quarter of that. */
static float draw_number(scenario *s, float reach) {
    if (uses(s, USES_EXTREMES) && draw_one_in(s->source, 24)) {
        const float value = draw_awkward(s->source);
        if (isfinite(value)) return value;
    }
    if (uses(s, USES_GRID)) return ((float)draw_below(s->source, 9) - 4) * reach / 4;
    return draw_between(s->source, -reach, reach);
}

static xf_vec2 draw_vec2(scenario *s, float reach) {
    const float x = draw_number(s, reach);
    return (xf_vec2){x, draw_number(s, reach)};
}

xf_angle draw_turn(scenario *s) { return xf_degrees(draw_number(s, draw_one_in(s->source, 8) ? 1440 : 360)); }

xf_angle draw_skew(scenario *s) {
    if (!uses(s, USES_SKEW) || draw_one_in(s->source, 3)) return xf_degrees(0);
    const xf_angle angle = xf_degrees(draw_number(s, uses(s, USES_GRID) ? 180 : 50));
    return isfinite(xf_tan(angle)) ? angle : xf_degrees(-0.0F);
}

static xf_quat draw_rotation(scenario *s) {
    if (draw_one_in(s->source, 3)) return xf_quat_identity();
    if (!uses(s, USES_DEPTH)) return xf_quat_from_axis_angle((xf_vec3){0, 0, 1}, draw_turn(s));
    const xf_vec2 xy = draw_vec2(s, 1), zw = draw_vec2(s, 2);
    return (xf_quat){xy.x, xy.y, zw.x, zw.y};
}

static float draw_factor(scenario *s) {
    const uint32_t kind = draw_below(s->source, 128);
    if (kind == 127) return 0;
    if (kind >= 120 && uses(s, USES_EXTREMES)) return draw_number(s, 2);
    const float factor = uses(s, USES_GRID) ? draw_power_of_two(s->source, -1, 1) : draw_between(s->source, 0.7F, 1.4F);
    return kind % 16 == 1 ? -factor : factor;
}

xf_trs draw_pose(scenario *s) {
    xf_trs pose = xf_trs_identity();
    const xf_vec2 position = draw_vec2(s, 64);
    pose.translation = (xf_vec3){position.x, position.y, uses(s, USES_DEPTH) ? draw_number(s, 32) : 0};
    pose.rotation = draw_rotation(s);
    if (draw_one_in(s->source, 2)) return pose;
    pose.scale.x = draw_factor(s);
    pose.scale.y = draw_factor(s);
    if (uses(s, USES_DEPTH)) pose.scale.z = draw_factor(s);
    return pose;
}

xf_mat4 draw_own_matrix(scenario *s) {
    xf_mat4 m = xf_mat4_identity();
    if (draw_one_in(s->source, 4)) return m;
    for (size_t i = 0; i < 15 && uses(s, USES_MATRICES); i++) {
        const bool has_depth = i % 4 == 2 || i / 4 == 2;
        if (i % 4 != 3 && (!has_depth || uses(s, USES_DEPTH))) m.m[i] += draw_number(s, i < 12 ? 0.5F : 16);
    }
    if (!uses(s, USES_PERSPECTIVE) || draw_one_in(s->source, 3)) return m;
    for (size_t i = draw_one_in(s->source, 2) ? 3 : 11; i < 12; i += 4) m.m[i] = draw_number(s, 0x1p-6F);
    if (draw_one_in(s->source, 8)) m.m[15] = draw_number(s, 2);
    return m;
}

xf_vec2 draw_anchor(scenario *s) {
    if (!uses(s, USES_ANCHORS) || draw_one_in(s->source, 4)) return (xf_vec2){0, 0};
    return draw_vec2(s, 1);
}

xf_vec2 draw_size(scenario *s) {
    const xf_vec2 size = draw_vec2(s, 128);
    return (xf_vec2){fabsf(size.x), fabsf(size.y)};
}

uint32_t draw_flags(scenario *s) {
    if (!uses(s, USES_FLAGS)) return 0;
    uint32_t flags = draw_one_in(s->source, 5) ? XF_LAYER_HIDDEN : 0;
    for (uint32_t flag = XF_LAYER_CLIP; flag <= XF_LAYER_FLATTEN; flag *= 2)
        if (draw_one_in(s->source, 4)) flags |= flag;
    return flags;
}

xf_vec2 draw_point(scenario *s) { return draw_vec2(s, draw_one_in(s->source, 4) ? 256 : 64); }

/* Seldom empty, and sometimes without end. */
xf_rect draw_rect(scenario *s) {
    const xf_vec2 a = draw_point(s), b = draw_point(s);
    const uint32_t kind = draw_below(s->source, 16);
    if (kind == 15) return (xf_rect){a, b};
    if (kind == 14) return (xf_rect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    xf_rect rect = xf_rect_union((xf_rect){a, a}, (xf_rect){b, b});
    if (kind == 13) rect.max.y = INFINITY;
    if (kind == 12) rect.min.x = -INFINITY;
    return rect;
}
