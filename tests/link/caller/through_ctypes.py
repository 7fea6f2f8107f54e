"""A user's Python program. Usage: through_ctypes.py LIBRARY VERSION"""

import ctypes
import sys

XF_OK = 0
XF_ERR_SINGULAR = 4


class Vec3(ctypes.Structure):
    _fields_ = [("x", ctypes.c_float), ("y", ctypes.c_float), ("z", ctypes.c_float)]


class Mat4(ctypes.Structure):
    _fields_ = [("m", ctypes.c_float * 16)]


def expect(got: object, wanted: object) -> None:
    if got != wanted:
        sys.exit(f"got {got!r}, wanted {wanted!r}")


def main(path: str, version: str) -> None:
    xform = ctypes.CDLL(path)
    matrix, points = ctypes.POINTER(Mat4), ctypes.POINTER(Vec3)
    xform.xf_version.restype = ctypes.c_char_p
    xform.xf_mat4_translation.argtypes = [Vec3]
    xform.xf_mat4_translation.restype = Mat4
    xform.xf_mat4_inverse.argtypes = [matrix, matrix]
    xform.xf_transform_points3.argtypes = [points, matrix, points, ctypes.c_size_t]
    xform.xf_transform_points3.restype = None

    expect(xform.xf_version().decode(), version)

    inverse = Mat4()
    expect(xform.xf_mat4_inverse(inverse, Mat4()), XF_ERR_SINGULAR)
    expect(xform.xf_mat4_inverse(inverse, xform.xf_mat4_translation(Vec3(1, 2, 3))), XF_OK)

    cloud = (Vec3 * 20)(*(Vec3(i, 0, 10) for i in range(20)))
    xform.xf_transform_points3(cloud, inverse, cloud, len(cloud))
    expect([(p.x, p.y, p.z) for p in cloud], [(i - 1, -2, 7) for i in range(20)])


if __name__ == "__main__":
    main(*sys.argv[1:])
