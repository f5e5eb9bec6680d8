/* Runs a program's front end inside the test, on streams in memory. */
#ifndef RUN_H
#define RUN_H

#include "base/console.h"
#include "tests/check.h"

Main war_main, warsim_main, tictactoe_main;

typedef struct {
    Console console; /* set its flags to pretend that streams are terminals */
    int status;      /* as a shell sees it */
    int signal;      /* that killed it, or 0 */
    char out[512 * 1024], err[8 * 1024];
} Run;

/* Runs a program in this process. Arguments are split at spaces; a ~ in one stands for a space. */
void run(Run *result, Main *program, const char *arguments, const char *input);
void run_bytes(Run *result, Main *program, const char *arguments, const char *input, size_t size);

/* Runs war as if on a terminal that can redraw. */
void run_at_table(Run *result, const char *arguments, const char *input);

/* Asserts status 2, no output, and one line of error that holds `part`. */
void assert_refused(const Run *result, const char *part);

/* Runs each program once. A child inherits the code that Valgrind has translated, so doing this in
 * the runner saves every suite that work. */
void warm_up(void);

#endif
