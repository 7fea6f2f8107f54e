/** @file
 *  The types that every call shares. They need only the alignment of float, and no compiler flag changes them. */
#ifndef XFORM_TYPES_H
#define XFORM_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Marks a function that the library exports. */
#if defined(_WIN32) && defined(XFORM_BUILDING_SHARED)
#define XF_API __declspec(dllexport)
#elif defined(__ELF__) && defined(__GNUC__) && __GNUC__ >= 6 && !defined(__clang__)
#define XF_API __attribute__((visibility("default"), noplt)) /* saves each call a jump */
#elif defined(__GNUC__) && !defined(_WIN32)
#define XF_API __attribute__((visibility("default")))
#else
#define XF_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** A point, direction or size in two dimensions. */
typedef struct xf_vec2 {
    float x; /**< Along X. */
    float y; /**< Along Y. */
} xf_vec2;

/** A point or direction in three dimensions. */
typedef struct xf_vec3 {
    float x; /**< Along X. */
    float y; /**< Along Y. */
    float z; /**< Along Z. */
} xf_vec3;

/** A point in homogeneous coordinates. */
typedef struct xf_vec4 {
    float x; /**< Along X. */
    float y; /**< Along Y. */
    float z; /**< Along Z. */
    float w; /**< 1 for a point, 0 for a direction. */
} xf_vec4;

/** A quaternion. As a rotation its length is ignored, and zero is no rotation. */
typedef struct xf_quat {
    float x; /**< The axis's x, times the sine of half the angle. */
    float y; /**< The axis's y, likewise. */
    float z; /**< The axis's z, likewise. */
    float w; /**< The cosine of half the angle. */
} xf_quat;

/** A 4x4 matrix for column vectors, stored by columns: row r of column c is m[4 * c + r]. */
typedef struct xf_mat4 {
    float m[16]; /**< Translation is in m[12], m[13] and m[14]. */
} xf_mat4;

/** A 3x3 matrix, stored by columns as glUniformMatrix3fv() reads it: row r of column c is m[3 * c + r]. */
typedef struct xf_mat3 {
    float m[9]; /**< Three columns of three. */
} xf_mat3;

/** A 3x3 matrix as a std140 or std430 block holds it: row r of column c is m[4 * c + r]. Calls write zeros to the
 *  padding, m[3], m[7] and m[11]. */
typedef struct xf_mat3_std140 {
    float m[12]; /**< Three columns of four. */
} xf_mat3_std140;

/** The top three rows of an affine matrix, stored by rows as GPU instance buffers hold them: row r of column c is
 *  m[4 * r + c]. The last row is (0, 0, 0, 1). */
typedef struct xf_affine3 {
    float m[12]; /**< Translation is in m[3], m[7] and m[11]. */
} xf_affine3;

/** A 2D affine transform, as CSS matrix(), Cocos and Cairo: x' = a x + c y + tx and y' = b x + d y + ty. */
typedef struct xf_affine2 {
    float a;  /**< What x adds to x'. */
    float b;  /**< What x adds to y'. */
    float c;  /**< What y adds to x'. */
    float d;  /**< What y adds to y'. */
    float tx; /**< Translation along X. */
    float ty; /**< Translation along Y. */
} xf_affine2;

/** The transform T(translation) * R(rotation) * S(scale), as in glTF. */
typedef struct xf_trs {
    xf_vec3 translation; /**< Applied last. */
    xf_quat rotation;    /**< Of any length. */
    xf_vec3 scale;       /**< Applied first. */
} xf_trs;

/** An axis-aligned rectangle. It is empty if min > max on either axis, and a side may be infinite. */
typedef struct xf_rect {
    xf_vec2 min; /**< The least x and y. */
    xf_vec2 max; /**< The greatest x and y. */
} xf_rect;

/** An axis-aligned box. It is empty if min > max on any axis, and a side may be infinite. */
typedef struct xf_box {
    xf_vec3 min; /**< The least x, y and z. */
    xf_vec3 max; /**< The greatest x, y and z. */
} xf_box;

/** Six planes (x, y, z, w) in the order left, right, bottom, top, near, far. A point p is inside if
 *  x p.x + y p.y + z p.z + w >= 0 for all of them. */
typedef struct xf_frustum {
    xf_vec4 planes[6]; /**< Left and right, bottom and top are those of the picture. */
} xf_frustum;

/** The part of a window that a camera draws to, in pixels. */
typedef struct xf_viewport {
    float x;      /**< The least x. */
    float y;      /**< The least y. */
    float width;  /**< Positive. */
    float height; /**< Positive. */
    bool y_down;  /**< Whether y grows down the picture, as in pointer events; if not, up, as in glViewport(). */
} xf_viewport;

/** An angle; make one with xf_degrees() or xf_radians(). Quarter turns about X, Y and Z give exactly 0 and +-1. */
typedef struct xf_angle {
    float degrees; /**< Whole turns are kept. */
} xf_angle;

/** The outcome of a call that can fail. A call that returns an error has changed nothing. */
typedef enum xf_status {
    XF_OK,             /**< Success. */
    XF_ERR_ARGUMENT,   /**< A value is not finite or is outside its range. */
    XF_ERR_HANDLE,     /**< A layer handle is null or stale. */
    XF_ERR_CYCLE,      /**< A node would be its own ancestor. */
    XF_ERR_SINGULAR,   /**< A matrix has no inverse. */
    XF_ERR_MEMORY,     /**< An allocation failed. */
    XF_ERR_LIMIT,      /**< A documented limit would be passed. */
    XF_ERR_UNSUPPORTED /**< The backend cannot run here. */
} xf_status;

/** Describes a status in a few English words. Never NULL; the string is static. */
XF_API const char *xf_status_string(xf_status status);

#ifdef __cplusplus
}
#endif
#endif
