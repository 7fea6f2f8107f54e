/* Inputs of each of the library's types. An ordinary one is what a scene holds; an awkward one may be nearly singular,
 * in extreme units, empty, or not finite. */
#ifndef XF_FUZZ_SHAPES_H
#define XF_FUZZ_SHAPES_H

#include "driver/trial.h"

static constexpr int MAX_FLOATS = 24; /* of any shape */

typedef struct shape {
    size_t floats;
    void (*draw)(source *s, float *out, bool awkward);
} shape;

extern const shape FLOAT, VEC2, VEC3, VEC4, QUAT, TRS, MAT4, AFFINE3, AFFINE2, RECT, BOX, FRUSTUM;
extern const shape ANGLE;    /* in degrees */
extern const shape FRACTION; /* of the way through a blend */
extern const shape CAMERA;   /* read with camera_of() */

typedef struct camera {
    xf_mat4 view_projection;
    xf_viewport viewport;
    uint32_t flags;
} camera;

camera camera_of(const float *floats);

/* Fills a variable with an input, awkward one time in four, and notes it. */
void draw_input(trial *t, const shape *kind, const char *label, float *out);
#define DRAW(t, kind, variable) draw_input(t, &(kind), #variable, (float *)&(variable))

#endif
