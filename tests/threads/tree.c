/* The calls that tree.h lets overlap do so, and an update is shared among real threads. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

static constexpr int THREADS = 3;
static constexpr int LAYERS = 30000;
static constexpr int WIDE = 10000;
static constexpr int PROBES = 60;
static constexpr int FRAMES = 4;
static constexpr int LISTED = 64;

/* How far the tree has been brought, which says what may overlap. */
typedef enum phase { CHANGED, UPDATED, BOUNDED } phase;

typedef struct scene {
    xf_tree *tree;
    xf_layer layers[LAYERS];
} scene;

static void require(bool condition, const char *claim) {
    if (condition) return;
    fprintf(stderr, "Not so: %s\n", claim);
    abort();
}

static void ok(xf_status status) { require(status == XF_OK, "a call succeeds"); }

static void on_threads(void *(*work)(void *), void *arguments, size_t stride) {
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        require(pthread_create(&threads[i], nullptr, work, (char *)arguments + i * stride) == 0, "a thread starts");
    for (size_t i = 0; i < THREADS; i++) require(pthread_join(threads[i], nullptr) == 0, "a thread ends");
}

typedef struct share {
    xf_task *task;
    void *job;
    size_t first, count;
} share;

static void *run_share(void *argument) {
    const share *s = argument;
    for (size_t i = s->first; i < s->count; i += THREADS) s->task(s->job, i);
    return nullptr;
}

/* Neighbouring tasks always go to different threads. */
static void parallel_for(void *tasks_run, xf_task *task, void *job, size_t count) {
    share shares[THREADS];
    for (size_t i = 0; i < THREADS; i++) shares[i] = (share){task, job, i, count};
    on_threads(run_share, shares, sizeof *shares);
    *(size_t *)tasks_run += count;
}

/* Three wide levels, with some layers of each sort that takes a path of its own. */
static void build(scene *s, xf_workers workers) {
    ok(xf_tree_create(&s->tree, &(xf_tree_options){.workers = workers, .track_damage = true}));
    s->layers[0] = xf_tree_root(s->tree);
    const xf_mat4 camera = xf_mat4_css_perspective(500);
    for (size_t i = 1; i < LAYERS; i++) {
        xf_layer *layer = &s->layers[i];
        ok(xf_tree_add_picture(s->tree, s->layers[i > WIDE ? i - WIDE : 0], (xf_vec2){9, 7}, layer));
        ok(xf_layer_set_position(s->tree, *layer,
                                 i > WIDE ? (xf_vec3){1, 2, 3} : (xf_vec3){(float)(i % 100) * 8, (float)i / 12, 0}));
        if (i % 1001 == 0) ok(xf_layer_set_matrix(s->tree, *layer, &camera));
        if (i % 703 == 0) ok(xf_layer_set_skew(s->tree, *layer, xf_degrees(10), xf_degrees(0)));
        if (i % 307 == 0) ok(xf_layer_set_anchor(s->tree, *layer, (xf_vec2){0.5F, 0.5F}));
        if (i % 509 == 0)
            ok(xf_layer_set_flags(s->tree, *layer, XF_LAYER_CLIP | XF_LAYER_FLATTEN | XF_LAYER_HIDE_BACK));
    }
}

static void change(const scene *s, size_t frame) {
    const float amount = (float)frame + 1;
    if (frame % 2)
        ok(xf_layer_set_position(s->tree, s->layers[0], (xf_vec3){amount, 0, 0}));
    else
        ok(xf_layer_set_angle(s->tree, s->layers[0], xf_degrees(amount)));
    for (size_t i = 1; frame == 2 && i < LAYERS; i++)
        ok(xf_layer_set_angle(s->tree, s->layers[i], xf_degrees((float)(i % 40))));
    if (frame == FRAMES - 1)
        ok(xf_layer_move(s->tree, s->layers[WIDE + 5], s->layers[7], (xf_layer){0}, XF_KEEP_WORLD));
}

typedef struct reader {
    const scene *scene;
    phase phase;
    uint64_t hash;
} reader;

/* Every read has its own field, and one that fails leaves zeros. */
typedef struct results {
    xf_layer parent, next, changed[LISTED], visible[LISTED];
    xf_angle angle;
    xf_mat4 local, world, between, batch[LISTED], visible_worlds[LISTED];
    xf_affine3 exported[LISTED];
    xf_vec2 points[3];
    xf_rect damage, bounds, rects[3], subtree;
    xf_hit hit, hits[LISTED];
    size_t counts[3];
} results;

