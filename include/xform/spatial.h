/** @file
 *  Where layers are: mappings, bounds, culling and hit tests. The world here is the screen: x and y after division by
 *  w, of what has w > 0. None of these calls needs xf_tree_update() first. A point that is not finite, and a rectangle
 *  with a NaN, are XF_ERR_ARGUMENT.
 *
 *  A layer has an area unless a side of its size is 0 or its plane is collapsed, flat or edge on: the determinant of
 * its projection keeps less than 2^-20 of its terms. A layer without an area is not painted or hit, and if it clips,
 * nor are its descendants. Two rectangles meet if, on both axes, each one's min is less than the other's max. */
#ifndef XFORM_SPATIAL_H
#define XFORM_SPATIAL_H

#include "tree.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A picture under a point. */
typedef struct xf_hit {
    xf_layer layer; /**< No layer for a miss. */
    xf_vec2 local;  /**< The point in the picture's plane. */
} xf_hit;

/** Gives pictures shapes other than their rectangles. */
typedef struct xf_hit_filter {
    /** Whether a point inside a picture's rectangle counts as a hit. It is asked from front to back. Of this tree it
     * may read what was set, the structure, world matrices, own bounds and mappings, and nothing else. */
    bool (*contains)(void *context, xf_layer layer, xf_vec2 local);
    void *context; /**< Passed to contains. */
} xf_hit_filter;

/** Maps a point of a layer's plane to the world. One that lands behind the eye or at infinity is XF_ERR_SINGULAR. */
XF_API xf_status xf_layer_point_to_world(xf_tree *tree, xf_layer layer, xf_vec2 point, xf_vec2 *out);

/** Finds the point of a layer's plane that lands on a world point, as a hit test does. Returns XF_ERR_SINGULAR if there
 *  is none: the plane is collapsed or edge on, or meets the point's line of sight only behind the eye. Rounding never
 *  carries the result over an edge of the layer's rectangle. */
XF_API xf_status xf_layer_point_from_world(xf_tree *tree, xf_layer layer, xf_vec2 point, xf_vec2 *out);

/** Finds the point of to's plane that lands in the world where a point of from's plane does. Between layers in one
 *  plane it has the precision of xf_layer_to_layer(). */
XF_API xf_status xf_layer_point_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_vec2 point, xf_vec2 *out);

/** Gets the world bounds of a rectangle in a layer's plane, as xf_transform_rect() gives them. */
XF_API xf_status xf_layer_rect_to_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out);

/** Gets the bounds of the part of a layer's plane that lands in a world rectangle. Sides are infinite where the
 *  rectangle holds the plane's horizon. A plane that is collapsed or edge on is XF_ERR_SINGULAR. */
XF_API xf_status xf_layer_rect_from_world(xf_tree *tree, xf_layer layer, xf_rect rect, xf_rect *out);

/** Gets the bounds of what xf_layer_point_to_layer() makes of a rectangle. */
XF_API xf_status xf_layer_rect_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_rect rect, xf_rect *out);

/** Gets the world bounds of a layer's own rectangle, whatever its kind and flags. */
XF_API xf_status xf_layer_bounds(xf_tree *tree, xf_layer layer, xf_rect *out);

/** Gets the world bounds of what a layer and its descendants paint: the union of xf_layer_bounds() of each painted
 *  picture, cut to the bounds of its ancestors that clip, up to and including this layer. Clips further up are left
 *  out, so a scrolled list has its whole extent. Under a hidden ancestor nothing is painted, and the result is empty.
 */
XF_API xf_status xf_layer_subtree_bounds(xf_tree *tree, xf_layer layer, xf_rect *out);

/** Lists the painted pictures that a viewport may show, in paint order: those whose bounds meet what is left of the
 *  viewport once each ancestor that clips, whose bounds must meet it too, has cut it to them. Sets count to how many
 *  there are, and writes the first `capacity` to layers and, unless it is NULL, their world matrices to worlds. */
XF_API xf_status xf_tree_visible(xf_tree *tree, xf_rect viewport, xf_layer *layers, xf_mat4 *worlds, size_t capacity,
                                 size_t *count);

/** Finds the last painted picture with a point that lands here with w > 0. A miss is XF_OK and no layer. */
XF_API xf_status xf_tree_hit_test(xf_tree *tree, xf_vec2 point, xf_hit *out);

/** Lists the hits at a point from front to back, and stops at `capacity`: 1 finds the topmost. Sets count to how many
 *  were written. filter may be NULL. */
XF_API xf_status xf_tree_hit_test_all(xf_tree *tree, xf_vec2 point, const xf_hit_filter *filter, xf_hit *hits,
                                      size_t capacity, size_t *count);

/** Does now the work that subtree bounds, culling and hit tests do on demand, so that until the next change they only
 *  read the tree and may run on several threads. */
XF_API xf_status xf_tree_update_bounds(xf_tree *tree);

#ifdef __cplusplus
}
#endif
#endif
