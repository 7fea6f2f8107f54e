#include "harness/machine.h"

#include "harness/loop.h"

#include <stdio.h>
#include <string.h>

#if defined(__x86_64__)
#include <cpuid.h>

enum { EAX, EBX, ECX, EDX };

typedef struct feature {
    const char *name, *macro;
    uint32_t leaf, subleaf, word, bit;
} feature;

/* Those that a compiler may use unasked in arithmetic. */
static const feature features[] = {
    {"SSE3", "__SSE3__", 1, 0, ECX, 0},
    {"SSSE3", "__SSSE3__", 1, 0, ECX, 9},
    {"SSE4.1", "__SSE4_1__", 1, 0, ECX, 19},
    {"SSE4.2", "__SSE4_2__", 1, 0, ECX, 20},
    {"POPCNT", "__POPCNT__", 1, 0, ECX, 23},
    {"AVX", "__AVX__", 1, 0, ECX, 28},
    {"AVX2", "__AVX2__", 7, 0, EBX, 5},
    {"FMA", "__FMA__", 1, 0, ECX, 12},
    {"F16C", "__F16C__", 1, 0, ECX, 29},
    {"MOVBE", "__MOVBE__", 1, 0, ECX, 22},
    {"BMI", "__BMI__", 7, 0, EBX, 3},
    {"BMI2", "__BMI2__", 7, 0, EBX, 8},
    {"LZCNT", "__LZCNT__", 0x80000001, 0, ECX, 5},
    {"AVX-512F", "__AVX512F__", 7, 0, EBX, 16},
    {"AVX-512DQ", "__AVX512DQ__", 7, 0, EBX, 17},
    {"AVX-512CD", "__AVX512CD__", 7, 0, EBX, 28},
    {"AVX-512BW", "__AVX512BW__", 7, 0, EBX, 30},
    {"AVX-512VL", "__AVX512VL__", 7, 0, EBX, 31},
    {"AVX-512VBMI", "__AVX512VBMI__", 7, 0, ECX, 1},
    {"AVX-512VBMI2", "__AVX512VBMI2__", 7, 0, ECX, 6},
    {"AVX-512VNNI", "__AVX512VNNI__", 7, 0, ECX, 11},
    {"AVX-512BITALG", "__AVX512BITALG__", 7, 0, ECX, 12},
    {"AVX-512VPOPCNTDQ", "__AVX512VPOPCNTDQ__", 7, 0, ECX, 14},
    {"AVX-512FP16", "__AVX512FP16__", 7, 0, EDX, 23},
    {"AVX-VNNI", "__AVXVNNI__", 7, 1, EAX, 4},
    {"APX", "__APX_F__", 7, 1, EDX, 21},
    {"GFNI", "__GFNI__", 7, 0, ECX, 8},
    {"SSE4A", "__SSE4A__", 0x80000001, 0, ECX, 6},
    {"XOP", "__XOP__", 0x80000001, 0, ECX, 11},
    {"FMA4", "__FMA4__", 0x80000001, 0, ECX, 16},
    {"TBM", "__TBM__", 0x80000001, 0, ECX, 21},
};

static bool is_present(const feature *f) {
    /* The builtin also asks whether the operating system saves the wide registers. */
    if (strcmp(f->name, "AVX") == 0) return __builtin_cpu_supports("avx");
    if (strcmp(f->name, "AVX-512F") == 0) return __builtin_cpu_supports("avx512f");
    uint32_t words[4];
    return __get_cpuid_count(f->leaf, f->subleaf, &words[EAX], &words[EBX], &words[ECX], &words[EDX]) &&
           (words[f->word] >> f->bit & 1);
}

const char *bench_cpu_name(void) {
    static char name[96];
    uint32_t brand[13] = {};
    for (size_t i = 0; i < 12; i += 4)
        __get_cpuid(0x80000002 + (uint32_t)i / 4, &brand[i], &brand[i + 1], &brand[i + 2], &brand[i + 3]);
    const char *text = (const char *)brand + strspn((const char *)brand, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') length--;

    /* Virtual machines give one brand to several generations. */
    uint32_t id[4] = {};
    __get_cpuid(1, &id[EAX], &id[EBX], &id[ECX], &id[EDX]);
    const uint32_t family = (id[EAX] >> 8 & 15) + (id[EAX] >> 20 & 255);
    const uint32_t model = (id[EAX] >> 4 & 15) | (id[EAX] >> 12 & 0xF0);
    snprintf(name, sizeof name, "%.*s (family %u, model %u)", (int)length, text, family, model);
    return name;
}

#else
#include <sys/auxv.h>
#include <sys/utsname.h>

typedef struct feature {
    const char *name, *macro;
    uint32_t word, bit;
} feature;

/* The bits are those of Linux on aarch64. No other architecture defines the macros. */
static const feature features[] = {
    {"LSE", "__ARM_FEATURE_ATOMICS", AT_HWCAP, 8},  {"FP16", "__ARM_FEATURE_FP16_VECTOR_ARITHMETIC", AT_HWCAP, 10},
    {"RDM", "__ARM_FEATURE_QRDMX", AT_HWCAP, 12},   {"FCMA", "__ARM_FEATURE_COMPLEX", AT_HWCAP, 14},
    {"SHA3", "__ARM_FEATURE_SHA3", AT_HWCAP, 17},   {"DotProd", "__ARM_FEATURE_DOTPROD", AT_HWCAP, 20},
    {"SVE", "__ARM_FEATURE_SVE", AT_HWCAP, 22},     {"SVE2", "__ARM_FEATURE_SVE2", AT_HWCAP2, 1},
    {"FRINT", "__ARM_FEATURE_FRINT", AT_HWCAP2, 8},
};

static bool is_present(const feature *f) { return getauxval(f->word) >> f->bit & 1; }

/* Arm's cores have no brand string; their maker and part numbers tell them apart. */
const char *bench_cpu_name(void) {
    static char name[128];
    char maker[16] = "unknown";
    char part[16] = "unknown";
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (file) {
        char line[256];
        while (fgets(line, sizeof line, file))
            if (sscanf(line, "CPU implementer : %15s", maker) != 1 && sscanf(line, "CPU part : %15s", part) == 1) break;
        fclose(file);
    }
    struct utsname system;
    snprintf(name, sizeof name, "%s (implementer %s, part %s)", uname(&system) == 0 ? system.machine : "CPU", maker,
             part);
    return name;
}

#endif

const char *bench_lacking_feature(const char *macros) {
    for (size_t i = 0; i < BENCH_LENGTH(features); i++)
        if (strstr(macros, features[i].macro) && !is_present(&features[i])) return features[i].name;
    return nullptr;
}
