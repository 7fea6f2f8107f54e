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
    quad sides; /* -min.x, -min.y, max.x, max.y */
    quad rest;  /* -min.z, max.z, slack in x, y and z, slack in w */
} extent;

static const float ROUNDING = 0x1p-19F; /* of one level: its product, its box and the tests on both */
static const float FARTHEST = 0x1p60F;  /* past this, underflow in a world matrix could matter */

XF_INLINE extent no_extent(void) {
    const float none = -4 * FARTHEST;
    return (extent){xv_set(none), quad_set(none, none, 0, 0)};
}

XF_INLINE extent endless_extent(void) { return (extent){xv_set(0), quad_set(0, 0, 0, INFINITY)}; }
XF_INLINE extent extent_of_size(xf_vec2 size) {
    return (extent){quad_low_halves(xv_set(0), quad_of_vec2(size)), xv_set(0)};
}
XF_INLINE bool extent_is_empty(extent e) { return quad_x(e.sides) < -2 * FARTHEST; }
XF_INLINE extent extent_union(extent a, extent b) { return (extent){xv_max(a.sides, b.sides), xv_max(a.rest, b.rest)}; }

XF_INLINE extent load_extent(const xfi_packed_extent *from) {
    const simde__m128i halves = simde_mm_castps_si128(quad_load2((const unsigned char *)from->rest));
    return (extent){quad_load(from->sides),
                    simde_mm_castsi128_ps(simde_mm_unpacklo_epi16(simde_mm_setzero_si128(), halves))};
}

/* Dropping bits rounds a negative float up, and a positive one once the carry has been added. */
XF_INLINE void store_extent(xfi_packed_extent *to, extent e) {
    const simde__m128i bits = simde_mm_castps_si128(e.rest);
    const simde__m128i carry = simde_mm_andnot_si128(simde_mm_srai_epi32(bits, 31), simde_mm_set1_epi32(0xffff));
    const simde__m128i halves = simde_mm_srai_epi32(simde_mm_add_epi32(bits, carry), 16);
    quad_store(to->sides, e.sides);
    quad_store2((unsigned char *)to->rest, simde_mm_castsi128_ps(simde_mm_packs_epi32(halves, halves)));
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
    return (extent){quad_low_halves(min, max), XV_SHUFFLE(xv_zip_high(min, max), slack, 0, 1, 2, 3)};
}

/* The four sides of a world rectangle as planes in a layer's space, one in each lane: what each member of an extent
 * adds to its reach across them. */
typedef struct fences {
    quad sides[4], rest[4], origin;
} fences;

/* `inward` is 1 to measure the reach into the rectangle, and -1 out of it. */
XF_INLINE void put_fences(fences *to, const xf_mat4 *world, xf_rect rect, float inward) {
    const quad edges = quad_load((const float *)&rect), signs = quad_set(inward, inward, -inward, -inward);
    const quad edge_sizes = xv_add(xv_abs(edges), xv_set(0x1p-60F));
    quad slopes[4], sizes[4];
    XF_UNROLL
    for (size_t k = 0; k < 4; k++) {
        const quad column = column_quad(world, k), xy = quad_low_halves(column, column), w = XQ_SPLAT(column, 3);
        slopes[k] = quad_flip(xv_sub(xy, xv_mul(edges, w)), signs);
        sizes[k] = xv_add(xv_abs(xy), xv_mul(edge_sizes, xv_abs(w)));
    }
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) {
        *(k < 2 ? &to->sides[k] : &to->rest[0]) = xv_max(xv_neg(slopes[k]), xv_set(0));
        *(k < 2 ? &to->sides[2 + k] : &to->rest[1]) = xv_max(slopes[k], xv_set(0));
    }
    to->rest[2] = xv_add(xv_add(sizes[0], sizes[1]), sizes[2]);
    to->rest[3] = xv_add(sizes[3], xv_mul(xv_add(edge_sizes, xv_set(1)), xv_set(0x1p-40F))); /* for underflow */

    /* A fence on which a reach could overflow gets NaN, and stops nothing. */
    const quad largest = xv_mul(xv_add(to->rest[2], to->rest[3]), xv_set(0x1p64F));
    to->origin = xv_add(slopes[3], xv_sub(largest, largest));
}

XF_INLINE quad weigh_lanes(const quad weights[4], quad v) {
    return xv_add(xv_add(xv_mul(weights[0], XQ_SPLAT(v, 0)), xv_mul(weights[1], XQ_SPLAT(v, 1))),
                  xv_add(xv_mul(weights[2], XQ_SPLAT(v, 2)), xv_mul(weights[3], XQ_SPLAT(v, 3))));
}

/* A bit for each fence that the extent certainly does not reach. */
XF_INLINE uint32_t fences_not_reached(const fences *f, extent e) {
    const quad reach = xv_add(xv_add(weigh_lanes(f->sides, e.sides), f->origin), weigh_lanes(f->rest, e.rest));
    return xm_bits(xv_less(reach, xv_set(0)));
}

#endif
