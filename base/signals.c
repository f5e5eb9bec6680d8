#include "base/signals.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

static atomic_int caught; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

const atomic_int *signal_flag(void)
{
    return &caught;
}

void signals_die(void)
{
    if (caught) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}

/* A repeat gets a second's grace, because timeout(1) sends each signal twice. */
static void on_signal(int number)
{
    const int error = errno;
    int none = 0;
    if (number != SIGALRM && atomic_compare_exchange_strong(&caught, &none, number)) {
        close(STDIN_FILENO);      /* so that a read, begun or not, returns at once */
        signal(SIGPIPE, SIG_IGN); /* the reader may have died of the same signal */
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_signal}, NULL);
        alarm(number == SIGINT ? 0 : 3);
    } else if (number == SIGALRM || (number == SIGINT && alarm(1) > 0)) {
        signals_die();
    }
    errno = error;
}

void signals_catch(void)
{
    signal(SIGXFSZ, SIG_IGN); /* so that a file at its size limit is just a failed write */
    static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof STOPS / sizeof *STOPS; i++) {
        struct sigaction before;
        if (sigaction(STOPS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(STOPS[i],
                      &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    }
}
