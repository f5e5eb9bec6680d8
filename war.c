/* ./war: the options and the Enter loop.
 *
 * war_main(), at the bottom, reads the options, deals, and calls play(). That asks the player what
 * to do, has game.c play each round, and has view/ show it. */
#include "analysis/loop.h"
#include "deal/hands.h"
#include "view/view.h"

#include <string.h>

/* The options */

enum { LONGEST_WAIT = 60 * 60 * 1000 }; /* an hour, in milliseconds */

typedef struct {
    Setup setup; /* which game is played */
    Mode mode;   /* how it is shown */
} Options;

/* Called for each flag on the command line. */
static bool apply_flag(void *target, int letter, const char *value, Message *error)
{
    Options *options = target;
    Mode *mode = &options->mode;
    switch (letter) {
    case 'a':
        mode->automatic = true;
        return true;
    case 'q':
        mode->automatic = true;
        mode->quiet = true;
        return true;
    case 'j':
        mode->json = true;
        return true;
    case 't':
        mode->text = true;
        return true;
    case 'o':
        mode->open = true;
        return true;
    case 'l':
        mode->automatic = true;
        mode->list = true;
        return true;
    case 'g':
        return cli_number(value, "the round (-g)", 0, UINT64_MAX, &mode->skip, error);
    case 'w':
        mode->automatic = true;
        mode->watch = true;
        return cli_number(value, "the wait in milliseconds (-w)", 0, LONGEST_WAIT, &mode->pause,
                          error);
    default:
        return setup_apply(&options->setup, letter, value, error);
    }
}

static const Flag FLAGS[] = {
    {'a', "auto", NULL, "play to the end without asking"},
    {'w', "wait", "MS", "like -a, to watch: pause between rounds"},
    {'q', "quiet", NULL, "like -a, but only the first and the last line"},
    {'j', "json", NULL, "write JSON Lines instead of text"},
    {'t', "text", NULL, "words in place of pictures, for a screen reader"},
    {'o', "open", NULL, "open hands: log every pile after every round"},
    {'g', "go", "N", "play N rounds unseen, and go on from there"},
    {'l', "list", NULL, "list the hands as a deal file, and exit"},
    {'n', "names", "A,B", "name the players, in seat order"},
    SETUP_FLAGS,
};

static const Program WAR = {
    .name = "war",
    .intro = "Usage: war [options]   The card game War: press Enter for each round.\n",
    .more_help = rules_help,
    .outro = "The manual is in the source: \"man docs/war.6\".\n",
    .flags = FLAGS,
    .apply = apply_flag,
};

/* Returns false if there is no game to play: an option was wrong, or only asked for the help. */
static bool read_options(int argc, char **argv, Options *options, const Console *console,
                         Message *error)
{
    if (!cli_parse(&WAR, argc, argv, options, console->out, error))
        return false;
    const Mode *mode = &options->mode;
    const char *path = options->setup.path;
    if (path && strcmp(path, "-") == 0 && !mode->automatic)
        return fail(error, "-d - takes up standard input, so it needs -a");
    if (mode->list && mode->json)
        return fail(error, "-l (a deal file) and -j (JSON) cannot be used together; choose one");
    if (mode->text && mode->json)
        return fail(error, "-t (words) and -j (JSON) cannot be used together; choose one");
    return setup_finish(&options->setup, console, WAR.name, error);
}

/* The game */

#define ALL_THE_REST UINT64_MAX /* more rounds than any game has */

/* The number of rounds that a command asks for, or 0 if it does not ask for any. */
static uint64_t rounds_asked(Span command)
{
    uint64_t number = 0;
    if (span_size(command) == 0) /* just Enter */
        return 1;
    if (span_is(command, "a all auto"))
        return ALL_THE_REST;
    if (span_number(command, ALL_THE_REST, &number))
        return number;
    if (span_is_digits(command)) /* a number too big to read */
        return ALL_THE_REST;
    return 0;
}

/* Asks until the player wants to play or to stop. Returns how many rounds to play: 0 to stop. */
static uint64_t ask(View *view, const Game *game)
{
    Line line;
    while (view_ask(view, game, &line)) {
        const Span command = span_of(line.text);
        const uint64_t rounds = rounds_asked(command);
        if (rounds > 0)
            return rounds;
        if (span_is(command, "q quit"))
            return 0;
        if (span_is(command, "o odds"))
            view_odds(view, game);
        else
            view_commands(view, game);
    }
    return 0;
}

static void play(Game *game, const Options *options, const Console *console)
{
    LoopDetector detector = loop_detector_for(game);
    console_catch_signals(console); /* so that Ctrl-C can still say how to go on */
    View view = view_start(console, &options->setup, &options->mode, game);

    /* -g N plays N rounds before the first prompt, and -a plays them all. */
    uint64_t to_play = options->mode.automatic ? ALL_THE_REST : options->mode.skip;
    while (game->result == RESULT_NONE && console_is_open(console)) {
        if (to_play == 0)
            to_play = ask(&view, game);
        if (to_play == 0)
            break;
        const Round round = game_round(game);
        end_if_looping(&detector, game);
        to_play--;
        const bool last_asked_for = to_play == 0;
        view_round(&view, game, &round, last_asked_for);
    }
    view_end(&view, game);
}

/* For -l. A deal file has no pot, so a war that is on is played out first. */
static void list_hands(Game *game, const Options *options, const Console *console, Message *error)
{
    LoopDetector detector = loop_detector_for(game);
    while (game->result == RESULT_NONE && (game->rounds < options->mode.skip || game->pot > 0)) {
        game_round(game);
        end_if_looping(&detector, game);
    }
    const bool reached_that_round = game->rounds >= options->mode.skip;
    if (reached_that_round && several(game->in))
        hands_print(console->out, options->setup.names, game);
    else
        fail(error, "the game is over by then, so there are no hands to list; try a lower -g");
}

/* The tests call this in place of main(), with streams of their own in the console. So it cannot be
 * static, and is declared first as it would be in a header. */
Status war_main(int argc, char **argv, const Console *console);

Status war_main(int argc, char **argv, const Console *console)
{
    Options options = {.setup = setup_defaults(), .mode = {.program = argv[0]}};
    Message error = {0};
    if (read_options(argc, argv, &options, console, &error)) {
        Game game;
        setup_game(&options.setup, options.setup.seed, &game);
        if (options.mode.list)
            list_hands(&game, &options, console, &error);
        else
            play(&game, &options, console);
    }
    return console_finish(console, WAR.name, &error);
}

#ifndef NO_MAIN
int main(int argc, char **argv)
{
    return console_run(war_main, argc, argv);
}
#endif
