/* Runs the built programs as a user does. */
#ifndef PROCESS_H
#define PROCESS_H

#include "tests/run.h"

#include <signal.h>
#include <sys/types.h>
#include <termios.h>

/* Run a shell command, in a pipe or on a pseudo-terminal. There the keys are typed once `prompt`
 * has appeared. */
void run_shell(Run *result, const char *command);
void run_terminal(Run *result, const char *command, const char *prompt, const char *keys);

/* The command, on a terminal of this size that redraws and shows only ASCII. */
Text sized(Size size, const char *command);

/* A new pseudo-terminal, from the side that types and looks on. */
int open_screen(void);

/* A longer talk with a shell command on a pseudo-terminal. All that it shows goes to the result. */
typedef struct {
    Run *result;
    size_t read; /* of the output, by terminal_expect() */
    pid_t child;
    int screen;
    struct termios first_mode;
} Terminal;

Terminal terminal_open(Run *result, const char *command);
void terminal_expect(Terminal *terminal, const char *text); /* reads on, up to its end */
void terminal_type(const Terminal *terminal, const char *keys);
void terminal_resize(const Terminal *terminal, Size size);
void terminal_close(const Terminal *terminal); /* waits for the command to end */

/* For a command that ends in "exec ./warsim". Its progress line is due after a second, for most of
 * which these keep it stopped, to spare the processor. The first returns with
 * that line still unread. The second presses Ctrl-C at `text`. */
Terminal terminal_open_at_progress(Run *result, const char *command);
void run_to_progress(Run *result, const char *command, const char *text);

/* Runs a shell command that ends in exec. Once it has written `text` on standard output, sends it
 * these signals; the list ends with 0. What is done with its standard output from then on is up to
 * `reader`. */
typedef enum { READER_READS, READER_STALLS, READER_DIES } Reader;
void run_signalled(Run *result, const char *command, const char *text, const int signals[],
                   Reader reader);

#endif
