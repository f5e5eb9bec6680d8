#include "base/screen.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

/* A handler has no other way to tell the program. */
static struct {
    atomic_bool changed; /* and no wait has ended for that yet */
    atomic_bool lost;    /* what it shows is not the program's last frame */
} screen;                // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void on_screen_change(int number)
{
    (void)number;
    screen.changed = true;
    screen.lost = true;
}

void watch_screen(bool resizes)
{
    const struct sigaction action = {.sa_handler = on_screen_change, .sa_flags = SA_RESTART};
    sigaction(SIGCONT, &action, NULL);
    if (resizes)
        sigaction(SIGWINCH, &action, NULL);
    screen.lost = true;
}

bool screen_has_changed(void)
{
    return screen.changed;
}

void forget_screen_change(void)
{
    screen.changed = false;
}

bool screen_needs_scrolling(void)
{
    return atomic_exchange(&screen.lost, false);
}

bool holds_screen(FILE *terminal)
{
    return !screen.lost && !in_background(terminal);
}

/* A terminal that is not the job's own has no background. */
bool in_background(FILE *terminal)
{
    const pid_t foreground = tcgetpgrp(fileno(terminal));
    return foreground != -1 && foreground != getpgrp();
}

/* In the background, tcdrain() stops the program until fg, as a read would. On macOS it fails
 * with EINTR as soon as the program goes on, which it also does after bg. */
void wait_for_foreground(FILE *terminal)
{
    while (terminal && in_background(terminal)) {
        const bool interrupted = tcdrain(fileno(terminal)) != 0 && errno == EINTR;
        if (!interrupted)
            return;
    }
}
