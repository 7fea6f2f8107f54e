/* The file of --benchmark_out. Google Benchmark empties its file at once and never checks a write, so it gets a draft
 * in memory, which is copied when the run is over. */
#ifndef BENCH_HARNESS_RESULT_FILE_H
#define BENCH_HARNESS_RESULT_FILE_H

/* Returns the path of the draft, or null with a message if path cannot be written. */
const char *bench_start_result(const char *path);

/* An empty draft leaves the file as it was. Returns false with a message if writing fails. */
bool bench_save_result(const char *path);

#endif
