#include "tree/relative.h"

#include <float.h>
#include <math.h>

/* The space of a slot, or the space that its children's local matrices lead to, which is flat if the slot flattens. */
typedef struct space {
    uint32_t slot;
    bool flat;
} space;

static space space_of_children(const xf_tree *tree, uint32_t slot) {
    return (space){slot, tree->at.flags[slot] & XF_LAYER_FLATTEN};
}

/* Multiplies by local matrices from `at` up to top or to a flat space, and leaves `at` there. */
static void climb(xfi_dmat4 *m, const xf_tree *tree, space *at, uint32_t top) {
    pair columns[4][2];
    memcpy(columns, m, sizeof columns);
    for (; at->slot != top && !at->flat; *at = space_of_children(tree, tree->at.parent[at->slot])) {
        xf_mat4 local;
        if (tree->at.flags[at->slot] & FLAG_FLATTENED)
            xfi_local(&local, tree, at->slot);
        else
            xfi_to_parent(&local, tree, at->slot); /* the same, and perhaps cached */
        transform_in_double(columns, 4, &local);
    }
    memcpy(m, columns, sizeof columns);
}

static void drop_depth(xfi_dmat4 *m) { m->m[2] = m->m[6] = m->m[10] = m->m[14] = 0; }

/* The matrix from a space up to top's, in two factors: up to the first flat space, and from its plane on. */
typedef struct path {
    xfi_dmat4 below, plane;
    bool is_flattened;
} path;

static void find_path(path *p, const xf_tree *tree, space from, uint32_t top) {
    static const xfi_dmat4 identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    p->below = identity;
    climb(&p->below, tree, &from, top);
    p->is_flattened = from.flat;
    if (from.flat) p->plane = identity;
    while (from.flat) {
        drop_depth(&p->plane);
        from.flat = false;
        climb(&p->plane, tree, &from, top);
    }
}

/* Flattening has no inverse. Passing depth through beside the plane gives it one, and changes no x, y or w. */
static const xfi_dmat4 *path_matrix(path *p, bool with_depth) {
    if (!p->is_flattened) return &p->below;
    if (with_depth) drop_depth(&p->plane), p->plane.m[10] = 1;
    p->below = xfi_dmat4_mul(&p->plane, &p->below);
    return &p->below;
}

/* Whether a layer on the way up to top or to a flat space is singular by itself. The product need not show it: the
 * layers around can cancel a row down to its rounding noise, which then looks like a small scale. */
static bool collapses(const xf_tree *tree, space at, uint32_t top) {
    for (; at.slot != top && !at.flat; at = space_of_children(tree, tree->at.parent[at.slot])) {
        const xf_vec3 scale = tree->at.trs[at.slot].scale;
        if (scale.x == 0 || scale.y == 0 || scale.z == 0) return true;
        if (!has_mark(&tree->at.marks, MARK_CUSTOM, at.slot)) continue;

        const xfi_skew skew = skew_of(tree, at.slot);
        if (fabs(1 - xfi_slope(skew.x) * xfi_slope(skew.y)) <= 0x1p-19) return true;
        if (!(tree->at.flags[at.slot] & FLAG_MATRIX)) continue;
        xfi_dmat4 own = xfi_dmat4_from_float(matrix_of(tree, at.slot));
        if (!xfi_dmat4_inverse(&own, &own)) return true;
    }
    return false;
}

static bool between(xfi_dmat4 *out, const xf_tree *tree, space from, space to, uint32_t top) {
    path up, down;
    find_path(&up, tree, from, top);
    if (to.slot == top) {
        *out = *path_matrix(&up, false);
        return true;
    }
    if (collapses(tree, to, top)) return false;
    find_path(&down, tree, to, top);
    xfi_dmat4 inverse;
    if (!xfi_dmat4_inverse(&inverse, path_matrix(&down, true))) return false;
    *out = xfi_dmat4_mul(&inverse, path_matrix(&up, down.is_flattened));
    return true;
}

