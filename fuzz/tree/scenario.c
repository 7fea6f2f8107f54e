#include "tree/scenario.h"
#include "driver/suites.h"

#include <stdlib.h>

/* Blocks start at an odd address and end where malloc's do. */
static void *allocate(void *context, size_t size) {
    heap *h = context;
    if (h->fails) {
        h->fails = false;
        return nullptr;
    }
    h->bytes += size;
    return (unsigned char *)memset(reallocate(nullptr, size + 1), POISON, size + 1) + 1;
}

static void release(void *context, void *block, size_t size) {
    ((heap *)context)->bytes -= size;
    free((unsigned char *)block - 1);
}

static void run_backwards(void *context, xf_task *task, void *job, size_t count) {
    *(size_t *)context += count;
    while (count--) task(job, count);
}

static bool create_tree(scenario *s) {
    xf_tree_options options = {.allocator = {allocate, release, &s->heap}};
    if (!draw_one_in(s->source, 4)) options.workers = (xf_workers){run_backwards, &s->tasks};
    if (draw_one_in(s->source, 2)) options.capacity = draw_below(s->source, s->most_layers);
    if (draw_one_in(s->source, 4)) options.matrix_capacity = draw_below(s->source, 8);
    options.track_damage = s->tracks_damage = draw_one_in(s->source, 2);
    xf_status status;
    WITH_FAULTS(s, status, xf_tree_create(&s->tree, &options));
    if (!EXPECT_STATUS(s, XF_OK, status)) return false;
    add_node(&s->model, NO_NODE, xf_tree_root(s->tree));
    node_at(s, ROOT_NODE)->changed = MAYBE; /* it was never added */
    s->last_picked = ROOT_NODE;
    s->least_damage = s->most_damage = xf_rect_empty();
    return true;
}

static uint32_t draw_uses(source *from) {
    uint32_t uses = draw_one_in(from, 4) ? 0 : draw_below(from, USES_FLAGS * 2);
    if (draw_one_in(from, 3)) uses |= USES_GRID;
    if (draw_one_in(from, 6)) uses |= USES_EXTREMES;
    return uses;
}

/* Frames with one change each, on a tree with nothing out of date. Among other changes, one that marks too little would
 * seldom show. */
static void quiet_frames(scenario *s) {
    const xf_layer *order;
    size_t count;
    if (draw_one_in(s->source, 2)) xf_tree_storage_order(s->tree, &order, &count);
    update(s);
    const uint32_t parent = node_at(s, draw_node(s))->parent;
    const uint32_t id = parent && draw_one_in(s->source, 2) ? parent : s->last_picked;
    for (uint32_t frame = 0; frame < 4 && !s->t->failed; frame++) {
        update_bounds(s);
        set_any(s, id);
        update(s);
        s->last_picked = id;
        step *const reads[] = {read_subtree_bounds, cull, hit_test, read_one, read_one};
        for (size_t i = 0; i < sizeof reads / sizeof *reads; i++) reads[i](s);
        read_children(s, id);
    }
}

static step *draw_step(source *from) {
    static const struct {
        uint32_t weight;
        step *run;
    } steps[] = {{26, set_one},
                 {3, set_burst},
                 {5, set_batch},
                 {6, add_one},
                 {4, remove_one},
                 {9, move_one},
                 {3, edit_burst},
                 {1, reserve},
                 {2, refuse_handle},
                 {3, refuse_value},
                 {16, update},
                 {2, read_changes},
                 {8, read_one},
                 {2, read_all},
                 {6, read_batch},
                 {3, read_between},
                 {5, map_points},
                 {4, map_rects},
                 {5, read_subtree_bounds},
                 {5, cull},
                 {8, hit_test},
                 {2, update_bounds},
                 {8, quiet_frames}};
    uint32_t total = 0, i = 0;
    for (size_t k = 0; k < sizeof steps / sizeof *steps; k++) total += steps[k].weight;
    for (uint32_t lot = draw_below(from, total); lot >= steps[i].weight; i++) lot -= steps[i].weight;
    return steps[i].run;
}

size_t run_scenario(trial *t, uint32_t layers, uint32_t steps) {
    scenario s = {.t = t, .source = &t->source, .most_layers = 2 * layers + 8};
    s.uses = draw_uses(s.source);
    if (!create_tree(&s)) return 0;
    add_many(&s, layers);
    for (uint32_t i = 0; i < steps && !t->failed && !source_is_spent(s.source); i++) draw_step(s.source)(&s);
    if (!t->failed) read_all(&s);
    if (!t->failed) update(&s);

    forget_twin(&s);
    xf_tree_destroy(s.tree);
    expect(t, s.heap.bytes == 0, "the tree did not give back the bytes that it took");
    free_model(&s.model);
    return s.tasks;
}

static void run_small(trial *t) { run_scenario(t, draw_below(&t->source, 24), 80); }

/* Long runs of slots, loose layers among them, and flattening again, need hundreds of layers or thousands. */
static void run_large(trial *t) {
    const uint32_t layers =
        draw_one_in(&t->source, 8) ? 1100 + draw_below(&t->source, 2000) : 64 + draw_below(&t->source, 300);
    run_scenario(t, layers, 30);
}

const check tree_checks[] = {{"tree_small", run_small, .bound = 12}, {"tree_large", run_large, .bound = 12}, {0}};
