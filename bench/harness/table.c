#include "harness/table.h"

#include "harness/case.h"
#include "harness/machine.h"
#include "harness/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

enum { NATIVE, PORTABLE, LIMIT, LIBRARY, AVX2_NATIVE, AVX2_V3, SSE2_PORTABLE, RATIOS };
enum { WORST_SHOWN = 12, LEAST_ITEMS_RANKED = 7 };

static const char *const ratio_titles[RATIOS] = {"native",   "portable", "limit",   "library",
                                                 "avx2/nat", "avx2/v3",  "sse2/por"};

typedef struct row {
    const bench_case *c;
    const bench_contender *native, *portable;
    double ratio[RATIOS]; /* 0 where a side is missing */
} row;

static const bench_contender *fastest(const bench_case *c, bench_role role, const char *builds, bool libraries_only) {
    const bench_contender *best = NULL;
    for (size_t i = 0; i < c->contender_count; i++) {
        const bench_contender *next = &c->contenders[i];
        if (next->role != role || next->ns == 0 || !bench_matches(builds, next->build)) continue;
        if (libraries_only && bench_matches("plain*", next->name)) continue;
        if (!best || next->ns < best->ns) best = next;
    }
    return best;
}

static double speed_ratio(const bench_contender *ours, const bench_contender *theirs) {
    return ours && theirs ? theirs->ns / ours->ns : 0;
}

static row row_of(const bench_case *c, const char *backend) {
    const bench_contender *ours = fastest(c, BENCH_XFORM, backend, false);
    const bench_contender *avx2 = fastest(c, BENCH_XFORM, "avx2", false);
    /* A shared library is what any build would call for work that has no inline code. */
    const char *native = c->spec.group == BENCH_SINGLE ? "native" : "native,shared";
    const bool has_native = fastest(c, BENCH_PEER, "native", false) != NULL;
    const bool has_v3 = fastest(c, BENCH_PEER, "v3", false) != NULL;
    row r = {c,
             has_native ? fastest(c, BENCH_PEER, native, false) : NULL,
             fastest(c, BENCH_PEER, "portable,shared", false),
             {0}};
    r.ratio[NATIVE] = speed_ratio(ours, r.native);
    r.ratio[PORTABLE] = speed_ratio(ours, r.portable);
    r.ratio[LIMIT] = speed_ratio(ours, fastest(c, BENCH_LIMIT, NULL, false));
    r.ratio[LIBRARY] = has_native ? speed_ratio(ours, fastest(c, BENCH_PEER, native, true)) : 0;
    r.ratio[AVX2_NATIVE] = speed_ratio(avx2, r.native);
    r.ratio[AVX2_V3] = has_v3 ? speed_ratio(avx2, fastest(c, BENCH_PEER, "v3,shared", false)) : 0;
    r.ratio[SSE2_PORTABLE] = speed_ratio(fastest(c, BENCH_XFORM, "sse2", false), r.portable);
    return r;
}

static void print_time(FILE *file, const bench_contender *contender) {
    if (!contender)
        fprintf(file, " %6s", "-");
    else if (contender->ns < 99.5)
        fprintf(file, " %6.*f", contender->ns < 0.995 ? 3 : 2, contender->ns);
    else
        fprintf(file, " %6.0f", contender->ns);
}

static void print_ratio(FILE *file, int width, const double *ratios, size_t which) {
    const double ratio = ratios[which];
    if (ratio == 0)
        fprintf(file, " %*s", width, "-");
    else if (which == LIMIT)
        fprintf(file, " %*.0f%%", width - 1, 100 * ratio);
    else
        fprintf(file, " %*.*fx", width - 1, ratio < 99.5 ? 2 : 0, ratio);
}

static void print_peer(FILE *file, const bench_contender *peer, const double *ratios, size_t which) {
    fprintf(file, " | %-8.*s", peer ? (int)strcspn(peer->name, "-") : 1, peer ? peer->name : "-");
    print_time(file, peer);
    print_ratio(file, 6, ratios, which);
}

static int name_length(const bench_case *c) { return (int)(strlen(c->spec.op) + 1 + strlen(c->spec.variant)); }

static void print_heading(FILE *file, int width) {
    fprintf(file, "\n%-*s %8s |", width, "case", "items");
    for (size_t i = 0; i < xf_backend_count(); i++) fprintf(file, " %6s", xf_backend_name(i));
    fprintf(file, " | %-15s %6s | %-15s %6s | %5s", "best native", "ratio", "best portable", "ratio", "limit");
    for (size_t k = LIBRARY; bench_options.wide && k < RATIOS; k++) fprintf(file, " %8s", ratio_titles[k]);
    fputc('\n', file);
}

