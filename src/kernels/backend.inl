/* Every kernel, for the vector layer that was included before, and XF_DEFINE_BACKEND, which makes their table. */
#include "kernels/table.h"

#include "kernels/affine2.inl"
#include "kernels/affine3.inl"
#include "kernels/blend.inl"
#include "kernels/box.inl"
#include "kernels/cull.inl"
#include "kernels/hit.inl"
#include "kernels/inverse.inl"
#include "kernels/points.inl"
#include "kernels/points_bounds.inl"
#include "kernels/product.inl"
#include "kernels/project.inl"
#include "kernels/propagate.inl"
#include "kernels/tree.inl"
#include "kernels/tree_export.inl"

#define XF_KERNEL_ENTRY(result, name, parameters) name,
#ifdef XF_EMULATED
#define XF_DEFINE_BACKEND(name, wide_inverse)                                                                          \
    const xfi_kernels xfi_kernels_##name##_emulated = {#name "-emulated", XF_KERNELS(XF_KERNEL_ENTRY)(wide_inverse)}
#else
#define XF_DEFINE_BACKEND(name, wide_inverse)                                                                          \
    const xfi_kernels xfi_kernels_##name = {#name, XF_KERNELS(XF_KERNEL_ENTRY)(wide_inverse)}
#endif
