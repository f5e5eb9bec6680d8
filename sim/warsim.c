/* ./warsim: plays many games of War and reports on them.
 *
 * This file reads the options and picks a kind of run: sample.c plays consecutive seeds, every.c
 * every deal of a small deck, and endless/ looks for a deal that never ends. Each gives numbered
 * jobs to the threads of batch.c, and plays its games through fast/. A game leaves an Outcome,
 * which csv.c writes as a row, or which is added to a Tally. statistics.c works out its statistics,
 * and report_text.c or report_json.c writes them. */
#include "sim/csv.h"
#include "sim/endless/find.h"
#include "sim/every.h"
#include "sim/report.h"
#include "sim/sample.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_GAMES = 100000 };

typedef struct {
    const char *program; /* as it was called */
    Setup setup;
    uint64_t games; /* 0 if not given */
    Workers workers;
    bool json;
    bool csv;
    bool list;
    bool every;
    bool find;
} Options;

/* "1,000,000": up to three digits, and then groups of exactly three. */
static bool read_with_commas(const char *text, uint64_t *number)
{
    Span rest = span_of(text);
    Span group;
    *number = 0;
    while (span_field(&rest, ',', &group)) {
        const bool is_first = group.start == text;
        const bool right_size = is_first ? span_size(group) <= 3 : span_size(group) == 3;
        uint64_t digits = 0;
        if (!right_size || !span_number(group, 999, &digits) || *number > MAX_GAMES)
            return false;
        *number = *number * 1000 + digits;
    }
    return text[0] != '0'; /* "0,500" may mean a half */
}

/* "1e6" or "2.5e6". Without an exponent a point is refused, since "1.000" may mean a thousand. */
static bool read_with_exponent(const char *text, uint64_t *number)
{
    if (!strpbrk(text, "eE") || strspn(text, "0123456789.eE+") < strlen(text))
        return false;
    char *end = NULL;
    const double value = strtod(text, &end);
    if (*end != '\0' || value > (double)MAX_GAMES || value != floor(value))
        return false;
    *number = (uint64_t)value;
    return true;
}

static bool read_games(const char *text, uint64_t *games, Message *error)
{
    if (span_is_digits(span_of(text)))
        return cli_number(text, "GAMES", 1, MAX_GAMES, games, error);
    const bool read = read_with_commas(text, games) || read_with_exponent(text, games);
    if (read && *games >= 1 && *games <= MAX_GAMES)
        return true;
    return fail(error,
                "GAMES must be a whole number from 1 to %" PRIu64
                ", like 25000, 25,000 or 2.5e4, not \"%.60s\"",
                MAX_GAMES, text);
}

static bool apply(void *target, int letter, const char *value, Message *error)
{
    Options *options = target;
    switch (letter) {
    case OPERAND:
        return read_games(value, &options->games, error);
    case 't':
        return cli_number(value, "threads (-t)", 1, MAX_THREADS, &options->workers.threads, error);
    case 'j':
        options->json = true;
        return true;
    case 'c':
        options->csv = true;
        return true;
    case 'l':
        options->list = true;
        return true;
    case 'e':
        options->every = true;
        return true;
    case 'f':
        options->find = true;
        return true;
    default:
        return setup_apply(&options->setup, letter, value, error);
    }
}

static const Flag FLAGS[] = {
    {'j', "json", NULL, "write the report as one JSON object"},
    {'c', "csv", NULL, "write a row for each game instead of the report"},
    {'l', "list", NULL, "with -c, add the hands that were dealt"},
    {'e', "every", NULL, "count every deal of a small deck, for exact figures"},
    {'f', "find", NULL, "find a deal that never ends"},
    {'t', "threads", "N", "1 to 256 (default: one for each processor)"},
    SETUP_FLAGS,
};

static void end_help(FILE *out)
{
    fputs("\nGame i, from 0, is the game that \"war -s SEED+i\" plays with the same options.\n"
          "\"war -h\" lists the rules. The manual: \"man warsim\" (or \"man docs/warsim.6\").\n",
          out);
}

static const Program WARSIM = {
    .name = "warsim",
    .intro = "Usage: warsim [options] [GAMES]   Plays GAMES games of War (default 100000).\n"
             "  warsim -r pickup=stack          do these house rules always end?\n"
             "  warsim -d hands.txt -x          how good are these hands?\n"
             "  warsim -c -s 1 1000 > a.csv     a row for each of seeds 1 to 1000\n\n",
    .end_help = end_help,
    .flags = FLAGS,
    .operand = true,
    .apply = apply,
};