static void read_as_const(results *r, const xf_tree *tree, xf_layer layer) {
    ok(xf_layer_parent(tree, layer, &r->parent));
    ok(xf_layer_next_in_paint_order(tree, layer, &r->next));
    ok(xf_layer_angle(tree, layer, &r->angle));
    ok(xf_layer_local(tree, layer, &r->local));
    ok(xf_tree_damage(tree, &r->damage));
    r->counts[0] = xf_tree_changed(tree, r->changed, LISTED);
}

static void read_matrices(results *r, xf_tree *tree, const xf_layer *layers) {
    const xf_layer a = layers[0], b = layers[1];
    const xf_rect rect = {{1, 2}, {3, 4}};
    ok(xf_layer_world(tree, a, &r->world));
    ok(xf_layer_bounds(tree, a, &r->bounds));
    xf_tree_world_batch(tree, r->batch, nullptr, layers, LISTED);
    xf_tree_export(tree, &(xf_export){r->exported, 0, XF_EXPORT_AFFINE3, nullptr}, nullptr, layers, LISTED);
    xf_layer_to_layer(tree, a, b, &r->between);
    xf_layer_point_to_world(tree, a, rect.max, &r->points[0]);
    xf_layer_point_from_world(tree, a, rect.max, &r->points[1]);
    xf_layer_point_to_layer(tree, a, b, rect.max, &r->points[2]);
    xf_layer_rect_to_world(tree, a, rect, &r->rects[0]);
    xf_layer_rect_from_world(tree, a, rect, &r->rects[1]);
    xf_layer_rect_to_layer(tree, a, b, rect, &r->rects[2]);
}

static void read_places(results *r, xf_tree *tree) {
    ok(xf_layer_subtree_bounds(tree, r->parent, &r->subtree));
    ok(xf_tree_visible(tree, r->bounds, r->visible, r->visible_worlds, LISTED, &r->counts[1]));
    ok(xf_tree_hit_test(tree, r->points[0], &r->hit));
    ok(xf_tree_hit_test_all(tree, r->points[0], nullptr, r->hits, LISTED, &r->counts[2]));
    require(r->counts[1] > 0 && r->counts[2] > 0, "a picture is found where it is");
}

static void *read_all(void *argument) {
    reader *self = argument;
    xf_tree *tree = self->scene->tree;
    for (size_t probe = 0; probe < PROBES; probe++) {
        const xf_layer *layers = &self->scene->layers[1 + probe * ((LAYERS - LISTED) / PROBES)];
        results r;
        memset(&r, 0, sizeof r);
        read_as_const(&r, tree, layers[0]);
        if (self->phase >= UPDATED) read_matrices(&r, tree, layers);
        if (self->phase >= BOUNDED) read_places(&r, tree);
        for (size_t i = 0; i < sizeof r; i += sizeof(uint32_t)) {
            uint32_t word;
            memcpy(&word, (const char *)&r + i, sizeof word);
            self->hash = (self->hash ^ word) * 0x100000001b3U;
        }
    }
    return nullptr;
}

/* The lone reader has a tree of its own, so it cannot do any lazy work for the others. */
static void race_readers(const scene *shared, const scene *lone, phase p) {
    reader readers[THREADS], alone = {lone, p, 0};
    for (size_t i = 0; i < THREADS; i++) readers[i] = (reader){shared, p, 0};
    on_threads(read_all, readers, sizeof *readers);
    read_all(&alone);
    for (size_t i = 0; i < THREADS; i++) require(readers[i].hash == alone.hash, "every reader gets the same bits");
}

int main(void) {
    static scene shared, lone;
    static xf_mat4 worlds[2][LAYERS];
    size_t tasks_run = 0;
    build(&shared, (xf_workers){parallel_for, &tasks_run});
    build(&lone, (xf_workers){0});
    for (size_t frame = 0; frame < FRAMES; frame++) {
        change(&shared, frame), change(&lone, frame);
        race_readers(&shared, &lone, CHANGED);

        tasks_run = 0;
        ok(xf_tree_update(shared.tree)), ok(xf_tree_update(lone.tree));
        require(tasks_run >= THREADS, "a large update is shared out");
        race_readers(&shared, &lone, UPDATED);
        xf_tree_world_batch(shared.tree, worlds[0], nullptr, shared.layers, LAYERS);
        xf_tree_world_batch(lone.tree, worlds[1], nullptr, lone.layers, LAYERS);
        require(memcmp(worlds[0], worlds[1], sizeof *worlds) == 0, "threads give the same bits");

        ok(xf_tree_update_bounds(shared.tree)), ok(xf_tree_update_bounds(lone.tree));
        race_readers(&shared, &lone, BOUNDED);
    }
    xf_tree_destroy(shared.tree);
    xf_tree_destroy(lone.tree);
    return EXIT_SUCCESS;
}
