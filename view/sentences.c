#include "view/sentences.h"

#include <inttypes.h>

void say(Sentences *sentences, const char *format, ...)
{
    if (sentences->all.text[0] != '\0')
        text_add(&sentences->all, "%s", sentences->gap);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&sentences->all, format, arguments);
    va_end(arguments);
}

/* A round */

const char *rank_word(int value)
{
    static const char *const WORDS[JOKER + 1] = {
        [LOW_ACE] = "ace", [JACK] = "jack", [QUEEN] = "queen",
        [KING] = "king",   [ACE] = "ace",   [JOKER] = "joker"};
    return WORDS[value] ? WORDS[value] : rank_name(value);
}

Text upset_text(const Game *game, const char *verb)
{
    return text_of("The %s %s the %s", rank_word(game->bottom_value), verb,
                   rank_word(game->top_value));
}

Text war_name(int ties)
{
    static const char *const DEPTHS[] = {"", "", "double ", "triple ", "quadruple "};
    if (ties < COUNT(DEPTHS))
        return text_of("%swar", DEPTHS[ties]);
    return text_of("%d-fold war", ties);
}

Text prize_text(const Round *round)
{
    if (round->called == NO_SEATS && round->ties > 0)
        return text_of(" and wins the %s", war_name(round->ties).text);
    const bool bystander = round->called != NO_SEATS && round->winner != NOBODY &&
                           !seats_have(round->called, round->winner);
    return text_of("%s", bystander ? ", as the only player with any left" : "");
}

int cards_needed(const Game *game, const Round *round)
{
    const int to_turn_up = 1;
    if (game->rules.shortage == SHORT_LOSE)
        return cards_down(&game->rules, round->best) + to_turn_up;
    return to_turn_up;
}

bool was_short(const Game *game, const Round *round, int seat)
{
    return seats_have(round->called, seat) && round->held[seat] < cards_needed(game, round);
}

static void say_shortage(Sentences *sentences, const Setup *setup, const Game *game,
                         const Round *round, int seat)
{
    const char *name = setup->names[seat].text;
    if (seats_have(game->at_war, seat))
        say(sentences, "%s has no card left and stands on this one.", name);
    else
        say(sentences, "%s needs %s for the war and has %d%s.", name,
            counted(cards_needed(game, round), "card").text, round->held[seat],
            seat == round->winner ? ", which is the most" : "");
}

void say_out(Sentences *sentences, const Setup *setup, Seats out)
{
    for (int seat = 0; seat < setup->deal.players; seat++)
        if (seats_have(out, seat))
            say(sentences, "%s is out of cards.", setup->names[seat].text);
}

void say_outcome(Sentences *sentences, const Setup *setup, const Game *game, const Round *round,
                 const char *prize)
{
    for (int seat = 0; seat < game->players; seat++)
        if (was_short(game, round, seat))
            say_shortage(sentences, setup, game, round, seat);

    if (round->winner != NOBODY) {
        say(sentences, "%s takes %d cards%s.", setup->names[round->winner].text, round->pot, prize);
    } else {
        if (game->at_war == NO_SEATS)
            say(sentences, "Nobody wins the war.");
        say(sentences, "%d cards in the pot.", round->pot);
    }
    say_out(sentences, setup, round->out);
}

/* The whole game */

void say_goal(Sentences *sentences, const Rules *rules)
{
    if (rules->limit > 0)
        say(sentences, "After %s, most cards wins.", counted(rules->limit, "round").text);
    else
        say(sentences, "Take every card to win.");
}

bool has_upsets(const Game *game)
{
    return game->bottom_value < game->top_value; /* both are 0 without that rule */
}

void say_set_aside(Sentences *sentences, const Setup *setup)
{
    const int aside = cards_set_aside(setup);
    if (aside > 0)
        say(sentences, "%s %s set aside, for an even deal.", counted(aside, "card").text,
            aside == 1 ? "was" : "were");
}

void say_stopped(Sentences *sentences, const Setup *setup, const Game *game)
{
    say(sentences, "Stopped after %s.", length_text(game).text);
    const int leader = game_leader(game);
    if (leader == NOBODY)
        say(sentences, "Nobody was ahead.");
    else
        say(sentences, "%s was ahead, with %s.", setup->names[leader].text,
            counted(game->piles[leader].count, "card").text);
}

Text round_title(const Game *game)
{
    if (game->rules.limit == 0)
        return text_of("Round %" PRIu64, game->rounds);
    if (game->rounds > (uint64_t)game->rules.limit)
        return text_of("Extra round %" PRIu64, game->rounds);
    return text_of("Round %" PRIu64 " of %d", game->rounds, game->rules.limit);
}

Text counts_text(const Setup *setup, const Game *game)
{
    Text counts = {""};
    for (int seat = 0; seat < game->players; seat++)
        text_add(&counts, "%s%s (%d)", seat > 0 ? ", " : "", setup->names[seat].text,
                 game->piles[seat].count);
    return counts;
}

Text length_text(const Game *game)
{
    return text_of("%s and %s", counted((int64_t)game->rounds, "round").text,
                   counted((int64_t)game->wars, "war").text);
}

Pile pot_cards(const Game *game)
{
    Pile pot = {0};
    for (int seat = 0; seat < game->players; seat++)
        for (int row = 0; row < game->columns[seat].count; row++)
            pile_add(&pot, pile_at(&game->columns[seat], row));
    return pot;
}
