/* Matrices between layers, in double. */
#ifndef XF_TREE_RELATIVE_H
#define XF_TREE_RELATIVE_H

#include "base/precise.h"
#include "math/lanes.h"
#include "tree/tree.h"

/* Multiplies columns, each x and y and then z and w, by m. */
XF_INLINE void transform_in_double(pair columns[][2], size_t count, const xf_mat4 *m) {
    pair wide[4][2];
    XF_UNROLL
    for (size_t k = 0; k < 8; k++) wide[k / 2][k % 2] = pair_load_floats(m->m + 2 * k);
    XF_UNROLL
    for (size_t k = 0; k < count; k++) {
        const pair x = pair_both(pair_x(columns[k][0])), y = pair_both(pair_y(columns[k][0]));
        const pair z = pair_both(pair_x(columns[k][1])), w = pair_both(pair_y(columns[k][1]));
        XF_UNROLL
        for (size_t half = 0; half < 2; half++)
            columns[k][half] = pair_add(pair_add(pair_mul(wide[0][half], x), pair_mul(wide[1][half], y)),
                                        pair_add(pair_mul(wide[2][half], z), pair_mul(wide[3][half], w)));
    }
}

uint32_t xfi_common_ancestor(const xf_tree *tree, uint32_t a, uint32_t b);

/* What xf_layer_to_layer() rounds. Returns false if it is singular. */
bool xfi_relative(xfi_dmat4 *out, const xf_tree *tree, uint32_t from, uint32_t to);

/* The position and own matrix that give a slot its present world under a new parent. Returns false if there are none.
 */
bool xfi_keep_world(xf_vec3 *position, xf_mat4 *matrix, const xf_tree *tree, uint32_t slot, uint32_t parent);

#endif
