/* What the tests share. The runner is in tests.c. */
#ifndef CHECK_H
#define CHECK_H

#undef NDEBUG /* the tests are assertions */
#include <assert.h>

#include "base/console.h"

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

extern const Test BASE_TESTS[], DEAL_TESTS[], WAR_TESTS[], SIM_TESTS[], TTT_TESTS[];
Main war_main, warsim_main, tictactoe_main;

/* How many cases a bulk test should try on this run. */
#define WHOLE_SAMPLE "TESTS_WHOLE_SAMPLE"
int sample(int whole);

/* For use in assert(): each shows what it found when it is false. */
bool same(const char *actual, const char *expected);
bool has(const char *text, const char *part);
bool lacks(const char *text, const char *part);
bool near(double actual, double expected, double tolerance);

int occurrences(const char *text, const char *part);

/* Appends to the string in an array. */
#define APPEND(array, ...) append(array, sizeof(array), __VA_ARGS__)
FORMAT(3) void append(char *text, size_t size, const char *format, ...);

typedef struct {
    Console console; /* set its flags to pretend that streams are terminals */
    int status;
    char out[512 * 1024], err[8 * 1024];
} Run;

/* Runs a program in this process. Arguments are split at spaces; a ~ in one stands for a space. */
void run(Run *result, Main *program, const char *arguments, const char *input);
void run_bytes(Run *result, Main *program, const char *arguments, const char *input, size_t size);

/* Asserts status 2, no output, and one line of error that holds `part`. */
void assert_refused(const Run *result, const char *part);

/* Run a shell command, in a pipe or on a pseudo-terminal. There the keys are typed once `prompt`
 * has appeared. */
void run_shell(Run *result, const char *command);
void run_terminal(Run *result, const char *command, const char *prompt, const char *keys);

#endif
