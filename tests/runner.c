/* Runs the suites in this folder. Start it from the top folder; with an argument, it runs only the
 * test, or the suite, of that name.
 *
 * A suite is a list of tests at the foot of a *_tests.c file, and a test is a function of
 * assert()s. docs/testing.md lists the helpers that they share.
 *
 * The suites all run at once, each in a child process. A failed assertion, a crash or a hang ends
 * that child, and a new one goes on with the next test. A child for every test would take twice as
 * long, because Valgrind translates the code again in each. */
#include "tests/run.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SECONDS_FOR_EACH = 120 };

static const struct {
    const char *name;
    const Test *tests;
} SUITES[] = {{"shuffle", SHUFFLE_TESTS},
              {"analysis", ANALYSIS_TESTS},
              {"base", BASE_TESTS},
              {"checker", CHECKER_TESTS},
              {"deal_plain", DEAL_PLAIN_TESTS},
              {"deal_json_csv", DEAL_JSON_CSV_TESTS},
              {"deal_round_trip", DEAL_ROUND_TRIP_TESTS},
              {"deal_spoilt", DEAL_SPOILT_TESTS},
              {"table", TABLE_TESTS},
              {"ending", ENDING_TESTS},
              {"speech", SPEECH_TESTS},
              {"ttt", TTT_TESTS},
              {"ttt_screen", TTT_SCREEN_TESTS},
              {"fast", FAST_TESTS},
              {"every", EVERY_TESTS},
              {"war", WAR_TESTS},
              {"search", SEARCH_TESTS},
              {"sim", SIM_TESTS},
              {"terminal", TERMINAL_TESTS},
              {"signal", SIGNAL_TESTS},
              {"job", JOB_TESTS}};

/* It lies in memory that the child shares, so the runner can see how far the child came. */
typedef struct {
    const char *name;
    const char *only; /* the one test to run, or NULL for all */
    const Test *next;
    int passed;
    int failed;
    pid_t child;
} Suite;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static volatile sig_atomic_t interrupted;

static void on_interrupt(int number)
{
    (void)number;
    interrupted = true;
}

/* After an abort, Valgrind would bury the assertion under a list of libc's own memory. */
static void on_abort(int number)
{
    (void)number;
    _exit(EXIT_FAILURE);
}

/* The tests choose their own terminals. */
static void reset_environment(void)
{
    unsetenv("COLUMNS");
    unsetenv("LINES");
    unsetenv("NO_COLOR");
    setenv("TERM", "xterm", 1);
}

static void run_the_rest(Suite *suite)
{
    for (; suite->next->name; suite->next++) {
        if (suite->only && strcmp(suite->only, suite->next->name) != 0)
            continue;
        reset_environment();
        alarm(SECONDS_FOR_EACH);
        suite->next->run();
        suite->passed++;
    }
}

/* The child gets a process group, so that whatever it starts can be ended with it. */
static void start(Suite *suite)
{
    fflush(stdout);
    const pid_t child = fork();
    assert(child >= 0);
    setpgid(child, 0); /* in both, since either may run first */
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        signal(SIGABRT, on_abort);
        signal(SIGTTOU, SIG_IGN); /* it may still write to the terminal */
        run_the_rest(suite);
        exit(EXIT_SUCCESS);
    }
    suite->child = child;
}

/* Waits for the child, unless Ctrl-C was pressed, and then ends its group. */
static bool child_failed(const Suite *suite)
{
    int status = 0;
    if (!interrupted)
        waitpid(suite->child, &status, 0);
    kill(-suite->child, SIGKILL);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        printf("A test had not ended after %d seconds.\n", SECONDS_FOR_EACH);
    const bool left_early = suite->next->name != NULL;
    return !interrupted && (status != 0 || left_early);
}

static void finish(Suite *suite)
{
    while (child_failed(suite)) {
        suite->failed++;
        if (!suite->next->name) {
            printf("FAIL %s, for the memory error or leak above\n", suite->name);
            break;
        }
        printf("FAIL %s\n", suite->next->name);
        suite->next++;
        start(suite);
    }
    if (!interrupted && suite->passed + suite->failed > 0)
        printf("%s: %d passed, %d failed\n", suite->name, suite->passed, suite->failed);
    fflush(stdout);
}

/* It is tried in a child first. If it would end the runner, the tests will say why. */
static void warm_up_safely(Suite *spare)
{
    static const Test TRIAL[] = {TEST(warm_up), {0}};
    *spare = (Suite){.next = TRIAL};
    start(spare);
    if (!child_failed(spare))
        warm_up();
}

static void *shared_memory(size_t size)
{
    FILE *file = tmpfile();
    const bool sized = file && ftruncate(fileno(file), (off_t)size) == 0;
    assert(sized);
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    assert(memory != MAP_FAILED);
    fclose(file);
    return memory;
}

int main(int argc, char **argv)
{
    const char *wanted = argc > 1 ? argv[1] : NULL;
    Suite *suites = shared_memory(COUNT(SUITES) * sizeof *suites);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    utf8_start();
    reset_environment();
    if (!wanted)
        warm_up_safely(&suites[0]);

    for (int i = 0; i < COUNT(SUITES); i++) {
        suites[i] = (Suite){.name = SUITES[i].name, .next = SUITES[i].tests};
        if (wanted && strcmp(wanted, SUITES[i].name) != 0)
            suites[i].only = wanted;
        start(&suites[i]);
    }
    int passed = 0;
    int failed = 0;
    for (int i = 0; i < COUNT(SUITES); i++) {
        finish(&suites[i]);
        passed += suites[i].passed;
        failed += suites[i].failed;
    }
    if (wanted && passed + failed == 0)
        printf("No test or suite is called %s.\n", wanted);
    return passed > 0 && failed == 0 && !interrupted ? EXIT_SUCCESS : EXIT_FAILURE;
}
