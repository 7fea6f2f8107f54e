/* Every batch call, on every backend against scalar, however its arrays lie in memory. */
#define _DEFAULT_SOURCE /* MAP_ANONYMOUS */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "driver/batch.h"
#include "kernels/passes.h"

static void assert_layout_passes(layout how, uint32_t needed_traits) {
    static uint64_t round;
    runner r = full_runner();
    const check *c;
    for (size_t i = 0; (c = check_at(&kernels_suite, i)); i++) {
        if (!c->batch || needed_traits & ~c->batch->traits) continue;
        batch fixed = *c->batch;
        fixed.layout = &how;
        assert_passes(&r, &(const check){c->name, c->run, c->bound, &fixed}, round++);
    }
}

/* Neighbouring arrays are `step` places apart. */
static layout placed(size_t count, uint32_t place, uint32_t step) {
    layout how = {.count = count, .out_gap = (uint32_t)count % 5, .in_gap = (uint32_t)count % 7};
    for (uint32_t k = 0; k < ARRAYS; k++) how.places[k] = place == AT_END ? AT_END : (place + k * step) % AT_END;
    return how;
}

Test(layouts, every_count_at_every_offset) {
    for (size_t count = 0; count <= MAX_SWEPT_COUNT; count++)
        for (uint32_t place = 0; place < AT_END; place++) assert_layout_passes(placed(count, place, count % AT_END), 0);
}

Test(layouts, every_count_against_guard_pages) {
    for (size_t count = 0; count <= MAX_SWEPT_COUNT; count++) {
        assert_layout_passes(placed(count, AT_START, 0), 0);
        assert_layout_passes(placed(count, AT_END, 0), 0);
    }
}

Test(layouts, every_count_in_place) {
    for (size_t count = 0; count <= MAX_SWEPT_COUNT; count++) {
        for (uint32_t input = 1; input <= 3; input++) {
            layout how = placed(count, input == 1 ? AT_END : (uint32_t)(count + input) % AT_END, 0);
            how.in_place = input;
            assert_layout_passes(how, input == 3 ? IN_PLACE | PLANAR : IN_PLACE);
        }
    }
}

Test(layouts, optional_arguments_left_out) {
    for (size_t count = 0; count <= MAX_SWEPT_COUNT; count += 5) {
        layout how = placed(count, AT_END, 0);
        how.terse = true;
        assert_layout_passes(how, 0);
    }
}

Test(layouts, shared_matrix_among_the_outputs) {
    for (size_t count = 1; count <= MAX_SWEPT_COUNT; count++) {
        layout how = placed(count, AT_END, 0);
        how.shared_in_out = true;
        assert_layout_passes(how, SHARED_IN_OUT);
    }
}

Test(layouts, long_batches) {
    assert_layout_passes(placed(1024, AT_START, 0), 0);
    assert_layout_passes(placed(4099, 3, 1), 0);
}

/* Each item is alone on its page, with guard pages on both sides, so that reading between two items faults. */
Test(layouts, strided_items_between_guard_pages) {
    constexpr int COUNT = 37;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), stride = 2 * page;
    unsigned char *pages = mmap(nullptr, COUNT * stride + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cr_assert_neq(pages, MAP_FAILED);
    for (size_t i = 0; i < COUNT; i++)
        cr_assert_eq(mprotect(pages + page + i * stride, page, PROT_READ | PROT_WRITE), 0);

    const runner r = full_runner();
    xf_mat4 matrices[] = {{{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}}, {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1}}};
    const check *c;
    for (size_t i = 0; (c = check_at(&kernels_suite, i)); i++) {
        if (!c->batch || !(c->batch->traits & STRIDED)) continue;
        for (size_t variant = 0; variant < 4 * r.backend_count; variant++) {
            const float item[4] = {0, 0, 1, 1}; /* which both matrices leave as it is */
            const size_t size = c->batch->a->floats * sizeof(float);
            unsigned char *first = variant & 1 ? pages + page : pages + stride - size;
            for (size_t k = 0; k < COUNT; k++) memcpy(first + k * stride, item, size);
            xf_box bounds;
            call arguments = {.a = {first}, .count = COUNT, .out_stride = stride, .in_stride = stride};
            arguments.out.bytes = c->batch->traits & REDUCES ? (unsigned char *)&bounds : first;
            arguments.shared.mat4 = &matrices[size > sizeof(xf_vec2) && variant & 2];
            use_table(r.backends[variant / 4]);
            c->batch->many(&arguments);
            cr_assert_arr_eq(arguments.out.bytes, item, size, "%s on %s", c->name, r.backends[variant / 4]->name);
        }
    }
}
