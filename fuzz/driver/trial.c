#include "driver/trial.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void *reallocate(void *memory, size_t size) {
    void *moved = realloc(memory, size);
    if (moved) return moved;
    perror("realloc");
    exit(EXIT_FAILURE);
}

uint32_t canonical_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return isnan(value) ? 0x7fc00000 : bits;
}

static void print_line(FILE *log, const char *format, va_list arguments) {
    fputs("    ", log);
    vfprintf(log, format, arguments); /* NOLINT(clang-analyzer-security.VAList): both callers start it */
    fputc('\n', log);
}

void note(const trial *t, const char *format, ...) {
    if (!t->log) return;
    va_list arguments;
    va_start(arguments, format);
    print_line(t->log, format, arguments);
    va_end(arguments);
}

void note_floats(const trial *t, const char *label, const float *values, size_t count) {
    if (!t->log || count == 0) return;
    fprintf(t->log, "    %s =", label);
    for (size_t i = 0; i < count; i++) fprintf(t->log, " %.9g", values[i]);
    fputc('\n', t->log);
}

bool expect(trial *t, bool condition, const char *format, ...) {
    if (condition) return true;
    if (t->log && !t->failed) {
        va_list arguments;
        va_start(arguments, format);
        print_line(t->log, format, arguments);
        va_end(arguments);
    }
    t->failed = true;
    return false;
}

/* Returns the word that scalar recorded at this point. */
static uint32_t transcribe(trial *t, uint32_t word) {
    transcript *script = t->transcript;
    if (t->is_reference) {
        if (script->count == script->capacity) {
            script->capacity = 2 * script->capacity + 1024;
            script->words = reallocate(script->words, script->capacity * sizeof *script->words);
        }
        script->words[script->count++] = word;
    }
    const size_t position = t->position++;
    return position < script->count ? script->words[position] : word; /* the runner compares the lengths */
}

void record_integer(trial *t, const char *label, uint32_t word) {
    const uint32_t wanted = transcribe(t, word);
    if (word != wanted) expect(t, false, "%s is %" PRIu32 ", but %" PRIu32 " on scalar", label, word, wanted);
}

void record_floats(trial *t, const char *label, const float *values, size_t count) {
    const transcript *script = t->transcript;
    if (count && t->position + count <= script->count &&
        memcmp(values, script->words + t->position, count * sizeof *values) == 0) {
        t->position += count;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = canonical_bits(values[i]), wanted_bits = transcribe(t, bits);
        if (bits == wanted_bits) continue;
        float wanted;
        memcpy(&wanted, &wanted_bits, sizeof wanted);
        expect(t, false, "float %u of %s is %.9g, but %.9g on scalar", (unsigned)i, label, values[i], wanted);
    }
}
