#include "harness/table.h"

#include "harness/case.h"
#include "harness/machine.h"
#include "harness/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xform/xform.h>

enum { NATIVE, PORTABLE, LIMIT, FLAT, LIBRARY, AVX2_NATIVE, AVX2_V3, SSE2_PORTABLE, RATIOS };
static constexpr int WORST_SHOWN = 20;
static constexpr int LEAST_ITEMS_RANKED = 7;

static const char *const ratio_titles[RATIOS] = {"native",  "portable", "limit",   "flat",
                                                 "library", "avx2/nat", "avx2/v3", "sse2/por"};

static const char *const ratio_meanings[RATIOS] = {
    [LIMIT] = "our speed as a share of that of a loop that only moves the same bytes",
    [FLAT] = "the ratio to the best native flat loop, where a tree of pointers with dirty flags races too",
    [LIBRARY] = "the ratio to the best native peer other than the plain C loop",
    [AVX2_NATIVE] = "the ratio of avx2 to the best native peer",
    [AVX2_V3] = "the ratio of avx2 to the best peer built for x86-64-v3",
    [SSE2_PORTABLE] = "the ratio of sse2 to the best portable peer",
};

typedef struct row {
    const bench_case *c;
    const bench_contender *native, *portable;
    double ratio[RATIOS]; /* 0 where a side is missing */
} row;

typedef struct table {
    FILE *file;
    row *rows;
    size_t count;
    int name_width;
    bool filled[RATIOS]; /* whether some row has the ratio */
} table;

static const bench_contender *fastest(const bench_case *c, bench_role role, const char *builds, const char *left_out) {
    const bench_contender *best = nullptr;
    for (size_t i = 0; i < c->contender_count; i++) {
        const bench_contender *next = &c->contenders[i];
        if (next->role != role || next->ns == 0 || !bench_matches(builds, next->build)) continue;
        if (left_out && bench_matches(left_out, next->name)) continue;
        if (!best || next->ns < best->ns) best = next;
    }
    return best;
}

static bool has_pointer_tree(const bench_case *c) {
    for (size_t i = 0; i < c->contender_count; i++)
        if (bench_matches("pointer*", c->contenders[i].name)) return true;
    return false;
}

static double speed_ratio(const bench_contender *ours, const bench_contender *theirs) {
    return ours && theirs ? theirs->ns / ours->ns : 0;
}

static row row_of(const bench_case *c, const char *backend) {
    const bench_contender *ours = fastest(c, BENCH_XFORM, backend, nullptr);
    const bench_contender *avx2 = fastest(c, BENCH_XFORM, "avx2", nullptr);
    /* A shared library is what any build would call for work that has no inline code. */
    const char *native = c->spec.group == BENCH_SINGLE ? "native" : "native,shared";
    const bool has_native = fastest(c, BENCH_PEER, "native", nullptr) != nullptr;
    const bool has_v3 = fastest(c, BENCH_PEER, "v3", nullptr) != nullptr;
    row r = {c,
             has_native ? fastest(c, BENCH_PEER, native, nullptr) : nullptr,
             fastest(c, BENCH_PEER, "portable,shared", nullptr),
             {0}};
    r.ratio[NATIVE] = speed_ratio(ours, r.native);
    r.ratio[PORTABLE] = speed_ratio(ours, r.portable);
    r.ratio[LIMIT] = speed_ratio(ours, fastest(c, BENCH_LIMIT, nullptr, nullptr));
    if (has_pointer_tree(c)) r.ratio[FLAT] = speed_ratio(ours, fastest(c, BENCH_PEER, "native", "pointer*"));
    r.ratio[LIBRARY] = has_native ? speed_ratio(ours, fastest(c, BENCH_PEER, native, "plain*")) : 0;
    r.ratio[AVX2_NATIVE] = speed_ratio(avx2, r.native);
    r.ratio[AVX2_V3] = has_v3 ? speed_ratio(avx2, fastest(c, BENCH_PEER, "v3,shared", nullptr)) : 0;
    r.ratio[SSE2_PORTABLE] = speed_ratio(fastest(c, BENCH_XFORM, "sse2", nullptr), r.portable);
    return r;
}

