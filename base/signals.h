/* Signals. Ctrl-C, SIGTERM and SIGHUP ask a program to finish what it is writing, and then it dies
 * of them. */
#ifndef SIGNALS_H
#define SIGNALS_H

#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

/* From now on the first signal to stop only sets the flag and ends standard input. One that was
 * ignored at the start stays ignored. A program that is stuck dies a second after another Ctrl-C,
 * or three seconds after either of the others. */
void signals_catch(void);

bool signal_caught(void);

/* The flag itself, for work that can be cancelled: the number of that signal, or 0. */
const atomic_int *signal_flag(void);

/* Holds a signal back until signals_release() is given what this returns. */
sigset_t signals_hold(int number);
void signals_release(const sigset_t *before);

/* Dies of the signal that was caught. Returns only if there was none. */
void signals_die(void);

#endif
