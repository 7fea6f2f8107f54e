/* clang-format off */
EACH(mat4_mul, matrix, none, matrix, matrix, matrix m; graphene_simd4x4f_matrix_mul(&b[i], &a[i], &m); out[i] = m)
EACH(mat4_premul, matrix, matrix, matrix, none, matrix m; graphene_simd4x4f_matrix_mul(&a[i], &u, &m); out[i] = m)
EACH(mat4_inverse, matrix, none, matrix, none, ok[i] = graphene_simd4x4f_inverse(&a[i], &out[i]))
EACH(mat4_inverse_affine, matrix, none, matrix, none, ok[i] = graphene_simd4x4f_inverse(&a[i], &out[i]))

#define XYZ(function, then)                                                                                            \
    FOR_POINTS(graphene_simd4f_t p = graphene_simd4f_init(from[0], from[1], from[2], 0); graphene_simd4f_t q;          \
               function(&u, &p, &q); then; graphene_simd4f_dup_3f(q, to))
POINTS(points3, , AFFINE, 3, matrix, XYZ(graphene_simd4x4f_point3_mul, ))
POINTS(points3, , PERSPECTIVE, 3, matrix,
       XYZ(graphene_simd4x4f_point3_mul, q = graphene_simd4f_div(q, graphene_simd4f_splat_w(q))))
POINTS(directions, , ANY, 3, matrix, XYZ(graphene_simd4x4f_vec3_mul, ))
POINTS(points4, , ANY, 4, matrix,
       FOR_POINTS(graphene_simd4x4f_vec4_mul(&u, (graphene_simd4f_t *)from, (graphene_simd4f_t *)to)))

WHOLE(propagate, matrix, matrix, matrix, int32_t,
      FOR_NODES(matrix, matrix m; graphene_simd4x4f_matrix_mul(&a[i], parent, &m); out[i] = m))
