#include <xform/xform.h>

#pragma weak xf_layer_point_to_world
#pragma weak xf_layer_point_from_world
#pragma weak xf_layer_point_to_layer
#pragma weak xf_layer_rect_to_world
#pragma weak xf_layer_rect_from_world
#pragma weak xf_layer_rect_to_layer
#pragma weak xf_layer_bounds
#pragma weak xf_layer_subtree_bounds
#pragma weak xf_tree_visible
#pragma weak xf_tree_hit_test
#pragma weak xf_tree_hit_test_all
#pragma weak xf_tree_update_bounds

typedef xf_tree tree;
typedef xf_layer layer;
typedef xf_hit hit;
#define CALL(name) xf_##name
#include "tree/frames.inl"

const bench_library bench_our_frames = {"", false, loops, BENCH_LENGTH(loops)};
