#include "support/records.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Only a failure goes through Criterion, whose passing assertions are slow. */
static void require(const records *r, bool condition, const char *what) {
    if (!condition) cr_assert_fail("%s:%zu: expected %s", r->path, r->line_number, what);
}

void records_open(records *r, const char *path) {
    *r = (records){.file = fopen(path, "r"), .path = path};
    require(r, r->file != nullptr, "a file that can be read");
}

void records_open_or_skip(records *r, const char *path) {
    *r = (records){.file = fopen(path, "r"), .path = path};
    if (!r->file) cr_skip_test("%s is absent", path);
}

bool records_next(records *r) {
    while (fgets(r->line, sizeof r->line, r->file)) {
        r->line_number++;
        if (r->line[0] == '#' || r->line[0] == '\n') continue;
        r->rest = r->line;
        r->keyword = record_word(r);
        return true;
    }
    fclose(r->file);
    return false;
}

void records_expect(records *r, const char *keyword) { require(r, records_next(r) && record_is(r, keyword), keyword); }

bool record_is(const records *r, const char *keyword) { return strcmp(r->keyword, keyword) == 0; }

const char *record_word(records *r) {
    char *word = r->rest + strspn(r->rest, " ");
    r->rest = word + strcspn(word, " \r\n");
    require(r, r->rest > word, "another token");
    if (*r->rest) *r->rest++ = '\0';
    return word;
}

double record_double(records *r) {
    char *end;
    const double value = strtod(record_word(r), &end);
    require(r, *end == '\0', "a number");
    return value;
}

int32_t record_int(records *r) { return (int32_t)record_double(r); }

float record_float(records *r) { return (float)record_double(r); }

xf_angle record_angle(records *r) { return (xf_angle){record_float(r)}; }

xf_vec2 record_vec2(records *r) {
    const float x = record_float(r);
    return (xf_vec2){x, record_float(r)};
}

xf_vec3 record_vec3(records *r) {
    const xf_vec2 v = record_vec2(r);
    return (xf_vec3){v.x, v.y, record_float(r)};
}

xf_quat record_quat(records *r) {
    const xf_vec3 v = record_vec3(r);
    return (xf_quat){v.x, v.y, v.z, record_float(r)};
}

xf_mat4 record_mat4(records *r) {
    xf_mat4 m;
    for (size_t i = 0; i < 16; i++) m.m[i] = record_float(r);
    return m;
}

void record_check_column(records *r, const float *got, size_t count, double tolerance) {
    double size = 1, error = 0;
    for (size_t i = 0; i < count; i++) {
        const double want = record_double(r);
        size = fmax(size, fabs(want));
        error = isnan(got[i]) ? INFINITY : fmax(error, fabs(got[i] - want));
    }
    if (error > tolerance * size) {
        cr_assert_fail("%s:%zu: off by %g, with a tolerance of %g", r->path, r->line_number, error / size, tolerance);
    }
}

void record_check_mat4(records *r, const xf_mat4 *got, double tolerance) {
    for (size_t column = 0; column < 4; column++) record_check_column(r, got->m + 4 * column, 4, tolerance);
}
