/* A random run of calls on one tree, beside a model of it.
 *
 * Reading a tree changes its insides, so what a read should give comes from a twin: a tree built afresh from the model.
 * The twin's matrices are held against long double, the tree's must have the twin's bits, and lists, bounds and hits
 * are worked out from them layer by layer. All that happens on scalar only, and other backends must then give scalar's
 * results; so no draw may depend on the twin. */
#ifndef XF_FUZZ_TREE_SCENARIO_H
#define XF_FUZZ_TREE_SCENARIO_H

#include <inttypes.h>
#include <string.h>

#include "driver/fence.h"
#include "tree/expect.h"
#include "tree/model.h"

/* A scenario uses some of these, so that the paths for trees that lack the others are taken too. */
enum {
    USES_DEPTH = 1,
    USES_ANCHORS = 2,
    USES_SKEW = 4,
    USES_MATRICES = 8,
    USES_PERSPECTIVE = 16,
    USES_FLAGS = 32,
    USES_GRID = 64,      /* whole numbers and quarter turns, so that points fall exactly on edges */
    USES_EXTREMES = 128, /* any finite float, so that worlds overflow and collapse */
};

typedef struct heap {
    size_t bytes; /* that are out */
    bool fails;   /* at the next allocation */
} heap;

typedef struct scenario {
    trial *t;
    source *source;
    uint32_t uses, most_layers;
    heap heap;
    size_t tasks;
    bool tracks_damage;
    xf_tree *tree;
    xf_tree *twin; /* null if the model has changed since it was built */
    model model;
    uint32_t last_picked;
    xf_rect least_damage, most_damage; /* of the last update */
} scenario;

/* Builds a tree of about so many layers, and makes so many calls or bursts of calls. Returns how many tasks went to the
 * tree's parallel-for. */
size_t run_scenario(trial *t, uint32_t layers, uint32_t steps);

typedef void step(scenario *s);

/* values.c */
uint32_t draw_node(scenario *s);
xf_layer draw_bad_handle(scenario *s);
xf_trs draw_pose(scenario *s);
xf_angle draw_turn(scenario *s);
xf_angle draw_skew(scenario *s);
xf_mat4 draw_own_matrix(scenario *s);
xf_vec2 draw_anchor(scenario *s);
xf_vec2 draw_size(scenario *s);
uint32_t draw_flags(scenario *s);
xf_vec2 draw_point(scenario *s);
xf_rect draw_rect(scenario *s);
float draw_not_finite(scenario *s);

/* twin.c. Whether this run judges its reads; if so, the twin, the paint order and each node's `now` are current. */
bool judges(scenario *s);
void forget_twin(scenario *s);

/* The product of the local matrices from below top down to a node, if it is short enough to say anything. */
bool exact_path(real_mat4 *out, const model *m, uint32_t id, uint32_t top);

/* setters.c */
step set_one, set_burst, set_batch;
void set_any(scenario *s, uint32_t id);
void dress(scenario *s, uint32_t id);

/* edits.c */
step add_one, remove_one, move_one, edit_burst, reserve;
void add_many(scenario *s, uint32_t count);

/* refusals.c */
step refuse_handle, refuse_value;

/* reads.c */
step read_one, read_all, read_batch, read_between;
void read_children(scenario *s, uint32_t id);
void list_in_storage_order(scenario *s, xf_layer *out);

/* frames.c */
step update, read_changes;

/* mappings.c and queries.c */
step map_points, map_rects, read_subtree_bounds, cull, hit_test, update_bounds;

static inline node *node_at(const scenario *s, uint32_t id) { return &s->model.nodes[id]; }

/* Makes a call that may allocate. Now and then that fails first, which must change nothing. */
#define WITH_FAULTS(s, status, call)                                                                                   \
    do {                                                                                                               \
        (s)->heap.fails = draw_one_in((s)->source, 2);                                                                 \
        const bool was_armed = (s)->heap.fails;                                                                        \
        (status) = (call);                                                                                             \
        if (was_armed && !(s)->heap.fails && EXPECT_STATUS(s, XF_ERR_MEMORY, status)) (status) = (call);               \
        (s)->heap.fails = false;                                                                                       \
    } while (0)

#endif