static void print_time(FILE *file, const bench_contender *contender) {
    if (!contender)
        fprintf(file, " %6s", "-");
    else if (contender->ns < 99.5)
        fprintf(file, " %6.*f", contender->ns < 0.995 ? 3 : 2, contender->ns);
    else if (contender->ns < 999999.5)
        fprintf(file, " %6.0f", contender->ns);
    else
        fprintf(file, " %5.*fM", contender->ns < 99.5e6 ? 2 : 0, contender->ns / 1e6);
}

static void print_ratio(FILE *file, int width, const double *ratios, size_t which) {
    const double ratio = ratios[which];
    if (ratio == 0)
        fprintf(file, " %*s", width, "-");
    else if (which == LIMIT)
        fprintf(file, " %*.0f%%", width - 1, 100 * ratio);
    else if (ratio < 99999.5)
        fprintf(file, " %*.*fx", width - 1, ratio < 99.5 ? 2 : 0, ratio);
    else
        fprintf(file, " %*.0fkx", width - 2, ratio / 1000);
}

static void print_peer(FILE *file, const bench_contender *peer, const double *ratios, size_t which) {
    fprintf(file, " | %-8.*s", peer ? (int)strcspn(peer->name, "-") : 1, peer ? peer->name : "-");
    print_time(file, peer);
    print_ratio(file, 6, ratios, which);
}

static int name_length(const bench_case *c) { return (int)(strlen(c->spec.op) + 1 + strlen(c->spec.variant)); }

static bool has_extra_column(const table *t, size_t which) {
    return t->filled[which] && (bench_options.wide || which == FLAT);
}

static void print_heading(const table *t) {
    fprintf(t->file, "\n%-*s %8s |", t->name_width, "case", "items");
    for (size_t i = 0; i < xf_backend_count(); i++) fprintf(t->file, " %6s", xf_backend_name(i));
    fprintf(t->file, " | %-15s %6s | %-15s %6s | %5s", "best native", "ratio", "best portable", "ratio", "limit");
    for (size_t k = FLAT; k < RATIOS; k++)
        if (has_extra_column(t, k)) fprintf(t->file, " %8s", ratio_titles[k]);
    fputc('\n', t->file);
}

static void print_row(const table *t, const row *r) {
    const bench_spec *spec = &r->c->spec;
    fprintf(t->file, "%s %s%*s %8zu |", spec->op, spec->variant, t->name_width - name_length(r->c), "", spec->count);
    for (size_t i = 0; i < xf_backend_count(); i++)
        print_time(t->file, fastest(r->c, BENCH_XFORM, xf_backend_name(i), nullptr));
    print_peer(t->file, r->native, r->ratio, NATIVE);
    print_peer(t->file, r->portable, r->ratio, PORTABLE);
    fputs(" |", t->file);
    print_ratio(t->file, 5, r->ratio, LIMIT);
    for (size_t k = FLAT; k < RATIOS; k++)
        if (has_extra_column(t, k)) print_ratio(t->file, 8, r->ratio, k);
    fputc('\n', t->file);
}

static double rank_of(const row *r) { return r->ratio[PORTABLE] > 0 ? r->ratio[PORTABLE] : HUGE_VAL; }

static int compare_ranks(const void *a, const void *b) { return (rank_of(a) > rank_of(b)) - (rank_of(a) < rank_of(b)); }

static void sort_worst_first(const table *t) { qsort(t->rows, t->count, sizeof *t->rows, compare_ranks); }

static void print_worst(const table *t) {
    sort_worst_first(t);
    fprintf(t->file,
            "\nThe worst ratios to a portable peer, in single calls and from %d items up:", LEAST_ITEMS_RANKED);
    print_heading(t);
    size_t shown = 0;
    for (const row *r = t->rows; r < t->rows + t->count && rank_of(r) < HUGE_VAL && shown < WORST_SHOWN; r++) {
        if (r->c->spec.count < LEAST_ITEMS_RANKED) continue;
        print_row(t, r);
        shown++;
    }
}

static void print_mean(const table *t, const char *title, bench_group group, const char *sizes) {
    double means[RATIOS];
    bool any = false;
    for (size_t k = 0; k < RATIOS; k++) {
        double sum = 0;
        size_t terms = 0;
        for (const row *r = t->rows; r < t->rows + t->count; r++) {
            if (r->c->spec.group != group || r->ratio[k] == 0 || !bench_matches(sizes, r->c->size)) continue;
            sum += log(r->ratio[k]);
            terms++;
        }
        means[k] = terms ? exp(sum / (double)terms) : 0;
        any = any || terms;
    }
    if (!any) return;
    fprintf(t->file, "%-24s", title);
    for (size_t k = 0; k < RATIOS; k++)
        if (t->filled[k]) print_ratio(t->file, 8, means, k);
    fputc('\n', t->file);
}

