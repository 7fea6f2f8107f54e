/* Entry points of the kernels for the bounds of points. */
#include <xform/xform.h>

#include "dispatch/dispatch.h"
#include "math/lanes.h"

#include "kernels/extremes.h"

static constexpr int FEW_POINTS = 16; /* below this, a wide vector takes longer to sum up than it saves */

XF_INLINE extremes load_extremes(const xf_vec4 v[2]) {
    return (extremes){quad_load((const float *)v), quad_load((const float *)(v + 1))};
}

/* Which of two equal zeros wins depends on the order, and so on the backend; adding zero makes both positive. */
XF_INLINE quad without_minus_zero(quad v) { return xv_add(v, xv_set(0)); }

XF_INLINE xf_rect rect_of(extremes e) {
    return (xf_rect){quad_to_vec2(without_minus_zero(e.least)), quad_to_vec2(without_minus_zero(e.greatest))};
}

XF_INLINE xf_box box_of(extremes e) {
    xf_box box;
    const quad middle = XV_SHUFFLE(e.least, e.greatest, 2, 2, 0, 0);
    quad_store((float *)&box, without_minus_zero(XV_SHUFFLE(e.least, middle, 0, 1, 0, 2)));
    store_low_half((float *)&box + 4, without_minus_zero(quad_yzxw(e.greatest)));
    return box;
}

xf_rect xf_points2_bounds(const xf_vec2 *points, size_t count) {
    if (count < FEW_POINTS) return rect_of(strided_extremes((const unsigned char *)points, sizeof *points, count, 2));
    xf_vec4 found[2];
    kernels()->points2_bounds(found, points, count);
    return rect_of(load_extremes(found));
}

xf_box xf_points3_bounds(const xf_vec3 *points, size_t count) { return xf_points3_bounds_strided(points, 0, count); }

xf_box xf_points3_bounds_strided(const void *points, size_t stride, size_t count) {
    if (!stride) stride = sizeof(xf_vec3);
    if (count < FEW_POINTS) return box_of(strided_extremes(points, stride, count, 3));
    xf_vec4 found[2];
    if (stride == sizeof(xf_vec3))
        kernels()->points3_bounds(found, points, count);
    else
        kernels()->points3_bounds_strided(found, points, stride, count);
    return box_of(load_extremes(found));
}
