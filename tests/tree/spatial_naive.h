/* The spatial queries as spatial.h words them, by a walk over every layer's world matrix, to compare the tree with. */
#ifndef XF_TESTS_SPATIAL_NAIVE_H
#define XF_TESTS_SPATIAL_NAIVE_H

#include <xform/xform.h>

/* Each asks the tree, and then fails the test unless the walk gives the same bits. They return what was found. */
size_t assert_hits_are_naive(xf_tree *tree, xf_vec2 point);
size_t assert_visible_is_naive(xf_tree *tree, xf_rect viewport);
xf_rect assert_bounds_are_naive(xf_tree *tree, xf_layer layer);

#endif
