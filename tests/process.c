#include "tests/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* On Linux, a pseudo-terminal that the program has closed gives EIO. If the program writes and
 * closes while a read is under way, that error can come ahead of its last output. A second read
 * starts after the close, and so is sure. */
static ssize_t read_output(int stream, char *bytes, size_t room)
{
    const ssize_t got = read(stream, bytes, room);
    if (got < 0 && errno == EIO)
        return read(stream, bytes, room);
    return got;
}

/* Reads all that is left of the stream. */
static void collect_rest(Run *result, int stream)
{
    size_t size = strlen(result->out);
    ssize_t got = 0;
    while ((got = read_output(stream, result->out + size, sizeof result->out - 1 - size)) > 0)
        size += (size_t)got;
    result->out[size] = '\0';
}

/* Reads up to the end of the next `text`, and not a byte more. So what a test sees does not depend
 * on how far ahead the program has come. Returns the size of the output. */
static size_t collect_until(Run *result, int stream, const char *text)
{
    const size_t before = strlen(result->out);
    const size_t length = strlen(text);
    size_t size = before;
    while (size < before + length || memcmp(result->out + size - length, text, length) != 0) {
        const bool more =
            size + 1 < sizeof result->out && read_output(stream, result->out + size, 1) == 1;
        assert(more || has(result->out + before, text));
        size++;
        result->out[size] = '\0';
    }
    return size;
}

enum { NO_INPUT = -1 };

/* Starts a shell on these files. If a terminal is named, that is its own, and its input. */
static pid_t start(const char *command, int input, int output, int errors, const char *terminal)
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
    if (input == NO_INPUT)
        input = open(terminal ? terminal : "/dev/null", O_RDWR);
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
        collect_rest(result, stream);
    int status = 0;
    waitpid(child, &status, 0);
    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* Neither end is left open in a program, but as its standard input or output. */
static void open_pipe(int ends[2])
{
    const int failed = pipe(ends);
    assert(!failed);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

void run_shell(Run *result, const char *command)
{
    int ends[2];
    open_pipe(ends);
    const pid_t child = start(command, NO_INPUT, ends[1], ends[1], NULL);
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

int open_screen(void)
{
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    const bool ready = screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0;
    assert(ready);
    fcntl(screen, F_SETFD, FD_CLOEXEC); /* so that the terminal hangs up if the test dies */
    return screen;
}

Terminal terminal_open(Run *result, const char *command)
{
    const int screen = open_screen();
    const int program_side = open(ptsname(screen), O_RDWR | O_NOCTTY);
    Terminal terminal = {.result = result, .screen = screen};
    tcgetattr(program_side, &terminal.first_mode);
    terminal.child = start(command, NO_INPUT, program_side, program_side, ptsname(screen));
    close(program_side);
    result->out[0] = '\0';
    return terminal;
}

void terminal_expect(Terminal *terminal, const char *text)
{
    terminal->read = collect_until(terminal->result, terminal->screen, text);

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
    return terminal;
}

void run_to_progress(Run *result, const char *command, const char *text)
{
    Terminal terminal = terminal_open_at_progress(result, command);
    terminal_expect(&terminal, text);
    terminal_type(&terminal, "\003");
    terminal_close(&terminal);
}

static void wait_until_full(int write_end)
{
    struct pollfd room = {.fd = write_end, .events = POLLOUT};
    while (poll(&room, 1, 0) > 0)
        poll(NULL, 0, 1);
}

/* A program closes its standard input as soon as it has caught a signal. */
static void wait_until_caught(int its_input)
{
    struct pollfd input = {.fd = its_input, .events = POLLOUT};
    while (poll(&input, 1, -1) > 0 && input.revents == POLLOUT)
        poll(NULL, 0, 1);
}

void run_signalled(Run *result, const char *command, const char *text, const int signals[],
                   Reader reader)
{
    int input[2];
    int ends[2];
    open_pipe(input);
    open_pipe(ends);
    FILE *errors = tmpfile();
    assert(errors);
    const pid_t child = start(command, input[0], ends[1], fileno(errors), NULL);
    close(input[0]);
    result->out[0] = '\0';
    collect_until(result, ends[0], text);
    if (reader == READER_STALLS)
        wait_until_full(ends[1]);
    close(ends[1]);
    if (reader == READER_DIES)
        close(ends[0]);
    for (int i = 0; signals[i]; i++) {
        kill(child, signals[i]);
        if (signals[i + 1] == signals[i]) /* or the two could arrive as one */
            wait_until_caught(input[1]);
    }
    close(input[1]);
    finish(result, child, reader == READER_READS ? ends[0] : -1);
    if (reader == READER_STALLS)
        collect_rest(result, ends[0]);
    if (reader != READER_DIES)
        close(ends[0]);
    rewind(errors);
    result->err[fread(result->err, 1, sizeof result->err - 1, errors)] = '\0';
    fclose(errors);
}
