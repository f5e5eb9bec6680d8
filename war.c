/* ./war: the options and the Enter loop. The rules are in game.c. */
#include "engine/loop.h"
#include "io/events.h"
#include "io/log.h"
#include "io/rule_list.h"
#include "io/table.h"

#include <string.h>

/* Options */

typedef struct {
    Setup setup;
    bool automatic, quiet, json;
    bool watch;
    uint64_t pause; /* in milliseconds, when watching */
} Options;

static bool apply(void *target, int letter, const char *value, Message *error)
{
    Options *options = target;
    switch (letter) {
    case 'a':
        options->automatic = true;
        break;
    case 'q':
        options->automatic = options->quiet = true;
        break;
    case 'j':
        options->json = true;
        break;
    case 'n':
        options->setup.name_list = value;
        break;
    case 'w':
        options->automatic = options->watch = true;
        return cli_number(span_of(value), "the wait in milliseconds (-w)", 0, 3600000,
                          &options->pause, error);
    default:
        return setup_apply(&options->setup, letter, value, error);
    }
    return true;
}

static const Flag FLAGS[] = {
    {'a', "auto", NULL, "play to the end without asking"},
    {'w', "wait", "MS", "like -a, to watch: pause between rounds"},
    {'q', "quiet", NULL, "like -a, but only the first and the last line"},
    {'j', "json", NULL, "write JSON Lines instead of text"},
    {'n', "names", "A,B", "name the players, in seat order"},
    SETUP_FLAGS,
};

static const Program WAR = {
    .name = "war",
    .intro = "Usage: war [options]          The card game War, for two or more players.\n"
             "  war                         press Enter for each round\n"
             "  war -a > game.log           a whole game, one line per round\n"
             "  war -w 500 -p 4             watch four players\n"
             "  war -n Ann,Bob -r down=1    one card face down in a war, not three\n",
    .more_help = rules_help,
    .outro = "See \"man 6 war\" for all of it.\n",
    .flags = FLAGS,
    .apply = apply,
};

static bool prepare(Options *options, const Console *console, Message *error)
{
    const char *path = options->setup.path;
    if (path && strcmp(path, "-") == 0 && !options->automatic)
        return fail(error, "-d - takes up standard input, so it needs -a");
    return setup_finish(&options->setup, console, WAR.name, error);
}

/* The prompt */

static const char PROMPT[] = "[Enter] a round  [number] that many  [a] all the rest  [q] quit > ";
static const char PROMPT_WHEN_OUT[] = "%s is out: [a] all the rest  [Enter] a round  [q] quit > ";
static const char COMMANDS[] =
    "Enter plays a round, a number plays that many, a plays all the rest, q quits.\n";

/* Asks until there is a command. Returns how many rounds to play: 0 to stop. */
static uint64_t ask(const Console *console, const Setup *setup, const Game *game)
{
    const char *prompt = seats_have(game->in, 0) ? PROMPT : PROMPT_WHEN_OUT;
    bool silent = game->rounds == 0;
    for (Line line; console_ask(console, &line, prompt, setup->names[0].text); silent = false) {
        const Span command = span_of(line.text);
        uint64_t rounds = UINT64_MAX; /* also for a number too big to read */
        span_number(command, UINT64_MAX, &rounds);
        if (span_size(command) == 0)
            return 1;
        if (span_is(command, "q quit"))
            return 0;
        if (span_is(command, "a all auto") || (span_is_digits(command) && rounds > 0))
            return rounds;
        fputs(COMMANDS, console->err);
    }
    if (silent && !ferror(console->out))
        fputs("war: input ended before any command; use -a to play without input\n", console->err);
    return 0;
}

/* The game */

static void play(const Options *options, const Console *console)
{
    const Setup *setup = &options->setup;
    const bool table = console->out_terminal && !options->json && !options->quiet &&
                       (options->watch || !options->automatic);
    const Prose prose = {console->out, table ? TABLE_WIDTH : 0, 0};
    Game game;
    setup_game(setup, setup->seed, &game);
    Referee referee = referee_of(&game);

    if (options->json)
        event_start(console->out, setup, &game);
    else
        log_start(prose, setup, &game);
    if (table)
        table_start(console, setup, &game);

    Round round = {0};
    uint64_t to_play = options->automatic ? UINT64_MAX : 0;
    while (!game.result && !ferror(console->out)) {
        if (to_play == 0 && (to_play = ask(console, setup, &game)) == 0)
            break;
        to_play--;
        round = referee_round(&referee, &game);

        if (options->quiet)
            continue;
        if (options->json)
            event_round(console->out, &game, &round);
        else if (table && (options->watch || to_play == 0 || game.result))
            table_round(console, setup, &game, &round); /* of several rounds, only the last */
        else
            log_round(prose, setup, &game, &round);
        if (options->watch && !game.result)
            console_pause(console, options->pause);
    }

    if (options->json)
        event_end(console->out, &game);
    else
        log_end(prose, setup, &game, &round);
}

Main war_main;
Status war_main(int argc, char **argv, const Console *console)
{
    Options options = {.setup = setup_defaults()};
    Message error = {0};
    if (cli_parse(&WAR, argc, argv, &options, console->out, &error) &&
        prepare(&options, console, &error))
        play(&options, console);
    return console_finish(console, WAR.name, &error);
}

#ifndef NO_MAIN
int main(int argc, char **argv)
{
    const Console console = console_standard();
    return (int)war_main(argc, argv, &console);
}
#endif
