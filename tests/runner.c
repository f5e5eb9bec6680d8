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

/* Returns how many were chosen. */
static int choose_tests(const char *name, const Test *chosen[MAX_TESTS])
{
    int count = 0;
    for (int i = 0; i < COUNT(SUITES); i++) {
        for (const Test *test = SUITES[i].tests; test->name; test++) {
            if (name && strcmp(name, SUITES[i].name) != 0 && strcmp(name, test->name) != 0)
                continue;
            assert(count < MAX_TESTS);
            chosen[count++] = test;
        }
    }
    return count;
}

/* Like fork(). The child gets a process group, so that whatever it starts can be ended with it. */
static pid_t start_child(void)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        signal(SIGTTOU, SIG_IGN); /* it may still write to the terminal */
        alarm(SECONDS_FOR_EACH);
    }
    return child;
}

static pid_t start_function(void (*function)(void))
{
    const pid_t child = start_child();
    if (child == 0) {
        function();
        exit(EXIT_SUCCESS);
    }
    return child;
}

/* Valgrind does not follow exec, so this run of the test goes at native speed. */
static pid_t start_whole_sample(const Test *test, const char *runner)
{
    const pid_t child = start_child();
    if (child == 0) {
        setenv(WHOLE_SAMPLE, "1", 1);
        execl(runner, runner, test->name, (char *)NULL);
        exit(EXIT_FAILURE);
    }
    return child;
}

static bool passed(pid_t child)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        return false;
    kill(-child, SIGKILL);
    return status == 0;
}

/* Returns how many failed. */
static int run_tests(const Test *const tests[], int count, const char *runner)
{
    pid_t children[MAX_TESTS];
    pid_t whole_samples[MAX_TESTS];
    int started = 0;
    int failed = 0;
    for (int i = 0; i < count; i++) {
        for (; started < min_of(count, i + AT_ONCE); started++) {
            children[started] = start_function(tests[started]->run);
            if (tests[started]->bulk)
                whole_samples[started] = start_whole_sample(tests[started], runner);
        }
        bool ok = passed(children[i]);
        if (tests[i]->bulk && !passed(whole_samples[i]))
            ok = false;
        if (!ok)
            failed++;
        printf("%s %s\n", ok ? "ok  " : "FAIL", tests[i]->name);
    }
    return failed;
}

int main(int argc, char **argv)
{
    utf8_start();
    unsetenv("COLUMNS"); /* the tests choose their own terminals */
    unsetenv("LINES");
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm", 1);

    const Test *tests[MAX_TESTS];
    const int count = choose_tests(argc > 1 ? argv[1] : NULL, tests);
    if (getenv(WHOLE_SAMPLE) && count == 1) {
        tests[0]->run();
        return EXIT_SUCCESS;
    }
    if (count > 1 && passed(start_function(warm_up)))
        warm_up();
    const int failed = run_tests(tests, count, argv[0]);
    printf("%d passed, %d failed\n", count - failed, failed);
    return failed == 0 && count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
