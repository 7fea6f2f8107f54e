/* The check of a batch call, from a description of it. It draws the items and their layout in memory, makes the call
 * on fenced arrays, and on scalar also compares each item with the single form and with long double. */
#ifndef XF_FUZZ_BATCH_H
#define XF_FUZZ_BATCH_H

#include "driver/fence.h"
#include "driver/shapes.h"

typedef union operand {
    unsigned char *bytes;
    float *floats;
    xf_vec2 *vec2;
    xf_vec3 *vec3;
    xf_vec4 *vec4;
    xf_quat *quat;
    xf_trs *trs;
    xf_mat4 *mat4;
    xf_mat3 *mat3;
    xf_mat3_std140 *std140;
    xf_affine3 *affine3;
    xf_affine2 *affine2;
    xf_rect *rect;
    xf_box *box;
    xf_frustum *frustum;
} operand;

/* The arguments of a batch call, or of one of its items. */
typedef struct call {
    operand out, a, b, shared;
    bool *ok;
    size_t count, out_stride, in_stride;
    float *out_planes[3], *in_planes[3];
    const int32_t *parents;
    const xf_mat4 *parent; /* of an item: its parent's result, or the root */
    size_t returned;
} call;

enum {
    IN_PLACE = 1,      /* out may be a or b */
    SHARED_IN_OUT = 2, /* shared may be an item of out */
    STRIDED = 4,       /* takes in_stride and out_stride */
    PLANAR = 8,        /* takes a and out as in_planes and out_planes */
    HIERARCHY = 16,    /* takes parents, and shared is the root */
    REDUCES = 32,      /* has one result, which is judged against all of a */
    MAY_FAIL = 64,     /* sets ok, if given, zeroes each item that fails and returns how many did */
    SELECTS = 128,     /* sets ok and returns how many are true */
    BY_VALUE = 256     /* shared is read by the adapter, and so is never null */
};

static constexpr int MAX_SWEPT_COUNT = 70; /* past four of the widest vectors */
enum { OUT_ARRAY, IN_ARRAY = 3, SHARED_ARRAY = 6, PARENTS_ARRAY, OK_ARRAY, ARRAYS }; /* three each, for planes */

/* A choice that the call does not offer is ignored. */
typedef struct layout {
    size_t count;
    uint32_t places[ARRAYS];
    uint32_t in_place;         /* 0, or out is input number in_place - 1 */
    uint32_t out_gap, in_gap;  /* floats between strided items */
    bool shared_in_out, terse; /* terse: null or 0 for every argument that may be */
} layout;

typedef struct batch {
    void (*many)(call *c);
    void (*one)(call *item);                   /* the single form, if there is one; sets *ok if it has an answer */
    void (*judge)(trial *t, const call *item); /* compares an item's result with long double */
    size_t out_floats;
    const shape *a, *b, *shared;
    uint32_t traits;
    const layout *layout; /* null: drawn */
} batch;

void run_batch(trial *t);

/* An entry in a list of checks. */
#define BATCH(name, bound, ...)                                                                                        \
    {                                                                                                                  \
        name, run_batch, bound, &(const batch) { __VA_ARGS__, .layout = nullptr }                                      \
    }

/* Makes the call of t's check on fenced copies of the packed arrays of `packed`, and copies its results back. */
void call_fenced(trial *t, const layout *how, call *packed);

#endif
