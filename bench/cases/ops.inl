/* Turns the file named by BENCH_LOOPS into the bench_op_list named by BENCH_OP_LIST. That file lists
 *
 *     BATCH(op, OUT, U, A, B, traits, call)     for the whole arrays
 *     SINGLE(op, OUT, U, A, B, traits, call)    for item i
 *
 * with the operands' kinds. A call sees what the statements of harness/loops.inl do, except that u is a pointer. */
#include "cases/op.h"
#include "cases/window.h"
#pragma weak xf_affine2_inverse
#pragma weak xf_affine2_inverse_batch
#pragma weak xf_affine2_mul
#pragma weak xf_affine2_mul_batch
#pragma weak xf_affine2_transform_point
#pragma weak xf_affine2_transform_points
#pragma weak xf_affine2_transform_rect
#pragma weak xf_affine2_transform_rects
#pragma weak xf_affine3_from_mat4
#pragma weak xf_affine3_from_mat4_batch
#pragma weak xf_affine3_inverse
#pragma weak xf_affine3_inverse_batch
#pragma weak xf_affine3_mul
#pragma weak xf_affine3_mul_batch
#pragma weak xf_frustum_test_box
#pragma weak xf_frustum_test_box_batch
#pragma weak xf_mat4_from_affine3
#pragma weak xf_mat4_from_affine3_batch
#pragma weak xf_project
#pragma weak xf_project_batch
#pragma weak xf_quat_nlerp
#pragma weak xf_quat_nlerp_batch
#pragma weak xf_quat_slerp
#pragma weak xf_quat_slerp_batch
#pragma weak xf_transform_box
#pragma weak xf_transform_box_batch
#pragma weak xf_trs_interpolate
#pragma weak xf_trs_interpolate_batch

#define BENCH_UNIFORM_IN_PLACE
#define BATCH(op, OUT, U, A, B, traits, ...) WHOLE(op, bench_##OUT, bench_##U, bench_##A, bench_##B, __VA_ARGS__)
#define SINGLE(op, OUT, U, A, B, traits, ...) BATCH(op, OUT, U, A, B, traits, FOR_ORDERED(__VA_ARGS__))

static const xf_viewport viewport = {0, 0, BENCH_WINDOW_WIDTH, BENCH_WINDOW_HEIGHT, false};

#include "harness/loops.inl"
#undef BATCH

#define BATCH(op, OUT, U, A, B, traits, ...) {{KIND_##OUT, KIND_##U, KIND_##A, KIND_##B}, traits, #__VA_ARGS__},
static const bench_op ops[] = {
#include BENCH_LOOPS
};

const bench_op_list BENCH_OP_LIST = {loops, ops, BENCH_LENGTH(ops)};
