/* The twin, and the formulas of layer.h in long double. */
#include "tree/scenario.h"

/* Both are small because long double is slow where it is software. */
static constexpr int MOST_JUDGED = 12;
static constexpr int LONGEST_PATH = 8;

void forget_twin(scenario *s) {
    xf_tree_destroy(s->twin);
    s->twin = nullptr;
}

static void multiply(real_mat4 *product, real_mat4 factor) {
    *product = real_product(product, &factor);
    for (size_t i = 0; i < 16; i++) product->m[i] = real_in_float(product->m[i]);
}

static real_mat4 exact_translation(real x, real y, real z) {
    real_mat4 m = real_from_mat4(&(const xf_mat4){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}});
    m.m[12] = x, m.m[13] = y, m.m[14] = z;
    return m;
}

static real_mat4 exact_local(const properties *p) {
    const real zero = real_of(0);
    const real x = real_in_float(real_mul(real_of(p->anchor.x), real_of(p->size.x)));
    const real y = real_in_float(real_mul(real_of(p->anchor.y), real_of(p->size.y)));
    const xf_vec3 at = p->trs.translation;
    const xf_mat4 skew = xf_mat4_skew(p->skew[0], p->skew[1]), scale = xf_mat4_scaling(p->trs.scale);

    real_mat4 local = real_from_trs(&(xf_trs){.rotation = p->trs.rotation, .scale = {1, 1, 1}});
    multiply(&local, real_from_mat4(&skew));
    multiply(&local, real_from_mat4(&scale));
    /* From the inside out, so that a product that overflows is not judged, nor what is made from it. */
    real_mat4 inner = real_from_mat4(&p->matrix);
    multiply(&inner, local);
    multiply(&inner, exact_translation(real_sub(zero, x), real_sub(zero, y), zero));
    real_mat4 outer = exact_translation(real_add(real_of(at.x), x), real_add(real_of(at.y), y), real_of(at.z));
    multiply(&outer, inner);
    return outer;
}

/* Makes a node's matrix the one that its children's local matrices follow. */
static void open_to_children(real_mat4 *matrix, const node *n) {
    for (size_t row = 0; row < 4 && n->set.flags & XF_LAYER_FLATTEN; row++)
        matrix->m[8 + row] = real_mul(matrix->m[8 + row], real_of(0));
}

bool exact_path(real_mat4 *out, const model *m, uint32_t id, uint32_t top) {
    uint32_t path[LONGEST_PATH], length = 0;
    for (; id != top; id = m->nodes[id].parent) {
        if (length == LONGEST_PATH) return false;
        path[length++] = id;
    }
    *out = exact_translation(real_of(0), real_of(0), real_of(0));
    for (uint32_t i = length; i-- > 0;) {
        const node *n = &m->nodes[path[i]];
        open_to_children(out, &m->nodes[n->parent]);
        multiply(out, exact_local(&n->set));
    }
    for (size_t i = 0; i < 16 && length; i++) out->m[i].size *= length; /* each step rounds */
    return true;
}

/* By induction: the local matrix follows from what was set, and the world from that and the parent's. */
static void judge_matrices(const scenario *s, uint32_t id) {
    const node *n = node_at(s, id), *parent = node_at(s, n->parent);
    const bool had_failed = s->t->failed;
    real_mat4 exact = exact_local(&n->set);
    expect_near(s->t, n->now.local.m, exact.m, 16);
    exact = real_from_mat4(&parent->now.world);
    open_to_children(&exact, parent);
    multiply(&exact, real_from_mat4(&n->now.local));
    if (all_finite(parent->now.world.m, 16) && all_finite(n->now.local.m, 16))
        expect_near(s->t, n->now.world.m, exact.m, 16);
    if (had_failed || !s->t->failed) return;
    note(s->t, "in the local or world matrix of node %" PRIu32, id);
    note_floats(s->t, "its properties", (const float *)&n->set, floats_in(offsetof(properties, flags)));
}

