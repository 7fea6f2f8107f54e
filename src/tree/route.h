#ifndef XF_TREE_ROUTE_H
#define XF_TREE_ROUTE_H

#include "tree/on_screen.h"

/* From one layer's plane to another's by way of the world, for the points p with front . p > 0. */
typedef struct xfi_route {
    xfi_plane_inverse map;
    xfi_ray front;
    bool is_level; /* every point is in front, and gets the same w */
} xfi_route;

/* Between two level planes, each given by its axes and origin. Returns false if the second is collapsed. */
XF_INLINE bool level_route(xfi_route *out, const pair from[3], const pair to[3]) {
    const double determinant = level_determinant(to[0], to[1]);
    const pair along = pair_set(pair_y(to[1]), pair_x(to[0])), across = pair_set(pair_x(to[1]), pair_y(to[0]));
    pair columns[3] = {from[0], from[1], pair_sub(from[2], to[2])};
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        const pair difference = pair_sub(pair_mul(along, columns[k]), pair_mul(across, pair_swap(columns[k])));
        columns[k] = pair_mul(difference, pair_both(copysign(1, determinant)));
    }
    *out = (xfi_route){{{pair_x(columns[0]), pair_x(columns[1]), pair_x(columns[2])},
                        {pair_y(columns[0]), pair_y(columns[1]), pair_y(columns[2])},
                        {0, 0, fabs(determinant)}},
                       {0, 0, 1},
                       .is_level = true};
    return determinant != 0;
}

/* Goes through the common ancestor, in double. Returns false if the plane of `to` is collapsed. */
bool xfi_find_route(xfi_route *out, xf_tree *tree, uint32_t from, uint32_t to);

#endif
