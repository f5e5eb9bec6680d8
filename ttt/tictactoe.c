/* ./tictactoe: three in a row.
 *
 * This file reads the options, with notation.c for -b and players.c for names and icons. match.c
 * then runs game after game. play.c plays one of them at the prompt, by the rules and the solver in
 * rules.c. Both talk through display.c, which gives lines, words or a frame (frame.c), with the
 * board from grid.c. */
#include "base/cli.h"
#include "ttt/match.h"
#include "ttt/notation.h"

typedef struct {
    Settings settings;
    const char *name_list; /* or NULL */
} Options;

static bool parse_level(const char *text, Level *level, Message *error)
{
    const int found = span_find(span_of(text), LEVEL_NAMES, COUNT(LEVEL_NAMES));
    if (found < 0)
        return fail(error, "the level (-l) must be easy, fair or perfect, not \"%.60s\"", text);
    *level = (Level)found;
    return true;
}

static bool apply(void *target, int letter, const char *value, Message *error)
{
    Options *options = target;
    Settings *settings = &options->settings;
    bool *computer = settings->players.computer;
    switch (letter) {
    case 'a':
        computer[MARK_X] = true;
        computer[MARK_O] = true;
        break;
    case 'c':
        computer[MARK_O] = true;
        break;
    case 'n':
        if (options->name_list)
            return fail(error, NAMES_GIVEN_TWICE);
        options->name_list = value;
        break;
    case 'P':
        settings->profile = true;
        break;
    case 't':
        settings->text = true;
        break;
    case 'f':
        settings->flip = true;
        break;
    case '2':
        settings->second = true;
        break;
    case 'l':
        computer[MARK_O] = true;
        return parse_level(value, &settings->level, error);
    case 'i':
        return players_parse_icons(&settings->players, value, error);
    case 'b':
        if (settings->preset)
            return fail(error, "-b is given twice; run tictactoe once for each board");
        settings->preset = true;
        return board_parse(&settings->board, value, error);
    case 's':
        return cli_seed(value, &settings->seed, error);
    default:
        break;
    }
    return true;
}

static const Flag FLAGS[] = {
    {'c', "computer", NULL, "play against the computer"},
    {'l', "level", "LEVEL", "like -c: easy, fair or perfect (the default)"},
    {'a', "auto", NULL, "the computer plays both sides of one game"},
    {'n', "names", "A,B", "name the players"},
    {'i', "icons", "X,O", "one character for each player; emoji work too"},
    {'P', "profile", NULL, "ask for names and icons"},
    {'2', "second", NULL, "the second player (with -c, the computer) starts"},
    {'f', "flip", NULL, "a coin flip picks who starts each game"},
    {'b', "board", "BOARD", "start from this position, like XO./.X./..."},
    {'t', "text", NULL, "words in place of the grid, for a screen reader"},
    COMMON_FLAGS,
};

static void end_help(FILE *out)
{
    fputs("\nAt the prompt: 1 to 9, or row and column (3 2); board, draw, hint, undo, quit.\n"
          "The manual: \"man tictactoe\" (or \"man docs/tictactoe.6\").\n",
          out);
}

static const Program TICTACTOE = {
    .name = "tictactoe",
    .intro = "Usage: tictactoe [options]     Three in a row, for one or two players.\n"
             "  tictactoe                    two people share the keyboard\n"
             "  tictactoe -l fair -f         against a computer that can be beaten\n"
             "  tictactoe -a -b XO..X....    see how this position ends with best play\n\n",
    .end_help = end_help,
    .flags = FLAGS,
    .apply = apply,
};

static bool check_who_starts(const Settings *settings, Message *error)
{
    if (settings->second && settings->flip)
        return fail(error, "-2 (--second) and -f (--flip) both choose who starts; use only one");
    if (settings->second && settings->preset)
        return fail(error, "-2 (--second) and -b (--board) both choose who starts; use only one");
    return true;
}

static bool name_players(Options *options, Message *error)
{
    Players *players = &options->settings.players;
    if (players->computer[MARK_O] && !players->computer[MARK_X])
        players_set_opponent(players, true);
    return !options->name_list || names_parse(players->names, 2, options->name_list, error);
}

Main tictactoe_main;
Status tictactoe_main(int argc, char **argv, const Console *console)
{
    Options options = {.settings = {.players = {.names = {{"X"}, {"O"}}, .icons = {{"X"}, {"O"}}},
                                    .level = LEVEL_PERFECT,
                                    .seed = cli_fresh_seed()}};
    Message error = {0};
    if (cli_parse(&TICTACTOE, argc, argv, &options, console->out, &error) &&
        check_who_starts(&options.settings, &error) && name_players(&options, &error))
        match_play(&options.settings, console);
    return console_finish(console, TICTACTOE.name, &error);
}

#ifndef NO_MAIN
int main(int argc, char **argv)
{
    return console_run(tictactoe_main, argc, argv);
}
#endif
