/** @file
 *  All of xform. */
#ifndef XFORM_XFORM_H
#define XFORM_XFORM_H

#include "backend.h"
#include "types.h"

#endif
