/* Small facts about matrices that every layer needs. */
#ifndef XF_BASE_MAT4_H
#define XF_BASE_MAT4_H

#include <xform/types.h>

#include "base/compiler.h"

static const xf_mat4 mat4_identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};

XF_INLINE bool mat4_is_affine(const xf_mat4 *m) {
    return m->m[3] == 0 && m->m[7] == 0 && m->m[11] == 0 && m->m[15] == 1;
}

#endif
