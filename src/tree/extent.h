/* An extent bounds what a subtree can paint, in its parent's space, so it survives any move of an ancestor.
 *
 * Queries are defined by world matrices, which round at every level, so a box alone could lose a hit. An extent also
 * has slack, and promises this: for each point of its pictures there is a q in the box such that each row of the
 * point's world position is that row of the parent's world times (q, 1) + d, up to a common positive factor, where d is
 * within the slack. Rounding is then accounted for before the ancestors are known. */
#ifndef XF_TREE_EXTENT_H
#define XF_TREE_EXTENT_H

#include "math/lanes.h"
#include "tree/atlas_types.h"

/* Lower sides are negated, so that a union is a maximum. */
typedef struct extent {
    quad sides;            /* -min.x, -min.y, max.x, max.y */
    quad rest;             /* -min.z, max.z, slack in x, y and z, slack in w */
    uint32_t rounded_axes; /* bits for x and y; clear if on that axis there are only shifts and sizes on the grid */
} extent;

static constexpr float ROUNDING = 0x1p-19F; /* of one level: its product, its box and the tests on both */
static constexpr float FARTHEST = 0x1p60F;  /* past this, underflow in a world matrix could matter */
static constexpr float GRID_REACH = 0x1p14F;

/* Quarters of a pixel, whose sums are exact. */
XF_INLINE xm is_on_grid(quad v) {
    const quad shift = xv_set(0x1.8p21F);
    return xm_and(xv_equal(xv_sub(xv_add(v, shift), shift), v), xv_less(xv_abs(v), xv_set(GRID_REACH)));
}

/* For x and for y, twice: whether it depends on no other axis, and w is 1. */
XF_INLINE xm keeps_axes_apart(const xf_mat4 *m) {
    const quad x = column_quad(m, 0), y = column_quad(m, 1), z = column_quad(m, 2);
    const quad w = XV_SHUFFLE(xv_zip_high(x, y), xv_zip_high(z, column_quad(m, 3)), 2, 3, 2, 3);
    const quad others = xv_add(xv_abs(XV_SWIZZLE(quad_low_halves(x, y), 2, 1, 2, 1)), xv_abs(quad_low_halves(z, z)));
    return xv_equal(others, xv_set(quad_all(xv_equal(w, unit_quad(3))) ? 0 : -1));
}

XF_INLINE uint32_t rounded_axes(xm exact) { return ~xm_bits(exact) & 3; }

XF_INLINE extent no_extent(void) {
    const float none = -4 * FARTHEST;
    return (extent){xv_set(none), quad_set(none, none, 0, 0), 0};
}

XF_INLINE extent endless_extent(void) { return (extent){xv_set(0), quad_set(0, 0, 0, INFINITY), 3}; }
XF_INLINE extent extent_of_size(xf_vec2 size) {
    return (extent){quad_low_halves(xv_set(0), quad_of_vec2(size)), xv_set(0),
                    rounded_axes(is_on_grid(quad_of_vec2(size)))};
}
XF_INLINE bool extent_is_empty(extent e) { return quad_x(e.sides) < -2 * FARTHEST; }
XF_INLINE extent extent_union(extent a, extent b) {
    return (extent){xv_max(a.sides, b.sides), xv_max(a.rest, b.rest), a.rounded_axes | b.rounded_axes};
}

XF_INLINE extent load_extent(const xfi_entry *from) {
    const simde__m128i halves = simde_mm_castps_si128(quad_load2((const unsigned char *)from->rest));
    const simde__m128i bits = simde_mm_slli_epi32(simde_mm_unpacklo_epi16(halves, halves), 16); /* in any byte order */
    return (extent){quad_load(from->sides), simde_mm_castsi128_ps(bits), from->state >> ENTRY_AXES_SHIFT};
}

/* Also makes the entry clean. Dropping bits rounds a negative float up, and a positive one once the carry has been
 * added. */
XF_INLINE void store_extent(xfi_entry *to, extent e) {
    const simde__m128i bits = simde_mm_castps_si128(e.rest);
    const simde__m128i carry = simde_mm_andnot_si128(simde_mm_srai_epi32(bits, 31), simde_mm_set1_epi32(0xffff));
    const simde__m128i halves = simde_mm_srai_epi32(simde_mm_add_epi32(bits, carry), 16);
    quad_store(to->sides, e.sides);
    quad_store2((unsigned char *)to->rest, simde_mm_castsi128_ps(simde_mm_packs_epi32(halves, halves)));
    to->state = (to->state & ENTRY_GROUP) | e.rounded_axes << ENTRY_AXES_SHIFT;
}

