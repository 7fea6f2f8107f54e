#include "scalar/vec.h"

#include "kernels/backend.inl"

XF_DEFINE_BACKEND(scalar, nullptr);
