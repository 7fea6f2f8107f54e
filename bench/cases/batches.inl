/* xform's batch calls; see ops.inl. */
/* clang-format off */
BATCH(mat4_mul, MAT4, NONE, MAT4, MAT4, PERSPECTIVE | EITHER | IN_PLACE, xf_mat4_mul_batch(out, a, b, count))
BATCH(mat4_premul, MAT4, MAT4, MAT4, NONE, PERSPECTIVE | IN_PLACE, xf_mat4_premul_batch(out, u, a, count))
BATCH(mat4_inverse_affine, MAT4, NONE, MAT4, NONE, EITHER | INVERTS | IN_PLACE,
      xf_mat4_inverse_affine_batch(out, ok, a, count))
BATCH(mat4_inverse, MAT4, NONE, MAT4, NONE, PERSPECTIVE | EITHER | INVERTS | IN_PLACE,
      xf_mat4_inverse_batch(out, ok, a, count))
BATCH(normal_matrix, MAT3, NONE, MAT4, NONE, INVERTS, xf_mat4_normal_matrix_batch(out, ok, a, count))
BATCH(normal_std140, STD140, NONE, MAT4, NONE, INVERTS, xf_mat4_normal_matrix_std140_batch(out, ok, a, count))

BATCH(points2, VEC2, MAT4, VEC2, NONE, EITHER | IN_PLACE, xf_transform_points2(out, u, a, count))
BATCH(points3, VEC3, MAT4, VEC3, NONE, EITHER | IN_PLACE, xf_transform_points3(out, u, a, count))
BATCH(points4, VEC4, MAT4, VEC4, NONE, PERSPECTIVE | IN_PLACE, xf_transform_points4(out, u, a, count))
BATCH(directions, VEC3, MAT4, VEC3, NONE, IN_PLACE, xf_transform_directions(out, u, a, count))
BATCH(normals, VEC3, MAT4, VEC3, NONE, IN_PLACE, xf_transform_normals(out, u, a, count))
BATCH(points2_strided, VERTEX, MAT4, VERTEX, NONE, EITHER | IN_PLACE,
      xf_transform_points2_strided(out, sizeof *out, u, a, sizeof *a, count))
BATCH(points3_strided, VERTEX, MAT4, VERTEX, NONE, EITHER | IN_PLACE,
      xf_transform_points3_strided(out, sizeof *out, u, a, sizeof *a, count))
BATCH(points4_strided, VERTEX, MAT4, VERTEX, NONE, PERSPECTIVE | IN_PLACE,
      xf_transform_points4_strided(out, sizeof *out, u, a, sizeof *a, count))
BATCH(directions_strided, VERTEX, MAT4, VERTEX, NONE, IN_PLACE,
      xf_transform_directions_strided(out, sizeof *out, u, a, sizeof *a, count))
BATCH(normals_strided, VERTEX, MAT4, VERTEX, NONE, IN_PLACE,
      xf_transform_normals_strided(out, sizeof *out, u, a, sizeof *a, count))
BATCH(points3_soa, VEC3, MAT4, VEC3, NONE, EITHER | IN_PLACE,
      float *to = (float *)out; const float *from = (const float *)a;
      xf_transform_points3_soa(to, to + count, to + 2 * count, u, from, from + count, from + 2 * count, count))
BATCH(bounds2, RECT, NONE, VEC2, NONE, REDUCES, *out = xf_points2_bounds(a, count))
BATCH(bounds3, BOX, NONE, VEC3, NONE, REDUCES, *out = xf_points3_bounds(a, count))
BATCH(bounds3_strided, BOX, NONE, VERTEX, NONE, REDUCES, *out = xf_points3_bounds_strided(a, sizeof *a, count))

BATCH(affine3_mul, AFFINE3, NONE, AFFINE3, AFFINE3, IN_PLACE, xf_affine3_mul_batch(out, a, b, count))
BATCH(affine3_inverse, AFFINE3, NONE, AFFINE3, NONE, INVERTS | IN_PLACE, xf_affine3_inverse_batch(out, ok, a, count))
BATCH(affine3_from_mat4, AFFINE3, NONE, MAT4, NONE, 0, xf_affine3_from_mat4_batch(out, a, count))
BATCH(mat4_from_affine3, MAT4, NONE, AFFINE3, NONE, 0, xf_mat4_from_affine3_batch(out, a, count))

BATCH(affine2_mul, AFFINE2, NONE, AFFINE2, AFFINE2, IN_PLACE, xf_affine2_mul_batch(out, a, b, count))
BATCH(affine2_inverse, AFFINE2, NONE, AFFINE2, NONE, INVERTS | IN_PLACE, xf_affine2_inverse_batch(out, ok, a, count))
BATCH(affine2_points, VEC2, AFFINE2, VEC2, NONE, IN_PLACE, xf_affine2_transform_points(out, u, a, count))
BATCH(affine2_rects, RECT, AFFINE2, RECT, NONE, 0, xf_affine2_transform_rects(out, u, a, count))

BATCH(quat_nlerp, QUAT, NONE, QUAT, QUAT, 0, xf_quat_nlerp_batch(out, a, b, t, count))
BATCH(quat_slerp, QUAT, NONE, QUAT, QUAT, 0, xf_quat_slerp_batch(out, a, b, t, count))
BATCH(trs_interpolate, TRS, NONE, TRS, TRS, 0, xf_trs_interpolate_batch(out, a, b, t, count))
BATCH(mat4_from_trs, MAT4, NONE, TRS, NONE, 0, xf_mat4_from_trs_batch(out, a, count))

BATCH(project, VEC3, CAMERA, VEC3, NONE, 0, xf_project_batch(out, ok, u, &viewport, a, count, 0))
BATCH(boxes, BOX, NONE, MAT4, BOX, EITHER, xf_transform_box_batch(out, a, b, count))
BATCH(cull_boxes, BOOL, FRUSTUM, BOX, NONE, 0, xf_frustum_test_box_batch(out, u, a, count))

BATCH(propagate, MAT4, MAT4, MAT4, PARENT, EITHER, xf_propagate(out, u, a, b, count))
BATCH(propagate_trs, MAT4, MAT4, TRS, PARENT, 0, xf_propagate_trs(out, u, a, b, count))
