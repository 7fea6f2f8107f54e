/* clang-format off */
EACH(mat4_mul, xf_mat4, none, xf_mat4, xf_mat4, out[i] = plain_mul(&a[i], &b[i]))
EACH_BY(mat4_mul, affine, AFFINE, xf_mat4, none, xf_mat4, xf_mat4, out[i] = plain_mul_affine(&a[i], &b[i]))
EACH(mat4_premul, xf_mat4, xf_mat4, xf_mat4, none, out[i] = plain_mul(&u, &a[i]))
EACH(mat4_inverse, xf_mat4, none, xf_mat4, none, out[i] = inverse(&a[i]))
EACH_BY(mat4_inverse_affine, , AFFINE, xf_mat4, none, xf_mat4, none, out[i] = inverse_affine(&a[i]))
EACH_BY(mat4_inverse_affine, , PERSPECTIVE, xf_mat4, none, xf_mat4, none, out[i] = inverse(&a[i]))
EACH(normal_matrix, basis, none, xf_mat4, none, out[i] = dual_basis(a[i].m))
EACH(normal_std140, xf_mat3_std140, none, xf_mat4, none, const basis d = dual_basis(a[i].m);
     out[i] = (xf_mat3_std140){{d.x.x, d.x.y, d.x.z, 0, d.y.x, d.y.y, d.y.z, 0, d.z.x, d.z.y, d.z.z, 0}})

POINTS(points2, , AFFINE, 2, xf_mat4,
       FOR_POINTS(const float x = from[0], y = from[1]; to[0] = row2(&u, 0, x, y); to[1] = row2(&u, 1, x, y)))
POINTS(points2, , PERSPECTIVE, 2, xf_mat4,
       FOR_POINTS(const float x = from[0], y = from[1], r = 1 / row2(&u, 3, x, y);
                  to[0] = row2(&u, 0, x, y) * r; to[1] = row2(&u, 1, x, y) * r))
POINTS(points3, , AFFINE, 3, xf_mat4, FOR_POINTS(store(to, point(&u, xyz(from)))))
POINTS(points3, , PERSPECTIVE, 3, xf_mat4, FOR_POINTS(store(to, projected(&u, xyz(from)))))
POINTS(points4, , ANY, 4, xf_mat4,
       FOR_POINTS(const float x = from[0], y = from[1], z = from[2], w = from[3];
                  for (int r = 0; r < 4; r++) to[r] = u.m[r] * x + u.m[4 + r] * y + u.m[8 + r] * z + u.m[12 + r] * w))
POINTS(directions, , ANY, 3, xf_mat4, FOR_POINTS(store(to, direction(&u, xyz(from)))))
POINTS(normals, , ANY, 3, xf_mat4, const basis d = dual_basis(u.m);
       FOR_POINTS(const xf_vec3 n = combine(d, xyz(from)); store(to, scaled(n, 1 / sqrtf(dot(n, n))))))

#define SOA(domain, function)                                                                                          \
    WHOLE_BY(points3_soa, , domain, xf_vec3, xf_mat4, xf_vec3, none,                                                   \
             float *to = (float *)out; const float *from = (const float *)a;                                           \
             FOR_ITEMS(const xf_vec3 p = function(&u, (xf_vec3){from[i], from[count + i], from[2 * count + i]});       \
                       to[i] = p.x; to[count + i] = p.y; to[2 * count + i] = p.z))
SOA(AFFINE, point)
SOA(PERSPECTIVE, projected)

WHOLE(bounds2, xf_rect, none, xf_vec2, none, xf_rect r = {a[0], a[0]};
      FOR_ORDERED(r = (xf_rect){{lesser(r.min.x, a[i].x), lesser(r.min.y, a[i].y)},
                                {greater(r.max.x, a[i].x), greater(r.max.y, a[i].y)}}) *out = r)
#define BOUNDS(op, Point)                                                                                              \
    WHOLE(op, xf_box, none, Point, none,                                                                               \
          xf_box box = {xyz(a[0]), xyz(a[0])}; FOR_ORDERED(box = including(box, xyz(a[i]))) *out = box)
BOUNDS(bounds3, floats3)
BOUNDS(bounds3_strided, vertex)

EACH(affine3_mul, xf_affine3, none, xf_affine3, xf_affine3, out[i] = affine3_mul(&a[i], &b[i]))
EACH(affine3_inverse, xf_affine3, none, xf_affine3, none, out[i] = affine3_inverse(&a[i]))
EACH(affine3_from_mat4, xf_affine3, none, xf_mat4, none, out[i] = plain_affine3_from_mat4(&a[i]))
EACH(mat4_from_affine3, xf_mat4, none, xf_affine3, none, const float *m = a[i].m;
     out[i] = (xf_mat4){{m[0], m[4], m[8], 0, m[1], m[5], m[9], 0, m[2], m[6], m[10], 0, m[3], m[7], m[11], 1}})

EACH(affine2_mul, xf_affine2, none, xf_affine2, xf_affine2, out[i] = affine2_mul(a[i], b[i]))
EACH(affine2_inverse, xf_affine2, none, xf_affine2, none, out[i] = affine2_inverse(a[i]))
EACH(affine2_points, xf_vec2, xf_affine2, xf_vec2, none, out[i] = affine2_point(u, a[i].x, a[i].y))
EACH(affine2_rects, xf_rect, xf_affine2, xf_rect, none, out[i] = affine2_rect(u, a[i]))

EACH(quat_nlerp, xf_quat, none, xf_quat, xf_quat, out[i] = nlerp(a[i], b[i], t))
EACH(quat_slerp, xf_quat, none, xf_quat, xf_quat, out[i] = slerp(a[i], b[i], t))
EACH(trs_interpolate, xf_trs, none, xf_trs, xf_trs,
     out[i] = (xf_trs){lerp(a[i].translation, b[i].translation, t), slerp(a[i].rotation, b[i].rotation, t),
                       lerp(a[i].scale, b[i].scale, t)})
EACH(mat4_from_trs, xf_mat4, none, xf_trs, none, out[i] = plain_from_trs(&a[i]))

EACH(project, xf_vec3, xf_mat4, xf_vec3, none, const xf_vec3 p = projected(&u, a[i]);
     out[i] = (xf_vec3){(p.x + 1) * (BENCH_WINDOW_WIDTH / 2.0F), (p.y + 1) * (BENCH_WINDOW_HEIGHT / 2.0F), (p.z + 1) / 2})
EACH_BY(boxes, , AFFINE, xf_box, none, xf_mat4, xf_box, out[i] = affine_box(&a[i], b[i]))
EACH_BY(boxes, , PERSPECTIVE, xf_box, none, xf_mat4, xf_box, out[i] = perspective_box(&a[i], b[i]))
EACH(cull_boxes, bool, xf_frustum, xf_box, none, out[i] = is_visible(&u, a[i]))

WHOLE(propagate, xf_mat4, xf_mat4, xf_mat4, int32_t, FOR_NODES(xf_mat4, out[i] = plain_mul(parent, &a[i])))
WHOLE_BY(propagate, affine, AFFINE, xf_mat4, xf_mat4, xf_mat4, int32_t,
         FOR_NODES(xf_mat4, out[i] = plain_mul_affine(parent, &a[i])))
WHOLE(propagate_trs, xf_mat4, xf_mat4, xf_trs, int32_t,
      FOR_NODES(xf_mat4, const xf_mat4 local = plain_from_trs(&a[i]); out[i] = plain_mul_affine(parent, &local)))
