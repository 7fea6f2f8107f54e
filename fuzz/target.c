/* The libFuzzer target of the suite SUITE. An input's first byte chooses the check, and the rest makes its draws. */
#include <stdlib.h>

#include "driver/emulated.h"
#include "driver/suites.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT(misc-use-internal-linkage) */

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size == 0) return 0;
    size_t checks = 1;
    while (check_at(&SUITE, checks)) checks++;

    runner r = full_runner();
    if (!SUITE.is_dispatched) r.backend_count = 1;
    if (!run_check(&r, check_at(&SUITE, bytes[0] % checks), source_from_bytes(bytes + 1, size - 1))) abort();
    return 0;
}
