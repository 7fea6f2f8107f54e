/* The part of the vector layer for kernels that keep one item in each quad. Small items are quicker so than in lanes:
 * they need no transposes, and a short batch wastes at most three quads.
 *
 *     xq_sub  xq_abs  xq_only_w (clears the first three lanes of each quad)
 *     XQ_SWIZZLE(v, i, j, k, l) is (v[i], v[j], v[k], v[l]), and XQ_SHUFFLE(a, b, i, j, k, l) is (a[i], a[j], b[k],
 * b[l]) xq_less  xq_at_most  xqm_and  xq_select(mask, if_true, if_false)  xqm_all(mask, n) (in the first n quads)
 *
 * items_by_quads.h describes the loads and stores. */
#ifndef XF_KERNELS_ITEMS_H
#define XF_KERNELS_ITEMS_H

typedef xm xqm;

XF_INLINE xq xq_sub(xq a, xq b) { return xv_sub(a, b); }
XF_INLINE xq xq_abs(xq a) { return xv_abs(a); }
XF_INLINE xqm xq_less(xq a, xq b) { return xv_less(a, b); }
XF_INLINE xqm xq_at_most(xq a, xq b) { return xv_at_most(a, b); }
XF_INLINE xqm xqm_and(xqm a, xqm b) { return xm_and(a, b); }
XF_INLINE xq xq_select(xqm mask, xq if_true, xq if_false) { return xv_select(mask, if_true, if_false); }
XF_INLINE bool xqm_all(xqm mask, size_t n) { return (xm_bits(mask) & first_lanes(4 * n)) == first_lanes(4 * n); }

#endif
