#include "view/log.h"

#include "view/sentences.h"

#include <inttypes.h>

void log_start(FILE *out, const Setup *setup, const Game *game)
{
    fprintf(out, "War: seed %" PRIu64 ", %s, ", setup->seed, counts_text(setup, game).text);
    if (cards_set_aside(setup) > 0)
        fprintf(out, "%s set aside, ", counted(cards_set_aside(setup), "card").text);
    setup_print(setup, out);
    putc('\n', out);
}

void log_round(FILE *out, const Setup *setup, const Game *game, const Round *round)
{
    fprintf(out, "Round %" PRIu64 ": ", game->rounds);
    for (int seat = 0; seat < game->players; seat++) {
        const Card card = round->cards[seat];
        const CardName name = card_name(card);
        fprintf(out, "%s %s (%d)%c ", setup->names[seat].text, card == NO_CARD ? "--" : name.text,
                game->piles[seat].count, seat + 1 < game->players ? ',' : '.');
    }
    Sentences rest = {.gap = " "};
    if (round->called != NO_SEATS)
        say(&rest, DECLARE_WAR);
    if (round->upset)
        say(&rest, "Upset: the lowest rank (%s) beats the highest (%s).",
            rank_name(game->bottom_value), rank_name(game->top_value));
    say_outcome(&rest, setup, game, round, "");
    fprintf(out, "%s\n", rest.all.text);
}

static Text verdict(const Setup *setup, const Game *game)
{
    if (game->result == RESULT_NONE)
        return text_of("Stopped");
    if (game->result == RESULT_LOOP)
        return text_of("Game Over: a loop");
    if (game->winner == NOBODY)
        return text_of("Game Over: a draw");
    return text_of("Game Over: %s wins", setup->names[game->winner].text);
}

static Text reason(const Setup *setup, const Game *game, const Round *last)
{
    const Text counts = counts_text(setup, game);
    switch (game->result) {
    case RESULT_WIN:
        return text_of("%s is out of cards%s.",
                       game->players == 2 ? setup->names[1 - game->winner].text : "Everyone else",
                       last->called != NO_SEATS ? " after a war that could not be finished" : "");
    case RESULT_DRAW:
        return text_of("Nobody has a card left to finish the war.");
    case RESULT_LOOP:
        return text_of("The game never ends: it repeats every %" PRIu64 " rounds.", game->loop);
    case RESULT_LIMIT:
        return text_of("The round limit is reached%s: %s.",
                       game->winner == NOBODY ? " with the lead shared" : "", counts.text);
    default:
        if (game->pot > 0)
            return text_of("%s. %d cards in the pot.", counts.text, game->pot);
        return text_of("%s.", counts.text);
    }
}

void log_end(FILE *out, const Setup *setup, const Game *game, const Round *last)
{
    fprintf(out, "%s after %s. %s\n", verdict(setup, game).text, length_text(game).text,
            reason(setup, game, last).text);
}

static void log_pile(FILE *out, const char *owner, const Pile *pile)
{
    fprintf(out, "  %s:%s%s\n", owner, pile->count > 0 ? " " : "", pile_text(pile).text);
}

void log_piles(FILE *out, const Setup *setup, const Game *game)
{
    for (int seat = 0; seat < game->players; seat++)
        log_pile(out, setup->names[seat].text, &game->piles[seat]);
    const Pile pot = pot_cards(game);
    if (pot.count > 0)
        log_pile(out, "Pot", &pot);
}

void log_odds(FILE *out, const Setup *setup, const Odds *odds)
{
    fputs("Odds: ", out);
    for (int seat = 0; seat < setup->deal.players; seat++)
        fprintf(out, "%s %.1f%%, ", setup->names[seat].text, odds_percent(odds, seat));
    fprintf(out, "from %d play-outs", odds->games);
    if (odds->undecided > 0)
        fprintf(out, ", of which nobody won %d", odds->undecided);
    fputs(".\n", out);
}
