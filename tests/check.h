/* What a test is, and what it can assert. The runner is in runner.c. */
#ifndef CHECK_H
#define CHECK_H

#undef NDEBUG /* the tests are assertions */
#include <assert.h>

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A bulk test runs twice: on a small sample under whatever checks the runner's memory, and then on
 * the whole sample at native speed. A list of tests ends with {0}. */
typedef struct {
    const char *name;
    void (*run)(void);
    bool bulk;
} Test;
// clang-format off
#define TEST(function) {#function, function, false}
#define BULK(function) {#function, function, true}
// clang-format on

extern const Test SHUFFLE_TESTS[], ANALYSIS_TESTS[], BASE_TESTS[], DEAL_TESTS[], DATA_TESTS[],
    FORM_TESTS[], FAST_TESTS[], ENDING_TESTS[], SPEECH_TESTS[], TERMINAL_TESTS[], WAR_TESTS[],
    SIM_TESTS[], SEARCH_TESTS[], SIGNAL_TESTS[], TABLE_TESTS[], TTT_TESTS[], TTT_SCREEN_TESTS[];

/* How many cases a bulk test should try on this run. */
#define WHOLE_SAMPLE "TESTS_WHOLE_SAMPLE"
int sample(int whole);

/* For use in assert(): each shows what it found when it is false. */
bool same(const char *actual, const char *expected);
bool has(const char *text, const char *part);
bool lacks(const char *text, const char *part);
bool equal(int64_t actual, int64_t expected);
bool near(double actual, double expected, double tolerance);

/* For use in assert(), in a loop over cases: says which case it was, if `ok` is false. */
bool in_case(const char *name, bool ok);

int occurrences(const char *text, const char *part);

/* Appends to the string in an array. */
#define APPEND(array, ...) append(array, sizeof(array), __VA_ARGS__)
FORMAT(3) void append(char *text, size_t size, const char *format, ...);

#endif
