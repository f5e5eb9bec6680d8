/* Tests of how the programs stop: signals, and output that fails. */
#include "tests/process.h"

#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static bool ends_with_a_whole_row(const char *rows)
{
    return rows[strlen(rows) - 1] == '\n' && occurrences(rows, ",") == 5 * occurrences(rows, "\n");
}

/* Starts a run that would take days, with its report going to `output` and its standard error to a
 * terminal. The progress line there shows that it has begun to catch signals. */
static Terminal start_long_run(Run *result, const char *flags, int output)
{
    const int spare = 9; /* the highest descriptor that every shell can name */
    dup2(output, spare);
    const Text command = text_of("exec ./warsim -t 1 %s 1e12 >&%d", flags, spare);
    Terminal terminal = terminal_open_at_progress(result, command.text);
    terminal_expect(&terminal, "% done");
    return terminal;
}

static void warsim_reports_and_then_dies_of_the_signal(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    Run result = {0};
    for (int i = 0; i < COUNT(SIGNALS); i++) {
        FILE *report = tmpfile();
        assert(report);
        const Terminal terminal = start_long_run(&result, "-j", fileno(report));
        kill(terminal.child, SIGNALS[i]);
        if (SIGNALS[i] == SIGTERM) { /* timeout(1) sends it twice */
            nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
            kill(terminal.child, SIGTERM);
        }
        terminal_close(&terminal);
        assert(result.signal == SIGNALS[i] && has(result.out, "warsim: interrupted after "));

        rewind(report);
        result.out[fread(result.out, 1, sizeof result.out - 1, report)] = '\0';
        fclose(report);
        assert(has(result.out, "\"interrupted\":true}\n"));
    }
}

static void rows_end_whole_and_in_order(void)
{
    Run result = {0};
    run_signalled(&result, "exec ./warsim -c -s 0 -t 3 1000000000000", "\n100,",
                  (int[]){SIGTERM, 0}, READER_READS);
    const int rows = occurrences(result.out, "\n") - 1;
    assert(result.signal == SIGTERM && ends_with_a_whole_row(result.out));
    assert(has(result.out, text_of("\n%d,", rows - 1).text) &&
           has(result.err, text_of("after %d of", rows).text));

    run_shell(&result, "file=$(mktemp) && (ulimit -f 21; ./warsim -c 9000 > \"$file\" 2> "
                       "/dev/null); [ $? = 1 ] && cat \"$file\"; rm \"$file\"");
    assert(has(result.out, ",win,") && ends_with_a_whole_row(result.out));
}

static void a_second_ctrl_c_ends_a_blocked_write(void)
{
    Run result = {0};
    run_signalled(&result, "exec ./warsim -c 1000000000000", "\n", (int[]){SIGINT, SIGINT, 0},
                  READER_STALLS);
    assert(result.signal == SIGINT && ends_with_a_whole_row(result.out));
}

static void an_ignored_signal_stays_ignored(void)
{
    Run result = {0};
    run_signalled(&result, "trap '' INT HUP; exec ./war -s 1 -w 60000",
                  "Round 1: ", (int[]){SIGINT, SIGHUP, SIGTERM, 0}, READER_READS);
    assert(result.signal == SIGTERM && has(result.out, "\nStopped after 1 round"));
}

/* Each signal has come and gone before the wait begins, so it cannot wake it. */
static void signal_and_then_wait(void)
{
    const Deadline in_an_hour = deadline_in(3600000);
    signal(SIGTERM, SIG_DFL);
    signals_catch();
    watch_screen(true);
    kill(getpid(), SIGWINCH);
    assert(wait_for(NULL, in_an_hour) == WAKE_SCREEN_CHANGED);
    kill(getpid(), SIGCONT);
    assert(wait_for(NULL, in_an_hour) == WAKE_SCREEN_CHANGED);
    assert(wait_for(NULL, deadline_in(1)) == WAKE_TIME);
    kill(getpid(), SIGTERM);
    assert(wait_for(NULL, in_an_hour) == WAKE_STOP);
    alarm(0); /* SIGTERM leaves three seconds to end in, and Valgrind may need more */
}

/* In a child, because a signal that was caught stays caught. */
static void a_wait_ends_for_a_signal_that_came_just_before(void)
{
    const pid_t child = fork();
    if (child == 0) {
        signal_and_then_wait();
        exit(EXIT_SUCCESS);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert(status == 0);
}

static void a_report_that_cannot_be_written_goes_to_standard_error(void)
{
    Run result = {0};
    int ends[2];
    const int failed = pipe(ends);
    assert(!failed);
    close(ends[0]);
    const Terminal terminal = start_long_run(&result, "", ends[1]);
    close(ends[1]);
    kill(terminal.child, SIGINT);
    terminal_close(&terminal);
    assert(result.signal == SIGINT && has(result.out, "Interrupted: "));

    run_signalled(&result, "exec ./war -s 1 -w 60000", "Round 1: ", (int[]){SIGINT, 0},
                  READER_DIES);
    assert(result.signal == SIGINT && same(result.err, "To go on: ./war -s 1 -w 60000 -g 1\n"));
    run_shell(&result, "./warsim 10 1< /dev/null");
    assert(result.status == 1 && has(result.out, "10 games of War") &&
           has(result.out, "cannot write"));
}

static void tictactoe_stops_and_then_dies_of_the_signal(void)
{
    Run result = {0};
    run_terminal(&result, "exec ./tictactoe", "Press Enter to start. ", "\003");
    assert(result.signal == SIGINT);
}

static void progress_fits_a_narrow_terminal(void)
{
    Run result = {0};
    run_to_progress(&result, "stty cols 30; exec ./warsim -t 1 1000000000000 > /dev/null", " left");
    *strstr(result.out, "warsim: interrupted") = '\0';
    for (Span rest = span_of(result.out), line; span_field(&rest, '\r', &line);)
        assert(span_size(line) < 30);
}

/* The job starts in the background, is brought forward until it draws, and is then sent back with
 * Ctrl-Z and bg. Before each spell it is stopped for a second, so that a line is due at once. */
static void progress_shows_only_in_the_foreground(void)
{
    Run result = {0};
    run_terminal(&result,
                 "set -m; ./warsim -t 1 2e8 > /dev/null & sleep 0.2; "
                 "kill -STOP $!; sleep 1; bg > /dev/null; sleep 0.2; "
                 "kill -STOP $!; sleep 1; echo FORWARD; fg > /dev/null; "
                 "sleep 1; echo BACK; bg > /dev/null; sleep 0.2; kill $!; wait",
                 "% done", "\032");
    char *forward = strstr(result.out, "FORWARD");
    char *back = strstr(result.out, "BACK");
    assert(in_case(result.out, forward && back));
    assert(has(back, "warsim: interrupted after ") && lacks(back, "% done") && lacks(back, "\r "));
    assert(has(forward, "% done"));
    *forward = '\0';
    assert(lacks(result.out, "% done"));
}

const Test SIGNAL_TESTS[] = {
    TEST(warsim_reports_and_then_dies_of_the_signal),
    TEST(rows_end_whole_and_in_order),
    TEST(a_second_ctrl_c_ends_a_blocked_write),
    TEST(an_ignored_signal_stays_ignored),
    TEST(a_wait_ends_for_a_signal_that_came_just_before),
    TEST(a_report_that_cannot_be_written_goes_to_standard_error),
    TEST(tictactoe_stops_and_then_dies_of_the_signal),
    TEST(progress_fits_a_narrow_terminal),
    TEST(progress_shows_only_in_the_foreground),
    {0},
};
