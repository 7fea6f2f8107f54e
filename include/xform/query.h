/** @file
 *  Questions about a matrix. Those named is_ compare exactly, so that a renderer may take a fast path on their word;
 *  a matrix with an element that is not finite is none of these things. */
#ifndef XFORM_QUERY_H
#define XFORM_QUERY_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Whether m is the identity. */
XF_API bool xf_mat4_is_identity(const xf_mat4 *m);

/** Whether m only translates. The identity does. */
XF_API bool xf_mat4_is_translation(const xf_mat4 *m);

/** Whether m only translates, by whole numbers on all three axes, so that pixels land on pixels. */
XF_API bool xf_mat4_is_integer_translation(const xf_mat4 *m);

/** Whether m is a CSS matrix(): affine, with z neither changed nor changing x or y. */
XF_API bool xf_mat4_is_2d(const xf_mat4 *m);

/** Whether the last row is (0, 0, 0, 1). */
XF_API bool xf_mat4_is_affine(const xf_mat4 *m);

/** Whether m takes every axis-aligned rectangle of the plane z = 0 to an axis-aligned rectangle on the screen, perhaps
 *  one with no area: it scales, mirrors, moves and turns by quarters, at a constant w > 0. */
XF_API bool xf_mat4_is_axis_aligned(const xf_mat4 *m);

/** Whether the plane z = 0 shows its back to a viewer at +Z, as CSS backface-visibility decides it: element (2, 2) of
 *  the inverse is negative. A 2D mirror still shows its front, as do a plane seen edge on and a singular matrix. */
XF_API bool xf_mat4_is_back_facing(const xf_mat4 *m);

/** Returns the determinant. It is a double because that of a sound float matrix can be far outside float's range. */
XF_API double xf_mat4_determinant(const xf_mat4 *m);

/** Returns the most that the upper 3x3 stretches any direction (its largest singular value), which is the factor for
 *  a bounding sphere's radius or a raster scale. Without shear it is the largest magnitude among the scales. */
XF_API float xf_mat4_max_scale(const xf_mat4 *m);

/** Whether each pair of elements is equal or differs by at most tolerance * max(1, |a|, |b|). NaN equals nothing. */
XF_API bool xf_mat4_approx_equal(const xf_mat4 *a, const xf_mat4 *b, float tolerance);

/** The size of a buffer that holds the text of any matrix, with its terminator. */
enum { XF_MAT4_FORMAT_SIZE = 288 };

/** Writes m by rows, as "[1 0 0 2.5; 0 1 0 0; 0 0 1 0; 0 0 0 1]", whatever the locale. Each number has just
 *  enough digits for strtof() to read the same float back. As with snprintf(), at most size bytes are written, the
 *  terminator included, and the result is the length of the whole text. buffer may be NULL if size is 0. */
XF_API size_t xf_mat4_format(char *buffer, size_t size, const xf_mat4 *m);

#ifdef __cplusplus
}
#endif
#endif
