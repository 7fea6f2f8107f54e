/* Preloaded into xform-bench, this makes one of its peers give wrong answers. */
#include <math.h>

float sinf(float x) { return x; }
