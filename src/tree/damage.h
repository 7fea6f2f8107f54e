/* The damage rectangle, for a tree that tracks it. A picture's old bounds are added just before whatever they follow
 * from is overwritten, and its new ones by the update, so states between two updates leave no trace. */
#ifndef XF_TREE_DAMAGE_H
#define XF_TREE_DAMAGE_H

#include "tree/tree.h"

/* Before the stored worlds of some slots of a word are overwritten. */
void xfi_damage_old(xf_tree *tree, uint32_t word, uint64_t bits);

/* In the update, for the slots that have changed or are to be repainted. */
void xfi_damage_new(xf_tree *tree, uint32_t word, uint64_t changed);

/* For a change that a refresh will not see, and before any change of size. These do nothing unless damage is tracked.
 */
void xfi_repaint(xf_tree *tree, uint32_t slot);
void xfi_repaint_subtree(xf_tree *tree, uint32_t top);

#endif
