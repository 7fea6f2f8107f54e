/* Transposes within each quad, from XV_SHUFFLE(a, b, i, j, k, l) = (a[i], a[j], b[k], b[l]), which x86 has at every
 * width. Intel cores since Ice Lake run it on two ports, and the unpack instructions on one. */
#ifndef XF_SSE_SHUFFLES_H
#define XF_SSE_SHUFFLES_H

#define XQ_FREE_SPLATS 0

/* The even lanes of a and the odd lanes of b. */
XF_INLINE xv xq_alternate(xv a, xv b) {
    const xv halves = XV_SHUFFLE(a, b, 0, 2, 1, 3);
    return XQ_SWIZZLE(halves, 0, 2, 1, 3);
}

XF_INLINE xv xv_unzip_even(xv a, xv b) { return XV_SHUFFLE(a, b, 0, 2, 0, 2); }
XF_INLINE xv xv_unzip_odd(xv a, xv b) { return XV_SHUFFLE(a, b, 1, 3, 1, 3); }

XF_INLINE void xv_transpose(xv v[4]) {
    const xv low01 = XV_SHUFFLE(v[0], v[1], 0, 1, 0, 1), high01 = XV_SHUFFLE(v[0], v[1], 2, 3, 2, 3);
    const xv low23 = XV_SHUFFLE(v[2], v[3], 0, 1, 0, 1), high23 = XV_SHUFFLE(v[2], v[3], 2, 3, 2, 3);
    v[0] = XV_SHUFFLE(low01, low23, 0, 2, 0, 2);
    v[1] = XV_SHUFFLE(low01, low23, 1, 3, 1, 3);
    v[2] = XV_SHUFFLE(high01, high23, 0, 2, 0, 2);
    v[3] = XV_SHUFFLE(high01, high23, 1, 3, 1, 3);
}

/* From (x0 y0 z0 x1) (y1 z1 x2 y2) (z2 x3 y3 z3) to x, y and z. */
XF_INLINE void xv_unzip3(xv fields[3], const xv v[3]) {
    const xv xy23 = XV_SHUFFLE(v[1], v[2], 2, 3, 1, 2), yz01 = XV_SHUFFLE(v[0], v[1], 1, 2, 0, 1);
    fields[0] = XV_SHUFFLE(v[0], xy23, 0, 3, 0, 2);
    fields[1] = XV_SHUFFLE(yz01, xy23, 0, 2, 1, 3);
    fields[2] = XV_SHUFFLE(yz01, v[2], 1, 3, 0, 3);
}

XF_INLINE void xv_zip3(xv v[3], const xv fields[3]) {
    const xv xy02 = XV_SHUFFLE(fields[0], fields[1], 0, 2, 0, 2), yz13 = XV_SHUFFLE(fields[1], fields[2], 1, 3, 1, 3);
    const xv z02_x13 = XV_SHUFFLE(fields[2], fields[0], 0, 2, 1, 3);
    v[0] = XV_SHUFFLE(xy02, z02_x13, 0, 2, 0, 2);
    v[1] = XV_SHUFFLE(yz13, xy02, 0, 2, 1, 3);
    v[2] = XV_SHUFFLE(z02_x13, yz13, 1, 3, 1, 3);
}

#endif
