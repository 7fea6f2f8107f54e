/* Puts a 10 x 10 x 10 grid of points through a stack of transforms and a camera, and draws it.
 * Usage: grid [PICTURE.svg] */
#include "svg.h"

#include <stdlib.h>
#include <xform/xform.h>

static constexpr int SIDE = 10;
static constexpr int COUNT = SIDE * SIDE * SIDE;

static const xf_viewport VIEWPORT = {.width = 800, .height = 600, .y_down = true};

typedef struct dot {
    xf_vec3 window; /* pixels, and depth from 0 to 1 */
    int index;
} dot;

/* Where a point is in the grid, from 0 to 1 on each axis. */
static xf_vec3 grid_point(int index) {
    const int x = index % SIDE, y = index / SIDE % SIDE, z = index / (SIDE * SIDE);
    return xf_vec3_scale((xf_vec3){(float)x, (float)y, (float)z}, 1.0F / (SIDE - 1));
}

static xf_mat4 model_matrix(void) {
    const xf_mat4 steps[] = {
        xf_mat4_translation((xf_vec3){-0.5F, -0.5F, -0.5F}),
        xf_mat4_scaling((xf_vec3){7, 3, 4}),
        xf_mat4_rotation(xf_quat_from_euler(xf_degrees(5), xf_degrees(-10), xf_degrees(15), XF_EULER_ZXY)),
        xf_mat4_translation((xf_vec3){0, 3.5F, 0}),
    };
    xf_mat4 model;
    xf_mat4_sequence(&model, steps, sizeof steps / sizeof *steps);
    return model;
}

/* From the world to the window. */
static xf_status camera_matrix(xf_mat4 *out) {
    const xf_vec3 eye = {6, 8, 12}, target = {0, 1.6F, 0}, up = {0, 1, 0};
    xf_mat4 steps[3];
    xf_status status = xf_mat4_look_at(&steps[0], eye, target, up, 0);
    if (status != XF_OK) return status;
    status = xf_mat4_perspective(&steps[1], xf_degrees(40), VIEWPORT.width / VIEWPORT.height, 1, 100, 0);
    if (status != XF_OK) return status;
    status = xf_mat4_viewport(&steps[2], &VIEWPORT, 0);
    if (status == XF_OK) xf_mat4_sequence(out, steps, 3);
    return status;
}

static void draw_line(FILE *svg, const xf_mat4 *camera, xf_vec3 from, xf_vec3 to, const char *colour) {
    xf_vec3 ends[] = {from, to};
    xf_transform_points3(ends, camera, ends, 2);
    svg_line(svg, (xf_vec2){ends[0].x, ends[0].y}, (xf_vec2){ends[1].x, ends[1].y}, colour);
}

static void draw_floor(FILE *svg, const xf_mat4 *camera) {
    for (int line = -4; line <= 4; line++) {
        const float at = (float)line;
        draw_line(svg, camera, (xf_vec3){-4, 0, at}, (xf_vec3){4, 0, at}, line == 0 ? "crimson" : "lightgrey");
        draw_line(svg, camera, (xf_vec3){at, 0, -4}, (xf_vec3){at, 0, 4}, line == 0 ? "royalblue" : "lightgrey");
    }
    xf_vec3 labels[] = {{4.3F, 0, 0.2F}, {0, 0, 4.6F}};
    xf_transform_points3(labels, camera, labels, 2);
    svg_text(svg, (xf_vec2){labels[0].x, labels[0].y}, "+X", "crimson");
    svg_text(svg, (xf_vec2){labels[1].x, labels[1].y}, "+Z", "royalblue");
}

static int furthest_first(const void *a, const void *b) {
    const float depth_a = ((const dot *)a)->window.z, depth_b = ((const dot *)b)->window.z;
    return (depth_a < depth_b) - (depth_a > depth_b);
}

/* Red, green and blue show a point's x, y and z before it was transformed. */
static void draw_grid(FILE *svg, const xf_mat4 *camera) {
    static dot dots[COUNT];
    for (int i = 0; i < COUNT; i++) dots[i] = (dot){grid_point(i), i};
    xf_mat4 to_window = model_matrix();
    xf_mat4_mul(&to_window, camera, &to_window);
    xf_transform_points3_strided(dots, sizeof *dots, &to_window, dots, sizeof *dots, COUNT);

    qsort(dots, COUNT, sizeof *dots, furthest_first);
    for (int i = 0; i < COUNT; i++) {
        const xf_vec3 rgb = xf_vec3_scale(grid_point(dots[i].index), 230), at = dots[i].window;
        char colour[48];
        snprintf(colour, sizeof colour, "rgb(%d,%d,%d)", (int)rgb.x, (int)rgb.y, (int)rgb.z);
        /* 1 - depth falls off nearly as one over the distance. */
        svg_circle(svg, (xf_vec2){at.x, at.y}, 80 * (1 - at.z), colour, "white");
    }
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "grid.svg";
    xf_mat4 camera;
    const xf_status status = camera_matrix(&camera);
    if (status != XF_OK) {
        fprintf(stderr, "camera: %s\n", xf_status_string(status));
        return EXIT_FAILURE;
    }
    FILE *svg = svg_open(path, VIEWPORT.width, VIEWPORT.height);
    if (!svg) return EXIT_FAILURE;
    draw_floor(svg, &camera);
    draw_grid(svg, &camera);
    if (!svg_close(svg, path)) return EXIT_FAILURE;
    printf("Drew %d points to %s with the %s backend\n", COUNT, path, xf_backend_active());
    return EXIT_SUCCESS;
}
