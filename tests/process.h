/* Runs the built programs as a user does. */
#ifndef PROCESS_H
#define PROCESS_H

#include "tests/run.h"

#include <signal.h>

/* Run a shell command, in a pipe or on a pseudo-terminal. There the keys are typed once `prompt`
 * has appeared. */
void run_shell(Run *result, const char *command);
void run_terminal(Run *result, const char *command, const char *prompt, const char *keys);

/* Runs a shell command that ends in exec. Once it has written a line on standard output, sends it
 * these signals, a fifth of a second apart; the list ends with 0. What is done with its standard
 * output from then on is up to `reader`. */
typedef enum { READER_READS, READER_STALLS, READER_DIES } Reader;
void run_signalled(Run *result, const char *command, const int signals[], Reader reader);

#endif
