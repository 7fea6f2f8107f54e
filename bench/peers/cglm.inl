/* cglm's affine inverse is for rigid matrices only, and its fast inverse is right to 12 bits. */
/* clang-format off */
EACH(mat4_mul, mat4, none, mat4, mat4, CGLM(mat4_mul)(a[i], b[i], out[i]))
EACH_BY(mat4_mul, affine, AFFINE, mat4, none, mat4, mat4, CGLM(mul)(a[i], b[i], out[i]))
EACH(mat4_premul, mat4, mat4, mat4, none, CGLM(mat4_mul)(u, a[i], out[i]))
EACH(mat4_inverse, mat4, none, mat4, none, CGLM(mat4_inv)(a[i], out[i]))
EACH(mat4_inverse_affine, mat4, none, mat4, none, CGLM(mat4_inv)(a[i], out[i]))
EACH(normal_matrix, mat3, none, mat4, none, normal_matrix(a[i], out[i]))

POINTS(points3, , AFFINE, 3, mat4, FOR_POINTS(CGLM(mat4_mulv3)(u, from, 1, to)))
POINTS(points3, , PERSPECTIVE, 3, mat4,
       FOR_POINTS(vec4 p; glm_vec4(from, 1, p); CGLM(mat4_mulv)(u, p, p); glm_vec4_divs(p, p[3], p); glm_vec3(p, to)))
POINTS(points4, , ANY, 4, mat4, FOR_POINTS(CGLM(mat4_mulv)(u, from, to)))
POINTS(directions, , ANY, 3, mat4, FOR_POINTS(CGLM(mat4_mulv3)(u, from, 0, to)))

EACH(affine3_mul, mat4, none, mat4, mat4, CGLM(mul)(a[i], b[i], out[i]))
EACH(affine3_inverse, mat4, none, mat4, none, CGLM(mat4_inv)(a[i], out[i]))
EACH(affine2_mul, mat3, none, mat3, mat3, CGLM(mat3_mul)(a[i], b[i], out[i]))
EACH(affine2_inverse, mat3, none, mat3, none, CGLM(mat3_inv)(a[i], out[i]))
EACH(affine2_points, vec2, mat3, vec2, none, vec3 p; CGLM(mat3_mulv)(u, (vec3){a[i][0], a[i][1], 1}, p); glm_vec2(p, out[i]))

EACH(quat_nlerp, versor, none, versor, versor, CGLM(quat_nlerp)(a[i], b[i], t, out[i]))
EACH(quat_slerp, versor, none, versor, versor, CGLM(quat_slerp)(a[i], b[i], t, out[i]))
EACH(trs_interpolate, trs, none, trs, trs,
     CGLM(quat_slerp)(a[i].rotation, b[i].rotation, t, out[i].rotation);
     CGLM(vec4_lerp)(a[i].translation, b[i].translation, t, out[i].translation);
     CGLM(vec4_lerp)(a[i].scale, b[i].scale, t, out[i].scale))
EACH(mat4_from_trs, mat4, none, trs, none, from_trs(&a[i], out[i]))

EACH(project, vec3, mat4, vec3, none, CGLM(project)(a[i], u, window, out[i]))
EACH_BY(boxes, , AFFINE, box, none, mat4, box, CGLM(aabb_transform)(b[i], a[i], out[i]))
EACH(cull_boxes, bool, planes, box, none, out[i] = CGLM(aabb_frustum)(a[i], u))

#ifndef BENCH_SHARED
POINTS(normals, , ANY, 3, mat4, mat3 m; normal_matrix(u, m);
       FOR_POINTS(vec3 n; glm_mat3_mulv(m, from, n); glm_vec3_normalize_to(n, to)))
#define BOUNDS(op, Point)                                                                                              \
    WHOLE(op, box, none, Point, none, box all; glm_aabb_invalidate(all);                                               \
          FOR_ORDERED(glm_vec3_minv(all[0], a[i], all[0]); glm_vec3_maxv(all[1], a[i], all[1]))                        \
          memcpy(out, all, sizeof all))
