/* A user's C99 program: it makes a few calls from each part of the library on every backend and checks the numbers. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <xform/xform.h>

enum { POINTS = 37 }; /* whole vectors and a tail on every backend */

static bool expect(bool holds, const char *what) {
    if (!holds) fprintf(stderr, "%s: wrong %s\n", xf_backend_active(), what);
    return holds;
}

static bool points_go_there_and_back(void) {
    const xf_trs trs = {{10, 20, 30}, xf_quat_from_axis_angle((xf_vec3){0, 0, 1}, xf_degrees(90)), {2, 2, 2}};
    const xf_mat4 m = xf_mat4_from_trs(&trs);
    xf_mat4 inverse;
    if (!expect(xf_mat4_inverse(&inverse, &m) == XF_OK, "status of the inverse")) return false;

    xf_vec3 in[POINTS], there[POINTS], back[POINTS];
    for (int i = 0; i < POINTS; i++) in[i] = (xf_vec3){(float)i, 1, 2};
    xf_transform_points3(there, &m, in, POINTS);
    xf_transform_points3(back, &inverse, there, POINTS);
    for (int i = 0; i < POINTS; i++) {
        if (!expect(there[i].x == 8 && there[i].y == (float)(20 + 2 * i) && there[i].z == 34, "point")) return false;
        if (!expect(back[i].x == (float)i && back[i].y == 1 && back[i].z == 2, "inverse")) return false;
    }
    return true;
}

/* Fast math breaks range reduction and tests for NaN, if it reaches the library. */
static bool survives_fast_math(void) {
    xf_mat4 m = xf_mat4_rotation(xf_quat_from_axis_angle((xf_vec3){0, 0, 1}, xf_radians(10)));
    const bool turned = fabsf(m.m[0] + 0.839072f) < 2e-6f && fabsf(m.m[1] + 0.544021f) < 2e-6f;
    const uint32_t nan_bits = 0x7fc00000;
    memcpy(&m.m[5], &nan_bits, sizeof nan_bits);
    return expect(turned, "sine") && expect(xf_mat4_inverse(&m, &m) == XF_ERR_SINGULAR, "status for NaN");
}

static bool keeps_subnormals(void) {
#ifdef __FAST_MATH__
    return true; /* this program asked for flush-to-zero itself */
#else
    const xf_mat4 m = xf_mat4_scaling((xf_vec3){0x1p-70f, 1, 1});
    xf_mat4 square;
    xf_mat4_mul(&square, &m, &m);
    uint32_t bits;
    memcpy(&bits, &square.m[0], sizeof bits);
    return expect(bits == 1U << 9, "subnormal"); /* 2^-140 */
#endif
}

static bool hits_a_layer(void) {
    xf_tree *tree = NULL;
    if (!expect(xf_tree_create(&tree, NULL) == XF_OK, "status of a new tree")) return false;
    xf_layer card;
    xf_hit hit;
    const bool found = xf_tree_add_picture(tree, xf_tree_root(tree), (xf_vec2){40, 30}, &card) == XF_OK &&
                       xf_layer_set_position(tree, card, (xf_vec3){100, 200, 0}) == XF_OK &&
                       xf_tree_hit_test(tree, (xf_vec2){110, 220}, &hit) == XF_OK && hit.layer.index == card.index &&
                       fabsf(hit.local.x - 10) < 1e-4f && fabsf(hit.local.y - 20) < 1e-4f;
    xf_tree_destroy(tree);
    return expect(found, "hit");
}

int main(void) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", XF_VERSION_MAJOR, XF_VERSION_MINOR, XF_VERSION_PATCH);
    bool ok = expect(strcmp(xf_version(), version) == 0, "version") && expect(xf_backend_count() > 1, "backend count");
    for (size_t i = 0; ok && i < xf_backend_count(); i++)
        ok = expect(xf_backend_select(xf_backend_name(i)) == XF_OK, "selection") && points_go_there_and_back() &&
             survives_fast_math() && keeps_subnormals() && hits_a_layer();
    return ok ? 0 : 1;
}
