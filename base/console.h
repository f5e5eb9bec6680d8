/* A program's three streams: prompts, lines of input, colour, and the exit status. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include "base/message.h"

/* Front ends use this and never stdin or stdout, so tests can run them on streams in memory. */
typedef struct {
    FILE *in, *out, *err;
    bool in_terminal, out_terminal, err_terminal;
    bool colour, unicode; /* what `out` can show: neither, unless it is a terminal */
} Console;

Console console_standard(void);

/* A line of input without the spaces round it. One that is too long matches no command. */
typedef struct {
    char text[128];
    bool too_long;
} Line;

/* Flushes the output, prompts if a person is typing, and reads a line of any length.
 * Returns false at the end of input, or if the output has failed. */
FORMAT(3) bool console_ask(const Console *console, Line *line, const char *prompt, ...);

/* Flushes the output and sleeps. */
void console_pause(const Console *console, uint64_t milliseconds);

/* The values are terminal codes. */
typedef enum { PLAIN, BOLD, FAINT, RED = 31, GREEN, YELLOW, BLUE, MAGENTA, CYAN } Ink;

/* Colour never outlasts the text, so an interrupted program leaves the terminal as it was. */
void console_paint(const Console *console, Ink ink, const char *text);

typedef enum { STATUS_OK, STATUS_WRITE_FAILED, STATUS_BAD_INPUT, STATUS_INTERRUPTED = 130 } Status;

/* Reports the error if there is one, or else any failure to write. */
Status console_finish(const Console *console, const char *program, const Message *error);

/* A whole program but for its main(), which the tests leave out by defining NO_MAIN. */
typedef Status Main(int argc, char **argv, const Console *console);

#endif