BOUNDS(bounds3, vec3)
BOUNDS(bounds3_strided, vertex)

WHOLE(propagate, mat4, mat4, mat4, int32_t, FOR_NODES(mat4, glm_mat4_mul(*parent, a[i], out[i])))
WHOLE_BY(propagate, affine, AFFINE, mat4, mat4, mat4, int32_t, FOR_NODES(mat4, glm_mul(*parent, a[i], out[i])))
WHOLE(propagate_trs, mat4, mat4, trs, int32_t,
      FOR_NODES(mat4, mat4 local; from_trs(&a[i], local); glm_mul(*parent, local, out[i])))
#else
EACH(mat4_inverse_rigid, mat4, none, mat4, none, glm_mat4_copy(a[i], out[i]); glmc_inv_tr(out[i]))
EACH(mat4_product, mat4, none, mat4, none, mat4 *first = &a[i & ~3U];
     if (i % 4 == 0) glmc_mat4_copy(*first, out[i]);
     else glmc_mat4_mulN((mat4 *[]){first, first + 1, first + 2, first + 3}, i % 4 + 1, out[i]))
EACH(mat4_transpose, mat4, none, mat4, none, glmc_mat4_transpose_to(a[i], out[i]))
EACH(mat4_from_row_major, mat4, none, mat4, none, glmc_mat4_transpose_to(a[i], out[i]))
EACH(mat4_to_row_major, mat4, none, mat4, none, glmc_mat4_transpose_to(a[i], out[i]))
EACH(mat4_determinant, float, none, mat4, none, out[i] = glmc_mat4_det(a[i]))
EACH(mat3_from_mat4, mat3, none, mat4, none, glmc_mat4_pick3(a[i], out[i]))
EACH(mat4_identity, mat4, none, none, none, glmc_mat4_identity(out[i]))
EACH(affine2_identity, mat3, none, none, none, glmc_mat3_identity(out[i]))
EACH(affine3_identity, mat4, none, none, none, glmc_mat4_identity(out[i]))
EACH(quat_identity, versor, none, none, none, glmc_quat_identity(out[i]))
EACH(mat4_from_mat3, mat4, none, mat3, none, glm_mat4_identity(out[i]); glmc_mat4_ins3(a[i], out[i]))
EACH(mat4_translation, mat4, none, vec3, none, glmc_translate_make(out[i], a[i]))
EACH(mat4_scaling, mat4, none, vec3, none, glmc_scale_make(out[i], a[i]))
EACH(mat4_rotation, mat4, none, versor, none, glmc_quat_mat4(a[i], out[i]))
WHOLE(mat4_rotation_x, mat4, none, angle, none,
      mat4 one = GLM_MAT4_IDENTITY_INIT; FOR_ITEMS(glmc_rotate_x(one, a[i].radians, out[i])))
WHOLE(mat4_rotation_y, mat4, none, angle, none,
      mat4 one = GLM_MAT4_IDENTITY_INIT; FOR_ITEMS(glmc_rotate_y(one, a[i].radians, out[i])))
WHOLE(mat4_rotation_z, mat4, none, angle, none,
      mat4 one = GLM_MAT4_IDENTITY_INIT; FOR_ITEMS(glmc_rotate_z(one, a[i].radians, out[i])))
EACH(mat4_rotation_axis, mat4, none, vec3, angle, glmc_rotate_make(out[i], b[i].radians, a[i]))
EACH(mat4_to_trs, trs, none, mat4, none, mat4 rotation;
     glmc_decompose(a[i], out[i].translation, rotation, out[i].scale); glmc_mat4_quat(rotation, out[i].rotation))

EACH(affine2_translation, mat3, none, vec2, none, glmc_translate2d_make(out[i], a[i]))
EACH(affine2_scaling, mat3, none, vec2, none, glmc_scale2d_make(out[i], a[i]))
EACH(affine2_rotation, mat3, none, angle, none, glmc_rotate2d_make(out[i], a[i].radians))

