/* Results of browsers and engines, on every backend. tests/data/README.md gives the formats and tolerances. */
#include "expect.h"
#include "support/backends.h"
#include "support/records.h"

static constexpr double CONVENTIONS_TOLERANCE = 5e-6;

/* Runs check on each record with this keyword, of which there must be count. */
static void check_each(const char *path, const char *keyword, size_t count, void (*check)(records *r)) {
    for (size_t backend = 0; use_backend(backend); backend++) {
        records r;
        records_open(&r, path);
        size_t seen = 0;
        while (records_next(&r)) {
            if (!record_is(&r, keyword)) continue;
            check(&r);
            seen++;
        }
        cr_assert_eq(seen, count);
    }
}

static xf_mat4 read_css_function(records *r, bool through_quaternion) {
    cr_assert(records_next(r));
    if (record_is(r, "translate3d")) return xf_mat4_translation(record_vec3(r));
    if (record_is(r, "scale3d")) return xf_mat4_scaling(record_vec3(r));
    if (record_is(r, "perspective")) return xf_mat4_css_perspective(record_float(r));
    if (record_is(r, "skew")) {
        const xf_angle x = record_angle(r);
        return xf_mat4_skew(x, record_angle(r));
    }
    if (record_is(r, "rotate3d")) {
        const xf_vec3 axis = record_vec3(r);
        const xf_angle angle = record_angle(r);
        return through_quaternion ? xf_mat4_rotation(xf_quat_from_axis_angle(axis, angle))
                                  : xf_mat4_rotation_axis(axis, angle);
    }
    cr_assert(record_is(r, "matrix3d"));
    return record_mat4(r);
}

static void check_css_list(records *r, bool through_quaternion, xf_status (*invert)(xf_mat4 *, const xf_mat4 *)) {
    record_word(r);
    record_word(r);
    xf_mat4 list[16], m, inverse;
    const size_t count = (size_t)record_int(r);
    cr_assert_leq(count, 16);
    for (size_t i = 0; i < count; i++) list[i] = read_css_function(r, through_quaternion);
    xf_mat4_product(&m, list, count);
    records_expect(r, "matrix");
    record_check_mat4(r, &m, 1e-5);

    cr_assert(records_next(r));
    const bool singular = record_is(r, "singular");
    cr_assert_eq(invert(&inverse, &m), singular ? XF_ERR_SINGULAR : XF_OK, "line %zu", r->line_number);
    if (!singular) record_check_mat4(r, &inverse, 5e-5);
}

static void check_css_list_general(records *r) { check_css_list(r, false, xf_mat4_inverse); }
static void check_css_list_affine(records *r) { check_css_list(r, true, xf_mat4_inverse_affine); }

Test(vectors, css_lists) { check_each(TEST_DATA("css_ops.txt"), "case", 300, check_css_list_general); }

Test(vectors, css_lists_by_quaternion_and_affine_inverse) {
    check_each(TEST_DATA("css_ops.txt"), "case", 300, check_css_list_affine);
}

static void check_blend(records *r) {
    record_word(r);
    record_word(r);
    const float t = record_float(r);
    records_expect(r, "a");
    xf_mat4 a = record_mat4(r);
    records_expect(r, "b");
    const xf_mat4 b = record_mat4(r);
    xf_mat4_blend(&a, &a, &b, t);
    records_expect(r, "matrix");
    record_check_mat4(r, &a, 1e-4);
}

Test(vectors, css_blends) { check_each(TEST_DATA("css_blend.txt"), "blend", 312, check_blend); }

static xf_euler_order read_three_js_order(records *r) {
    static const char *const reversed[] = {"ZYX", "YZX", "ZXY", "XZY", "YXZ", "XYZ"};
    const char *name = record_word(r);
    size_t order = 0;
    while (order < 5 && strcmp(name, reversed[order]) != 0) order++;
    cr_assert_str_eq(name, reversed[order]);
    return (xf_euler_order)order;
}

static void check_euler(records *r) {
    const xf_euler_order order = read_three_js_order(r);
    const xf_vec3 angles = record_vec3(r);
    const xf_quat q = xf_quat_from_euler(deg(angles.x), deg(angles.y), deg(angles.z), order), want = record_quat(r);
    expect_same_rotation(q, want, CONVENTIONS_TOLERANCE);
    const xf_mat4 m = xf_mat4_rotation(q);
    record_check_mat4(r, &m, CONVENTIONS_TOLERANCE);
    const xf_euler back = xf_quat_to_euler(want, order);
    expect_same_rotation(xf_quat_from_euler(back.x, back.y, back.z, order), want, CONVENTIONS_TOLERANCE);
}

Test(vectors, euler) { check_each(TEST_DATA("conventions.txt"), "euler", 150, check_euler); }

static void check_slerp(records *r) {
    xf_quat a = record_quat(r);
    const xf_quat b = record_quat(r);
    const float t = record_float(r);
    const xf_quat want = record_quat(r), single = xf_quat_slerp(a, b, t);
    expect_near(&single, &want, CONVENTIONS_TOLERANCE);
    xf_quat_slerp_batch(&a, &a, &b, t, 1);
    expect_near(&a, &single, 0);
}