/* `flag` is -e or -f. */
static bool check_search(const Options *options, const char *flag, Message *error)
{
    if (options->csv)
        return fail(error, "%s and -c cannot be used together; choose one", flag);
    if (options->find && options->json)
        return fail(error, "-f and -j cannot be used together; choose one");
    if (options->find && options->every)
        return fail(error, "-f and -e cannot be used together; choose one");
    if (options->setup.path)
        return fail(error,
                    "%s makes its own deals, so it takes no -d; choose a deck with -r deck=", flag);
    if (!pickup_is_fixed(&options->setup.rules.play))
        return fail(error,
                    "%s needs a fixed pickup, as in -r pickup=natural: under a random one, the "
                    "deal does not decide the game",
                    flag);
    if (options->every && options->games > 0)
        return fail(error, "-e plays every deal, so it takes no number of games");
    return true;
}

static bool check_modes(const Options *options, Message *error)
{
    if (options->csv && options->json)
        return fail(error, "-c (CSV) and -j (JSON) cannot be used together; choose one");
    if (options->list && !options->csv)
        return fail(error, "-l adds columns to the rows, so it needs -c");
    if (options->find)
        return check_search(options, "-f", error);
    if (options->every)
        return check_search(options, "-e", error);
    return true;
}

static bool settle_games(Options *options, Message *error)
{
    if (options->every) {
        const double deals = every_count(&options->setup);
        if (deals > (double)MAX_GAMES)
            return fail(error,
                        "this deck has %.2g deals, and -e plays %.0g at most; choose a smaller "
                        "one, as in -r deck=4x4",
                        deals, (double)MAX_GAMES);
        options->games = (uint64_t)deals;
    } else if (options->games == 0) {
        options->games = DEFAULT_GAMES;
    }
    return true;
}

static bool prepare(Options *options, const Console *console, Message *error)
{
    const bool rows_on_screen = options->csv && console->out_terminal;
    if (console->err_terminal && !rows_on_screen)
        options->workers.progress = console->err;
    return check_modes(options, error) &&
           setup_finish(&options->setup, console, WARSIM.name, error) &&
           settle_games(options, error);
}

static void note_interruption(const Console *console, uint64_t finished, uint64_t games)
{
    if (signal_caught())
        fprintf(console->err, "warsim: interrupted after %" PRIu64 " of %" PRIu64 " games\n",
                finished, games);
}

/* war lies beside warsim, so "./warsim" gives "./war". */
static Text path_of_war(const char *program)
{
    const char *slash = strrchr(program, '/');
    const int folder_length = slash ? (int)(slash + 1 - program) : 0;
    return text_of("%.*swar", folder_length, program);
}

static Status write_report(const Options *options, const Console *console)
{
    Tally *tally = tally_new();
    if (!tally) {
        fputs("warsim: out of memory\n", console->err);
        return STATUS_FAILED;
    }
    if (options->every)
        every_tally(&options->setup, options->workers, tally);
    else
        sample_tally(&options->setup, options->games, options->workers, tally);
    tally_close(tally);

    const Text war = path_of_war(options->program);
    const Report report = {.war = war.text,
                           .setup = &options->setup,
                           .tally = tally,
                           .asked = options->games,
                           .exact = options->every};
    console_deliver(console, options->json ? report_json : report_text, &report);
    note_interruption(console, tally->games, options->games);
    free(tally);
    return STATUS_OK;
}

static Status write_csv(const Options *options, const Console *console)
{
    const uint64_t rows =
        csv_write(&options->setup, options->games, options->workers, options->list, console->out);
    note_interruption(console, rows, options->games);
    return STATUS_OK;
}

static Status simulate(const Options *options, const Console *console)
{
    console_catch_signals(console);
    if (options->find)
        return find_endless(&options->setup, options->games, options->workers, console);
    if (options->csv)
        return write_csv(options, console);
    return write_report(options, console);
}

Main warsim_main;
Status warsim_main(int argc, char **argv, const Console *console)
{
    Options options = {
        .program = argv[0], .setup = setup_defaults(), .workers.threads = count_processors()};
    Message error = {0};
    Status status = STATUS_OK;
    if (cli_parse(&WARSIM, argc, argv, &options, console->out, &error) &&
        prepare(&options, console, &error))
        status = simulate(&options, console);
    const Status finish = console_finish(console, WARSIM.name, &error);
    return finish != STATUS_OK ? finish : status;
}

#ifndef NO_MAIN
int main(int argc, char **argv)
{
    return console_run(warsim_main, argc, argv);
}
#endif