EACH(quat_mul, versor, none, versor, versor, glmc_quat_mul(a[i], b[i], out[i]))
EACH(quat_inverse, versor, none, versor, none, glmc_quat_conjugate(a[i], out[i]))
EACH(quat_normalize, versor, none, versor, none, glmc_quat_normalize_to(a[i], out[i]))
EACH(quat_rotate, vec3, none, versor, vec3, glmc_quat_rotatev(a[i], b[i], out[i]))
EACH(quat_between, versor, none, vec3, vec3, glmc_quat_from_vecs(a[i], b[i], out[i]))
EACH(quat_from_mat4, versor, none, mat4, none, glmc_mat4_quat(a[i], out[i]))
EACH(quat_to_axis_angle, vec3, none, versor, none,
     glmc_quat_axis(a[i], out[i]); if (glmc_quat_angle(a[i]) > GLM_PIf) glm_vec3_negate(out[i]))
EACH(quat_from_axis_angle, versor, none, vec3, angle, glmc_quatv(out[i], b[i].radians, a[i]))

EACH(look_at, mat4, none, vec3, vec3, glmc_lookat(a[i], b[i], (vec3){0, 1, 0}, out[i]))
EACH(perspective, mat4, none, angle, none, glmc_perspective(a[i].radians, 1.5F, 1, 100, out[i]))
EACH(frustum, mat4, none, float, none, glmc_frustum(-1, a[i], -2, 2, 1, 100, out[i]))
EACH(ortho, mat4, none, float, none, glmc_ortho(-1, a[i], -2, 2, 1, 100, out[i]))
EACH(frustum_planes, planes, none, mat4, none, glmc_frustum_planes(a[i], out[i]))
EACH(unproject, vec3, mat4, vec3, none, glmc_unproject(a[i], u, window, out[i]))

EACH(vec2_add, vec2, none, vec2, vec2, glmc_vec2_add(a[i], b[i], out[i]))
EACH(vec2_sub, vec2, none, vec2, vec2, glmc_vec2_sub(a[i], b[i], out[i]))
EACH(vec2_scale, vec2, none, vec2, none, glmc_vec2_scale(a[i], t, out[i]))
EACH(vec2_dot, float, none, vec2, vec2, out[i] = glmc_vec2_dot(a[i], b[i]))
EACH(vec2_cross, float, none, vec2, vec2, out[i] = glmc_vec2_cross(a[i], b[i]))
EACH(vec2_length, float, none, vec2, none, out[i] = glmc_vec2_norm(a[i]))
EACH(vec2_normalize, vec2, none, vec2, none, glmc_vec2_normalize_to(a[i], out[i]))
EACH(vec2_lerp, vec2, none, vec2, vec2, glmc_vec2_lerp(a[i], b[i], t, out[i]))
EACH(vec3_add, vec3, none, vec3, vec3, glmc_vec3_add(a[i], b[i], out[i]))
EACH(vec3_sub, vec3, none, vec3, vec3, glmc_vec3_sub(a[i], b[i], out[i]))
EACH(vec3_scale, vec3, none, vec3, none, glmc_vec3_scale(a[i], t, out[i]))
EACH(vec3_dot, float, none, vec3, vec3, out[i] = glmc_vec3_dot(a[i], b[i]))
EACH(vec3_cross, vec3, none, vec3, vec3, glmc_vec3_cross(a[i], b[i], out[i]))
EACH(vec3_length, float, none, vec3, none, out[i] = glmc_vec3_norm(a[i]))
EACH(vec3_normalize, vec3, none, vec3, none, glmc_vec3_normalize_to(a[i], out[i]))
EACH(vec3_lerp, vec3, none, vec3, vec3, glmc_vec3_lerp(a[i], b[i], t, out[i]))
#endif
