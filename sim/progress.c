#include "sim/progress.h"

#include "base/console.h"

#include <inttypes.h>

/* In columns. A narrow terminal loses the count of jobs first, and then the hint. */
enum { WIDEST = 80, WIDTH_FOR_COUNT = 70, WIDTH_FOR_HINT = 45, ECHO_WIDTH = 2 /* of ^C */ };

/* An echoed ^C must fit after the line without wrapping it. */
static int line_width(FILE *terminal)
{
    const int columns = min_of(terminal_size(terminal).columns, WIDEST);
    return max_of(1, columns - ECHO_WIDTH - 1);
}

static Text line_text(const Progress *progress, int width)
{
    const uint64_t finished = progress->finished;
    const double done = (double)finished / (double)progress->jobs;
    Text line = text_of("%d%% done, ", (int)(100 * done));
    if (finished == 0) {
        text_add(&line, "time left unknown");
    } else {
        if (progress->unit && width >= WIDTH_FOR_COUNT)
            text_add(&line, "%" PRIu64 " %s%s, ", finished, progress->unit, plural(finished));
        const uint64_t left = (uint64_t)((double)progress->seconds * (1 - done) / done) + 1;
        const int minutes = (int)(left / 60 % 60);
        const int seconds = (int)(left % 60);
        text_add(&line, "%" PRIu64 ":%02d:%02d left", left / 3600, minutes, seconds);
    }
    if (width >= WIDTH_FOR_HINT)
        text_add(&line, " (Ctrl-C stops)");
    return line;
}

/* A job in the background would write over the shell's prompt. */
void progress_draw(Progress *progress)
{
    if (in_background(progress->terminal))
        return;
    const int width = line_width(progress->terminal);
    fprintf(progress->terminal, "\r%-*.*s", width, width, line_text(progress, width).text);
    fflush(progress->terminal);
    progress->drawn = true;
}

void progress_erase(const Progress *progress)
{
    if (!progress->drawn || in_background(progress->terminal))
        return;
    fprintf(progress->terminal, "\r%*s\r", line_width(progress->terminal) + ECHO_WIDTH, "");
    fflush(progress->terminal);
}
