/* The scenes and models of tests/data/README.md, on every backend, read both before and after an update. */
#include "support/backends.h"
#include "support/records.h"
#include "tree/trees.h"

static constexpr int MOST_NODES = 1024;

typedef struct replay {
    records r;
    bool updates;
    xf_tree *tree;
    bool is_3d;
    xf_layer nodes[MOST_NODES], last;
    size_t worlds, rects, probes;
} replay;

static xf_layer node_at(replay *p, int32_t index, xf_layer none) {
    cr_assert(index >= -1 && index < MOST_NODES);
    return index < 0 ? none : p->nodes[index];
}

static void start_tree(replay *p) {
    xf_tree_destroy(p->tree);
    p->tree = new_tree(nullptr);
    record_word(&p->r);
    p->is_3d = strcmp(record_word(&p->r), "3d") == 0;
}

static void read_matrix(replay *p) {
    const xf_mat4 matrix = record_mat4(&p->r);
    OK(xf_layer_set_matrix(p->tree, p->last, &matrix));
}

static void read_gltf_pose(replay *p) {
    OK(xf_layer_set_position(p->tree, p->last, record_vec3(&p->r)));
    OK(xf_layer_set_rotation(p->tree, p->last, record_quat(&p->r)));
    OK(xf_layer_set_scale(p->tree, p->last, record_vec3(&p->r)));
}

static void read_css_box(replay *p, xf_layer parent, bool is_picture) {
    records *r = &p->r;
    const bool clips = record_int(r);
    const xf_vec2 size = record_vec2(r), corner = record_vec2(r);
    p->last = is_picture ? add_picture(p->tree, parent, corner.x, corner.y, size.x, size.y)
                         : add_group(p->tree, parent, corner.x, corner.y);
    OK(xf_layer_set_size(p->tree, p->last, size));
    OK(xf_layer_set_anchor(p->tree, p->last, record_vec2(r)));
    OK(xf_layer_set_flags(p->tree, p->last, clips ? XF_LAYER_CLIP : 0));
    if (strcmp(record_word(r), "mat") == 0) {
        read_matrix(p);
        return;
    }
    const xf_vec2 shift = record_vec2(r);
    const xf_angle turn = record_angle(r), skew_x = record_angle(r), skew_y = record_angle(r);
    const xf_vec2 scale = record_vec2(r);
    OK(xf_layer_set_position(p->tree, p->last, (xf_vec3){corner.x + shift.x, corner.y + shift.y, 0}));
    OK(xf_layer_set_angle(p->tree, p->last, turn));
    OK(xf_layer_set_skew(p->tree, p->last, skew_x, skew_y));
    OK(xf_layer_set_scale(p->tree, p->last, (xf_vec3){scale.x, scale.y, 1}));
}

static void read_node(replay *p) {
    const int32_t index = record_int(&p->r);
    const xf_layer parent = node_at(p, record_int(&p->r), xf_tree_root(p->tree));
    const char *kind = record_word(&p->r);
    if (strcmp(kind, "box") == 0 || strcmp(kind, "group") == 0) {
        read_css_box(p, parent, strcmp(kind, "box") == 0);
    } else {
        p->last = add_group(p->tree, parent, 0, 0);
        (strcmp(kind, "mat") == 0 ? read_matrix : read_gltf_pose)(p);
    }
    cr_assert(index >= 0 && index < MOST_NODES);
    p->nodes[index] = p->last;
    if (p->updates) OK(xf_tree_update(p->tree));
}

static void expect_within(const replay *p, float got, double want, double tolerance) {
    if (fabs(got - want) <= tolerance) return;
    cr_assert_fail("%s:%zu: %.9g, not %.9g, on %s", p->r.path, p->r.line_number, got, want, xf_backend_active());
}

static void check_bounds(replay *p) {
    xf_rect got;
    OK(xf_layer_bounds(p->tree, p->last, &got));
    p->rects++;
    if (!record_is(&p->r, "rect")) {
        const bool is_endless = isinf(got.max.x - got.min.x) || isinf(got.max.y - got.min.y);
        cr_assert(record_is(&p->r, "behind") ? xf_rect_is_empty(got) : !xf_rect_is_empty(got) && is_endless, "line %zu",
                  p->r.line_number);
        return;
    }
    double want[4], largest = 100;
    for (size_t i = 0; i < 4; i++) largest = fmax(largest, fabs(want[i] = record_double(&p->r)));
    for (size_t i = 0; i < 4; i++)
        expect_within(p, ((const float *)&got)[i], want[i], p->is_3d ? 5e-5 * largest : 5e-3);
}

static void check_corners(replay *p) {
    xf_vec2 size, got;
    OK(xf_layer_size(p->tree, p->last, &size));
    const xf_vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < 4; i++) {
        OK(xf_layer_point_to_world(p->tree, p->last, corners[i], &got));
        expect_within(p, got.x, record_double(&p->r), 5e-4);
        expect_within(p, got.y, record_double(&p->r), 5e-4);
    }
    p->rects++;
}

static void check_probe(replay *p) {
    const xf_vec2 at = record_vec2(&p->r);
    if (!is_same(hit_at(p->tree, at.x, at.y).layer, node_at(p, record_int(&p->r), NO_LAYER)))
        cr_assert_fail("%s:%zu: another layer is hit on %s", p->r.path, p->r.line_number, xf_backend_active());
    p->probes++;
}

static void replay_record(replay *p, double world_tolerance) {
    records *r = &p->r;
    if (record_is(r, "scene") || record_is(r, "tree")) {
        start_tree(p);
    } else if (record_is(r, "node")) {
        read_node(p);
    } else if (record_is(r, "world")) {
        const xf_mat4 world = world_of(p->tree, p->last);
        record_check_mat4(r, &world, world_tolerance);
        p->worlds++;
    } else if (record_is(r, "corners")) {
        check_corners(p);
    } else if (record_is(r, "probe")) {
        check_probe(p);
    } else {
        check_bounds(p);
    }
}

static void replay_file(void (*open)(records *, const char *), const char *path, double world_tolerance, size_t worlds,
                        size_t rects, size_t probes) {
    for (size_t run = 0; use_backend(run / 2); run++) {
        replay p = {.updates = run % 2};
        for (open(&p.r, path); records_next(&p.r);) replay_record(&p, world_tolerance);
        xf_tree_destroy(p.tree);
        cr_assert(p.worlds == worlds && p.rects == rects && p.probes == probes, "%zu, %zu, %zu", p.worlds, p.rects,
                  p.probes);
    }
}

Test(tree_vectors, chromium_scenes) { replay_file(records_open, TEST_DATA("css_scenes.txt"), 0, 0, 1039, 3590); }

Test(tree_vectors, the_articles_scene) { replay_file(records_open, TEST_DATA("seed_scene.txt"), 5e-6, 6, 6, 1452); }

Test(tree_vectors, gltf_models) {
    replay_file(records_open_or_skip, XFORM_SOURCE_DIR "/../shared/vectors/gltf_trees.txt", 2e-5, 1147, 0, 0);
}