static void print_means(const table *t) {
    fprintf(t->file, "\n%-24s", "Geometric means");
    for (size_t k = 0; k < RATIOS; k++)
        if (t->filled[k]) fprintf(t->file, " %8s", ratio_titles[k]);
    fputc('\n', t->file);
    print_mean(t, "batches of 1 and 3", BENCH_BATCH, "1,3");
    print_mean(t, "batches of 7 and 33", BENCH_BATCH, "7,33");
    print_mean(t, "batches of 1000", BENCH_BATCH, "1000");
    print_mean(t, "batches in L1", BENCH_BATCH, "L1");
    print_mean(t, "batches in L2", BENCH_BATCH, "L2");
    print_mean(t, "batches in L3", BENCH_BATCH, "L3");
    print_mean(t, "batches in any cache", BENCH_BATCH, "L?");
    print_mean(t, "batches past the caches", BENCH_BATCH, "memory");
    print_mean(t, "single calls", BENCH_SINGLE, nullptr);
    print_mean(t, "trees", BENCH_TREE, nullptr);
}

static void print_slowest_frames(const table *t, const char *backend) {
    const char *gap = "\n";
    for (const row *r = t->rows; r < t->rows + t->count; r++) {
        const bench_contender *ours = fastest(r->c, BENCH_XFORM, backend, nullptr);
        if (!ours || ours->worst_ns == 0) continue;
        const bench_spec *spec = &r->c->spec;
        fprintf(t->file, "%s%s %s %zu: the slowest frame of xform took %.1f us\n", gap, spec->op, spec->variant,
                spec->count, ours->worst_ns / 1000);
        gap = "";
    }
}

static void print_legend(const table *t, const char *backend) {
    fprintf(t->file, "\nxform %s on %s, built by %s\n", BENCH_XFORM_VERSION, bench_cpu_name(), BENCH_COMPILER);
    fprintf(t->file, "Times are ns per item in the best round. A ratio is the peer's time over that of %s.\n", backend);
    for (size_t k = LIMIT; k < RATIOS; k++)
        if (k == LIMIT || has_extra_column(t, k)) fprintf(t->file, "%s: %s.\n", ratio_titles[k], ratio_meanings[k]);
}

static bool was_timed(const bench_case *c) {
    for (size_t i = 0; i < c->contender_count; i++)
        if (c->contenders[i].ns > 0) return true;
    return false;
}

/* A filter may have left out the active backend; then the best that ran stands for xform. */
static const char *leading_backend(const char *active) {
    for (size_t i = 0; i <= xf_backend_count(); i++) {
        const char *backend = i == 0 ? active : xf_backend_name(i - 1);
        for (const bench_case *c = bench_first_case(); c; c = c->next)
            if (fastest(c, BENCH_XFORM, backend, nullptr)) return backend;
    }
    return active;
}

void bench_print_table(FILE *file, const char *active_backend) {
    table t = {.file = file};
    for (const bench_case *c = bench_first_case(); c; c = c->next) t.count += was_timed(c);
    if (t.count == 0) return;

    const char *backend = leading_backend(active_backend);
    row *next = t.rows = bench_allocate(t.count * sizeof *t.rows);
    for (const bench_case *c = bench_first_case(); c; c = c->next) {
        if (!was_timed(c)) continue;
        *next = row_of(c, backend);
        for (size_t k = 0; k < RATIOS; k++) t.filled[k] |= next->ratio[k] > 0;
        if (name_length(c) > t.name_width) t.name_width = name_length(c);
        next++;
    }

    if (bench_options.sorted) sort_worst_first(&t);
    print_legend(&t, backend);
    print_heading(&t);
    for (size_t i = 0; i < t.count; i++) print_row(&t, &t.rows[i]);
    print_slowest_frames(&t, backend);
    if (!bench_options.headline && t.count > 1) {
        if (t.count > 2 * (size_t)WORST_SHOWN) print_worst(&t);
        print_means(&t);
    }
    free(t.rows);
}
