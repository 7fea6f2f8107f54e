/* The storage of the atlas: see atlas.h. */
#ifndef XF_TREE_ATLAS_TYPES_H
#define XF_TREE_ATLAS_TYPES_H

#include <stddef.h>
#include <stdint.h>

/* The parts of an entry's state. Bit fields would be stored by the byte, which stalls the next load of the word. */
enum {
    ENTRY_GROUP = (1 << 29) - 1, /* the one that it is a member of, or 0 */
    ENTRY_DIRTY = 1 << 29,       /* the extent is out of date, and so are all above it, up to a hidden layer */
    ENTRY_AXES_SHIFT = 30        /* the extent's rounded axes */
};

/* What a layer and a group have in common: an extent, packed, and a place. */
typedef struct xfi_entry {
    float sides[4];
    uint16_t rest[4]; /* the upper halves of floats */
    uint32_t state;
} xfi_entry;

/* A run of siblings, or of groups of one height. Both arrays are indexed by heading. */
typedef struct xfi_group {
    xfi_entry entry;
    uint32_t first[2]; /* a group's item, or a layer's handle index */
    uint32_t next[2];  /* among the groups of this height in the same list, as an item */
} xfi_group;

/* A fresh atlas takes at most one group for every 15 layers. The rest are for edits. Group 0 is not used. */
static constexpr int SLOTS_PER_GROUP = 10;
static inline size_t groups_for(size_t slots) { return slots / SLOTS_PER_GROUP + 1; }

/* Whether measuring so many layers again would cost more than sifting the tree for a few queries. */
static inline bool is_much_of(size_t changed, size_t layers) { return changed > layers / 8 + 64; }

typedef struct xfi_atlas {
    uint32_t groups_used; /* 0 while there is no atlas */
    uint32_t touched;     /* layers whose extents have gone out of date since the last query */
    bool was_dropped;
    size_t steps_without; /* that queries have taken since much of the tree last changed */
} xfi_atlas;

#endif
