#include "base/signals.h"

#include "base/common.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* A handler has no other way to tell the program. */
static struct {
    atomic_int stop;          /* the number of the signal that asked it to stop, or 0 */
    atomic_bool deadline_set; /* an alarm will end it, if it does not end itself */
} flags;                      // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

const atomic_int *signal_flag(void)
{
    return &flags.stop;
}

bool signal_caught(void)
{
    return flags.stop != 0;
}

sigset_t signals_hold(int number)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, number);
    sigprocmask(SIG_BLOCK, &held, &before);
    return before;
}

void signals_release(const sigset_t *before)
{
    sigprocmask(SIG_SETMASK, before, NULL);
}

void signals_die(void)
{
    if (signal_caught()) {
        signal(flags.stop, SIG_DFL);
        raise(flags.stop);
    }
}

static void on_deadline(int number)
{
    (void)number;
    signals_die();
}

static void set_deadline(unsigned seconds)
{
    const struct sigaction action = {.sa_handler = on_deadline};
    sigaction(SIGALRM, &action, NULL);
    flags.deadline_set = true;
    alarm(seconds);
}

static void on_stop(int number)
{
    const int saved_errno = errno;
    int none = 0;
    const bool first = atomic_compare_exchange_strong(&flags.stop, &none, number);
    if (first) {
        close(STDIN_FILENO);      /* so that a read, begun or not, returns at once */
        signal(SIGPIPE, SIG_IGN); /* the reader may have died of the same signal */
        signal(SIGTTOU, SIG_IGN); /* so that a job in the background does not wait for fg */
        if (number != SIGINT)
            set_deadline(3);
    } else if (number == SIGINT) {
        if (flags.deadline_set)
            signals_die();
        set_deadline(1); /* not at once, because timeout(1) sends each signal twice */
    }
    errno = saved_errno;
}

void signals_catch(void)
{
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = on_stop, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT(STOPS); i++) {
        struct sigaction before;
        if (sigaction(STOPS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(STOPS[i], &action, NULL);
    }
    signal(SIGXFSZ, SIG_IGN); /* so that a file at its size limit is just a failed write */
}
