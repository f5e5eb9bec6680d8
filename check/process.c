#include "check/process.h"

#include "base/signals.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/* Starting */

enum { NO_FILE = -1, CANNOT_EXECUTE = 127 /* the status that a shell gives */ };

static bool open_terminal(Channel *channel)
{
    channel->ours = posix_openpt(O_RDWR | O_NOCTTY);
    if (channel->ours < 0 || grantpt(channel->ours) != 0 || unlockpt(channel->ours) != 0)
        return false;
    const char *name = ptsname(channel->ours);
    if (name)
        channel->theirs = open(name, O_RDWR | O_NOCTTY);
    return channel->theirs >= 0;
}

static bool open_pipe(Channel *channel)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    *channel = (Channel){.ours = ends[0], .theirs = ends[1]};
    errno = EMFILE; /* the reason, if pselect() cannot take a number so high */
    return channel->ours < FD_SETSIZE;
}

static void close_channels(const Process *process)
{
    const int files[] = {process->output_channel.ours, process->output_channel.theirs,
                         process->error_channel.ours, process->error_channel.theirs};
    for (int i = 0; i < COUNT(files); i++)
        if (files[i] != NO_FILE)
            close(files[i]);
}

static void set_environment(void)
{
    /* On a terminal, node would colour the numbers that it prints. */
    setenv("TERM", "dumb", 1);
    setenv("NO_COLOR", "1", 1);
    unsetenv("FORCE_COLOR");

    /* AddressSanitizer's legend would push its message out of the report. */
    const char *options = getenv("ASAN_OPTIONS");
    setenv("ASAN_OPTIONS", text_of("print_legend=0:%s", options ? options : "").text, 1);
}

/* The child gets a session, and so a process group, of its own. The terminal is that session's, so
 * even if we are killed, the program is hung up on. */
_Noreturn static void become_program(const Process *process, const char *path, FILE *input)
{
    setsid();
    ioctl(process->output_channel.theirs, TIOCSCTTY, 0);
    dup2(fileno(input), STDIN_FILENO);
    dup2(process->output_channel.theirs, STDOUT_FILENO);
    dup2(process->error_channel.theirs, STDERR_FILENO);
    close_channels(process);

    /* Whoever started us may ignore these, and the program would inherit that. */
    signal(SIGHUP, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    const struct rlimit no_core_file = {0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    set_environment();

    /* A bare name means the file in this folder, and not a command on the PATH. */
    const Text here = text_of("./%s", path);
    const char *file = strchr(path, '/') ? path : here.text;
    execlp(file, file, (char *)NULL);
    perror(path);
    _exit(CANNOT_EXECUTE);
}

/* It is there only to wake pselect(). */
static void on_child_ended(int number)
{
    (void)number;
}

bool process_start(Process *process, const char *path, FILE *input, Message *error)
{
    const struct sigaction action = {.sa_handler = on_child_ended, .sa_flags = SA_RESTART};
    sigaction(SIGCHLD, &action, NULL);

    *process = (Process){.id = -1,
                         .output_channel = {NO_FILE, NO_FILE},
                         .error_channel = {NO_FILE, NO_FILE},
                         .next_second = deadline_in(1000)};
    if (open_terminal(&process->output_channel) && open_pipe(&process->error_channel))
        process->id = fork();
    if (process->id == 0)
        become_program(process, path, input);
    if (process->id > 0)
        return true;
    fail(error, "cannot start %s on a pseudo-terminal: %s", path, strerror(errno));
    close_channels(process);
    return false;
}

/* Reading */

/* The process is left unreaped, so that nothing else can get its id before process_stop(). */
static siginfo_t look_at(const Process *process)
{
    siginfo_t news = {0};
    waitid(P_PID, (id_t)process->id, &news, WEXITED | WNOHANG | WNOWAIT);
    return news;
}

/* The seconds are counted one by one, so that time spent under Ctrl-Z adds one at most. */
static void count_time(Process *process)
{
    if (deadline_in(0) < process->next_second)
        return;
    process->next_second = deadline_in(1000);
    process->seconds++;
    if (process->seconds == MOST_SECONDS)
        process->state = PROCESS_HANGS;
}

static bool read_output(Process *process)
{
    const ssize_t got = read(process->output_channel.ours, process->output, sizeof process->output);
    process->output_size = got > 0 ? (size_t)got : 0;
    process->output_used = 0;
    return got > 0;
}

static bool read_errors(Process *process)
{
    Tail *tail = &process->errors;
    char bytes[2 * sizeof tail->bytes];
    memcpy(bytes, tail->bytes, tail->size);
    const ssize_t got = read(process->error_channel.ours, bytes + tail->size, sizeof tail->bytes);
    if (got <= 0)
        return false;
    const size_t size = tail->size + (size_t)got;
    tail->size = size < sizeof tail->bytes ? size : sizeof tail->bytes;
    memcpy(tail->bytes, bytes + size - tail->size, tail->size);
    return true;
}

/* Waits so long for either channel or for a signal, and reads what there is. Returns false if
 * there was surely nothing. */
static bool read_channels(Process *process, long milliseconds)
{
    const int output = process->output_channel.ours;
    const int errors = process->error_channel.ours;
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET((unsigned)output, &ready); /* musl's macro warns of a signed one */
    FD_SET((unsigned)errors, &ready);
    sigset_t none_held;
    sigemptyset(&none_held);
    const struct timespec longest = {.tv_nsec = milliseconds * 1000000};
    if (pselect(max_of(output, errors) + 1, &ready, NULL, NULL, &longest, &none_held) < 0)
        return true; /* a signal came, and may have hidden what there is */
    const bool got_errors = FD_ISSET((unsigned)errors, &ready) && read_errors(process);
    const bool got_output = FD_ISSET((unsigned)output, &ready) && read_output(process);
    return got_errors || got_output;
}

/* SIGCHLD is let in only during the wait. Otherwise the program could end just after the look, and
 * not wake it. A program that has ended counts as running until all that it wrote has been read. */
static void wait_for_news(Process *process)
{
    const sigset_t before = signals_hold(SIGCHLD);
    const siginfo_t news = look_at(process);
    const bool has_ended = news.si_pid != 0;
    const bool may_be_more = read_channels(process, has_ended ? 0 : 100);
    signals_release(&before);

    count_time(process);
    if (has_ended && !may_be_more) {
        process->state = news.si_code == CLD_EXITED ? PROCESS_EXITED : PROCESS_CRASHED;
        process->code = news.si_status;
    }
}

int process_read(Process *process)
{
    while (process->output_used == process->output_size) {
        if (process->state != PROCESS_RUNS || signal_caught())
            return EOF;
        wait_for_news(process);
    }
    return process->output[process->output_used++];
}

/* Stopping */

void process_stop(const Process *process)
{
    assert(process->id > 1);    /* kill() takes 0 for our own group, and -1 for everyone */
    kill(process->id, SIGKILL); /* it may not have made its group yet */
    kill(-process->id, SIGKILL);
    close_channels(process); /* before the wait: on the BSDs, an exit waits for unread output */
    waitpid(process->id, NULL, 0);
}