static void print_row(FILE *file, int width, const row *r) {
    const bench_spec *spec = &r->c->spec;
    fprintf(file, "%s %s%*s %8zu |", spec->op, spec->variant, width - name_length(r->c), "", spec->count);
    for (size_t i = 0; i < xf_backend_count(); i++)
        print_time(file, fastest(r->c, BENCH_XFORM, xf_backend_name(i), false));
    print_peer(file, r->native, r->ratio, NATIVE);
    print_peer(file, r->portable, r->ratio, PORTABLE);
    fputs(" |", file);
    print_ratio(file, 5, r->ratio, LIMIT);
    for (size_t k = LIBRARY; bench_options.wide && k < RATIOS; k++) print_ratio(file, 8, r->ratio, k);
    fputc('\n', file);
}

static double rank_of(const row *r) {
    const bool ranked = r->ratio[PORTABLE] > 0 && r->c->spec.count >= LEAST_ITEMS_RANKED;
    return ranked ? r->ratio[PORTABLE] : HUGE_VAL;
}

static int compare_ranks(const void *a, const void *b) { return (rank_of(a) > rank_of(b)) - (rank_of(a) < rank_of(b)); }

static void print_worst(FILE *file, int width, row *rows, size_t count) {
    qsort(rows, count, sizeof *rows, compare_ranks);
    fprintf(file, "\nThe worst ratios to a portable peer, from %d items up:", LEAST_ITEMS_RANKED);
    print_heading(file, width);
    for (size_t i = 0; i < count && rank_of(&rows[i]) < HUGE_VAL && (i < WORST_SHOWN || rank_of(&rows[i]) < 1); i++)
        print_row(file, width, &rows[i]);
}

static void print_mean(FILE *file, const row *rows, size_t count, const char *title, bench_group group,
                       const char *sizes) {
    double means[RATIOS];
    bool any = false;
    for (size_t k = 0; k < RATIOS; k++) {
        double sum = 0;
        size_t terms = 0;
        for (const row *r = rows; r < rows + count; r++) {
            if (r->c->spec.group != group || r->ratio[k] == 0 || !bench_matches(sizes, r->c->size)) continue;
            sum += log(r->ratio[k]);
            terms++;
        }
        means[k] = terms ? exp(sum / (double)terms) : 0;
        any = any || terms;
    }
    if (!any) return;
    fprintf(file, "%-24s", title);
    for (size_t k = 0; k < RATIOS; k++) print_ratio(file, 8, means, k);
    fputc('\n', file);
}

static void print_means(FILE *file, const row *rows, size_t count) {
    fprintf(file, "\n%-24s", "Geometric means");
    for (size_t k = 0; k < RATIOS; k++) fprintf(file, " %8s", ratio_titles[k]);
    fputc('\n', file);
    print_mean(file, rows, count, "batches of 1 and 3", BENCH_BATCH, "1,3");
    print_mean(file, rows, count, "batches of 7 and 33", BENCH_BATCH, "7,33");
    print_mean(file, rows, count, "batches of 1000", BENCH_BATCH, "1000");
    print_mean(file, rows, count, "batches in L1", BENCH_BATCH, "L1");
    print_mean(file, rows, count, "batches in L2", BENCH_BATCH, "L2");
    print_mean(file, rows, count, "batches in L3", BENCH_BATCH, "L3");
    print_mean(file, rows, count, "batches in any cache", BENCH_BATCH, "L?");
    print_mean(file, rows, count, "batches past the caches", BENCH_BATCH, "memory");
    print_mean(file, rows, count, "single calls", BENCH_SINGLE, NULL);
    print_mean(file, rows, count, "trees", BENCH_TREE, NULL);
}

static bool was_timed(const bench_case *c) {
    for (size_t i = 0; i < c->contender_count; i++)
        if (c->contenders[i].ns > 0) return true;
    return false;
}

void bench_print_table(FILE *file, const char *backend) {
    size_t count = 0;
    for (const bench_case *c = bench_first_case(); c; c = c->next) count += was_timed(c);
    if (count == 0) return;

    row *rows = bench_allocate(count * sizeof *rows);
    row *end = rows;
    int width = 0;
    for (const bench_case *c = bench_first_case(); c; c = c->next) {
        if (!was_timed(c)) continue;
        *end++ = row_of(c, backend);
        if (name_length(c) > width) width = name_length(c);
    }

    fprintf(file, "\nxform %s on %s, built by %s\n", BENCH_XFORM_VERSION, bench_cpu_name(), BENCH_COMPILER);
    fprintf(file, "Times are ns per item, the best of %zu rounds. A ratio is the peer's time over that of %s.\n",
            bench_options.rounds, backend);
    fputs("limit: our speed as a share of a loop that only moves the same bytes.", file);
    fputs(bench_options.wide ? " library: the native ratio without the plain C loop.\n" : "\n", file);
    print_heading(file, width);
    for (const row *r = rows; r < end; r++) print_row(file, width, r);
    if (!bench_options.headline && count > 1) {
        if (count > 3 * (size_t)WORST_SHOWN) print_worst(file, width, rows, count);
        print_means(file, rows, count);
    }
    free(rows);
}
