/* Threads race to make the first call, and then go on calling while the backend is switched under them. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

#include "dispatch/dispatch.h"

static constexpr int THREADS = 4;
static constexpr int RACES = 50;
static constexpr int CALLS = 20;
static constexpr int COUNT = 37;

static xf_mat4 input[COUNT], wanted[COUNT];
static atomic_uint waiting;

static void require(bool condition, const char *claim) {
    if (condition) return;
    fprintf(stderr, "Not so: %s\n", claim);
    abort();
}

static void *work(void *switches) {
    atomic_fetch_sub(&waiting, 1);
    while (atomic_load_explicit(&waiting, memory_order_relaxed)) sched_yield();

    for (size_t i = 0; i < CALLS; i++) {
        if (switches)
            require(xf_backend_select(xf_backend_name(i % xf_backend_count())) == XF_OK, "a listed backend runs");
        xf_mat4 got[COUNT];
        xf_mat4_mul_batch(got, input, input, COUNT);
        require(memcmp(got, wanted, sizeof got) == 0, "every backend gives the same bits");
        require(xf_backend_active() != nullptr, "a backend is active");
    }
    if (switches) require(xf_backend_select("scalar") == XF_OK, "scalar runs");
    return nullptr;
}

static void race(bool switches) {
    pthread_t threads[THREADS];
    atomic_store(&waiting, THREADS);
    for (size_t i = 0; i < THREADS; i++)
        require(pthread_create(&threads[i], nullptr, work, switches && i == 0 ? &switches : nullptr) == 0,
                "a thread starts");
    for (size_t i = 0; i < THREADS; i++) require(pthread_join(threads[i], nullptr) == 0, "a thread ends");
    require(strcmp(xf_backend_active(), switches ? "scalar" : xf_backend_name(0)) == 0,
            "the last selection stands, or else the best backend");
}

int main(void) {
    unsetenv("XFORM_BACKEND");
    for (size_t i = 0; i < COUNT; i++) {
        input[i] = xf_mat4_rotation_axis((xf_vec3){1, 2, 3}, xf_degrees((float)i));
        xf_mat4_mul(&wanted[i], &input[i], &input[i]);
    }
    for (size_t i = 0; i < RACES; i++) {
        atomic_store(&xfi_active_kernels, nullptr); /* as at the start of the process */
        race(i % 2);
    }
    return EXIT_SUCCESS;
}
