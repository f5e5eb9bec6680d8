/* Tests of job control, for both games: after Ctrl-Z, bg or kill, the screen is the shell's. */
#include "base/canvas.h"
#include "tests/process.h"
#include "tests/screen.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const Size USUAL = {80, 24};
static const char START_OF_FRAME[] = "\033[H", END_OF_FRAME[] = "\033[J";

/* Shell commands that wait for the job to be stopped, or to have ended. */
#define UNTIL_JOBS_HAS(test)                                                                       \
    "list=$(mktemp); until jobs > \"$list\"; " test " \"$list\"; do sleep 0.02; done; "            \
    "rm \"$list\"; "
#define UNTIL_STOPPED UNTIL_JOBS_HAS("grep -q Stopped")
#define UNTIL_ENDED UNTIL_JOBS_HAS("! grep -q -e Stopped -e Running")

/* As an interactive shell's kill does it to a job that is stopped. */
#define KILL "kill %1; kill -CONT %1; "

/* Each game with a frame, and what it writes before it waits. */
static const char *const GAMES[][2] = {{"./war -s 1", "quit > "},
                                       {"./war -s 1 -w 300", "Ctrl-C stops. "},
                                       {"./war -s 1 -w 600000", "Ctrl-C stops. "},
                                       {"./tictactoe", "Press Enter to start. "}};

/* Presses Ctrl-Z at the prompt. The shell then writes "mine", and goes on with `then`. */
static Terminal stopped_game(Run *result, const char *game, const char *prompt, const char *then)
{
    const Text script = text_of("set -m; %s; echo mine; %s", game, then);
    Terminal terminal = terminal_open(result, sized(USUAL, script.text).text);
    terminal_expect(&terminal, prompt);
    terminal_type(&terminal, "\032");
    terminal_expect(&terminal, "mine\r\n");
    return terminal;
}

/* Whether every line of this text has left by the top of the screen when the next frame starts. */
static bool is_kept_in_the_scrollback(const char *text)
{
    const char *frame = strstr(text, START_OF_FRAME);
    Screen screen;
    screen_open(&screen, USUAL);
    screen_play(&screen, (Span){text, frame});
    return equal(screen.row, USUAL.rows - 1) &&
           equal((int64_t)strspn(screen_text(&screen).text, "\n"), USUAL.rows);
}

static void a_stopped_game_that_is_killed_draws_nothing(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(GAMES); i++) {
        const Terminal terminal = stopped_game(&result, GAMES[i][0], GAMES[i][1], KILL UNTIL_ENDED);
        terminal_close(&terminal);
        const char *after = result.out + terminal.read;
        assert(lacks(after, "\033") && lacks(after, GAMES[i][1]));
        assert(!strstr(GAMES[i][0], "war") || has(after, "To go on: ./war -s 1 -"));
    }
}

static void a_game_in_the_background_waits_and_can_be_killed_there(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(GAMES); i++) {
        const Terminal terminal =
            stopped_game(&result, GAMES[i][0], GAMES[i][1], "bg; " UNTIL_STOPPED KILL UNTIL_ENDED);
        terminal_close(&terminal);
        const char *after = result.out + terminal.read;
        assert(lacks(after, "\033"));
        assert(!strstr(GAMES[i][0], "war") || has(after, "To go on: ./war -s 1 -"));
    }
}

static void after_bg_and_fg_the_shells_text_scrolls_away_from_the_frame(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(GAMES); i++) {
        Terminal terminal =
            stopped_game(&result, GAMES[i][0], GAMES[i][1], "bg; " UNTIL_STOPPED "echo back; fg");
        const char *after = result.out + terminal.read;
        terminal_expect(&terminal, END_OF_FRAME);
        terminal_expect(&terminal, GAMES[i][1]);
        assert(strstr(after, "back") < strchr(after, '\033') && is_kept_in_the_scrollback(after));
        terminal_type(&terminal, "\003");
        terminal_close(&terminal);
    }
}

