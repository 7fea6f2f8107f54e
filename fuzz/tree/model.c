#include "tree/model.h"

#include <stdlib.h>
#include <string.h>

#include "driver/trial.h"

static void grow(model *m) {
    const size_t old = m->capacity;
    m->capacity = 2 * m->capacity + 64;
    m->nodes = reallocate(m->nodes, m->capacity * sizeof *m->nodes);
    m->living = reallocate(m->living, m->capacity * sizeof *m->living);
    m->order = reallocate(m->order, m->capacity * sizeof *m->order);
    m->by_index = reallocate(m->by_index, m->capacity * sizeof *m->by_index);
    memset(m->by_index + old, 0, (m->capacity - old) * sizeof *m->by_index);
    if (m->used == 0) m->nodes[m->used++] = (node){.now.world = xf_mat4_identity()};
}

uint32_t add_node(model *m, uint32_t parent, xf_layer handle) {
    if (m->used == m->capacity) grow(m);
    const uint32_t id = m->used++;
    m->nodes[id] = (node){.handle = handle,
                          .is_alive = true,
                          .among_living = m->count,
                          .set = {.trs = xf_trs_identity(), .matrix = xf_mat4_identity()},
                          .angle_rotation = xf_quat_identity(),
                          .at_update = {.world = xf_mat4_identity(), .is_hidden = true},
                          .changed = YES};
    m->living[m->count++] = id;
    if (handle.index < m->capacity) m->by_index[handle.index] = id;
    if (parent) link_node(m, id, parent, NO_NODE);
    return id;
}

void free_model(model *m) {
    free(m->nodes);
    free(m->living);
    free(m->order);
    free(m->by_index);
}

/* Makes two children neighbours. Either may be NO_NODE, for an end. */
static void join(model *m, uint32_t parent, uint32_t left, uint32_t right) {
    *(left ? &m->nodes[left].next_sibling : &m->nodes[parent].first_child) = right;
    *(right ? &m->nodes[right].previous_sibling : &m->nodes[parent].last_child) = left;
}

void link_node(model *m, uint32_t id, uint32_t parent, uint32_t before) {
    join(m, parent, before ? m->nodes[before].previous_sibling : m->nodes[parent].last_child, id);
    join(m, parent, id, before);
    m->nodes[id].parent = parent;
}

void unlink_node(model *m, uint32_t id) {
    const node *n = &m->nodes[id];
    join(m, n->parent, n->previous_sibling, n->next_sibling);
}

/* NOLINTBEGIN(misc-no-recursion): the model is the textbook's. */
static void bury(model *m, uint32_t id) {
    node *n = &m->nodes[id];
    const uint32_t last = m->living[--m->count];
    m->living[n->among_living] = last;
    m->nodes[last].among_living = n->among_living;
    n->is_alive = false;
    for (uint32_t child = n->first_child; child; child = m->nodes[child].next_sibling) bury(m, child);
}

static uint32_t paint(model *m, uint32_t id, uint32_t place) {
    m->nodes[id].first = place;
    m->order[place++] = id;
    for (uint32_t child = m->nodes[id].first_child; child; child = m->nodes[child].next_sibling)
        place = paint(m, child, place);
    return m->nodes[id].end = place;
}
/* NOLINTEND(misc-no-recursion) */

void remove_node(model *m, uint32_t id) {
    unlink_node(m, id);
    bury(m, id);
}

void order_nodes(model *m) { paint(m, ROOT_NODE, 0); }

uint32_t node_of(const model *m, xf_layer handle) {
    const uint32_t id = handle.index < m->capacity ? m->by_index[handle.index] : NO_NODE;
    return m->nodes[id].is_alive && same_layer(m->nodes[id].handle, handle) ? id : NO_NODE;
}

bool is_within(const model *m, uint32_t id, uint32_t top) {
    while (id && id != top) id = m->nodes[id].parent;
    return id == top;
}

bool path_has_flag(const model *m, uint32_t id, uint32_t top, uint32_t flag) {
    while (id != top && !(m->nodes[id].set.flags & flag)) id = m->nodes[id].parent;
    return id != top;
}
