#ifndef XF_TREE_ROUTE_H
#define XF_TREE_ROUTE_H

#include "base/plane.h"
#include "tree/tree.h"

/* From one layer's plane to another's by way of the world, for the points p with front . p > 0. */
typedef struct xfi_route {
    xfi_plane_inverse map;
    xfi_ray front;
} xfi_route;

/* Goes through the common ancestor, in double. Returns false if the plane of `to` is collapsed. */
bool xfi_find_route(xfi_route *out, xf_tree *tree, uint32_t from, uint32_t to);

#endif
