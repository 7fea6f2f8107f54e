/* Draws a tilted, animated tree with OpenGL ES 3, from matrices exported straight into an instance buffer. In every
 * frame it checks that each pixel away from an edge has the colour of the layer that a hit test finds there.
 * Usage: gl_layers [PICTURE.ppm] */
#include "headless.h"

#include <string.h>
#include <xform/xform.h>

static constexpr int WIDTH = 640;
static constexpr int HEIGHT = 400;
static constexpr int FRAMES = 8;
static constexpr int COLUMNS = 4;
static constexpr int ROWS = 3;
static constexpr int CARDS = COLUMNS * ROWS;
static constexpr int CARD_WIDTH = 90;
static constexpr int CARD_HEIGHT = 64;
static constexpr int PITCH_X = 104;
static constexpr int PITCH_Y = 78;
static constexpr int MOST_PICTURES = 64;

typedef struct colour {
    uint8_t r, g, b, a;
} colour;

static const colour BACKGROUND = {255, 255, 255, 255};

typedef struct scene {
    xf_tree *tree;
    xf_layer board, cards[CARDS], hands[CARDS];
    colour colours[MOST_PICTURES]; /* by user value; no two are the same */
    size_t pictures;
} scene;

typedef struct instance {
    xf_mat4 to_clip;
    xf_vec2 size;
    colour colour;
} instance;

static void check(xf_status status) { require(status == XF_OK, xf_status_string(status)); }

/* Centres a picture on a point of its parent, about which it then turns. */
static xf_layer add_picture(scene *s, xf_layer parent, xf_vec2 centre, xf_vec2 size, colour fill) {
    xf_layer layer;
    check(xf_tree_add_picture(s->tree, parent, size, &layer));
    check(xf_layer_set_anchor(s->tree, layer, (xf_vec2){0.5F, 0.5F}));
    check(xf_layer_set_position(s->tree, layer, (xf_vec3){centre.x - size.x / 2, centre.y - size.y / 2, 0}));
    check(xf_layer_set_user(s->tree, layer, s->pictures));
    require(s->pictures < MOST_PICTURES, "There are too many pictures");
    s->colours[s->pictures++] = fill;
    return layer;
}

/* A card has two faces, of which only the one towards the eye shows, and on the front a hand that turns. */
static void add_card(scene *s, int index) {
    const int column = index % COLUMNS, row = index / COLUMNS;
    const xf_vec2 size = {CARD_WIDTH, CARD_HEIGHT}, centre = {0, 0};
    const uint8_t step = (uint8_t)(index * 14);
    xf_layer *card = &s->cards[index];
    check(xf_tree_add_transform(s->tree, s->board, card));
    check(xf_layer_set_position(s->tree, *card,
                                (xf_vec3){((float)column + 0.5F) * PITCH_X, ((float)row + 0.5F) * PITCH_Y, 20}));

    const xf_layer back =
        add_picture(s, *card, centre, size, (colour){(uint8_t)(235 - step / 4), (uint8_t)(70 + step), 60, 255});
    const xf_layer front =
        add_picture(s, *card, centre, size, (colour){40, (uint8_t)(60 + step), (uint8_t)(230 - step / 2), 255});
    s->hands[index] =
        add_picture(s, front, (xf_vec2){size.x / 2, size.y / 2}, (xf_vec2){52, 10}, (colour){255, 250, step, 255});
    check(xf_layer_set_rotation(s->tree, back, xf_quat_from_axis_angle((xf_vec3){0, 1, 0}, xf_degrees(180))));
    const xf_layer one_sided[] = {back, front, s->hands[index]};
    for (size_t i = 0; i < 3; i++) check(xf_layer_set_flags(s->tree, one_sided[i], XF_LAYER_HIDE_BACK));
}

static void build(scene *s) {
    check(xf_tree_create(&s->tree, nullptr));
    /* Depth has done its work once it has given w. Dropping it keeps every layer between the clipping planes. */
    check(xf_layer_set_flags(s->tree, xf_tree_root(s->tree), XF_LAYER_FLATTEN));

    xf_layer camera;
    const xf_mat4 perspective = xf_mat4_css_perspective(600);
    check(xf_tree_add_transform(s->tree, xf_tree_root(s->tree), &camera));
    check(xf_layer_set_position(s->tree, camera, (xf_vec3){WIDTH / 2.0F, HEIGHT / 2.0F, 0}));
    check(xf_layer_set_matrix(s->tree, camera, &perspective));

    /* The floor passes under the eye and on behind it. */
    const xf_layer ground =
        add_picture(s, camera, (xf_vec2){0, 150}, (xf_vec2){700, 2400}, (colour){222, 228, 236, 255});
    check(xf_layer_set_rotation(s->tree, ground, xf_quat_from_axis_angle((xf_vec3){1, 0, 0}, xf_degrees(90))));

    s->board = add_picture(s, camera, (xf_vec2){0, -20}, (xf_vec2){COLUMNS * PITCH_X, ROWS * PITCH_Y},
                           (colour){44, 50, 64, 255});
    for (int i = 0; i < CARDS; i++) add_card(s, i);
}

static void animate(const scene *s, float time) {
    const xf_quat tilt = xf_quat_from_euler(xf_degrees(22), xf_degrees(56 * time - 30), xf_degrees(-4), XF_EULER_ZXY);
    check(xf_layer_set_rotation(s->tree, s->board, tilt));
    for (int i = 0; i < CARDS; i++) {
        const float flip = 300 * time + 29 * (float)i;
        check(
            xf_layer_set_rotation(s->tree, s->cards[i], xf_quat_from_axis_angle((xf_vec3){0, 1, 0}, xf_degrees(flip))));
        check(xf_layer_set_angle(s->tree, s->hands[i], xf_degrees(2 * flip)));
    }
    check(xf_tree_update(s->tree));
}