XF_INLINE xm is_near(quad v) { return xv_less(xv_abs(v), xv_set(FARTHEST)); }

/* The box of the corners after division by w. Returns the least w, which must be positive for the box to hold. */
XF_INLINE quad project_corners(quad *min, quad *max, quad terms[3][2], quad origin) {
    quad least_w = xv_set(INFINITY);
    *min = xv_set(INFINITY), *max = xv_set(-INFINITY);
    XF_UNROLL
    for (size_t k = 0; k < 8; k++) {
        const quad corner = xv_add(xv_add(xv_add(terms[0][k & 1], terms[1][k >> 1 & 1]), terms[2][k >> 2]), origin);
        const quad w = XQ_SPLAT(corner, 3), at = xv_div(corner, w);
        least_w = xv_min(w, least_w), *min = xv_min(at, *min), *max = xv_max(at, *max);
    }
    return least_w;
}

/* From a layer's space to its parent's. e must not be empty. */
XF_INLINE extent transform_extent(extent e, const xf_mat4 *m) {
    const quad low = xv_neg(quad_low_halves(e.sides, e.rest)), high = XV_SHUFFLE(e.sides, e.rest, 2, 3, 1, 1);
    const quad size = quad_or(quad_xyz0(xv_max(xv_abs(low), xv_abs(high))), unit_quad(3));
    const quad before = XV_SWIZZLE(e.rest, 2, 2, 2, 3);
    const quad own = xv_add(before, xv_mul(xv_add(before, size), xv_set(ROUNDING)));

    const quad x = column_quad(m, 0), y = column_quad(m, 1), z = column_quad(m, 2), origin = column_quad(m, 3);
    quad slack = xv_add(xv_add(xv_mul(xv_abs(x), XQ_SPLAT(own, 0)), xv_mul(xv_abs(y), XQ_SPLAT(own, 1))),
                        xv_add(xv_mul(xv_abs(z), XQ_SPLAT(own, 2)), xv_mul(xv_abs(origin), XQ_SPLAT(own, 3))));
    slack = xv_add(slack, xv_set(0x1p-100F)); /* for underflow in the box */
    quad terms[3][2] = {{xv_mul(x, XQ_SPLAT(low, 0)), xv_mul(x, XQ_SPLAT(high, 0))},
                        {xv_mul(y, XQ_SPLAT(low, 1)), xv_mul(y, XQ_SPLAT(high, 1))},
                        {xv_mul(z, XQ_SPLAT(low, 2)), xv_mul(z, XQ_SPLAT(high, 2))}};
    quad min = origin, max = origin;
    if (XF_LIKELY(m->m[3] == 0 && m->m[7] == 0 && m->m[11] == 0 && m->m[15] == 1)) {
        XF_UNROLL
        for (size_t k = 0; k < 3; k++) {
            min = xv_add(min, xv_min(terms[k][0], terms[k][1]));
            max = xv_add(max, xv_max(terms[k][0], terms[k][1]));
        }
    } else {
        const quad least_w = project_corners(&min, &max, terms, origin);
        if (!(quad_x(least_w) > 0) || !quad_all(is_near(slack))) return endless_extent();
        /* The slack in w also pays for underflow further down, so it may not shrink with w. */
        slack = xv_div(xv_max(slack, quad_keep(own, 0, 0, 0, 1)), least_w);
    }
    if (!quad_all(xm_and(xm_and(is_near(min), is_near(max)), xm_and(is_near(size), is_near(slack)))))
        return endless_extent();

    min = xv_neg(min);
    slack = xv_max(slack, xv_max(XV_SWIZZLE(slack, 0, 0, 0, 3), XV_SWIZZLE(slack, 1, 1, 1, 3)));
    const xm only_shifts =
        xm_and(keeps_axes_apart(m), xv_equal(XV_SWIZZLE(quad_low_halves(x, y), 0, 3, 0, 3), xv_set(1)));
    const xm on_grid = xm_and(is_on_grid(origin), xv_less(xv_max(xv_abs(min), xv_abs(max)), xv_set(GRID_REACH)));
    return (extent){quad_low_halves(min, max), XV_SHUFFLE(xv_zip_high(min, max), slack, 0, 1, 2, 3),
                    e.rounded_axes | rounded_axes(xm_and(only_shifts, on_grid))};
}

#endif
