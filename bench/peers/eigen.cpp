// Eigen, with its fixed-size aligned types, noalias() and the Transform classes.
#include <Eigen/Geometry>

namespace {

using Eigen::Affine3f;
using Eigen::AffineCompact2f;
using Eigen::AlignedBox2f;
using Eigen::AlignedBox3f;
using Eigen::Matrix3f;
using Eigen::Matrix4f;
using Eigen::Quaternionf;
using Eigen::Vector2f;
using Eigen::Vector3f;
using Eigen::Vector4f;
using Rows3f = Eigen::Transform<float, 3, Eigen::AffineCompact, Eigen::RowMajor>;
using Std140 = Eigen::Matrix<float, 4, 3>;

struct trs {
    Quaternionf rotation;
    Vector4f translation, scale;
};

Affine3f from_trs(const trs &local) {
    Affine3f m;
    m.linear() = local.rotation.toRotationMatrix() * local.scale.head<3>().asDiagonal();
    m.translation() = local.translation.head<3>();
    m.makeAffine();
    return m;
}

Matrix3f normal_matrix(const Affine3f &m) { return m.linear().inverse().transpose(); }

template <class Box, class Point> Box bounds(Point *points, size_t count) {
    Box all;
    for (size_t i = 0; i < count; i++) all.extend(Box::VectorType::Map(points[i]));
    return all;
}

} // namespace

#define BENCH_LOOPS "peers/eigen.inl"
#include "harness/loops.inl"

const bench_library bench_peer = {BENCH_VERSION(EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION), false,
                                  loops, BENCH_LENGTH(loops)};
