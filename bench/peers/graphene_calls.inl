/* clang-format off */
EACH(mat4_mul, matrix, none, matrix, matrix, graphene_matrix_multiply(&b[i], &a[i], &out[i]))
EACH(mat4_inverse, matrix, none, matrix, none, ok[i] = graphene_matrix_inverse(&a[i], &out[i]))
EACH(mat4_inverse_affine, matrix, none, matrix, none, ok[i] = graphene_matrix_inverse(&a[i], &out[i]))
EACH(mat4_transpose, matrix, none, matrix, none, graphene_matrix_transpose(&a[i], &out[i]))

EACH(mat4_from_row_major, matrix, none, matrix, none, graphene_matrix_transpose(&a[i], &out[i]))
EACH(mat4_to_row_major, matrix, none, matrix, none, graphene_matrix_transpose(&a[i], &out[i]))
EACH(affine2_from_mat4, floats6, none, matrix, none, double m[6];
     graphene_matrix_to_2d(&a[i], m, m + 1, m + 2, m + 3, m + 4, m + 5); for (int k = 0; k < 6; k++) out[i][k] = (float)m[k])
EACH(quat_identity, quat, none, none, none, graphene_quaternion_init_identity(&out[i]))
EACH(quat_from_euler, quat, none, floats3, none, graphene_quaternion_init_from_angles(&out[i], a[i][0], a[i][1], a[i][2]))
EACH(quat_to_euler, floats3, none, quat, none, graphene_quaternion_to_angles(&a[i], out[i], out[i] + 1, out[i] + 2))
EACH(mat4_identity, matrix, none, none, none, graphene_matrix_init_identity(&out[i]))
EACH(mat4_translation, matrix, none, graphene_point3d_t, none, graphene_matrix_init_translate(&out[i], &a[i]))
EACH(mat4_scaling, matrix, none, floats3, none, graphene_matrix_init_scale(&out[i], a[i][0], a[i][1], a[i][2]))
EACH(mat4_rotation, matrix, none, quat, none, graphene_quaternion_to_matrix(&a[i], &out[i]))
EACH(mat4_rotation_axis, matrix, none, graphene_vec3_t, angle, graphene_matrix_init_rotate(&out[i], b[i].degrees, &a[i]))
EACH(mat4_skew, matrix, none, angle, angle, graphene_matrix_init_skew(&out[i], a[i].radians, b[i].radians))
EACH(mat4_from_affine2, matrix, none, floats6, none,
     graphene_matrix_init_from_2d(&out[i], a[i][0], a[i][1], a[i][2], a[i][3], a[i][4], a[i][5]))
EACH_BY(mat4_decompose, , AFFINE, parts, none, matrix, none, parts *p = &out[i];
        graphene_matrix_decompose(&a[i], &p->translation, &p->scale, &p->rotation, &p->shear, &p->perspective))

EACH(mat4_is_identity, bool, none, matrix, none, out[i] = graphene_matrix_is_identity(&a[i]))
EACH(mat4_is_2d, bool, none, matrix, none, out[i] = graphene_matrix_is_2d(&a[i]))
EACH(mat4_is_back_facing, bool, none, matrix, none, out[i] = graphene_matrix_is_backface_visible(&a[i]))
EACH(mat4_approx_equal, bool, none, matrix, none, const matrix same = a[i]; out[i] = graphene_matrix_near(&a[i], &same, t))

EACH_BY(points2, , AFFINE, graphene_point_t, matrix, graphene_point_t, none,
        graphene_matrix_transform_point(&u, &a[i], &out[i]))
EACH_BY(points3, , AFFINE, graphene_point3d_t, matrix, graphene_point3d_t, none,
        graphene_matrix_transform_point3d(&u, &a[i], &out[i]))
