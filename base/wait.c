#include "base/wait.h"

#include "base/screen.h"
#include "base/signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <time.h>

enum { NO_FILE = -1 };

Deadline deadline_in(int64_t milliseconds)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000 + milliseconds;
}

/* As pselect() does: 1 if there is input, 0 if the time ran out, and -1 for a signal or a fault. */
static int select_until(int file, Deadline deadline, const sigset_t *blocked)
{
    fd_set files;
    FD_ZERO(&files);
    if (file != NO_FILE)
        FD_SET((unsigned)file, &files); /* musl's macro warns of a signed one */
    if (deadline == NO_DEADLINE)
        return pselect(file + 1, &files, NULL, NULL, NULL, blocked);

    const Deadline now = deadline_in(0);
    const int64_t left = deadline > now ? deadline - now : 0;
    const struct timespec longest = {.tv_sec = (time_t)(left / 1000),
                                     .tv_nsec = (long)(left % 1000) * 1000000};
    return pselect(file + 1, &files, NULL, NULL, &longest, blocked);
}

static Wake first_event(int file, Deadline deadline, const sigset_t *blocked)
{
    while (!signal_caught()) {
        if (screen_has_changed())
            return WAKE_SCREEN_CHANGED;
        const int ready = select_until(file, deadline, blocked);
        if (ready == 0)
            return WAKE_TIME;
        if (ready > 0 || errno != EINTR) /* the read will meet any fault */
            return WAKE_INPUT;
    }
    return WAKE_STOP;
}

/* A signal that came between a look at the flags and the sleep would not wake it. So signals are
 * let in only during the sleep itself. */
static Wake sleep_until_event(int file, Deadline deadline)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const Wake wake = first_event(file, deadline, &before);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return wake;
}

/* A window that is dragged is resized many times, and each redraw adds to the scrollback. And the
 * change may be a bg, after which no prompt must come until fg. */
static void let_screen_settle(FILE *terminal)
{
    const int64_t quiet_milliseconds = 50;
    do {
        wait_for_foreground(terminal);
        forget_screen_change();
    } while (sleep_until_event(NO_FILE, deadline_in(quiet_milliseconds)) == WAKE_SCREEN_CHANGED);
}

Wake wait_for(FILE *terminal, Deadline deadline)
{
    wait_for_foreground(terminal);
    const Wake wake = sleep_until_event(terminal ? fileno(terminal) : NO_FILE, deadline);
    if (wake == WAKE_SCREEN_CHANGED)
        let_screen_settle(terminal);
    return wake;
}

bool input_is_ready(FILE *terminal)
{
    return select_until(fileno(terminal), deadline_in(0), NULL) != 0;
}
