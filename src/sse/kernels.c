#include "sse/vec.h"

#include "kernels/backend.inl"

XF_DEFINE_BACKEND(sse2, nullptr);
