/* build/check, which docs/check.sh starts: checks someone else's War. docs/checking.md explains it.
 *
 * For each deal of deals.c, trial.c has process.c run the program, and hands its lines to
 * referee.c. At the first fault, report.c says what went wrong. */
#include "check/report.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME "check.sh"
#define USAGE "usage: sh docs/check.sh PROGRAM [RULES], such as ./mywar down=1"

/* The exit statuses */
#define ALL_AGREE STATUS_OK
#define GOES_WRONG STATUS_FAILED
#define NO_VERDICT STATUS_BAD_INPUT

typedef struct {
    const char *path; /* of the program */
    Setup setup;
    Deals deals;
    Trial trial;
} Check;

static bool can_be_run(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && access(path, X_OK) == 0;
}

static bool read_arguments(Check *check, int argc, char **argv, const Console *console,
                           Message *error)
{
    if (argc != 2 && argc != 3)
        return fail(error, USAGE);
    check->path = argv[1];
    if (!can_be_run(check->path))
        return fail(error, "%s is not a program that can be run; " USAGE, check->path);

    check->setup = setup_defaults();
    if (argc == 3 && !setup_apply(&check->setup, 'r', argv[2], error))
        return false;
    for (int seat = 0; seat < SEATS; seat++)
        if (check->setup.rules.play.pickups[seat] == PICKUP_RESHUFFLE)
            return fail(error, "pickup=reshuffle cannot be checked, since the cards that are "
                               "turned up cannot be told from the piles; choose another pickup");
    return setup_finish(&check->setup, console, NAME, error);
}

static Status try_every_deal(Check *check, FILE *out, Message *error)
{
    deals_make(&check->deals, &check->setup);
    for (int i = 0; i < check->deals.count; i++) {
        const Deal *deal = &check->deals.list[i];
        if (!trial_run(&check->trial, check->path, &check->setup, deal, error))
            return NO_VERDICT;
        if (check->trial.findings.fault.what.text[0] != '\0') {
            report_fault(out, i + 1, &check->trial);
            return GOES_WRONG;
        }
    }
    fprintf(out, "All %d games agree.\n", check->deals.count);
    return ALL_AGREE;
}

static Status check_main(int argc, char **argv, const Console *console)
{
    console_catch_signals(console); /* so that Ctrl-C stops the program too */
    Message error = {0};
    Status verdict = NO_VERDICT;
    Check *check = calloc(1, sizeof *check);
    if (!check)
        fail(&error, "out of memory");
    else if (read_arguments(check, argc, argv, console, &error))
        verdict = try_every_deal(check, console->out, &error);
    free(check);
    const bool delivered = console_finish(console, NAME, &error) == STATUS_OK;
    return delivered ? verdict : NO_VERDICT;
}

int main(int argc, char **argv)
{
    return console_run(check_main, argc, argv);
}
