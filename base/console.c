#include "base/console.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

int console_run(Main *program, int argc, char **argv)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    const bool dumb = term && strncmp(term, "dumb", strlen("dumb")) == 0;
    const bool utf8 = utf8_start();

    char frame_buffer[FRAME_BYTES];
    Console console = {.in = stdin, .out = stdout, .err = stderr, .frame_buffer = frame_buffer};
    console.in_terminal = isatty(STDIN_FILENO);
    console.out_terminal = isatty(STDOUT_FILENO);
    console.err_terminal = isatty(STDERR_FILENO);
    console.unicode = console.out_terminal && utf8;
    console.redraws = console.out_terminal && !dumb;
    console.colour = console.redraws && !(no_colour && no_colour[0]);

    /* wait_for() cannot see input that stdio has read ahead. */
    if (console.in_terminal)
        setvbuf(stdin, NULL, _IONBF, 0);

    /* A line that went out in pieces could be cut in two by the output of `| tee`. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);

    const Status status = program(argc, argv, &console);
    signals_die();
    fclose(stdout); /* while frame_buffer is still there */
    return (int)status;
}

static int size_from(int reported, const char *variable, int usual)
{
    if (reported > 0)
        return reported;
    const char *text = getenv(variable);
    uint64_t size = 0;
    if (text && span_number(span_of(text), UINT16_MAX, &size) && size > 0)
        return (int)size;
    return usual;
}

Size terminal_size(FILE *stream)
{
    const int saved_errno = errno; /* it may hold why a write failed */
    const int file = fileno(stream);
    struct winsize size = {0};
    if (file >= 0)
        ioctl(file, TIOCGWINSZ, &size);
    errno = saved_errno;
    return (Size){size_from(size.ws_col, "COLUMNS", 80), size_from(size.ws_row, "LINES", 24)};
}

void console_catch_signals(const Console *console)
{
    if (console->in == stdin)
        signals_catch();
}

void console_watch_screen(const Console *console, bool frames)
{
    if (console->in != stdin)
        return;
    watch_screen(frames);
    if (frames) /* so that each goes out in one write, which the shell's text cannot get into */
        setvbuf(console->out, console->frame_buffer, _IOFBF, FRAME_BYTES);
}

bool console_is_open(const Console *console)
{
    return !ferror(console->out) && !signal_caught();
}

bool console_flush(const Console *console)
{
    return fflush(console->out) == 0 && console_is_open(console);
}

/* Whether the terminal hands over whole lines. After stty -icanon, it hands over each key. */
static bool is_canonical(FILE *terminal)
{
    struct termios mode = {0};
    tcgetattr(fileno(terminal), &mode);
    return (mode.c_lflag & ICANON) != 0;
}

/* On macOS, a read that stopped the job in the background fails with EINTR after fg. A signal to
 * stop closes the input, so then the next try fails for good. */
static int read_byte(FILE *in)
{
    int byte = getc(in);
    while (byte == EOF && ferror(in) && errno == EINTR) {
        clearerr(in);
        byte = getc(in);
    }
    return byte;
}

/* The next byte of a line that has begun. On a terminal, Ctrl-D hands over what was typed without a
 * line end. It counts as Enter, since a wait for the rest would hold everything else up. After that
 * text Linux has nothing to read, and macOS has an end of file, which stdio must forget. */
static int next_byte(const Console *console)
{
    FILE *in = console->in;
    if (!console->in_terminal)
        return read_byte(in);
    if (input_is_ready(in) || !is_canonical(in)) {
        const int byte = read_byte(in);
        if (!feof(in))
            return byte;
        clearerr(in);
    }
    fputc('\n', console->err); /* as Enter's echo would */
    return '\n';
}

static bool read_line(const Console *console, Line *line)
{
    char kept[sizeof line->text] = "";
    size_t size = 0;
    bool too_long = false;
    int byte = read_byte(console->in);
    for (; byte != EOF && byte != '\n'; byte = next_byte(console)) {
        const bool full = size == sizeof kept - 1;
        if (isspace(byte) && (size == 0 || full))
            continue;
        if (full)
            too_long = true;
        else
            kept[size++] = (char)(byte == '\0' ? '\x7F' : byte); /* a NUL would hide the rest */
    }
    const Span text = too_long ? span_of("(too long)") : span_trim(span_of(kept), is_space);
    *line = (Line){.too_long = too_long};
    memcpy(line->text, text.start, span_size(text));

    const bool input_ended = byte == EOF && size == 0;
    return !input_ended && !signal_caught();
}

void console_prompt(const Console *console, const char *prompt)
{
    if (!console->in_terminal || !console_flush(console))
        return;
    if (!console->out_terminal)
        wait_for(NULL, deadline_in(20)); /* lets `| tee` show the output ahead of the prompt */
    fputs(prompt, console->err);
    fflush(console->err);
}

bool console_read(const Console *console, Line *line)
{
    const bool answered = console_flush(console) && read_line(console, line);
    if (!answered && console->in_terminal && !ferror(console->out))
        fputc('\n', console->err); /* no Enter has ended the prompt's line */
    return answered;
}

void console_discard_input(const Console *console)
{
    tcflush(fileno(console->in), TCIFLUSH);
}

bool console_ask(const Console *console, const char *prompt, Line *line)
{
    console_prompt(console, prompt);
    return console_read(console, line);
}

void console_paint(const Console *console, Ink ink, const char *text)
{
    /* Red is the terminal's own. The other colours are mid-tones, which no theme changes. */
    static const char *const CODES[] = {
        [BOLD] = "1",         [FAINT] = "2",          [REVERSE] = "1;7",
        [RED] = "31",         [BLUE] = "38;5;27",     [ORANGE] = "38;5;130",
        [PURPLE] = "38;5;99", [MAGENTA] = "38;5;163", [GREY] = "38;5;243"};
    if (console->colour && ink != PLAIN)
        fprintf(console->out, "\033[%sm%s\033[0m", CODES[ink], text);
    else
        fputs(text, console->out);
}

void console_deliver(const Console *console, Writer *writer, const void *context)
{
    /* The same Ctrl-C may be killing the reader of our pipe. Wait until it is gone, or the write
     * would seem to succeed. */
    const struct timespec a_moment = {.tv_nsec = 100 * 1000000L};
    if (signal_caught() && !console->out_terminal)
        nanosleep(&a_moment, NULL);

    /* SIGPIPE is held back until the copy on standard error is written. */
    const sigset_t before = signals_hold(SIGPIPE);
    writer(console->out, context);
    if (fflush(console->out) != 0 || ferror(console->out)) {
        const int saved_errno = errno;
        writer(console->err, context);
        errno = saved_errno;
    }
    signals_release(&before);
}

Status console_finish(const Console *console, const char *program, const Message *error)
{
    if (error->what.text[0]) {
        message_print(error, program, console->err);
        return STATUS_BAD_INPUT;
    }
    if (fflush(console->out) == 0 && !ferror(console->out))
        return STATUS_OK;
    if (errno != EPIPE) /* a reader that has seen enough is no news */
        fprintf(console->err, "%s: cannot write the output: %s\n", program, strerror(errno));
    return STATUS_FAILED;
}