static colour colour_of(const scene *s, xf_layer layer) {
    uint64_t index;
    return xf_layer_user(s->tree, layer, &index) == XF_OK ? s->colours[index] : BACKGROUND;
}

static void set_attribute(GLuint location, GLint count, GLenum type, size_t offset) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer. */
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(instance), (const void *)offset);
    glVertexAttribDivisor(location, 1);
    glEnableVertexAttribArray(location);
}

static void set_up_drawing(void) {
    use_shaders("#version 300 es\n"
                "layout(location = 0) in mat4 to_clip;\n"
                "layout(location = 4) in vec2 size;\n"
                "layout(location = 5) in vec4 colour;\n"
                "flat out vec4 fill;\n"
                "void main() {\n"
                "    gl_Position = to_clip * vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * size, 0, 1);\n"
                "    fill = colour;\n"
                "}\n",
                "#version 300 es\n"
                "precision highp float;\n"
                "flat in vec4 fill;\n"
                "out vec4 pixel;\n"
                "void main() { pixel = fill; }\n");
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, MOST_PICTURES * sizeof(instance), nullptr, GL_STREAM_DRAW);
    for (GLuint column = 0; column < 4; column++) set_attribute(column, 4, GL_FLOAT, column * sizeof(xf_vec4));
    set_attribute(4, 2, GL_FLOAT, offsetof(instance, size));
    set_attribute(5, 4, GL_UNSIGNED_BYTE, offsetof(instance, colour));
    glClearColor(1, 1, 1, 1);
}

static void draw(const scene *s) {
    xf_layer visible[MOST_PICTURES];
    size_t count;
    xf_mat4 projection;
    check(xf_tree_visible(s->tree, (xf_rect){{0, 0}, {WIDTH, HEIGHT}}, visible, nullptr, MOST_PICTURES, &count));
    require(count >= CARDS, "Some cards show neither face");
    check(xf_mat4_pixel_to_clip(&projection, WIDTH, HEIGHT, 0));

    instance *instances = glMapBufferRange(GL_ARRAY_BUFFER, 0, MOST_PICTURES * sizeof(instance),
                                           GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    require(instances != nullptr, "The instance buffer cannot be mapped");
    const xf_export to = {&instances->to_clip, sizeof(instance), XF_EXPORT_MAT4, &projection};
    require(xf_tree_export(s->tree, &to, nullptr, visible, count) == 0, "A matrix cannot be exported");
    for (size_t i = 0; i < count; i++) {
        check(xf_layer_size(s->tree, visible[i], &instances[i].size));
        instances[i].colour = colour_of(s, visible[i]);
    }
    glUnmapBuffer(GL_ARRAY_BUFFER);

    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
}

static bool hits_colour(const scene *s, float x, float y, colour wanted) {
    xf_hit hit;
    check(xf_tree_hit_test(s->tree, (xf_vec2){x, y}, &hit));
    const colour found = colour_of(s, hit.layer);
    return memcmp(&found, &wanted, sizeof found) == 0;
}

/* A rasteriser may round corners to a sixteenth of a pixel. Within an eighth of an edge, either side is right. */
static bool is_across_an_edge(const scene *s, float x, float y, colour drawn) {
    for (int k = 0; k < 64; k++) {
        const float radius = (float)(k % 8 + 1) / 64;
        const xf_angle way = xf_degrees(45 * (float)(k >> 3));
        if (hits_colour(s, x + radius * xf_cos(way), y + radius * xf_sin(way), drawn)) return true;
    }
    return false;
}

typedef struct tally {
    size_t right, at_edges, wrong;
} tally;

/* OpenGL's first row is the bottom one. */
static void compare(tally *t, const scene *s, const colour *pixels) {
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++, pixels++) {
            const float x = (float)column + 0.5F, y = (float)(HEIGHT - row) - 0.5F;
            if (hits_colour(s, x, y, *pixels))
                t->right++;
            else if (is_across_an_edge(s, x, y, *pixels))
                t->at_edges++;
            else
                t->wrong++;
        }
    }
}

static bool save(const char *path, const colour *pixels) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int row = HEIGHT - 1; row >= 0; row--)
        for (int column = 0; column < WIDTH; column++) fwrite(&pixels[row * WIDTH + column], 3, 1, file);
    const bool complete = !ferror(file);
    return fclose(file) == 0 && complete;
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "gl_layers.ppm";
    static colour pixels[WIDTH * HEIGHT];
    scene s = {};
    tally t = {};
    EGLDisplay display = headless_open(WIDTH, HEIGHT);
    set_up_drawing();
    build(&s);
    for (int frame = 0; frame < FRAMES; frame++) {
        animate(&s, (float)frame / (FRAMES - 1));
        draw(&s);
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        require(glGetError() == GL_NO_ERROR, "OpenGL reports an error");
        compare(&t, &s, pixels);
    }
    printf("%d frames by %s: %zu pixels agree with the hit test, %zu are on an edge, and %zu are wrong\n", FRAMES,
           glGetString(GL_RENDERER), t.right, t.at_edges, t.wrong);
    xf_tree_destroy(s.tree);
    headless_close(display);
    if (save(path, pixels)) return t.wrong ? EXIT_FAILURE : EXIT_SUCCESS;
    perror(path);
    return EXIT_FAILURE;
}
