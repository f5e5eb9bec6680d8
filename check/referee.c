#include "check/referee.h"

#include "analysis/loop.h"

#include <inttypes.h>
#include <string.h>

/* Reading a line */

static const char *after_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

/* If the line goes on with this text, spaces aside, steps over it and returns true. */
static bool take_text(const char **line, const char *text)
{
    const char *next = after_spaces(*line);
    while (*text != '\0') {
        if (*next != *text)
            return false;
        next = after_spaces(next + 1);
        text = after_spaces(text + 1);
    }
    *line = next;
    return true;
}

/* The line's next word, for a message. */
static Text next_word(const char *line)
{
    if (*line == '\0')
        return text_of("missing");
    const Span word = {line, line + strcspn(line, " ")};
    return text_of("\"%.*s\"", QUOTED(word));
}

/* Checking a pile */

/* Any of so many cards may come at this depth. The one that the line has is moved there. */
static bool take_card(const char **line, Pile *pile, int depth, int choices)
{
    for (int i = depth; i < depth + choices; i++) {
        if (take_text(line, card_name(pile_at(pile, i)).text)) {
            swap_cards(&pile->cards[pile_place(pile, depth)], &pile->cards[pile_place(pile, i)]);
            return true;
        }
    }
    return false;
}

/* "8H", or "8H or 2D". */
static Text choices_text(const Pile *pile, int depth, int choices)
{
    Text text = {""};
    for (int i = depth; i < depth + choices; i++)
        text_add(&text, "%s%s", i > depth ? " or " : "", card_name(pile_at(pile, i)).text);
    return text;
}

/* The last `shuffled` cards of the pile may be in any order, and are put in the line's. */
static bool check_cards(const char *line, Pile *pile, int shuffled, const char *name,
                        Message *fault)
{
    for (int depth = 0; depth < pile->count; depth++) {
        const int cards_left = pile->count - depth;
        const int choices = cards_left <= shuffled ? cards_left : 1;
        if (!take_card(&line, pile, depth, choices))
            return fail(fault, "Card %d of %s's pile is %s, but should be %s.", depth + 1, name,
                        next_word(line).text, choices_text(pile, depth, choices).text);
    }
    if (*line != '\0')
        return fail(fault, "Card %d of %s's pile is %s, but the pile should have %s.",
                    pile->count + 1, name, next_word(line).text, counted(pile->count, "card").text);
    return true;
}

/* Programs differ in what they do with the last pot, so only the result counts. */
static bool check_result(const char *line, const Game *game, int seat, const char *name,
                         Message *fault)
{
    const bool is_empty = *line == '\0';
    if (seat == game->winner && is_empty)
        return fail(fault, "The game is over and %s has won, but %s's pile is empty.", name, name);
    if (seat == game->winner || is_empty)
        return true;
    if (game->result == RESULT_DRAW)
        return fail(fault, "The game is over and is a draw, but %s's pile is not empty.", name);
    return fail(fault, "The game is over and %s has lost, but %s's pile is not empty.", name, name);
}

Text referee_line_start(const Referee *referee, int seat)
{
    return text_of("%" PRIu64 " %s:", referee->game.rounds, referee->names[seat].text);
}

static bool check_line(Referee *referee, int seat, const char *line, Message *fault)
{
    Game *game = &referee->game;
    const Round *round = &referee->round;
    const char *name = referee->names[seat].text;
    const Text start = referee_line_start(referee, seat);
    if (!take_text(&line, start.text))
        return fail(fault, "The line of %s's pile should begin with \"%s\".", name, start.text);
    if (game->result == RESULT_WIN || game->result == RESULT_DRAW)
        return check_result(line, game, seat, name, fault);
    const bool shuffles = seat == round->winner && game->rules.pickups[seat] == PICKUP_SHUFFLE;
    return check_cards(line, &game->piles[seat], shuffles ? round->pot : 0, name, fault);
}

/* Following a game */

/* The search in analysis/ plays ahead, which cannot be done with another program's choices. */
static void note_position(Referee *referee)
{
    for (int i = 0; i < referee->position_count; i++)
        if (same_position(&referee->positions[i], &referee->game))
            referee->game.result = RESULT_LOOP;
    referee->positions[referee->position_count] = referee->game;
    referee->position_count++;
}

void referee_start(Referee *referee, const Setup *setup, const Deal *deal)
{
    referee->names = setup->names;
    game_start(&referee->game, &setup->rules.play, deal, 0);
    referee->position_count = 0;
    note_position(referee);
}

bool referee_plays_on(const Referee *referee)
{
    return referee->game.result == RESULT_NONE && referee->game.rounds < MOST_ROUNDS;
}

bool referee_round(Referee *referee, const char *const lines[SEATS], Message *fault)
{
    referee->round = game_round(&referee->game);

    /* Both lines are checked, so that a report has any pot in the program's own order. If both are
     * wrong, the fault of the first is written over that of the second. */
    const bool second_is_right = check_line(referee, 1, lines[1], fault);
    const bool first_is_right = check_line(referee, 0, lines[0], fault);
    if (referee->game.pot == 0)
        note_position(referee);
    return first_is_right && second_is_right;
}
