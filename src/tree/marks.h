/* Sets of slots, one bit for each slot. All the sets' words for 64 slots lie together, so a setter touches one line. */
#ifndef XF_TREE_MARKS_H
#define XF_TREE_MARKS_H

#include <string.h>

#include "base/compiler.h"

typedef enum xfi_mark {
    MARK_STALE,      /* its world is out of date, and so are its descendants', which are marked when it is refreshed */
    MARK_CHANGED,    /* refreshed since the last update */
    MARK_TURNED,     /* stale in more than the last column */
    MARK_CACHED,     /* its local matrix is in the cache */
    MARK_CUSTOM,     /* its local matrix needs more than the TRS and the anchor */
    MARK_PROJECTIVE, /* its own matrix has perspective, which the cache cannot hold */
    MARK_ATTACHED,   /* it is not loose, or free: its place is still the one that flattening gave it */
    MARK_PARENT,     /* flattening gave it children */
    MARK_ADOPTIVE,   /* it may have loose children */
    MARK_SEAM,       /* its next sibling may be loose */
    MARK_REPORTED,   /* the last update found it changed */
    MARK_REPAINT,    /* for damage: its new bounds are to be added, though its world may not have changed */
    MARK_SHOWN,      /* for damage: the last update left it on screen, and its bounds have not been added since */
    MARK_HIDDEN,     /* for damage: it or an ancestor is hidden */
    MARK_DRAWN,      /* for damage: it is a picture, and not hidden */
    MARK_COUNT
} xfi_mark;

/* Which words of a set may have bits, so that finding them costs what they number and not the size of the tree. */
typedef struct xfi_summary {
    uint64_t *words;
    uint32_t first, end; /* the only ones of those that may have bits */
} xfi_summary;

typedef struct xfi_marks {
    uint64_t (*words)[MARK_COUNT];
    xfi_summary stale, changed /* and MARK_REPAINT */, reported;
} xfi_marks;

XF_INLINE uint64_t slot_bit(uint32_t slot) { return UINT64_C(1) << slot % 64; }

XF_INLINE bool has_mark(const xfi_marks *marks, xfi_mark mark, uint32_t slot) {
    return marks->words[slot / 64][mark] >> slot % 64 & 1;
}

XF_INLINE void put_mark(xfi_marks *marks, xfi_mark mark, uint32_t slot, bool value) {
    uint64_t *word = &marks->words[slot / 64][mark];
    *word = (*word & ~slot_bit(slot)) | (uint64_t)value << slot % 64;
}

/* The first multiple of step after slot, or end if that comes sooner. */
XF_INLINE uint32_t next_multiple(uint32_t slot, uint32_t step, uint32_t end) {
    const uint32_t multiple = (slot / step + 1) * step;
    return multiple < end ? multiple : end;
}

/* The bits of one word that are in [first, end), a range that must reach into it. */
XF_INLINE uint64_t range_bits(uint32_t word, uint32_t first, uint32_t end) {
    const uint64_t from = first > word * 64 ? UINT64_MAX << first % 64 : UINT64_MAX;
    return end < word * 64 + 64 ? from & (slot_bit(end) - 1) : from;
}

/* The first slot in [first, end) whose mark has this value, or else end. */
XF_INLINE uint32_t find_mark(const xfi_marks *marks, xfi_mark mark, bool value, uint32_t first, uint32_t end) {
    const uint64_t flip = value ? 0 : UINT64_MAX;
    for (uint64_t from = UINT64_MAX << first % 64; first < end; first = (first | 63) + 1, from = UINT64_MAX) {
        const uint64_t found = (marks->words[first / 64][mark] ^ flip) & from;
        if (!found) continue;
        const uint32_t slot = first / 64 * 64 + xf_lowest_bit(found);
        return slot < end ? slot : end;
    }
    return end;
}

/* With no branch: one that waited for a slot to come from memory would keep the next setter from starting. */
XF_INLINE void summary_add_bits(xfi_summary *summary, uint32_t at, uint64_t bits) {
    summary->words[at] |= bits;
    summary->first = at < summary->first ? at : summary->first;
    summary->end = at >= summary->end ? at + 1 : summary->end;
}

XF_INLINE void summary_add(xfi_summary *summary, uint32_t word) {
    summary_add_bits(summary, word / 64, slot_bit(word));
}

/* Adds the words of slots [first, end), of which there is at least one. */
XF_INLINE void summary_add_slots(xfi_summary *summary, uint32_t first, uint32_t end) {
    const uint32_t first_word = first / 64, end_word = (end + 63) / 64;
    for (uint32_t at = first_word / 64; at * 64 < end_word; at++)
        summary_add_bits(summary, at, range_bits(at, first_word, end_word));
}

static constexpr int NO_WORD = INT32_MAX;

/* The first word from `word` on that may have bits, or NO_WORD. */
XF_INLINE uint32_t summary_next(const xfi_summary *summary, uint32_t word) {
    for (uint32_t at = word / 64 < summary->first ? summary->first : word / 64; at < summary->end; at++) {
        const uint64_t found = summary->words[at] & (at == word / 64 ? UINT64_MAX << word % 64 : UINT64_MAX);
        if (found) return at * 64 + xf_lowest_bit(found);
    }
    return NO_WORD;
}

/* Takes the first word out of the summary, and returns it or NO_WORD. */
XF_INLINE uint32_t summary_take(xfi_summary *summary) {
    for (; summary->first < summary->end; summary->first++) {
        uint64_t *words = &summary->words[summary->first];
        if (!*words) continue;
        const uint32_t word = summary->first * 64 + xf_lowest_bit(*words);
        *words &= *words - 1;
        return word;
    }
    summary->first = NO_WORD, summary->end = 0;
    return NO_WORD;
}

#endif
