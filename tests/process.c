#include "tests/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Reads on until `until` appears in the output after `from` or, for NULL, the stream ends. */
static void collect(Run *result, int stream, const char *from, const char *until)
{
    size_t size = strlen(result->out);
    for (ssize_t got = 1; got > 0 && !(until && strstr(from, until));) {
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
    if (terminal) {
        setsid();
        signal(SIGTSTP, SIG_DFL);
        signal(SIGTTIN, SIG_DFL);
        signal(SIGTTOU, SIG_DFL);
    }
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
        collect(result, stream, NULL, NULL);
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

Text sized(Size size, const char *command)
{
    return text_of("export LC_ALL=C TERM=xterm; stty cols %d rows %d; %s", size.columns, size.rows,
                   command);
}

Terminal terminal_open(Run *result, const char *command)
{
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    const bool ready = screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0;
    assert(ready);
    fcntl(screen, F_SETFD, FD_CLOEXEC); /* so that the terminal hangs up if the test dies */
    const int program_side = open(ptsname(screen), O_RDWR | O_NOCTTY);
    Terminal terminal = {.result = result, .screen = screen};
    tcgetattr(program_side, &terminal.first_mode);
    terminal.child = start(command, program_side, program_side, ptsname(screen));
    close(program_side);
    result->out[0] = '\0';
    return terminal;
}

void terminal_expect(Terminal *terminal, const char *text)
{
    const char *unread = terminal->result->out + terminal->read;
    collect(terminal->result, terminal->screen, unread, text);
    assert(has(unread, text));
    terminal->read = (size_t)(strstr(unread, text) - terminal->result->out) + strlen(text);

    struct termios mode = {0};
    tcgetattr(terminal->screen, &mode);
    assert(mode.c_lflag == terminal->first_mode.c_lflag); /* no raw mode, so nothing to restore */
}

void terminal_type(const Terminal *terminal, const char *keys)
{
    const ssize_t typed = write(terminal->screen, keys, strlen(keys));
    assert(typed == (ssize_t)strlen(keys));
}

void terminal_resize(const Terminal *terminal, Size size)
{
    const struct winsize window = {.ws_col = (unsigned short)size.columns,
                                   .ws_row = (unsigned short)size.rows};
    const int failed = ioctl(terminal->screen, TIOCSWINSZ, &window);
    assert(!failed);
}

void terminal_close(const Terminal *terminal)
{
    finish(terminal->result, terminal->child, terminal->screen);
    close(terminal->screen);
}

void run_terminal(Run *result, const char *command, const char *prompt, const char *keys)
{
    Terminal terminal = terminal_open(result, command);
    terminal_expect(&terminal, prompt);
    terminal_type(&terminal, keys);
    terminal_close(&terminal);
}

Terminal terminal_open_at_progress(Run *result, const char *command)
{
    Terminal terminal = terminal_open(result, command);
    struct pollfd screen = {.fd = terminal.screen, .events = POLLIN};
    while (poll(&screen, 1, 50) == 0) {
        kill(terminal.child, SIGSTOP);
        nanosleep(&(struct timespec){.tv_nsec = 500000000}, NULL);
        kill(terminal.child, SIGCONT);
    }
    terminal_expect(&terminal, "% done");
    return terminal;
}

void run_to_progress(Run *result, const char *command, const char *text)
{
    Terminal terminal = terminal_open_at_progress(result, command);
    terminal.read = 0;
    terminal_expect(&terminal, text);
    terminal_type(&terminal, "\003");
    terminal_close(&terminal);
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
    collect(result, ends[0], result->out, "\n");
    for (int i = 0; signals[i]; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
        if (i == 0 && reader == READER_DIES)
            close(ends[0]);
        kill(child, signals[i]);
    }
    finish(result, child, reader == READER_READS ? ends[0] : -1);
    if (reader == READER_STALLS)
        collect(result, ends[0], NULL, NULL);
    if (reader != READER_DIES)
        close(ends[0]);
    rewind(errors);
    result->err[fread(result->err, 1, sizeof result->err - 1, errors)] = '\0';
    fclose(errors);
}
