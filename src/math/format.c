#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xform/query.h>

static constexpr int NUMBER_SIZE = 40;

/* In the caller's locale, which snprintf() and strtof() share. */
static void print_shortest(char number[NUMBER_SIZE], float value) {
    /* Fewer digits than the whole part has would turn 100 into 1e+02. */
    int digits = 1;
    for (uint32_t whole = fabsf(value) < 1e9F ? (uint32_t)fabsf(value) : 0; whole >= 10; whole /= 10) digits++;

    /* C libraries disagree on a last digit that is a tie, so a nudge settles it away from zero. */
    const double nudged = value * (1 + DBL_EPSILON);
    const int saved_errno = errno; /* strtof() sets it for subnormals */
    for (; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(number, NUMBER_SIZE, "%.*g", digits, nudged);
        if (strtof(number, nullptr) == value) break;
    }
    errno = saved_errno;
}

static char *append(char *end, const char *text, size_t length) {
    memcpy(end, text, length);
    return end + length;
}

static char *append_number(char *end, float value) {
    if (isnan(value)) return append(end, "nan", 3);
    if (isinf(value)) return value < 0 ? append(end, "-inf", 4) : append(end, "inf", 3);

    char number[NUMBER_SIZE];
    print_shortest(number, value);
    /* The locale's decimal point, which may take several bytes, is whatever else stands between the digits. */
    const size_t whole = strspn(number, "0123456789+-e");
    end = append(end, number, whole);
    if (number[whole] == '\0') return end;
    const char *fraction = number + whole + strcspn(number + whole, "0123456789");
    *end++ = '.';
    return append(end, fraction, strlen(fraction));
}

size_t xf_mat4_format(char *buffer, size_t size, const xf_mat4 *m) {
    char text[XF_MAT4_FORMAT_SIZE], *end = text;
    for (size_t row = 0; row < 4; row++) {
        end = row == 0 ? append(end, "[", 1) : append(end, "; ", 2);
        for (size_t column = 0; column < 4; column++) {
            if (column > 0) *end++ = ' ';
            end = append_number(end, m->m[4 * column + row]);
        }
    }
    *end++ = ']';

    const size_t length = (size_t)(end - text);
    if (size > 0) *append(buffer, text, length < size ? length : size - 1) = '\0';
    return length;
}
