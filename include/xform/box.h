/** @file
 *  Axis-aligned boxes: moving them and culling them. xf_frustum_from_mat4() finds a camera's planes. */
#ifndef XFORM_BOX_H
#define XFORM_BOX_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Returns the bounds of the transformed box; under perspective, of its part with w > 0, after division by w. An
 *  infinite side stays infinite on the axes that it reaches. The result is empty, with min = +infinity and
 *  max = -infinity, if the box is empty or has a NaN, if all of it is behind the eye, or if m is not finite. */
XF_API xf_box xf_transform_box(const xf_mat4 *m, xf_box box);

/** Sets out[i] = xf_transform_box(&m[i], in[i]): each object's box by its own matrix. out may equal in. */
XF_API void xf_transform_box_batch(xf_box *out, const xf_mat4 *m, const xf_box *in, size_t count);

/** Whether the box may be visible: false if it is empty or wholly outside one of the planes. A box that is just
 *  outside a corner of the frustum can pass. */
XF_API bool xf_frustum_test_box(const xf_frustum *frustum, xf_box box);

/** Sets visible[i] = xf_frustum_test_box(frustum, boxes[i]), and returns how many are visible. */
XF_API size_t xf_frustum_test_box_batch(bool *visible, const xf_frustum *frustum, const xf_box *boxes, size_t count);

#ifdef __cplusplus
}
#endif
#endif