static void the_table_comes_back_as_it_was(void)
{
    const Size sizes[] = {USUAL, {24, 10}};
    Run result = {0};
    for (int i = 0; i < COUNT(sizes); i++) {
        const Text command =
            sized(sizes[i], "set -m; ./war -s 18 -g 3; bg; " UNTIL_STOPPED "echo back; fg");
        Terminal terminal = terminal_open(&result, command.text);
        terminal_expect(&terminal, "> ");
        terminal_type(&terminal, "\032");
        terminal_expect(&terminal, "back");
        const char *back = result.out + terminal.read;
        terminal_expect(&terminal, END_OF_FRAME);
        terminal_expect(&terminal, "> ");
        assert(occurrences(result.out, END_OF_FRAME) == 2);
        const Shot seen = replayed(sizes[i], strstr(back, START_OF_FRAME));
        assert(has(seen.text, "Round 3") && has(seen.text, "Enter"));
        terminal_type(&terminal, "q\n");
        terminal_close(&terminal);
        assert(has(result.out, " -g 3\r\n"));
    }
}

static void a_game_that_is_killed_and_then_brought_back_scrolls_too(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(GAMES); i++) {
        /* Another shell kills it, since this one might wake it too. */
        const Terminal terminal =
            stopped_game(&result, GAMES[i][0], GAMES[i][1],
                         "list=$(mktemp); jobs -p > \"$list\"; read job < \"$list\"; rm \"$list\"; "
                         "sh -c \"kill $job\"; fg");
        terminal_close(&terminal);
        const char *after = result.out + terminal.read;
        assert(has(after, START_OF_FRAME) && is_kept_in_the_scrollback(after));
    }
}

/* Under -w 0 the game is nearly always in the middle of a frame. This one lasts for hours. */
static void ctrl_z_never_cuts_a_frame_in_two(void)
{
    Run result = {0};
    const Terminal terminal = stopped_game(&result, "./war -w 0 -s 29 -r down=0,pickup=stack",
                                           "Round 3", KILL UNTIL_ENDED);
    terminal_close(&terminal);
    assert(lacks(result.out + terminal.read, "\033"));
}

/* A socket of datagrams keeps each write apart. */
static void a_frame_goes_out_in_one_write(void)
{
    int ends[2];
    const int failed = socketpair(AF_UNIX, SOCK_DGRAM, 0, ends);
    assert(!failed);
    const int room = FRAME_BYTES;
    setsockopt(ends[0], SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &room, sizeof room);
    char buffer[FRAME_BYTES] = "";
    const Console console = {.in = stdin, .out = fdopen(ends[1], "w"), .frame_buffer = buffer};
    assert(console.out);
    console_watch_screen(&console, true);

    Canvas canvas = {.size = {CANVAS_COLUMNS, CANVAS_ROWS}};
    for (int row = 0; row < CANVAS_ROWS; row++)
        for (int column = 0; column < CANVAS_COLUMNS; column++)
            canvas_put(&canvas, row, column, PLAIN, "─");
    canvas_show(&canvas, &console);

    char first_write[FRAME_BYTES] = "";
    const ssize_t size = read(ends[0], first_write, sizeof first_write - 1);
    assert(size > 0 && strstr(first_write, START_OF_FRAME) && strstr(first_write, END_OF_FRAME));
    fclose(console.out);
    close(ends[0]);
}

/* After fg the shell's text is on the screen, and the next frame scrolls it away. From the top
 * corner that would scroll nothing, and the frame would be drawn over the text. */
static void the_cursor_goes_home_only_while_the_last_frame_is_there(void)
{
    char shown[1024] = "";
    const Console console = {.out = fmemopen(shown, sizeof shown, "w")};
    assert(console.out);
    const Canvas empty = {0};
    watch_screen(false);
    canvas_show(&empty, &console);
    const long after_the_frame = ftell(console.out);
    canvas_home(&console);
    kill(getpid(), SIGCONT);
    canvas_home(&console);
    fclose(console.out);
    assert(same(shown + after_the_frame, START_OF_FRAME));
}

/* Nothing stops such a job, just as when its shell has gone. */
static void a_game_that_cannot_wait_for_fg_draws_nothing(void)
{
    Run result = {0};
    const Text command = sized(USUAL, "set -m; (trap '' TTOU; exec ./war -s 8 -w 1) & wait");
    run_terminal(&result, command.text, "", "");
    assert(result.status == 0 && lacks(result.out, "\033") && lacks(result.out, "Ctrl-C"));
}

static void a_log_plays_on_in_the_background(void)
{
    Run result = {0};
    run_terminal(&result,
                 "set -m; log=$(mktemp); ./war -s 8 -w 1 > \"$log\" & wait; tail -n 1 \"$log\"; "
                 "rm \"$log\"",
                 "", "");
    assert(has(result.out, "Game Over: Computer wins after 53 rounds"));
}

