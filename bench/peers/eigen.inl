/* clang-format off */
EACH(mat4_mul, Matrix4f, none, Matrix4f, Matrix4f, out[i].noalias() = a[i] * b[i])
EACH(mat4_premul, Matrix4f, Matrix4f, Matrix4f, none, out[i].noalias() = u * a[i])
EACH(mat4_inverse, Matrix4f, none, Matrix4f, none, out[i] = a[i].inverse().eval())
EACH_BY(mat4_inverse_affine, , AFFINE, Affine3f, none, Affine3f, none, out[i] = a[i].inverse())
EACH_BY(mat4_inverse_affine, general, ANY, Matrix4f, none, Matrix4f, none, out[i] = a[i].inverse().eval())
EACH(normal_matrix, Matrix3f, none, Affine3f, none, out[i] = normal_matrix(a[i]))
EACH(normal_std140, Std140, none, Affine3f, none, out[i].topRows<3>() = normal_matrix(a[i]); out[i].row(3).setZero())

POINTS(points2, , AFFINE, 2, Matrix4f,
       FOR_POINTS(Vector2f::Map(to) = u.topLeftCorner<2, 2>() * Vector2f::Map(from) + u.topRightCorner<2, 1>()))
POINTS(points3, , AFFINE, 3, Affine3f, FOR_POINTS(Vector3f::Map(to) = u * Vector3f(from)))
POINTS(points3, , PERSPECTIVE, 3, Matrix4f,
       FOR_POINTS(Vector3f::Map(to) = Vector4f(u * Vector4f(from[0], from[1], from[2], 1)).hnormalized()))
POINTS(points4, , ANY, 4, Matrix4f, FOR_POINTS(Vector4f::MapAligned(to) = u * Vector4f::MapAligned(from)))
POINTS(directions, , ANY, 3, Affine3f, FOR_POINTS(Vector3f::Map(to) = u.linear() * Vector3f(from)))
POINTS(normals, , ANY, 3, Affine3f,
       const Matrix3f m = normal_matrix(u); FOR_POINTS(Vector3f::Map(to) = Vector3f(m * Vector3f(from)).normalized()))
WHOLE(bounds2, AlignedBox2f, none, floats2, none, *out = bounds<AlignedBox2f>(a, count))
WHOLE(bounds3, AlignedBox3f, none, floats3, none, *out = bounds<AlignedBox3f>(a, count))
WHOLE(bounds3_strided, AlignedBox3f, none, vertex, none, *out = bounds<AlignedBox3f>(a, count))

EACH(affine3_mul, Rows3f, none, Rows3f, Rows3f, out[i] = a[i] * b[i])
EACH(affine3_inverse, Rows3f, none, Rows3f, none, out[i] = a[i].inverse())
EACH(affine3_from_mat4, Rows3f, none, Matrix4f, none, out[i].matrix() = a[i].topRows<3>())
EACH(mat4_from_affine3, Affine3f, none, Rows3f, none, out[i].affine() = a[i].matrix(); out[i].makeAffine())
EACH(affine2_mul, AffineCompact2f, none, AffineCompact2f, AffineCompact2f, out[i] = a[i] * b[i])
EACH(affine2_inverse, AffineCompact2f, none, AffineCompact2f, none, out[i] = a[i].inverse())
EACH(affine2_points, Vector2f, AffineCompact2f, Vector2f, none, out[i] = u * a[i])
EACH(affine2_rects, AlignedBox2f, AffineCompact2f, AlignedBox2f, none, out[i] = a[i].transformed(u))

EACH(quat_nlerp, Vector4f, none, Vector4f, Vector4f,
     out[i] = Vector4f(a[i] * (1 - t) + b[i] * std::copysign(t, a[i].dot(b[i]))).normalized())
EACH(quat_slerp, Quaternionf, none, Quaternionf, Quaternionf, out[i] = a[i].slerp(t, b[i]))
EACH(trs_interpolate, trs, none, trs, trs,
     out[i] = {a[i].rotation.slerp(t, b[i].rotation), a[i].translation + t * (b[i].translation - a[i].translation),
               a[i].scale + t * (b[i].scale - a[i].scale)})
EACH(mat4_from_trs, Affine3f, none, trs, none, out[i] = from_trs(a[i]))
EACH_BY(boxes, , AFFINE, AlignedBox3f, none, Affine3f, AlignedBox3f, out[i] = b[i].transformed(a[i]))

WHOLE(propagate, Matrix4f, Matrix4f, Matrix4f, int32_t, FOR_NODES(Matrix4f, out[i].noalias() = *parent * a[i]))
WHOLE_BY(propagate, affine, AFFINE, Affine3f, Affine3f, Affine3f, int32_t, FOR_NODES(Affine3f, out[i] = *parent * a[i]))
WHOLE(propagate_trs, Matrix4f, Matrix4f, trs, int32_t,
      FOR_NODES(Matrix4f, out[i].noalias() = *parent * from_trs(a[i]).matrix()))
