/* Runs the suites in this folder. Start it from the top folder; with an argument, it runs only the
 * test, or the suite, of that name.
 *
 * A suite is a list of tests at the foot of a *_tests.c file, and a test is a function of
 * assert()s. Each test has a process of its own, so a failed assertion, a crash, a leak or a hang
 * fails only that test. docs/testing.md lists the helpers that they share. */
#include "tests/run.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* More run at once than most machines have cores, because many tests only wait for a clock. */
enum { MAX_TESTS = 512, AT_ONCE = 16, SECONDS_FOR_EACH = 120 };

static const struct {
    const char *name;
    const Test *tests;
} SUITES[] = {{"shuffle", SHUFFLE_TESTS},
              {"analysis", ANALYSIS_TESTS},
              {"base", BASE_TESTS},
              {"deal", DEAL_TESTS},
              {"data", DATA_TESTS},
              {"form", FORM_TESTS},
              {"war", WAR_TESTS},
              {"table", TABLE_TESTS},
              {"ending", ENDING_TESTS},
              {"speech", SPEECH_TESTS},
              {"terminal", TERMINAL_TESTS},
              {"fast", FAST_TESTS},
              {"sim", SIM_TESTS},
              {"search", SEARCH_TESTS},
              {"signal", SIGNAL_TESTS},
              {"ttt", TTT_TESTS},
              {"ttt_screen", TTT_SCREEN_TESTS}};

typedef struct {
    const char *suite;
    const Test *test;
    pid_t child; /* once it has started */
} Job;

static volatile sig_atomic_t
    interrupted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void on_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

/* Returns how many were chosen. */
static int choose_tests(const char *name, Job jobs[MAX_TESTS])
{
    int count = 0;
    for (int i = 0; i < COUNT(SUITES); i++) {
        for (const Test *test = SUITES[i].tests; test->name; test++) {
            if (name && strcmp(name, SUITES[i].name) != 0 && strcmp(name, test->name) != 0)
                continue;
            assert(count < MAX_TESTS);
            jobs[count++] = (Job){.suite = SUITES[i].name, .test = test};
        }
    }
    return count;
}

/* The child gets a process group, so that whatever it starts can be ended with it. */
static pid_t start(void (*function)(void))
{
    fflush(stdout);
    const pid_t child = fork();
    assert(child >= 0);
    setpgid(child, 0); /* in both, since either may run first */
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        signal(SIGTTOU, SIG_IGN); /* it may still write to the terminal */
        alarm(SECONDS_FOR_EACH);
        function();
        exit(EXIT_SUCCESS);
    }
    return child;
}

/* Waits for the child, unless Ctrl-C was pressed, and then ends its group. */
static bool passed(pid_t child)
{
    int status = 0;
    const bool ended = !interrupted && waitpid(child, &status, 0) == child;
    kill(-child, SIGKILL);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        printf("A test had not ended after %d seconds.\n", SECONDS_FOR_EACH);
    return ended && status == 0;
}

/* Writes a line for each failure and each suite. Returns whether every test passed. */
static bool run_tests(Job jobs[], int count)
{
    int started = 0;
    int passes = 0;
    int failures = 0;
    bool all_passed = true;
    for (int i = 0; i < count; i++) {
        for (; started < min_of(count, i + AT_ONCE); started++)
            jobs[started].child = start(jobs[started].test->run);
        const bool ok = passed(jobs[i].child);
        if (interrupted) {
            for (int running = i + 1; running < started; running++)
                kill(-jobs[running].child, SIGKILL);
            return false;
        }
        if (ok) {
            passes++;
        } else {
            printf("FAIL %s\n", jobs[i].test->name);
            failures++;
            all_passed = false;
        }
        const bool last_of_suite = i + 1 == count || jobs[i + 1].suite != jobs[i].suite;
        if (last_of_suite) {
            printf("%s: %d passed, %d failed\n", jobs[i].suite, passes, failures);
            fflush(stdout);
            passes = 0;
            failures = 0;
        }
    }
    return all_passed;
}

int main(int argc, char **argv)
{
    utf8_start();
    unsetenv("COLUMNS"); /* the tests choose their own terminals */
    unsetenv("LINES");
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm", 1);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);

    Job jobs[MAX_TESTS];
    const int count = choose_tests(argc > 1 ? argv[1] : NULL, jobs);
    if (count == 0) {
        fprintf(stderr, "No test or suite is called %s.\n", argv[1]);
        return EXIT_FAILURE;
    }
    if (count > 1 && passed(start(warm_up)))
        warm_up();
    return run_tests(jobs, count) ? EXIT_SUCCESS : EXIT_FAILURE;
}
