#include "expect.h"

Test(order, sorts_shuffled_forests) {
    constexpr int MAX = 60;
    rng r = {test_seed()};
    for (int round = 0; round < ROUNDS / 10; round++) {
        const uint32_t count = 1 + random_below(&r, MAX);
        int32_t names[MAX] = {}, parents[MAX] = {}, order[MAX], sorted[MAX], again[MAX];
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t other = random_below(&r, i + 1);
            names[i] = names[other];
            names[other] = (int32_t)i;
        }
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t parent = random_below(&r, i + 1);
            parents[names[i]] = parent == i ? -1 : names[parent];
        }
        memcpy(sorted, parents, sizeof sorted);
        cr_assert_eq(xf_hierarchy_order(order, sorted, sorted, count), XF_OK);
        cr_assert_eq(xf_hierarchy_order(again, nullptr, sorted, count), XF_OK);

        uint64_t seen = 0;
        for (int32_t k = 0; k < (int32_t)count; k++) {
            seen |= (uint64_t)1 << order[k];
            cr_assert(sorted[k] < k && again[k] == k);
            cr_assert_eq(sorted[k] < 0 ? -1 : order[sorted[k]], parents[order[k]]);
        }
        cr_assert_eq(seen, ((uint64_t)1 << count) - 1);
    }
}

Test(order, reverses_a_deep_chain) {
    constexpr int COUNT = 1000000;
    static int32_t parents[COUNT], order[COUNT];
    for (int32_t i = 0; i < COUNT; i++) parents[i] = i + 1 < COUNT ? i + 1 : -1;
    cr_assert_eq(xf_hierarchy_order(order, parents, parents, COUNT), XF_OK);
    int32_t right = 0;
    for (int32_t i = 0; i < COUNT; i++) right += order[i] == COUNT - 1 - i && parents[i] == i - 1;
    cr_assert_eq(right, COUNT);
}

Test(order, errors_change_nothing) {
    int32_t order[] = {7, 7, 7, 7}, sorted[] = {7, 7, 7, 7};
    cr_assert_eq(xf_hierarchy_order(order, sorted, (int32_t[]){-1, 0, 2, 0}, 4), XF_ERR_CYCLE);
    cr_assert_eq(xf_hierarchy_order(order, sorted, (int32_t[]){-1, 2, 3, 2}, 4), XF_ERR_CYCLE);
    cr_assert_eq(xf_hierarchy_order(order, sorted, (int32_t[]){-1, 0, 0, 4}, 4), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_hierarchy_order(order, sorted, (int32_t[]){-1, 0, 0, -2}, 4), XF_ERR_ARGUMENT);
    cr_assert_eq(xf_hierarchy_order(order, sorted, sorted, (size_t)INT32_MAX + 1), XF_ERR_LIMIT);
    cr_assert_eq(xf_hierarchy_order(nullptr, nullptr, nullptr, 0), XF_OK);
    for (size_t i = 0; i < 4; i++) cr_assert(order[i] == 7 && sorted[i] == 7);
}
