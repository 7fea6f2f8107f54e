/* Builds a small tree of layers, prints its world matrices and what some taps hit, and draws it all.
 * Usage: layers [PICTURE.svg] */
#include "svg.h"

#include <stdlib.h>
#include <xform/xform.h>

static constexpr int WIDTH = 480;
static constexpr int HEIGHT = 340;
static constexpr int GRID = 10;

static const struct description {
    const char *name;
    int parent;
    const char *fill, *ink; /* null for a transform layer */
    xf_vec2 position, size, anchor, scale;
    float degrees;
} SCENE[] = {
    {"Root", .scale = {1, 1}},
    {"Layer1", 0, "#dbeafe", "#1d4ed8", {50, 50}, {100, 50}, {0, 0}, {1, 1}, 0},
    {"TransformGroup", 0, nullptr, nullptr, {200, 100}, {0, 0}, {0.5F, 0.5F}, {1.5F, 1.5F}, 30},
    {"Layer2.1", 2, "#dcfce7", "#15803d", {-40, -20}, {80, 40}, {0.5F, 0.5F}, {1, 1}, 45},
    {"Layer2.2", 2, "#fef3c7", "#b45309", {40, 40}, {60, 60}, {0, 0}, {1, 1}, 0},
    {"Layer3", 0, "#fce7f3", "#be185d", {300, 200}, {120, 80}, {0.5F, 0.5F}, {0.8F, 1.2F}, -15},
};
static constexpr int LAYERS = sizeof SCENE / sizeof *SCENE;

static const xf_vec2 TAPS[] = {{70, 70}, {180, 80}, {260, 160}, {320, 250}, {10, 10}};

static void check(xf_status status) {
    if (status == XF_OK) return;
    fprintf(stderr, "layers: %s\n", xf_status_string(status));
    exit(EXIT_FAILURE);
}

static void build(xf_tree *tree) {
    xf_layer layers[LAYERS] = {xf_tree_root(tree)};
    for (size_t i = 1; i < LAYERS; i++) {
        const struct description *d = &SCENE[i];
        const xf_layer parent = layers[d->parent];
        check(d->fill ? xf_tree_add_picture(tree, parent, d->size, &layers[i])
                      : xf_tree_add_transform(tree, parent, &layers[i]));
        check(xf_layer_set_position(tree, layers[i], (xf_vec3){d->position.x, d->position.y, 0}));
        check(xf_layer_set_anchor(tree, layers[i], d->anchor));
        check(xf_layer_set_scale(tree, layers[i], (xf_vec3){d->scale.x, d->scale.y, 1}));
        check(xf_layer_set_angle(tree, layers[i], xf_degrees(d->degrees)));
        check(xf_layer_set_user(tree, layers[i], i));
    }
    check(xf_tree_update(tree));
}

/* Null for no layer. */
static const struct description *describe(const xf_tree *tree, xf_layer layer) {
    uint64_t index;
    return xf_layer_user(tree, layer, &index) == XF_OK ? &SCENE[index] : nullptr;
}

static void print_worlds(xf_tree *tree) {
    for (xf_layer layer = xf_tree_root(tree); xf_layer_exists(tree, layer);
         check(xf_layer_next_in_paint_order(tree, layer, &layer))) {
        xf_mat4 world;
        char text[XF_MAT4_FORMAT_SIZE];
        check(xf_layer_world(tree, layer, &world));
        xf_mat4_format(text, sizeof text, &world);
        printf("%-15s %s\n", describe(tree, layer)->name, text);
    }
}

static void draw_pictures(FILE *svg, xf_tree *tree) {
    xf_layer layers[LAYERS];
    xf_mat4 worlds[LAYERS];
    size_t count;
    check(xf_tree_visible(tree, (xf_rect){{0, 0}, {WIDTH, HEIGHT}}, layers, worlds, LAYERS, &count));
    for (size_t i = 0; i < count; i++) {
        const struct description *d = describe(tree, layers[i]);
        xf_vec2 corners[] = {{0, 0}, {d->size.x, 0}, d->size, {0, d->size.y}};
        xf_transform_points2(corners, &worlds[i], corners, 4);
        svg_polygon(svg, corners, 4, d->fill, d->ink);

        xf_rect bounds;
        check(xf_layer_bounds(tree, layers[i], &bounds));
        const float baseline = bounds.min.y < HEIGHT / 2.0F ? bounds.min.y - 8 : bounds.max.y + 18;
        svg_text(svg, (xf_vec2){(bounds.min.x + bounds.max.x) / 2 - 24, baseline}, d->name, d->ink);
    }
}

/* A dot wherever a hit test on a grid finds a picture, in that picture's colour. */
static void draw_grid(FILE *svg, xf_tree *tree) {
    for (int y = GRID / 2; y < HEIGHT; y += GRID) {
        for (int x = GRID / 2; x < WIDTH; x += GRID) {
            const xf_vec2 point = {(float)x, (float)y};
            xf_hit hit;
            check(xf_tree_hit_test(tree, point, &hit));
            const struct description *d = describe(tree, hit.layer);
            if (d) svg_circle(svg, point, 0.9F, d->ink, "none");
        }
    }
}

static void tap(FILE *svg, xf_tree *tree, xf_vec2 point) {
    xf_hit hit;
    check(xf_tree_hit_test(tree, point, &hit));
    const struct description *d = describe(tree, hit.layer);
    printf("(%g, %g) hits %s", point.x, point.y, d ? d->name : "nothing\n");
    if (d) printf(" at (%.2f, %.2f)\n", hit.local.x, hit.local.y);
    svg_circle(svg, point, 6, d ? d->ink : "white", "black");
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "layers.svg";
    FILE *svg = svg_open(path, WIDTH, HEIGHT);
    if (!svg) return EXIT_FAILURE;
    xf_tree *tree;
    check(xf_tree_create(&tree, nullptr));
    build(tree);
    print_worlds(tree);
    draw_pictures(svg, tree);
    draw_grid(svg, tree);
    for (size_t i = 0; i < sizeof TAPS / sizeof *TAPS; i++) tap(svg, tree, TAPS[i]);

    svg_circle(svg, (xf_vec2){26, HEIGHT - 45}, 6, "grey", "black");
    svg_text(svg, (xf_vec2){40, HEIGHT - 40}, "a tap that hits", "black");
    svg_circle(svg, (xf_vec2){26, HEIGHT - 23}, 6, "white", "black");
    svg_text(svg, (xf_vec2){40, HEIGHT - 18}, "a tap that misses", "black");
    xf_tree_destroy(tree);
    return svg_close(svg, path) ? EXIT_SUCCESS : EXIT_FAILURE;
}
