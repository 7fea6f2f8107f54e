/* Reads the vector files that tests/data/README.md describes. Anything unexpected fails the running test. */
#ifndef XF_TESTS_RECORDS_H
#define XF_TESTS_RECORDS_H

#include <stdio.h>
#include <xform/types.h>

#define TEST_DATA(name) XFORM_SOURCE_DIR "/tests/data/" name

typedef struct records {
    FILE *file;
    const char *path;
    size_t line_number;
    const char *keyword; /* of the current record; like every token, it lasts until the next record is read */
    char *rest;
    char line[512];
} records;

/* The file must exist. */
void records_open(records *r, const char *path);

/* For data that is not part of the project: skips the running test if the file is absent. */
void records_open_or_skip(records *r, const char *path);

/* Moves to the next record. At the end, closes the file and returns false. */
bool records_next(records *r);

/* Moves to the next record, which must have this keyword. */
void records_expect(records *r, const char *keyword);

bool record_is(const records *r, const char *keyword);

/* These take the next tokens of the current record. Call them in statements of their own: C leaves the order of
 * arguments open. */
const char *record_word(records *r);
int32_t record_int(records *r);
double record_double(records *r);
float record_float(records *r);
xf_angle record_angle(records *r);
xf_vec2 record_vec2(records *r);
xf_vec3 record_vec3(records *r);
xf_quat record_quat(records *r);
xf_mat4 record_mat4(records *r);

/* Takes count expected values, and requires |got - want| <= tolerance * max(1, largest |want|) of each. */
void record_check_column(records *r, const float *got, size_t count, double tolerance);

/* Does record_check_column() for each of the four columns. */
void record_check_mat4(records *r, const xf_mat4 *got, double tolerance);

#endif
