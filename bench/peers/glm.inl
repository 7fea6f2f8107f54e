/* clang-format off */
#define MATRICES(method, Matrix)                                                                                       \
    EACH_BY(mat4_mul, method, ANY, Matrix, none, Matrix, Matrix, out[i] = a[i] * b[i])                                 \
    EACH_BY(mat4_premul, method, ANY, Matrix, Matrix, Matrix, none, out[i] = u * a[i])                                 \
    EACH_BY(mat4_inverse, method, ANY, Matrix, none, Matrix, none, out[i] = glm::inverse(a[i]))                        \
    EACH_BY(mat4_inverse_affine, method, AFFINE, Matrix, none, Matrix, none, out[i] = glm::affineInverse(a[i]))        \
    EACH_BY(mat4_inverse_affine, method, PERSPECTIVE, Matrix, none, Matrix, none, out[i] = glm::inverse(a[i]))         \
    EACH_BY(affine3_inverse, method, ANY, Matrix, none, Matrix, none, out[i] = glm::affineInverse(a[i]))               \
    WHOLE_BY(propagate, method, ANY, Matrix, Matrix, Matrix, int32_t, FOR_NODES(Matrix, out[i] = *parent * a[i]))
MATRICES(, simd_mat4)
MATRICES(packed, mat4)
WHOLE(propagate_trs, simd_mat4, simd_mat4, trs, int32_t, FOR_NODES(simd_mat4, out[i] = *parent * from_trs(a[i])))

EACH(normal_matrix, mat3, none, mat4, none, out[i] = glm::inverseTranspose(mat3(a[i])))
EACH(normal_std140, mat3x4, none, mat4, none, out[i] = mat3x4(glm::inverseTranspose(mat3(a[i]))))

POINTS(points2, , AFFINE, 2, mat4, FOR_POINTS(as<vec2>(to) = vec2(u[0]) * from[0] + vec2(u[1]) * from[1] + vec2(u[3])))
POINTS(points2, , PERSPECTIVE, 2, simd_mat4,
       FOR_POINTS(as<vec2>(to) = divided<vec2>(u * simd_vec4(from[0], from[1], 0, 1))))
POINTS(points3, , AFFINE, 3, simd_mat4, FOR_POINTS(as<vec3>(to) = vec3(u * homogeneous(from, 1))))
POINTS(points3, packed, AFFINE, 3, mat4,
       const glm::mat4x3 m(u); FOR_POINTS(as<vec3>(to) = m * vec4(as<vec3>(from), 1)))
POINTS(points3, , PERSPECTIVE, 3, simd_mat4, FOR_POINTS(as<vec3>(to) = divided<vec3>(u * homogeneous(from, 1))))
POINTS(points4, , ANY, 4, simd_mat4, FOR_POINTS(as<simd_vec4>(to) = u * as<simd_vec4>(from)))
POINTS(points4, packed, ANY, 4, mat4, FOR_POINTS(as<vec4>(to) = u * as<vec4>(from)))
POINTS(directions, , ANY, 3, mat4, const mat3 m(u); FOR_POINTS(as<vec3>(to) = m * as<vec3>(from)))
POINTS(normals, , ANY, 3, mat4,
       const mat3 m = glm::inverseTranspose(mat3(u)); FOR_POINTS(as<vec3>(to) = glm::normalize(m * as<vec3>(from))))
WHOLE(bounds2, extent<vec2>, none, floats2, none, *out = bounds<vec2>(a, count))
WHOLE(bounds3, extent<vec3>, none, floats3, none, *out = bounds<vec3>(a, count))
WHOLE(bounds3_strided, extent<vec3>, none, vertex, none, *out = bounds<vec3>(a, count))

EACH(affine3_mul, simd_mat4, none, simd_mat4, simd_mat4, out[i] = a[i] * b[i])
EACH(affine3_from_mat4, mat3x4, none, mat4, none, out[i] = mat3x4(glm::transpose(a[i])))
EACH(mat4_from_affine3, mat4, none, mat3x4, none, out[i] = glm::transpose(mat4(a[i])))
EACH(affine2_mul, mat3, none, mat3, mat3, out[i] = a[i] * b[i])
EACH(affine2_inverse, mat3, none, mat3, none, out[i] = glm::affineInverse(a[i]))
EACH(affine2_points, vec2, glm::mat3x2, vec2, none, out[i] = u * vec3(a[i], 1))

EACH(quat_nlerp, simd_quat, none, simd_quat, simd_quat,
     out[i] = glm::normalize(a[i] * (1 - t) + b[i] * std::copysign(t, glm::dot(a[i], b[i]))))
EACH(quat_slerp, quat, none, quat, quat, out[i] = glm::slerp(a[i], b[i], t))
EACH(trs_interpolate, trs, none, trs, trs,
     out[i] = {glm::slerp(a[i].rotation, b[i].rotation, t), glm::mix(a[i].translation, b[i].translation, t),
               glm::mix(a[i].scale, b[i].scale, t)})
EACH(mat4_from_trs, simd_mat4, none, trs, none, out[i] = from_trs(a[i]))
EACH(project, vec3, mat4, vec3, none,
     out[i] = glm::project(a[i], mat4(1), u, vec4(0, 0, BENCH_WINDOW_WIDTH, BENCH_WINDOW_HEIGHT)))
