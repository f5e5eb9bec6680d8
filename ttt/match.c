#include "ttt/match.h"

#include "ttt/play.h"

#include <inttypes.h>
#include <string.h>

const char *const LEVEL_NAMES[] = {"easy", "fair", "perfect"};

typedef struct {
    const Settings *settings;
    Sitting sitting;
    uint64_t score[MARK_NONE + 1]; /* games by winner; MARK_NONE counts the draws */
} Match;

static void announce(Match *match)
{
    Sitting *sitting = &match->sitting;
    const bool computer = sitting->players.computer[MARK_O];
    Text line = text_of("Tic Tac Toe: %s against %s", player_title(&sitting->players, MARK_X).text,
                        player_title(&sitting->players, MARK_O).text);
    if (computer)
        text_add(&line, ", level %s", LEVEL_NAMES[sitting->level]);
    if (computer || match->settings->flip)
        text_add(&line, ", seed %" PRIu64, match->settings->seed);
    text_add(&line, ".");

    /* On a terminal, the start screen offers the computer. */
    if (!computer && !sitting->display.console->out_terminal)
        text_add(&line, " Use -c to play the computer.");
    display_title(&sitting->display, line.text);
}

/* Returns false if the answer names no opponent. A score belongs to the opponent that it was made
 * against, so another one starts from nothing. */
static bool choose_opponent(Match *match, Span answer)
{
    Sitting *sitting = &match->sitting;
    const int found = span_find(answer, LEVEL_NAMES, COUNT(LEVEL_NAMES));
    if (found < 0 && !span_is(answer, "c computer friend"))
        return false;
    const bool computer = !span_is(answer, "friend");
    const Level level = found < 0 ? sitting->level : (Level)found;
    if (computer != sitting->players.computer[MARK_O] || level != sitting->level)
        memset(match->score, 0, sizeof match->score);
    players_set_opponent(&sitting->players, computer);
    sitting->level = level;
    announce(match);
    if (computer && sitting->display.showing == SHOW_FRAME) /* a small one has no title */
        display_news(&sitting->display, text_of("Level: %s.", LEVEL_NAMES[level]).text);
    return true;
}

static void show_start_screen(Sitting *sitting)
{
    Display *display = &sitting->display;
    fflush(display->console->out);
    const bool computer = sitting->players.computer[MARK_O];
    const Text full = text_of("Get three in a row, in any direction.\n%s\n"
                              "easy, fair or perfect.\n%s"
                              "Type help for the commands.",
                              computer ? "To change the computer's level, type"
                                       : "To play the computer, type its level:",
                              computer ? "To play each other, type friend.\n" : "");
    display_help(display, full.text,
                 computer ? "Get three in a row.\nFor another level, type easy, fair or perfect."
                          : "Get three in a row.\nFor the computer, type easy, fair or perfect.");
}

/* Returns false if they quit. */
static bool wait_for_start(Match *match)
{
    static const char *const PROMPTS[] = {"Press Enter to start. ", "Enter or help: ", NULL};
    Sitting *sitting = &match->sitting;
    Display *display = &sitting->display;
    const bool computer_opens = match->settings->second && sitting->players.computer[MARK_O];
    Line line;
    while (display_ask(display, PROMPTS, &line) && !is_quit(&line)) {
        if (line.text[0] == '\0' || choose_opponent(match, span_of(line.text)))
            return true;
        int square = NO_SQUARE;
        const bool is_move = read_move(&line, &square);
        if (is_move && !computer_opens) {
            sitting->first_move = line;
            return true;
        }
        if (is_move)
            display_refusal(display, "The computer moves first.");
        else if (is_help(&line))
            list_commands(display, "During a game:\n");
        else
            display_refusal(
                display, "To choose whom you play, type friend, computer, easy, fair or perfect.");
    }
    return false;
}

