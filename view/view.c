/* A game is shown in one of four styles, and this file hands each moment of it to the one in use:
 * the log (log.c), JSON Lines (events.c), words for a screen reader (speech.c), or the table on a
 * terminal (table.c). What several of them say alike is in sentences.c. prompt.c asks between
 * the rounds. */
#include "view/view.h"

#include "view/events.h"
#include "view/log.h"
#include "view/resume.h"
#include "view/speech.h"

static Style choose_style(const Console *console, const Options *options)
{
    if (options->json)
        return STYLE_JSON;
    if (options->text)
        return STYLE_SPEECH;
    const bool round_by_round = !options->quiet && (options->wait || !options->automatic);
    if (!console->out_terminal || !round_by_round || options->open)
        return STYLE_LOG;
    return console->redraws ? STYLE_TABLE : STYLE_SPEECH;
}

/* JSON has the piles in its events, and with -o there is no table. */
static void show_open_hands(const View *view, const Game *game)
{
    if (view->options->open && view->style == STYLE_LOG)
        log_piles(view->console->out, view->setup, game);
    if (view->options->open && view->style == STYLE_SPEECH)
        speak_piles(view->console->out, view->setup, game);
}

View view_start(const Console *console, const Options *options, const Game *game)
{
    const Setup *setup = &options->setup;
    View view = {.console = console,
                 .setup = setup,
                 .options = options,
                 .style = choose_style(console, options),
                 .table = table_for(console, setup, game)};

    /* Before anything is drawn, so that no change to the screen is missed. */
    const bool prompts = console->in_terminal && !options->automatic;
    if (view.style == STYLE_TABLE || prompts)
        console_watch_screen(console, view.style == STYLE_TABLE);

    switch (view.style) {
    case STYLE_LOG:
        log_start(console->out, setup, game);
        break;
    case STYLE_JSON:
        event_start(console->out, setup, game, options->open);
        break;
    case STYLE_SPEECH:
        speak_start(console->out, setup, game);
        break;
    case STYLE_TABLE:
        if (options->skip == 0)
            table_draw(&view.table, game, TOPIC_PLAY);
        break;
    }
    show_open_hands(&view, game);
    if (view.style == STYLE_SPEECH && !options->automatic)
        speak_commands(console->out);
    return view;
}

/* Rounds */

static void write_round(const View *view, const Game *game, const Round *round)
{
    FILE *out = view->console->out;
    if (view->style == STYLE_JSON)
        event_round(out, game, round, view->options->open);
    else
        log_round(out, view->setup, game, round);
    show_open_hands(view, game);
}

static bool frame_is_due(const Options *options, const Game *game, bool last)
{
    const uint64_t sign_of_life = 1 << 20; /* rounds between frames, in a very long run */
    if (game->result != RESULT_NONE)
        return false; /* the last frame shows this round */
    if (game->rounds == options->skip || game->rounds % sign_of_life == 0)
        return true;
    return game->rounds > options->skip && (last || options->wait);
}

/* For -w. A screen that changes meanwhile is drawn again, and then the pause goes on. */
static void pause_after_round(View *view, const Game *game)
{
    const Console *console = view->console;
    const Deadline end = deadline_in((int64_t)view->options->pause);
    while (true) {
        if (view->style == STYLE_TABLE && holds_screen(console->out))
            fputs("Ctrl-C stops. ", console->out);
        if (!console_flush(console) || wait_for(NULL, end) != WAKE_SCREEN_CHANGED)
            return;
        table_draw(&view->table, game, TOPIC_PLAY);
    }
}

/* A listener who asks for several rounds at once hears only where they end. */
static void tell_round(View *view, const Game *game, const Round *round, bool last)
{
    const Options *options = view->options;
    const bool asked_for_alone = last && game->rounds == view->last_stop + 1;
    if (last)
        view->last_stop = game->rounds;
    const bool one_of_several = !options->automatic && !asked_for_alone;
    const bool skipped = game->rounds <= options->skip || one_of_several;
    if (!skipped) {
        view->letters_spoken = speak_round(view->console->out, view->setup, game, round);
        show_open_hands(view, game);
        return;
    }
    view->out_unheard |= round->out;
    if ((last || game->rounds == options->skip) && game->result == RESULT_NONE) {
        speak_position(view->console->out, view->setup, game, view->out_unheard);
        view->out_unheard = NO_SEATS;
        show_open_hands(view, game);
    }
}

void view_round(View *view, const Game *game, const Round *round, bool last)
{
    const Options *options = view->options;
    view->last_round = *round;
    if (options->quiet)
        return;
    const bool seen = game->rounds > options->skip;
    if (view->style == STYLE_TABLE) {
        history_add(&view->table.history, game, round);
        if (frame_is_due(options, game, last))
            table_draw(&view->table, game, TOPIC_PLAY);
    } else if (view->style == STYLE_SPEECH) {
        tell_round(view, game, round, last);
    } else if (seen) {
        write_round(view, game, round);
    }
    if (seen && options->wait && game->result == RESULT_NONE)
        pause_after_round(view, game);
}

/* The end */

/* A child holds Enter down. Presses after the last round would go to the shell, and scroll the
 * ending away, so they are taken in until they stop. A script may never stop, hence the bounds. */
static void wait_for_enter_to_be_let_go(View *view, const Game *game)
{
    enum { QUIET_MILLISECONDS = 700, MOST_MILLISECONDS = 15000, MOST_PRESSES = 1000 };
    const Console *console = view->console;
    const Deadline give_up = deadline_in(MOST_MILLISECONDS);
    for (int presses = 0; presses < MOST_PRESSES; presses++) {
        if (view->style == STYLE_TABLE) {
            table_end(&view->table, game, 0);
            canvas_home(console); /* from the top, the echo of Enter scrolls nothing */
        }
        fflush(console->out);
        const Wake wake = wait_for(console->in, deadline_in(QUIET_MILLISECONDS));
        if (wake == WAKE_TIME || wake == WAKE_STOP)
            return;
        console_discard_input(console);
        if (deadline_in(0) >= give_up)
            return;
    }
}

void view_end(View *view, const Game *game)
{
    const Console *console = view->console;
    const bool stopped = game->result == RESULT_NONE;
    if (!stopped && view->just_enter && console->in_terminal)
        wait_for_enter_to_be_let_go(view, game);
    if (view->watching) /* the frames hide a half-typed line, which would go to the shell */
        console_discard_input(console);

    switch (view->style) {
    case STYLE_LOG:
        log_end(console->out, view->setup, game, &view->last_round);
        break;
    case STYLE_JSON:
        event_end(console->out, game, view->options->open);
        break;
    case STYLE_SPEECH:
        speak_end(console->out, view->setup, game, &view->last_round, view->out_unheard);
        break;
    case STYLE_TABLE:
        table_end(&view->table, game, stopped ? resume_width(view->options, game->rounds) : 0);
        break;
    }
    if (view->options->quiet)
        show_open_hands(view, game); /* no round has shown them */
    fflush(console->out);

    /* If it stopped only because the output failed, there is nothing to go on with. */
    if (stopped && (signal_caught() || !ferror(console->out)))
        resume_print(console->err, view->options, game->rounds);
}
