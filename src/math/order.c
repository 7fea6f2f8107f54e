#include <stdlib.h>
#include <string.h>
#include <xform/hierarchy.h>

static constexpr int UNPLACED = -1;
static constexpr int ON_PATH = -2;

/* Gives each node the next place, after any of its ancestors that have none yet. Each is walked over twice. */
static xf_status assign_places(int32_t *place, const int32_t *parents, int32_t count) {
    for (int32_t node = 0; node < count; node++) {
        if (parents[node] < -1 || parents[node] >= count) return XF_ERR_ARGUMENT;
        place[node] = UNPLACED;
    }
    int32_t placed = 0;
    for (int32_t start = 0; start < count; start++) {
        int32_t top = start;
        for (; top >= 0 && place[top] == UNPLACED; top = parents[top]) {
            place[top] = ON_PATH;
            placed++;
        }
        if (top >= 0 && place[top] == ON_PATH) return XF_ERR_CYCLE;
        for (int32_t node = start, next = placed; node != top; node = parents[node]) place[node] = --next;
    }
    return XF_OK;
}

xf_status xf_hierarchy_order(int32_t *order, int32_t *sorted_parents, const int32_t *parents, size_t count) {
    if (count > INT32_MAX) return XF_ERR_LIMIT;
    if (count == 0) return XF_OK;
    /* The outputs cannot serve as scratch space, because an error must leave them as they were. */
    int32_t *place = calloc(count, sizeof *place);
    if (!place) return XF_ERR_MEMORY;

    const xf_status status = assign_places(place, parents, (int32_t)count);
    if (status == XF_OK) {
        if (sorted_parents) { /* by way of order, since it may be parents */
            for (size_t node = 0; node < count; node++)
                order[place[node]] = parents[node] < 0 ? -1 : place[parents[node]];
            memcpy(sorted_parents, order, count * sizeof *order);
        }
        for (size_t node = 0; node < count; node++) order[place[node]] = (int32_t)node;
    }
    free(place);
    return status;
}
