/* Tests of an extent against a world rectangle. They need no inverse and no division, and hold under perspective. */
#ifndef XF_TREE_FENCES_H
#define XF_TREE_FENCES_H

#include "tree/extent.h"
#include "tree/on_screen.h"

/* The four sides of a world rectangle as planes in a layer's space, one in each lane: what each member of an extent
 * adds to its reach across them. */
typedef struct fences {
    quad sides[4], rest[4], origin;
} fences;

/* `inward` is 1 to measure the reach into the rectangle, and -1 out of it. */
XF_INLINE void put_fences(fences *to, const xf_mat4 *world, quad edges, float inward) {
    const quad signs = quad_set(inward, inward, -inward, -inward);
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

XF_INLINE quad reach_of_rest(const fences *f, extent e) { return xv_add(weigh_lanes(f->rest, e.rest), f->origin); }

/* These give a bit for each fence that the extent certainly does not reach. */
XF_INLINE uint32_t sides_not_reached(const fences *f, quad sides, quad reach_of_rest) {
    return xm_bits(xv_less(xv_add(weigh_lanes(f->sides, sides), reach_of_rest), xv_set(0)));
}

XF_INLINE uint32_t fences_not_reached(const fences *f, extent e) {
    return sides_not_reached(f, e.sides, reach_of_rest(f, e));
}

/* Whether an extent can add nothing to the bounds that are covered already. The cards of a list all reach the same
 * side, so the slack would never let one be skipped; but on an axis where nothing is rounded, no slack is needed. */
typedef struct cover_test {
    fences fences;
    quad scale, offset, covered; /* outwards */
    uint32_t exact_sides;        /* on which the world only scales and shifts, by numbers as short as the extent's */
    uint32_t whole_sides;        /* on which all of the window is covered */
} cover_test;

XF_INLINE void put_cover_test(cover_test *to, const xf_mat4 *world, quad window, quad covered) {
    put_fences(&to->fences, world, outwards(covered), -1);
    const footprint f = footprint_of(world);
    const quad origin = quad_low_halves(f.origin, f.origin);
    to->scale = XV_SWIZZLE(quad_low_halves(f.u, f.v), 0, 3, 0, 3);
    to->offset = outwards(origin);
    to->covered = covered;
    to->whole_sides = xm_bits(xv_at_most(outwards(window), covered));

    /* Sixteenths up to 4, times twice the grid's reach, plus the offset, come to 24 bits. */
    const xm short_scale = xm_and(xm_and(xv_less(xv_set(0), to->scale), xv_at_most(to->scale, xv_set(4))),
                                  is_on_grid(xv_mul(to->scale, xv_set(4))));
    to->exact_sides = xm_bits(xm_and(xm_and(short_scale, is_on_grid(origin)), keeps_axes_apart(world)));
}

XF_INLINE bool is_covered(const cover_test *test, extent e) {
    const uint32_t within = xm_bits(xv_at_most(xv_add(xv_mul(e.sides, test->scale), test->offset), test->covered));
    const uint32_t exactly_within = within & test->exact_sides & ~(e.rounded_axes * 5);
    return extent_is_empty(e) || (fences_not_reached(&test->fences, e) | exactly_within | test->whole_sides) == 15;
}

#endif
