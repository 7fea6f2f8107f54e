/* Bounds of points, and rectangles and boxes moved and culled. A rectangle is taken as a box with two axes. */
#include <xform/xform.h>

#include "driver/batch.h"
#include "driver/exact.h"

const check bounds_checks[] = {{0}};
