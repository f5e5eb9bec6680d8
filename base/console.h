/* A program's three streams: prompts, lines of input, colour, and the exit status.
 *
 * Nothing in base/ knows a game. A program's main() is console_run(), which looks at the terminal
 * and hands the program a Console. The program reads its flags with cli.h, talks through the
 * Console, and ends with console_finish(), which prints the Message of anything that went wrong.
 * Under those lie characters (utf8.h), pieces of strings (span.h) and built texts (text.h). */
#ifndef CONSOLE_H
#define CONSOLE_H

#include "base/screen.h"
#include "base/signals.h"
#include "base/text.h"
#include "base/wait.h"

enum { FRAME_BYTES = 32 * 1024 }; /* several times the largest frame */

/* Front ends use this and never stdin or stdout, so tests can run them on streams in memory. */
typedef struct {
    FILE *in, *out, *err;
    bool in_terminal, out_terminal, err_terminal;
    bool colour, unicode; /* whether `out` shows them */
    bool redraws;         /* whether `out` can draw a frame over the last one */
    char *frame_buffer;   /* for `out`, since glibc's own has a size that cannot be chosen */
} Console;

typedef struct {
    int columns, rows;
} Size;

/* From the terminal, else from COLUMNS and LINES, else 80 by 24. */
Size terminal_size(FILE *stream);

/* As in signals.h and screen.h, but they do nothing for streams in memory. The second comes
 * before any output, and watches for resizes if `frames` will be drawn. */
void console_catch_signals(const Console *console);
void console_watch_screen(const Console *console, bool frames);

/* False once the output has failed or a signal has been caught. */
bool console_is_open(const Console *console);

/* Flushes the output, as must be done before a wait. Returns whether the console is still open. */
bool console_flush(const Console *console);

/* A line of input without the spaces round it. One that is too long matches no command. */
typedef struct {
    char text[128];
    bool too_long;
} Line;

/* Flushes the output and, if a person is typing, prompts. */
void console_prompt(const Console *console, const char *prompt);

/* Flushes the output, and reads a line of any length. Returns false at the end of input, or if the
 * console is no longer open. */
bool console_read(const Console *console, Line *line);

/* Both of those. */
bool console_ask(const Console *console, const char *prompt, Line *line);

/* Throws away the lines that were typed at a terminal and not yet read. */
void console_discard_input(const Console *console);

/* Each can be read on a light background and on a dark one. */
typedef enum { PLAIN, BOLD, FAINT, REVERSE, RED, BLUE, ORANGE, PURPLE, MAGENTA, GREY } Ink;

/* Colour never outlasts the text, so an interrupted program leaves the terminal as it was. */
void console_paint(const Console *console, Ink ink, const char *text);

/* Writes a result that took long to get: if the output fails, it goes to standard error too. */
typedef void Writer(FILE *out, const void *context);
void console_deliver(const Console *console, Writer *writer, const void *context);

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_INPUT, STATUS_NOT_FOUND } Status;

/* Reports the error if there is one, or else any failure to write. */
Status console_finish(const Console *console, const char *program, const Message *error);

/* A whole program but for its main(), which the tests leave out by defining NO_MAIN. */
typedef Status Main(int argc, char **argv, const Console *console);

/* Runs it on the standard streams, and then dies of any signal that it caught. */
int console_run(Main *program, int argc, char **argv);

#endif