/* The opening line, and a start screen for a person. Returns false if they quit. */
static bool welcome(Match *match)
{
    const Settings *settings = match->settings;
    Sitting *sitting = &match->sitting;
    announce(match);
    if (!sitting->display.console->in_terminal || sitting->players.computer[MARK_X])
        return true;
    sitting->game.boards[0] = settings->preset ? settings->board : board_empty(MARK_X);
    show_start_screen(sitting);
    return wait_for_start(match);
}

/* A small frame keeps the result in sight after a stray move, and gives it up only for help. */
static void explain_playing_again(Display *display, const Line *answer)
{
    Text brief = text_of("%s\ny plays again, n stops.", display->frame.result.text);
    if (is_help(answer))
        brief = text_of("y plays again, n stops.\nOpponent? Type friend, easy, fair or perfect.");
    display_help(display,
                 "The game is over; answer y to play again, or n to stop.\n"
                 "To change whom you play, type friend, computer, easy, fair or perfect.",
                 brief.text);
}

static bool play_again(Match *match)
{
    static const char *const SPOKEN[] = {"Play again? Yes or no: ", NULL};
    static const char *const WRITTEN[] = {"Play again? [Y/n/help] ", "Again? [Y/n/?] ", NULL};
    Display *display = &match->sitting.display;
    Line line;
    while (display_ask(display, display->showing == SHOW_WORDS ? SPOKEN : WRITTEN, &line)) {
        const Span answer = span_of(line.text);
        if (span_size(answer) == 0 || span_is(answer, "y yes") || choose_opponent(match, answer))
            return true;
        if (span_is(answer, "n no") || is_quit(&line))
            return false;
        explain_playing_again(display, &line);
    }
    return false;
}

/* The board that a game starts from. Games count from 0. */
static Board starting_board(Match *match, uint64_t game)
{
    Sitting *sitting = &match->sitting;
    if (game == 0 && match->settings->preset)
        return match->settings->board;
    const bool flip = match->settings->flip;
    const bool odd_game = game % 2 == 1;
    const bool o_is_due = match->settings->second ? !odd_game : odd_game;
    const bool o_starts = flip ? rng_coin(&sitting->rng) : o_is_due;
    const Mark first = o_starts ? MARK_O : MARK_X;
    if (flip || game > 0) {
        const Text line = text_of("%s: %s starts.", flip ? "Coin flip" : "New game",
                                  sitting->players.names[first].text);
        display_news(&sitting->display, line.text);
    }
    return board_empty(first);
}

/* In speech, the number would run into a name like R2 without a word between them. */
static void show_score(const Match *match)
{
    const Name *names = match->sitting.players.names;
    const char *won = match->sitting.display.showing == SHOW_WORDS ? " won" : "";
    const Text line = text_of("Score: %s%s %" PRIu64 ", %s%s %" PRIu64 ", drawn %" PRIu64,
                              names[MARK_X].text, won, match->score[MARK_X], names[MARK_O].text,
                              won, match->score[MARK_O], match->score[MARK_NONE]);
    display_log(&match->sitting.display, line.text);
}

static void play_games(Match *match)
{
    Sitting *sitting = &match->sitting;
    for (uint64_t game = 0;; game++) {
        Mark winner = MARK_NONE;
        if (!play_game(sitting, starting_board(match, game), &winner)) {
            display_result(&sitting->display, "Stopped.");
            return;
        }
        match->score[winner]++;
        show_score(match);
        if (sitting->players.computer[MARK_X] || !play_again(match))
            return;
    }
}

void match_play(const Settings *settings, const Console *console)
{
    Match match = {.settings = settings,
                   .sitting = {.players = settings->players,
                               .level = settings->level,
                               .rng = rng_seeded(settings->seed)}};
    Sitting *sitting = &match.sitting;
    console_catch_signals(console);
    if (settings->profile && !players_ask(&sitting->players, console))
        return;

    const Frame frame = {
        .players = &sitting->players, .game = &sitting->game, .score = match.score};
    const bool automatic = sitting->players.computer[MARK_X];
    sitting->display = display_start(console, frame, settings->text, automatic);
    if (welcome(&match))
        play_games(&match);
    display_end(&sitting->display);
}
