/** @file
 *  All of xform. These rules hold for every call:
 *
 *  - Vectors are columns and storage is column-major. In a * b, b applies first.
 *  - A positive angle about Z turns +X towards +Y; about X, +Y towards +Z; about Y, +Z towards +X.
 *  - Types need only the alignment of float, and do not change with the caller's compiler flags.
 *  - The output comes first. It may be the very same object or array as an input of its type; any other overlap with
 *    an output is undefined.
 *  - Each array holds count items. With count 0, pointers may be NULL; otherwise only where a call says so.
 *  - No byte outside the given items is read or written, not even between strided items.
 *  - A call that returns an error has changed nothing. A call that cannot fail passes NaN and infinity on.
 *  - A batch that takes ok writes zeros for an item that fails, sets ok[i] to whether item i succeeded (ok may be
 *    NULL), and returns the number of failures.
 *  - The same input gives the same bits (a NaN's sign and payload aside) on every backend and CPU, at every position
 *    in a batch, in the single form of a call, and with any number of threads. Different functions (the two inverses;
 *    a product, a propagation and the tree) agree within rounding. This assumes the default floating-point mode;
 *    flush-to-zero changes only what passes through subnormals.
 *  - Nothing aborts, prints or recurses on input.
 *  - Calls outside the tree keep no state and are safe from any thread. Of them, only xf_hierarchy_order() allocates.
 */
#ifndef XFORM_XFORM_H
#define XFORM_XFORM_H

#include "affine2.h"
#include "affine2_batch.h"
#include "affine3.h"
#include "angle.h"
#include "backend.h"
#include "box.h"
#include "camera.h"
#include "decompose.h"
#include "hierarchy.h"
#include "interpolate.h"
#include "inverse.h"
#include "layer.h"
#include "layout.h"
#include "mat4.h"
#include "points.h"
#include "product.h"
#include "project.h"
#include "quat.h"
#include "query.h"
#include "rect.h"
#include "spatial.h"
#include "tree.h"
#include "tree_batch.h"
#include "trs.h"
#include "types.h"
#include "vec.h"
#include "version.h"

#endif
