/* An update is shared out however the tree has been edited. tests/threads has the same on real threads. */
#include "tree/trees.h"

static constexpr int LAYERS = 60000;
static constexpr int EDITS = 200;

static void run_backwards(void *tasks_run, xf_task *task, void *job, size_t count) {
    *(size_t *)tasks_run += count;
    while (count--) task(job, count);
}

/* Removes some leaves, and gives others a parent anywhere above the last level. */
static void edit(xf_tree *tree, const xf_layer *layers) {
    rng r = {test_seed()};
    for (size_t i = 0; i < EDITS; i++) {
        const xf_layer leaf = layers[LAYERS / 4 + 1 + i * (LAYERS * 3 / 4 / EDITS)];
        OK(i % 2 ? xf_layer_remove(tree, leaf)
                 : xf_layer_move(tree, leaf, layers[random_below(&r, LAYERS / 4)], NO_LAYER, XF_KEEP_LOCAL));
    }
}

Test(tree_workers, scattered_edits_do_not_stop_the_sharing) {
    static xf_layer layers[LAYERS];
    static xf_mat4 worlds[2][LAYERS];
    xf_rect damage[2];
    size_t tasks_run = 0, changed[2];
    for (size_t shares = 0; shares < 2; shares++) {
        const xf_workers workers = {shares ? run_backwards : nullptr, &tasks_run};
        xf_tree *tree = new_tree(&(xf_tree_options){.workers = workers, .track_damage = true});
        grow_figure(tree, layers, LAYERS, FAN4);
        OK(xf_tree_update(tree));
        edit(tree, layers);
        tasks_run = 0;
        OK(xf_layer_set_angle(tree, layers[0], deg(10)));
        changed[shares] = update_and_count(tree);
        OK(xf_tree_damage(tree, &damage[shares]));
        cr_expect_eq(xf_tree_world_batch(tree, worlds[shares], nullptr, layers, LAYERS), EDITS / 2);
        xf_tree_destroy(tree);
    }
    cr_expect_geq(tasks_run, 12, "the last two levels have over 50,000 layers, in tasks of 4,096");
    cr_expect_eq(changed[1], changed[0]);
    expect_near(&damage[1], &damage[0], 0);
    cr_expect(memcmp(worlds[1], worlds[0], sizeof worlds[0]) == 0);
}
