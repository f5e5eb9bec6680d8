#include "tests/process.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

/* Reads on until `until` appears or, for NULL, the stream ends. */
static void collect(Run *result, int stream, const char *until)
{
    size_t size = strlen(result->out);
    for (ssize_t got = 1; got > 0 && !(until && strstr(result->out, until));) {
        got = read(stream, result->out + size, sizeof result->out - 1 - size);
        size += got > 0 ? (size_t)got : 0;
        result->out[size] = '\0';
    }
}

/* Starts a shell that writes to a pipe, or that has the named terminal for its own. */
static pid_t start(const char *command, int output, int errors, const char *terminal)
{
    const pid_t child = fork();
    assert(child >= 0);
    if (child > 0)
        return child;
    signal(SIGINT, SIG_DFL); /* a background job inherits these as ignored */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    if (terminal)
        setsid();
    const int input = open(terminal ? terminal : "/dev/null", O_RDWR);
    if (terminal)
        ioctl(input, TIOCSCTTY, 0); /* on the BSDs, opening it is not enough */
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    abort();
}

static void finish(Run *result, pid_t child, int stream)
{
    if (stream >= 0)
        collect(result, stream, NULL);
    int status = 0;
    waitpid(child, &status, 0);
    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void run_shell(Run *result, const char *command)
{
    int ends[2];
    const int failed = pipe(ends);
    assert(!failed);
    const pid_t child = start(command, ends[1], ends[1], NULL);
    close(ends[1]);
    result->out[0] = '\0';
    finish(result, child, ends[0]);
    close(ends[0]);
}

void run_terminal(Run *result, const char *command, const char *prompt, const char *keys)
{
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    const bool ready = screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0;
    assert(ready);
    fcntl(screen, F_SETFD, FD_CLOEXEC); /* so that the terminal hangs up if the test dies */
    const int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    struct termios before = {0}, during = {0};
    tcgetattr(terminal, &before);
    const pid_t child = start(command, terminal, terminal, ptsname(screen));
    close(terminal);
    result->out[0] = '\0';
    collect(result, screen, prompt);
    tcgetattr(screen, &during);
    assert(before.c_lflag == during.c_lflag); /* no raw mode, so nothing to restore */
    const ssize_t typed = write(screen, keys, strlen(keys));
    assert(typed == (ssize_t)strlen(keys));
    finish(result, child, screen);
    close(screen);
}

void run_signalled(Run *result, const char *command, const int signals[], Reader reader)
{
    int ends[2];
    const int failed = pipe(ends);
    FILE *errors = tmpfile();
    assert(!failed && errors);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    const pid_t child = start(command, ends[1], fileno(errors), NULL);
    close(ends[1]);
    result->out[0] = '\0';
    collect(result, ends[0], "\n");
    for (int i = 0; signals[i]; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
        if (i == 0 && reader == READER_DIES)
            close(ends[0]);
        kill(child, signals[i]);
    }
    finish(result, child, reader == READER_READS ? ends[0] : -1);
    if (reader == READER_STALLS)
        collect(result, ends[0], NULL);
    if (reader != READER_DIES)
        close(ends[0]);
    rewind(errors);
    result->err[fread(result->err, 1, sizeof result->err - 1, errors)] = '\0';
    fclose(errors);
}
