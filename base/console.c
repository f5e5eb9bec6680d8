#include "base/console.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

int console_run(Main *program, int argc, char **argv)
{
    const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
    const bool screen = isatty(STDOUT_FILENO),
               steady = screen && !(term && strcmp(term, "dumb") == 0);
    const Console console = {.in = stdin,
                             .out = stdout,
                             .err = stderr,
                             .in_terminal = isatty(STDIN_FILENO),
                             .out_terminal = screen,
                             .err_terminal = isatty(STDERR_FILENO),
                             .colour = steady && !(no_colour && *no_colour),
                             .unicode = screen && locale_is_utf8(),
                             .steady = steady};
    const Status status = program(argc, argv, &console);
    signals_die();
    return (int)status;
}

void console_catch_signals(const Console *console)
{
    if (console->in == stdin)
        signals_catch();
}

bool console_is_open(const Console *console)
{
    return !ferror(console->out) && !*signal_flag();
}

static int measure(int reported, const char *variable, uint64_t usual)
{
    const char *text = getenv(variable);
    uint64_t size = 0;
    if (text)
        span_number(span_of(text), UINT16_MAX, &size);
    return reported > 0 ? reported : (int)(size > 0 ? size : usual);
}

Size terminal_size(FILE *stream)
{
    struct winsize size = {0};
    const int error = errno, file = fileno(stream); /* errno may hold why a write failed */
    if (file >= 0)
        ioctl(file, TIOCGWINSZ, &size);
    errno = error;
    return (Size){measure(size.ws_col, "COLUMNS", 80), measure(size.ws_row, "LINES", 24)};
}

static bool read_line(FILE *in, Line *line)
{
    char raw[sizeof line->text] = "";
    size_t size = 0;
    bool too_long = false;
    int byte = getc(in);
    for (; byte != EOF && byte != '\n'; byte = getc(in))
        if (size == sizeof raw - 1)
            too_long |= !isspace(byte);
        else if (size > 0 || !isspace(byte))
            raw[size++] = (char)(byte ? byte : '\x7F'); /* a NUL must not hide what follows */

    const Span text = too_long ? span_of("(too long)") : span_trim(span_of(raw), is_space);
    *line = (Line){.too_long = too_long};
    memcpy(line->text, text.start, span_size(text));
    return (byte != EOF || size > 0) && !*signal_flag();
}

bool console_ask(const Console *console, Line *line, const char *prompt, ...)
{
    if (fflush(console->out) != 0 || !console_is_open(console))
        return false;
    if (!console->in_terminal)
        return read_line(console->in, line);

    if (!console->out_terminal)
        console_pause(console, 20); /* lets `| tee` show the output ahead of the prompt */
    va_list args;
    va_start(args, prompt);
    vfprintf(console->err, prompt, args);
    va_end(args);
    const bool answered = read_line(console->in, line);
    if (!answered)
        fputc('\n', console->err);
    return answered;
}

void console_pause(const Console *console, uint64_t milliseconds)
{
    const struct timespec pause = {.tv_sec = (time_t)(milliseconds / 1000),
                                   .tv_nsec = (long)(milliseconds % 1000) * 1000000};
    if (fflush(console->out) == 0 && !*signal_flag())
        nanosleep(&pause, NULL);
}

void console_paint(const Console *console, Ink ink, const char *text)
{
    /* Red is the terminal's own. The other colours are mid-tones, which no theme changes. */
    static const char *const CODES[] = {"",        "1",        "2",       "1;7",      "31",
                                        "38;5;27", "38;5;130", "38;5;99", "38;5;163", "38;5;243"};
    if (console->colour && ink != PLAIN)
        fprintf(console->out, "\033[%sm%s\033[0m", CODES[ink], text);
    else
        fputs(text, console->out);
}

void console_deliver(const Console *console, Writer *writer, const void *context)
{
    /* A reader that dies of the same Ctrl-C must be gone before the write, or that would succeed.
     */
    if (*signal_flag() && !console->out_terminal)
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    sigset_t held, before;
    sigemptyset(&held);
    sigaddset(&held, SIGPIPE);
    sigprocmask(SIG_BLOCK, &held, &before);
    writer(console->out, context);
    if (fflush(console->out) != 0 || ferror(console->out)) {
        const int error = errno;
        writer(console->err, context);
        errno = error;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

Status console_finish(const Console *console, const char *program, const Message *error)
{
    if (error->text[0]) {
        message_print(error, program, console->err);
        return STATUS_BAD_INPUT;
    }
    if (fflush(console->out) == 0 && !ferror(console->out))
        return STATUS_OK;
    if (errno != EPIPE) /* a reader that has seen enough is no news */
        fprintf(console->err, "%s: cannot write the output: %s\n", program, strerror(errno));
    return STATUS_FAILED;
}
