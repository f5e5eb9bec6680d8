/* ./war: the Enter loop.
 *
 * play() asks what to do, has game.c play each round, and has view/ show it. Before that,
 * war_main() has setup/ read the options and deal. */
#include "analysis/loop.h"
#include "deal/hands.h"
#include "view/prompt.h"

#define ALL_THE_REST UINT64_MAX /* more rounds than any game has */

/* The number of rounds that was typed, or 0 if the command is no number. */
static uint64_t rounds_typed(Span command)
{
    uint64_t number = 0;
    if (span_number(command, ALL_THE_REST, &number))
        return number;
    return span_is_digits(command) ? ALL_THE_REST : 0; /* too big to read */
}

/* Asks until the player wants to play or to stop. Returns how many rounds to play: 0 to stop. */
static uint64_t ask(View *view, const Game *game)
{
    /* After w, a pause in which no line is typed counts as Enter. */
    if (view->watching && prompt_linger(view, game))
        return 1;
    Line line;
    while (prompt_ask(view, game, &line)) {
        const Span command = span_of(line.text);
        if (span_size(command) == 0) /* just Enter */
            return 1;
        const uint64_t rounds = rounds_typed(command);
        if (rounds > 0)
            return rounds;
        if (span_is(command, "a all auto"))
            return ALL_THE_REST;
        if (span_is(command, "w watch")) {
            if (!view->console->in_terminal) /* a script cannot watch */
                return ALL_THE_REST;
            prompt_start_watching(view);
            return 1;
        }
        if (span_is(command, "q quit"))
            return 0;
        if (span_is(command, "o odds"))
            prompt_give_odds(view, game);
        else
            prompt_explain(view, game);
    }
    return 0;
}

static void play(Game *game, const Options *options, const Console *console)
{
    LoopDetector detector = loop_detector_for(game);
    console_catch_signals(console); /* so that Ctrl-C can still say how to go on */
    View view = view_start(console, options, game);

    /* -g N plays N rounds before the first prompt, and -a plays them all. */
    uint64_t to_play = options->automatic ? ALL_THE_REST : options->skip;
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
    while (game->result == RESULT_NONE && (game->rounds < options->skip || game->pot > 0)) {
        game_round(game);
        end_if_looping(&detector, game);
    }
    const bool reached_that_round = game->rounds >= options->skip;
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
    Options options;
    Message error = {0};
    if (options_read(argc, argv, &options, console, &error)) {
        Game game;
        setup_game(&options.setup, options.setup.seed, &game);
        if (options.list)
            list_hands(&game, &options, console, &error);
        else
            play(&game, &options, console);
    }
    return console_finish(console, "war", &error);
}

#ifndef NO_MAIN
int main(int argc, char **argv)
{
    return console_run(war_main, argc, argv);
}
#endif
