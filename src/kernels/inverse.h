/* Inverses in float, over x4 (four_lanes.h or four_vectors.h). Each returns a bit for each item whose result can be
 * trusted. The others go to base/precise.h or base/normals.h, which alone decide that a matrix is singular. */
#ifndef XF_KERNELS_INVERSE_H
#define XF_KERNELS_INVERSE_H

XF_INLINE x4 x4_same(float value) { return x4_fill(xv_set(value)); }

/* Float is trusted when the determinant keeps 2^-14 of `terms`, four values whose sum bounds the magnitudes of its
 * terms, and nothing can leave float's range: with sizes below 2^26 and a determinant above 2^-48, the inverse stays
 * below 2^126, and what underflows on the way is lost in rounding. A NaN fails both comparisons. */
XF_INLINE xm inverse_is_trusted(x4 determinant, x4 terms, x4 sizes) {
    const x4 most_terms = x4_sub(x4_mul(x4_abs(determinant), x4_same(0x1p14F)), x4_same(0x1p-34F));
    return xm_and(x4_less(terms, most_terms), x4_less(sizes, x4_same(0x1p26F)));
}

/* Each column's size, without its last row: a large translation then does not make an affine matrix look doubtful. */
XF_INLINE x4 column_sizes(const x4 rows[3]) {
    return x4_add(x4_add(x4_abs(rows[0]), x4_abs(rows[1])), x4_abs(rows[2]));
}

/* For each column, a row's entries in the other three, in order. A 2x2 minor is then the same expression wherever it is
 * used, and batches compute it once. */
typedef struct other_columns {
    x4 x, y, z;
} other_columns;

XF_INLINE other_columns others_of(x4 row) {
    return (other_columns){X4_SWIZZLE(row, 1, 0, 0, 0), X4_SWIZZLE(row, 2, 2, 1, 1), X4_SWIZZLE(row, 3, 3, 3, 2)};
}

XF_INLINE x4 x4_minor(x4 a, x4 b, x4 c, x4 d) { return x4_sub(x4_mul(a, d), x4_mul(b, c)); }

/* The 3x3 minors of three rows, one for each column left out. */
XF_INLINE x4 minors_of(x4 first, x4 second, x4 third) {
    const other_columns a = others_of(first), b = others_of(second), c = others_of(third);
    const x4 x = x4_mul(c.x, x4_minor(a.y, a.z, b.y, b.z)), y = x4_mul(c.y, x4_minor(a.x, a.z, b.x, b.z));
    return x4_add(x4_sub(x, y), x4_mul(c.z, x4_minor(a.x, a.y, b.x, b.y)));
}

/* The signs of the last row's cofactors. */
XF_INLINE x4 x4_alternate(x4 v) { return x4_mul(v, x4_set(-1, 1, -1, 1)); }

XF_INLINE x4 determinant_of(x4 last_row, x4 last_minors) {
    return x4_fill(x4_sum(x4_mul(x4_alternate(last_row), last_minors)));
}

XF_INLINE uint32_t rows_are_trusted(const x4 rows[4], x4 determinant) {
    const x4 upper = column_sizes(rows), last = x4_abs(rows[3]);
    const x4 terms = x4_mul(x4_mul(last, x4_yxwz(upper)), x4_zwxy(x4_mul(upper, x4_yxwz(upper))));
    return x4_all(inverse_is_trusted(determinant, terms, x4_add(upper, last)));
}

/* Takes four rows, and gives the four columns of the inverse. */
XF_INLINE uint32_t invert_rows(x4 m[4]) {
    const x4 r[4] = {m[0], m[1], m[2], m[3]}, last_minors = minors_of(r[0], r[1], r[2]);
    const x4 determinant = determinant_of(r[3], last_minors);
    const x4 odd = x4_alternate(x4_div(x4_same(1), determinant)), even = x4_neg(odd);
    /* x * (1 / x) can miss 1, and an affine matrix must stay affine. */
    m[3] = x4_with_w(x4_mul(last_minors, odd), x4_div(last_minors, determinant));
    const uint32_t trusted = rows_are_trusted(r, determinant);
    m[2] = x4_mul(minors_of(r[0], r[1], r[3]), even);
    m[1] = x4_mul(minors_of(r[2], r[3], r[0]), odd);
    m[0] = x4_mul(minors_of(r[2], r[3], r[1]), even);
    return trusted;
}

XF_INLINE x4 x4_cross(x4 a, x4 b) { return x4_yzxw(x4_sub(x4_mul(a, x4_yzxw(b)), x4_mul(x4_yzxw(a), b))); }

/* Replaces the first three values of three vectors with those of the dual basis, and the last with zero. The last
 * values count only towards the test of range. */
XF_INLINE xm invert_basis(x4 v[3]) {
    const x4 a = v[0], b = v[1], c = v[2], sizes = column_sizes(v);
    const x4 bc = x4_cross(b, c), products = x4_mul(a, bc);
    const x4 determinant = x4_add(x4_add(X4_SPLAT(products, 0), X4_SPLAT(products, 1)), X4_SPLAT(products, 2));
    const x4 scale = x4_div(x4_same(1), determinant);
    v[0] = x4_xyz0(x4_mul(bc, scale));
    v[1] = x4_xyz0(x4_mul(x4_cross(c, a), scale));
    v[2] = x4_xyz0(x4_mul(x4_cross(a, b), scale));
    const x4 terms = x4_mul(x4_mul(X4_SPLAT(sizes, 0), X4_SPLAT(sizes, 1)), X4_SPLAT(sizes, 2));
    return inverse_is_trusted(determinant, terms, sizes);
}

/* Takes the first three rows of an affine matrix, and gives the four columns of its inverse. */
XF_INLINE uint32_t invert_affine_rows(x4 m[4]) {
    const x4 x = X4_SPLAT(m[0], 3), y = X4_SPLAT(m[1], 3), z = X4_SPLAT(m[2], 3);
    const xm trusted = invert_basis(m);
    const x4 moved = x4_add(x4_add(x4_mul(m[0], x), x4_mul(m[1], y)), x4_mul(m[2], z));
    m[3] = x4_sub(x4_set(0, 0, 0, 1), x4_xyz0(moved));
    return x4_all(trusted);
}

XF_INLINE uint32_t rows_are_affine(const x4 rows[4]) { return x4_all(x4_equal(rows[3], x4_set(0, 0, 0, 1))); }

/* Replaces the first three columns with those of the transposed inverse of the upper 3x3, and zeros below them. */
XF_INLINE uint32_t invert_for_normals(x4 m[3]) {
    XF_UNROLL
    for (size_t k = 0; k < 3; k++) m[k] = x4_xyz0(m[k]);
    return x4_all(invert_basis(m));
}

#endif
