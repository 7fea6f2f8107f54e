#include "neon/vec.h"

#include "kernels/backend.inl"

XF_DEFINE_BACKEND(neon, nullptr);