static void add_to_twin(scenario *s, node *n) {
    xf_tree *twin = s->twin;
    const properties *p = &n->set;
    const xf_layer parent = node_at(s, n->parent)->in_twin;
    n->in_twin = xf_tree_root(twin);
    bool done = !n->parent || xf_tree_add_transform(twin, parent, &n->in_twin) == XF_OK;
    done &= xf_tree_set_trs_batch(twin, nullptr, &n->in_twin, &p->trs, 1) == 0;
    done &= xf_layer_set_skew(twin, n->in_twin, p->skew[0], p->skew[1]) == XF_OK;
    done &= xf_layer_set_matrix(twin, n->in_twin, &p->matrix) == XF_OK;
    done &= xf_layer_set_size(twin, n->in_twin, p->size) == XF_OK;
    done &= xf_layer_set_anchor(twin, n->in_twin, p->anchor) == XF_OK;
    done &= xf_layer_set_flags(twin, n->in_twin, p->flags) == XF_OK;
    expect(s->t, done, "the twin refused what the tree took");
}

/* Below a layer that flattens, the matrix that decides is not one that can be read, so its rounding is open. */
static verdict faces_viewer(const scenario *s, uint32_t id) {
    const node *n = node_at(s, id);
    if (!(n->set.flags & XF_LAYER_HIDE_BACK)) return YES;
    xf_mat4 facing = n->now.local;
    uint32_t top = n->parent, length = 1;
    for (; top && !(node_at(s, top)->set.flags & XF_LAYER_FLATTEN); top = node_at(s, top)->parent, length++)
        xf_mat4_mul(&facing, &node_at(s, top)->now.local, &facing);
    if (!top) facing = n->now.world;
    if (top && length > 1) {
        real_mat4 exact = real_from_mat4(&facing), adjugate;
        if (s->uses & USES_EXTREMES || length > LONGEST_PATH) return MAYBE;
        const real determinant = real_adjugate(&adjugate, &exact);
        if (!real_is_clear(determinant) || !real_is_clear(adjugate.m[10]) || fabsl(adjugate.m[10].value) < 1e-4L)
            return MAYBE;
    }
    return xf_mat4_is_back_facing(&facing) ? NO : YES;
}

static void look_at(const scenario *s, uint32_t id) {
    node *n = node_at(s, id);
    const view before = n->now;
    view *v = &n->now;
    xf_layer_local(s->twin, n->in_twin, &v->local);
    xf_layer_world(s->twin, n->in_twin, &v->world);
    const xf_rect own = {{0, 0}, n->set.size};
    xf_rect unused;
    v->bounds = xf_transform_rect(&v->world, own);
    v->is_hidden = n->set.flags & XF_LAYER_HIDDEN || node_at(s, n->parent)->now.is_hidden;
    v->has_area = own.max.x > 0 && own.max.y > 0 &&
                  xf_layer_rect_from_world(s->twin, n->in_twin, xf_rect_empty(), &unused) == XF_OK;
    v->is_painted = n->is_picture && !v->is_hidden && v->has_area ? faces_viewer(s, id) : NO;
    n->is_judged &= memcmp(&before.world, &v->world, sizeof v->world) == 0;
}

bool judges(scenario *s) {
    if (!s->t->is_reference || s->t->failed) return false;
    if (s->twin) return true;
    model *m = &s->model;
    if (!EXPECT_STATUS(s, XF_OK, xf_tree_create(&s->twin, &(xf_tree_options){.capacity = m->count}))) return false;
    order_nodes(m);
    for (uint32_t place = 0; place < m->count; place++) add_to_twin(s, node_at(s, m->order[place]));
    xf_tree_update(s->twin);
    for (uint32_t place = 0; place < m->count; place++) look_at(s, m->order[place]);

    const uint32_t start = node_at(s, s->last_picked)->among_living;
    for (uint32_t i = 0, judged = 0; i < m->count && judged < MOST_JUDGED; i++) {
        const uint32_t id = m->living[(start + i) % m->count];
        if (node_at(s, id)->is_judged) continue;
        judge_matrices(s, id);
        node_at(s, id)->is_judged = true;
        judged++;
    }
    return !s->t->failed;
}