EACH(points4, graphene_vec4_t, matrix, graphene_vec4_t, none, graphene_matrix_transform_vec4(&u, &a[i], &out[i]))
EACH(directions, graphene_vec3_t, matrix, graphene_vec3_t, none, graphene_matrix_transform_vec3(&u, &a[i], &out[i]))
EACH(affine2_points, graphene_point_t, matrix, graphene_point_t, none, graphene_matrix_transform_point(&u, &a[i], &out[i]))
EACH(affine2_rects, graphene_rect_t, matrix, graphene_rect_t, none, graphene_matrix_transform_bounds(&u, &a[i], &out[i]))
EACH_BY(rects, , AFFINE, graphene_rect_t, matrix, graphene_rect_t, none,
        graphene_matrix_transform_bounds(&u, &a[i], &out[i]))
EACH_BY(boxes, , AFFINE, graphene_box_t, none, matrix, graphene_box_t, graphene_matrix_transform_box(&a[i], &b[i], &out[i]))
EACH(cull_boxes, bool, graphene_frustum_t, graphene_box_t, none, out[i] = graphene_frustum_intersects_box(&u, &a[i]))
WHOLE(bounds3, graphene_box_t, none, graphene_point3d_t, none, graphene_box_init_from_points(out, (unsigned)count, a))

EACH(rect_union, graphene_rect_t, none, graphene_rect_t, graphene_rect_t, graphene_rect_union(&a[i], &b[i], &out[i]))
EACH(rect_intersection, graphene_rect_t, none, graphene_rect_t, none, graphene_rect_intersection(&a[i], &a[i], &out[i]))
EACH(rect_round_out, graphene_rect_t, none, graphene_rect_t, none, graphene_rect_round_extents(&a[i], &out[i]))
EACH(rect_contains, bool, none, graphene_rect_t, graphene_point_t, out[i] = graphene_rect_contains_point(&a[i], &b[i]))

EACH(quat_mul, quat, none, quat, quat, graphene_quaternion_multiply(&a[i], &b[i], &out[i]))
EACH(quat_inverse, quat, none, quat, none, graphene_quaternion_invert(&a[i], &out[i]))
EACH(quat_normalize, quat, none, quat, none, graphene_quaternion_normalize(&a[i], &out[i]))
EACH(quat_slerp, quat, none, quat, quat, graphene_quaternion_slerp(&a[i], &b[i], t, &out[i]))
EACH(quat_from_mat4, quat, none, matrix, none, graphene_quaternion_init_from_matrix(&out[i], &a[i]))
EACH(quat_from_axis_angle, quat, none, graphene_vec3_t, angle,
     graphene_quaternion_init_from_angle_vec3(&out[i], b[i].degrees, &a[i]))

EACH(perspective, matrix, none, angle, none, graphene_matrix_init_perspective(&out[i], a[i].degrees, 1.5F, 1, 100))
EACH(frustum, matrix, none, float, none, graphene_matrix_init_frustum(&out[i], -1, a[i], -2, 2, 1, 100))
EACH(ortho, matrix, none, float, none, graphene_matrix_init_ortho(&out[i], -1, a[i], -2, 2, 1, 100))

#define VECTORS(n)                                                                                                     \
    EACH(vec##n##_add, vec##n, none, vec##n, vec##n, graphene_vec##n##_add(&a[i], &b[i], &out[i]))                     \
    EACH(vec##n##_sub, vec##n, none, vec##n, vec##n, graphene_vec##n##_subtract(&a[i], &b[i], &out[i]))                \
    EACH(vec##n##_scale, vec##n, none, vec##n, none, graphene_vec##n##_scale(&a[i], t, &out[i]))                       \
    EACH(vec##n##_dot, float, none, vec##n, vec##n, out[i] = graphene_vec##n##_dot(&a[i], &b[i]))                      \
    EACH(vec##n##_length, float, none, vec##n, none, out[i] = graphene_vec##n##_length(&a[i]))                         \
    EACH(vec##n##_normalize, vec##n, none, vec##n, none, graphene_vec##n##_normalize(&a[i], &out[i]))                  \
    EACH(vec##n##_lerp, vec##n, none, vec##n, vec##n, graphene_vec##n##_interpolate(&a[i], &b[i], t, &out[i]))
VECTORS(2)
VECTORS(3)
EACH(vec3_cross, vec3, none, vec3, vec3, graphene_vec3_cross(&a[i], &b[i], &out[i]))
