/* Small facts about matrices that every layer needs. */
#ifndef XF_BASE_MAT4_H
#define XF_BASE_MAT4_H

#include <string.h>
#include <xform/types.h>

#include "base/compiler.h"

static const xf_mat4 mat4_identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};

XF_INLINE uint32_t mat4_bits(const xf_mat4 *m, size_t k) {
    uint32_t bits;
    memcpy(&bits, m->m + k, sizeof bits);
    return bits;
}

/* Asked of the integer unit, which has time to spare. The shift drops the sign of a zero. */
XF_INLINE bool mat4_is_affine(const xf_mat4 *m) {
    return !((mat4_bits(m, 3) | mat4_bits(m, 7) | mat4_bits(m, 11)) << 1 | (mat4_bits(m, 15) ^ 0x3F800000U));
}

#endif
