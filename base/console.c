#include "base/console.h"

#include <ctype.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* Asks without calling setlocale(), so that the locale can change nothing else. */
static bool locale_is_utf8(void)
{
    const locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    if (!locale)
        return false;
    const bool utf8 = strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
    freelocale(locale);
    return utf8;
}

Console console_standard(void)
{
    const char *no_colour = getenv("NO_COLOR"), *term = getenv("TERM");
    const bool plain = (no_colour && *no_colour) || (term && strcmp(term, "dumb") == 0);
    const bool screen = isatty(STDOUT_FILENO);
    return (Console){.in = stdin,
                     .out = stdout,
                     .err = stderr,
                     .in_terminal = isatty(STDIN_FILENO),
                     .out_terminal = screen,
                     .err_terminal = isatty(STDERR_FILENO),
                     .colour = screen && !plain,
                     .unicode = screen && locale_is_utf8()};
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
    return byte != EOF || size > 0;
}

bool console_ask(const Console *console, Line *line, const char *prompt, ...)
{
    if (fflush(console->out) != 0 || ferror(console->out))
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
    if (fflush(console->out) == 0)
        nanosleep(&pause, NULL);
}

void console_paint(const Console *console, Ink ink, const char *text)
{
    if (console->colour && ink != PLAIN)
        fprintf(console->out, "\033[%dm%s\033[0m", (int)ink, text);
    else
        fputs(text, console->out);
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
    return STATUS_WRITE_FAILED;
}
