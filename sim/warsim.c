/* ./warsim: plays many games of War and reports on them. */
#include "sim/batch.h"
#include "sim/report.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Setup setup;
    uint64_t games, threads;
    bool json, csv;
} Options;

static bool apply(void *target, int letter, const char *value, Message *error)
{
    Options *options = target;
    switch (letter) {
    case OPERAND:
        return cli_number(span_of(value), "GAMES", 1, 1000000000000, &options->games, error);
    case 't':
        return cli_number(span_of(value), "threads (-t)", 1, MAX_THREADS, &options->threads, error);
    case 'j':
        options->json = true;
        break;
    case 'c':
        options->csv = true;
        break;
    default:
        return setup_apply(&options->setup, letter, value, error);
    }
    return true;
}

static const Flag FLAGS[] = {
    {'j', "json", NULL, "write the report as one JSON object"},
    {'c', "csv", NULL, "write a row for each game instead of the report"},
    {'t', "threads", "N", "1 to 256 (default: one for each processor)"},
    SETUP_FLAGS,
};

static const Program WARSIM = {
    .name = "warsim",
    .intro = "Usage: warsim [options] [GAMES]   Plays GAMES games of War (default 100000).\n"
             "  warsim                          how long is a game, and do aces decide it?\n"
             "  warsim -r pickup=stack          do these house rules always end?\n"
             "  warsim -d hands.txt -x          how good are these hands?\n"
             "  warsim -c -s 1 1000 > a.csv     a row for each of seeds 1 to 1000\n",
    .outro = "Game i, from 0, is the game that \"war -s SEED+i\" plays with the same options.\n"
             "\"war -h\" lists the rules. See \"man 6 warsim\" for the rest.\n",
    .flags = FLAGS,
    .operand = true,
    .apply = apply,
};

static uint64_t processors(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MAX_THREADS ? MAX_THREADS : (uint64_t)count;
}

/* Where the games go: into the tally, or out as rows. */
typedef struct {
    const Setup *setup;
    FILE *rows;
    Tally tally;
} Sink;

static bool take(void *target, const Outcome *outcome)
{
    Sink *sink = target;
    if (sink->rows)
        report_row(sink->rows, sink->setup, outcome);
    else
        tally_add(&sink->tally, outcome);
    return !sink->rows || !ferror(sink->rows);
}

static void simulate(const Options *options, const Console *console, Message *error)
{
    Sink *sink = calloc(1, sizeof *sink);
    if (!sink) {
        fail(error, "out of memory");
        return;
    }
    sink->setup = &options->setup;
    sink->rows = options->csv ? console->out : NULL;
    const bool progress = console->err_terminal && !(options->csv && console->out_terminal);
    const Batch batch = {.setup = &options->setup,
                         .games = options->games,
                         .threads = options->csv ? 1 : options->threads,
                         .progress = progress ? console->err : NULL,
                         .cancel = signal_flag(),
                         .take = take,
                         .sink = sink};
    console_catch_signals(console);

    if (options->csv)
        fputs(CSV_HEADER, console->out);
    const uint64_t finished = batch_play(&batch);
    tally_close(&sink->tally);
    if (!options->csv)
        (options->json ? report_json : report_text)(console->out, &options->setup, &sink->tally,
                                                    options->games);
    if (*signal_flag() && fflush(console->out) == 0)
        fprintf(console->err, "warsim: interrupted after %" PRIu64 " of %" PRIu64 " games\n",
                finished, options->games);
    free(sink);
}

static bool prepare(Options *options, const Console *console, Message *error)
{
    if (options->csv && options->json)
        return fail(error, "-c (CSV) and -j (JSON) cannot be used together; choose one");
    return setup_finish(&options->setup, console, WARSIM.name, error);
}

Main warsim_main;
Status warsim_main(int argc, char **argv, const Console *console)
{
    Options options = {.setup = setup_defaults(), .games = 100000, .threads = processors()};
    Message error = {0};
    if (cli_parse(&WARSIM, argc, argv, &options, console->out, &error) &&
        prepare(&options, console, &error))
        simulate(&options, console, &error);
    return console_finish(console, WARSIM.name, &error);
}

#ifndef NO_MAIN
int main(int argc, char **argv)
{
    return console_run(warsim_main, argc, argv);
}
#endif