/* Each walker goes up its own way and then the other's, so they meet after equal numbers of steps. */
uint32_t xfi_common_ancestor(const xf_tree *tree, uint32_t a, uint32_t b) {
    uint32_t x = a, y = b;
    while (x != y) {
        x = x == ROOT_SLOT ? b : tree->at.parent[x];
        y = y == ROOT_SLOT ? a : tree->at.parent[y];
    }
    return x;
}

bool xfi_relative(xfi_dmat4 *out, const xf_tree *tree, uint32_t from, uint32_t to) {
    return between(out, tree, (space){from, false}, (space){to, false}, xfi_common_ancestor(tree, from, to));
}

xf_status xf_layer_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_mat4 *out) {
    const uint32_t from_slot = slot_of(tree, from), to_slot = slot_of(tree, to);
    if (!from_slot || !to_slot) return XF_ERR_HANDLE;
    xfi_dmat4 m;
    return xfi_relative(&m, tree, from_slot, to_slot) && xfi_dmat4_to_float(out, &m) ? XF_OK : XF_ERR_SINGULAR;
}

/* As far as double's rounding lets one tell; what it passes over is far below float's. */
static bool is_translation(const xfi_dmat4 *m) {
    for (size_t k = 0; k < 16; k++)
        if ((k < 12 || k == 15) && !(fabs(m->m[k] - mat4_identity.m[k]) < 0x1p-32)) return false;
    return true;
}

static xfi_dmat4 translation(const double offset[3], double sign) {
    xfi_dmat4 m = xfi_dmat4_from_float(&mat4_identity);
    for (size_t r = 0; r < 3; r++) m.m[12 + r] = sign * offset[r];
    return m;
}

/* Under perspective the matrix must undo the position in proportion to each column's w. For an anchor that lands near
 * infinity, which is to say near the eye, the rounding of that would swamp the column. */
static bool is_fit_for_position(const double landing[3], const xfi_dmat4 *change) {
    const double distance = fabs(landing[0]) + fabs(landing[1]) + fabs(landing[2]);
    for (const double *c = change->m; c < change->m + 12; c += 4)
        if (!(distance * fabs(c[3]) <= 256 * (fabs(c[0]) + fabs(c[1]) + fabs(c[2])))) return false;
    return true;
}

bool xfi_keep_world(xf_vec3 *position, xf_mat4 *matrix, const xf_tree *tree, uint32_t slot, uint32_t parent) {
    xfi_dmat4 change;
    if (!between(&change, tree, space_of_children(tree, tree->at.parent[slot]), space_of_children(tree, parent),
                 NO_SLOT))
        return false;
    *position = tree->at.trs[slot].translation;
    *matrix = *matrix_of(tree, slot);
    if (parent == tree->at.parent[slot]) return true;

    const xfi_shape shape = tree->at.shape[slot];
    const double anchor[3] = {shape.anchor.x * shape.size.x, shape.anchor.y * shape.size.y, 0};
    const double old[3] = {position->x + anchor[0], position->y + anchor[1], position->z};
    const xfi_dmat4 from_old = translation(old, 1);
    xfi_dmat4 rest = xfi_dmat4_mul(&change, &from_old);

    /* Where the anchor lands. If that will not do, the position only cancels the anchor and the matrix takes it all. */
    const bool only_moves = is_translation(&change);
    double new[3];
    bool lands = true;
    for (size_t r = 0; r < 3; r++) {
        new[r] = rest.m[12 + r] / rest.m[15];
        lands &= fabs(new[r] - anchor[r]) <= FLT_MAX;
    }
    lands &= only_moves || is_fit_for_position(new, &change);
    if (!lands) new[0] = new[1] = new[2] = 0;
    *position = (xf_vec3){(float)(new[0] - anchor[0]), (float)(new[1] - anchor[1]), (float)new[2]};
    if (lands && only_moves) return true;

    const xfi_dmat4 to_new = translation(new, -1), own = xfi_dmat4_from_float(matrix);
    rest = xfi_dmat4_mul(&to_new, &rest);
    if (lands) rest.m[12] = rest.m[13] = rest.m[14] = 0;
    rest = xfi_dmat4_mul(&rest, &own);
    return xfi_dmat4_to_float(matrix, &rest);
}
