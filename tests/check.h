/* What a test is, and what it can assert. The runner is in runner.c. */
#ifndef CHECK_H
#define CHECK_H

#undef NDEBUG /* the tests are assertions */
#include <assert.h>

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A list of tests ends with {0}. */
typedef struct {
    const char *name;
    void (*run)(void);
} Test;
// clang-format off
#define TEST(function) {#function, function}
// clang-format on

extern const Test SHUFFLE_TESTS[], ANALYSIS_TESTS[], BASE_TESTS[], DEAL_PLAIN_TESTS[],
    DEAL_JSON_CSV_TESTS[], DEAL_ROUND_TRIP_TESTS[], DEAL_SPOILT_TESTS[], FAST_TESTS[],
    ENDING_TESTS[], EVERY_TESTS[], SPEECH_TESTS[], TERMINAL_TESTS[], WAR_TESTS[], SIM_TESTS[],
    SEARCH_TESTS[], SIGNAL_TESTS[], TABLE_TESTS[], TTT_TESTS[], JOB_TESTS[], TTT_SCREEN_TESTS[],
    CHECKER_TESTS[];

/* How many cases a test of a property should try: a few under Valgrind, and the whole sample if
 * WHOLE_SAMPLES is set in the environment, as it is in CI. */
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