/* There is no frame to wait for the foreground, so the wait for input must. */
static void words_in_the_background_wait_for_fg(void)
{
    Run result = {0};
    run_terminal(&result, "set -m; ./war -t -s 1 & " UNTIL_STOPPED "echo mine; fg", "mine", "q\n");
    assert(has(result.out, "To go on: ./war -s 1 -t -g 0"));

    Terminal terminal =
        stopped_game(&result, "./war -t -s 1", "Next? ", "bg; " UNTIL_STOPPED "echo back; fg");
    const char *after = result.out + terminal.read;
    terminal_expect(&terminal, "Next? ");
    assert(has(after, "back") && strstr(after, "back") < strstr(after, "Next? "));
    terminal_type(&terminal, "q\n");
    terminal_close(&terminal);
}

/* Interrupted calls. On macOS, a call that stops a job in the background fails with EINTR when the
 * job goes on. These two handlers have the same effect on any system. */

static void as_fg_does(int number)
{
    (void)number;
    const sigset_t before = signals_hold(SIGTTOU);
    tcsetpgrp(STDIN_FILENO, getpgrp());
    signals_release(&before);
}

static void as_bg_and_then_fg_do(int number)
{
    sigaction(number, &(struct sigaction){.sa_handler = as_fg_does}, NULL);
}

static bool ends_well(pid_t child)
{
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

/* Runs a function as a job in the background of a new terminal, at which "5" has been typed. */
static bool succeeds_in_the_background(bool (*job)(void))
{
    const int screen = open_screen();
    const pid_t shell = fork();
    if (shell == 0) {
        setsid();
        dup2(open(ptsname(screen), O_RDWR), STDIN_FILENO);
        ioctl(STDIN_FILENO, TIOCSCTTY, 0);
        const ssize_t typed = write(screen, "5\n", 2);
        assert(typed == 2);
        const pid_t child = fork();
        if (child != 0)
            exit(ends_well(child) ? EXIT_SUCCESS : EXIT_FAILURE);
        setpgid(0, 0);
        alarm(60); /* the runner cannot end a job in another session */
        sigaction(SIGTTIN, &(struct sigaction){.sa_handler = as_bg_and_then_fg_do}, NULL);
        sigaction(SIGTTOU, &(struct sigaction){.sa_handler = as_bg_and_then_fg_do}, NULL);
        exit(job() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    const bool succeeded = ends_well(shell);
    close(screen);
    return succeeded;
}

static bool reads_what_was_typed(void)
{
    const Console console = {.in = stdin, .out = stdout, .err = stderr, .in_terminal = true};
    setvbuf(stdin, NULL, _IONBF, 0);
    Line line;
    return console_read(&console, &line) && same(line.text, "5");
}

static void a_read_that_is_interrupted_is_tried_again(void)
{
    const bool succeeded = succeeds_in_the_background(reads_what_was_typed);
    assert(succeeded);
}

static bool reaches_the_foreground(void)
{
    wait_for_foreground(stdin);
    return !in_background(stdin);
}

static void the_wait_for_fg_goes_on_when_it_is_interrupted(void)
{
    const bool succeeded = succeeds_in_the_background(reaches_the_foreground);
    assert(succeeded);
}

const Test JOB_TESTS[] = {
    TEST(a_stopped_game_that_is_killed_draws_nothing),
    TEST(a_game_in_the_background_waits_and_can_be_killed_there),
    TEST(after_bg_and_fg_the_shells_text_scrolls_away_from_the_frame),
    TEST(the_table_comes_back_as_it_was),
    TEST(a_game_that_is_killed_and_then_brought_back_scrolls_too),
    TEST(ctrl_z_never_cuts_a_frame_in_two),
    TEST(a_game_that_cannot_wait_for_fg_draws_nothing),
    TEST(a_log_plays_on_in_the_background),
    TEST(words_in_the_background_wait_for_fg),
    TEST(a_read_that_is_interrupted_is_tried_again),
    TEST(the_wait_for_fg_goes_on_when_it_is_interrupted),
    TEST(a_frame_goes_out_in_one_write),
    TEST(the_cursor_goes_home_only_while_the_last_frame_is_there),
    {0},
};
