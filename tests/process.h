/* Runs the built programs as a user does. */
#ifndef PROCESS_H
#define PROCESS_H

#include "tests/run.h"

#include <signal.h>

/* Run a shell command, in a pipe or on a pseudo-terminal. There the keys are typed once `prompt`
 * has appeared. */
void run_shell(Run *result, const char *command);
void run_terminal(Run *result, const char *command, const char *prompt, const char *keys);

#endif
