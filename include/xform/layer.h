/** @file
 *  What can be set on a layer, and the matrices that follow. With a = anchor * size:
 *
 *      local = T(position) * T(a) * matrix * rotation * skew * scale * T(-a)
 *      world = parent's world * local
 *
 *  The anchor of a layer that is only moved does not disturb its position by a bit. Getters return what was set, bit
 *  for bit, and setting the value that a layer already has changes nothing. A value that is not finite is
 *  XF_ERR_ARGUMENT. */
#ifndef XFORM_LAYER_H
#define XFORM_LAYER_H

#include "tree.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A layer's flags. */
enum {
    XF_LAYER_HIDDEN = 1,       /**< The subtree is not painted or hit. */
    XF_LAYER_CLIP = 2,         /**< Descendants show and are hit only inside this layer's projected rectangle. */
    XF_LAYER_PASS_THROUGH = 4, /**< This layer is not hit; its descendants still are. */
    /** This layer is not painted or hit while it faces away, as with CSS backface-visibility: while
     *  xf_mat4_is_back_facing() holds for the product of the local matrices down to it, from the root or from just
     * below the nearest ancestor that flattens. */
    XF_LAYER_HIDE_BACK = 8,
    /** Descendants are projected into this layer's plane, as with CSS transform-style: flat. A child's world is this
     *  layer's world * S(1, 1, 0) * the child's local. */
    XF_LAYER_FLATTEN = 16
};

/** Sets the position. */
XF_API xf_status xf_layer_set_position(xf_tree *tree, xf_layer layer, xf_vec3 position);

/** Sets the rotation, a quaternion of any length. */
XF_API xf_status xf_layer_set_rotation(xf_tree *tree, xf_layer layer, xf_quat rotation);

/** Sets the rotation to a turn about Z. */
XF_API xf_status xf_layer_set_angle(xf_tree *tree, xf_layer layer, xf_angle angle);

/** Sets the skew, as CSS skew(x, y). An odd multiple of 90 degrees is XF_ERR_ARGUMENT. */
XF_API xf_status xf_layer_set_skew(xf_tree *tree, xf_layer layer, xf_angle x, xf_angle y);

/** Sets the scale, which may be zero or negative. */
XF_API xf_status xf_layer_set_scale(xf_tree *tree, xf_layer layer, xf_vec3 scale);

/** Sets the layer's own matrix, which may have perspective. Any but the identity takes room, so past the reserved
 *  matrix capacity a layer's first one can be XF_ERR_MEMORY. */
XF_API xf_status xf_layer_set_matrix(xf_tree *tree, xf_layer layer, const xf_mat4 *matrix);

/** Sets the point that the layer turns and scales about, as a fraction of its size. */
XF_API xf_status xf_layer_set_anchor(xf_tree *tree, xf_layer layer, xf_vec2 anchor);

/** Sets the size of either kind of layer. A negative one is XF_ERR_ARGUMENT. */
XF_API xf_status xf_layer_set_size(xf_tree *tree, xf_layer layer, xf_vec2 size);

/** Sets all the flags. An unknown one is XF_ERR_ARGUMENT. */
XF_API xf_status xf_layer_set_flags(xf_tree *tree, xf_layer layer, uint32_t flags);

/** Sets a value for the caller's own use, such as an index or a uintptr_t. It starts as 0. */
XF_API xf_status xf_layer_set_user(xf_tree *tree, xf_layer layer, uint64_t user);

/** Gets the position. */
XF_API xf_status xf_layer_position(const xf_tree *tree, xf_layer layer, xf_vec3 *out);

/** Gets the rotation. */
XF_API xf_status xf_layer_rotation(const xf_tree *tree, xf_layer layer, xf_quat *out);

/** Gets the angle as it was set, whole turns included, while the rotation is the one that it made. For any other
 *  rotation, gets the angle from +X to the turned X axis as seen from +Z, in [-180, 180] degrees. */
XF_API xf_status xf_layer_angle(const xf_tree *tree, xf_layer layer, xf_angle *out);

/** Gets the skew. */
XF_API xf_status xf_layer_skew(const xf_tree *tree, xf_layer layer, xf_angle *x, xf_angle *y);

/** Gets the scale. */
XF_API xf_status xf_layer_scale(const xf_tree *tree, xf_layer layer, xf_vec3 *out);

/** Gets the layer's own matrix. */
XF_API xf_status xf_layer_matrix(const xf_tree *tree, xf_layer layer, xf_mat4 *out);

/** Gets the anchor. */
XF_API xf_status xf_layer_anchor(const xf_tree *tree, xf_layer layer, xf_vec2 *out);

/** Gets the size. */
XF_API xf_status xf_layer_size(const xf_tree *tree, xf_layer layer, xf_vec2 *out);

/** Gets the flags. */
XF_API xf_status xf_layer_flags(const xf_tree *tree, xf_layer layer, uint32_t *out);

/** Gets the caller's value. */
XF_API xf_status xf_layer_user(const xf_tree *tree, xf_layer layer, uint64_t *out);

/** Gets whether it is a picture layer. */
XF_API xf_status xf_layer_is_picture(const xf_tree *tree, xf_layer layer, bool *out);

/** Gets the local matrix. */
XF_API xf_status xf_layer_local(const xf_tree *tree, xf_layer layer, xf_mat4 *out);

/** Gets the world matrix: at once after an update, and otherwise in time proportional to the layer's depth. */
XF_API xf_status xf_layer_world(xf_tree *tree, xf_layer layer, xf_mat4 *out);

/** Gets the matrix from one layer's space to another's. It goes through their common ancestor in double precision, so
 *  it is as exact far from the origin as near it. Returns XF_ERR_SINGULAR if the way from that ancestor down to `to`
 *  cannot be inverted. Where a layer on that way flattens, the result is right in x, y and w of the ancestor's space.
 */
XF_API xf_status xf_layer_to_layer(xf_tree *tree, xf_layer from, xf_layer to, xf_mat4 *out);

#ifdef __cplusplus
}
#endif
#endif