Test(vectors, slerp) { check_each(TEST_DATA("conventions.txt"), "slerp", 100, check_slerp); }

static void check_look_at(records *r) {
    const xf_vec3 eye = record_vec3(r);
    const xf_vec3 target = record_vec3(r);
    xf_mat4 m;
    cr_assert_eq(xf_mat4_look_at(&m, eye, target, record_vec3(r), 0), XF_OK);
    record_check_mat4(r, &m, CONVENTIONS_TOLERANCE);
}

Test(vectors, look_at) { check_each(TEST_DATA("conventions.txt"), "lookat", 50, check_look_at); }

static uint32_t read_depth_flags(records *r) { return strcmp(record_word(r), "ZO") == 0 ? XF_DEPTH_ZERO_TO_ONE : 0; }

static void check_perspective(records *r) {
    const uint32_t flags = read_depth_flags(r);
    const xf_angle fov = record_angle(r);
    const float aspect = record_float(r);
    const xf_vec2 depth = record_vec2(r);
    xf_mat4 m;
    cr_assert_eq(xf_mat4_perspective(&m, fov, aspect, depth.x, depth.y, flags), XF_OK);
    record_check_mat4(r, &m, CONVENTIONS_TOLERANCE);
}

Test(vectors, perspective) { check_each(TEST_DATA("conventions.txt"), "perspective", 50, check_perspective); }

static void check_ortho(records *r) {
    const uint32_t flags = read_depth_flags(r);
    float sides[6];
    for (size_t i = 0; i < 6; i++) sides[i] = record_float(r);
    xf_mat4 m;
    cr_assert_eq(xf_mat4_ortho(&m, sides[0], sides[1], sides[2], sides[3], sides[4], sides[5], flags), XF_OK);
    record_check_mat4(r, &m, CONVENTIONS_TOLERANCE);
}

Test(vectors, ortho) { check_each(TEST_DATA("conventions.txt"), "ortho", 50, check_ortho); }

static void check_cocos(records *r) {
    const xf_vec2 position = record_vec2(r);
    const xf_angle angle = record_angle(r);
    const xf_vec2 scale = record_vec2(r);
    const xf_vec2 skew = record_vec2(r);
    const xf_affine2 node = xf_affine2_cocos_node(position, angle, scale, deg(skew.x), deg(skew.y));
    const xf_mat4 m = xf_mat4_from_affine2(&node);
    record_check_mat4(r, &m, CONVENTIONS_TOLERANCE);
}

Test(vectors, cocos) { check_each(TEST_DATA("conventions.txt"), "cocos", 100, check_cocos); }

static constexpr int MAX_NODES = 1024;

typedef struct model {
    int32_t parents[MAX_NODES];
    xf_trs trs[MAX_NODES];
    xf_mat4 local[MAX_NODES], world[MAX_NODES];
} model;

/* Fills in the local transform both ways. glTF requires that a node's matrix can be taken apart. */
static void read_node(records *r, model *nodes, size_t index) {
    records_expect(r, "node");
    cr_assert_eq(record_int(r), (int32_t)index);
    nodes->parents[index] = record_int(r);
    xf_trs *trs = &nodes->trs[index];
    if (strcmp(record_word(r), "trs") == 0) {
        trs->translation = record_vec3(r);
        trs->rotation = record_quat(r);
        trs->scale = record_vec3(r);
        nodes->local[index] = xf_mat4_from_trs(trs);
    } else {
        nodes->local[index] = record_mat4(r);
        cr_assert_eq(xf_mat4_to_trs(trs, &nodes->local[index]), XF_OK, "line %zu", r->line_number);
    }
}

/* The file is read twice over: inputs runs a tree ahead of wants. */
static void check_gltf_trees(bool from_trs) {
    static const char path[] = XFORM_SOURCE_DIR "/../shared/vectors/gltf_trees.txt";
    static model nodes;
    records inputs, wants;
    records_open_or_skip(&inputs, path);
    records_open(&wants, path);
    size_t total = 0;
    while (records_next(&inputs)) {
        record_word(&inputs);
        const size_t count = (size_t)record_int(&inputs);
        cr_assert_leq(count, MAX_NODES);
        for (size_t i = 0; i < count; i++) {
            read_node(&inputs, &nodes, i);
            records_expect(&inputs, "world");
        }
        const xf_status status = from_trs ? xf_propagate_trs(nodes.world, nullptr, nodes.trs, nodes.parents, count)
                                          : xf_propagate(nodes.world, nullptr, nodes.local, nodes.parents, count);
        cr_assert_eq(status, XF_OK);
        records_expect(&wants, "tree");
        for (size_t i = 0; i < count; i++) {
            records_expect(&wants, "node");
            records_expect(&wants, "world");
            record_check_mat4(&wants, &nodes.world[i], 2e-5);
        }
        total += count;
    }
    cr_assert_not(records_next(&wants));
    cr_assert_eq(total, 1147);
}

Test(vectors, gltf_trees) {
    for (size_t backend = 0; use_backend(backend); backend++) {
        check_gltf_trees(false);
        check_gltf_trees(true);
    }
}
