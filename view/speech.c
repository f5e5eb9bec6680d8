#include "view/speech.h"

#include "view/sentences.h"

#include <inttypes.h>

/* "the king of spades", "the 9 of clubs" or "a joker". */
static Text card_words(Card card)
{
    static const char *const SUIT_WORDS[SUITS] = {"clubs", "diamonds", "hearts", "spades"};
    if (card_value(card) == JOKER)
        return text_of("a joker");
    return text_of("the %s of %s", rank_word(card_value(card)), SUIT_WORDS[card_suit(card)]);
}

static void speak(FILE *out, const Sentences *sentences)
{
    fprintf(out, "%s\n", sentences->all.text);
}

/* "Ann has 27, Bob 25." Those who are out are not mentioned again. */
static void say_counts(Sentences *sentences, const Setup *setup, const Game *game)
{
    Text counts = {""};
    for (int seat = 0; seat < game->players; seat++) {
        if (!seats_have(game->in, seat))
            continue;
        if (counts.text[0] == '\0')
            text_add(&counts, "%s has %d", setup->names[seat].text, game->piles[seat].count);
        else
            text_add(&counts, ", %s %d", setup->names[seat].text, game->piles[seat].count);
    }
    if (game->in != NO_SEATS)
        say(sentences, "%s.", counts.text);
}

void speak_start(FILE *out, const Setup *setup, const Game *game)
{
    Sentences start = {.gap = "\n"};
    say(&start, "War, seed %" PRIu64 ".", setup->seed);
    say(&start, "The highest card takes the round. A tie is a war.");
    say_upset_rule(&start, game);
    say_goal(&start, &game->rules);
    const Text rules = rules_text(&setup->rules, RULES_CHANGED);
    if (rules.text[0] != '\0')
        say(&start, "House rules: %s.", rules.text);
    for (int seat = 0; seat < game->players; seat++)
        say(&start, "%s has %s.", setup->names[seat].text,
            counted(game->piles[seat].count, "card").text);
    say_set_aside(&start, setup);
    speak(out, &start);
}

void speak_commands(FILE *out)
{
    fputs("Press Enter to play a round.\n"
          "Or type a number of rounds, watch, all, odds, help or quit.\n",
          out);
}

static void say_war(Sentences *sentences, const Setup *setup, const Game *game, const Round *round)
{
    say(sentences, round->ties > 1 ? "Another tie. War again!" : "A tie. War!");
    for (int seat = 0; seat < game->players; seat++)
        if (round->laid[seat] > 0 && seats_have(game->at_war, seat))
            say(sentences, "%s lays %d face down.", setup->names[seat].text, round->laid[seat]);
}

void speak_round(FILE *out, const Setup *setup, const Game *game, const Round *round)
{
    Sentences said = {.gap = "\n"};
    if (game->rules.limit > 0) /* otherwise the number is not worth the time it takes to say */
        say(&said, "%s.", round_title(game).text);
    for (int seat = 0; seat < game->players; seat++)
        if (round->cards[seat] != NO_CARD)
            say(&said, "%s plays %s.", setup->names[seat].text,
                card_words(round->cards[seat]).text);
    if (round->upset)
        say(&said, "An upset: the %s beats the %s.", rank_word(game->bottom_value),
            rank_word(game->top_value));
    if (round->called != NO_SEATS)
        say_war(&said, setup, game, round);
    speak(out, &said);

    Sentences outcome = {.gap = "\n"};
    say_outcome(&outcome, setup, game, round, prize_text(round).text);
    say_counts(&outcome, setup, game);
    speak(out, &outcome);
}

void speak_position(FILE *out, const Setup *setup, const Game *game)
{
    Sentences position = {.gap = "\n"};
    say(&position, "Skipped %s.", counted((int64_t)game->rounds, "round").text);
    say_counts(&position, setup, game);
    if (game->pot > 0)
        say(&position, "%d cards in the pot.", game->pot);
    speak(out, &position);
}

static void speak_pile(FILE *out, const char *owner, const Pile *pile)
{
    if (pile->count == 0)
        return;
    fprintf(out, "%s holds", owner);
    for (int i = 0; i < pile->count; i++)
        fprintf(out, "%s %s", i > 0 ? "," : "", card_words(pile_at(pile, i)).text);
    fputs(".\n", out);
}

void speak_piles(FILE *out, const Setup *setup, const Game *game)
{
    for (int seat = 0; seat < game->players; seat++)
        speak_pile(out, setup->names[seat].text, &game->piles[seat]);
    const Pile pot = pot_cards(game);
    speak_pile(out, "The pot", &pot);
}

void speak_odds(FILE *out, const Setup *setup, const Game *game, const Odds *odds)
{
    fputs("The odds go by who holds which cards, not just how many.\n", out);
    for (int seat = 0; seat < game->players; seat++)
        if (seats_have(game->in, seat))
            fprintf(out, "%s wins %.0f games in 100.\n", setup->names[seat].text,
                    odds_percent(odds, seat));
}

static void say_result(Sentences *end, const Setup *setup, const Game *game, const Round *last)
{
    if (game->result == RESULT_LOOP) {
        say(end, "The game never ends. It repeats every %" PRIu64 " rounds.", game->loop);
        return;
    }
    if (game->result == RESULT_LIMIT) {
        say(end, "That was the last round, and most cards wins.");
        say_counts(end, setup, game);
    } else if (last->called != NO_SEATS) {
        say(end, "The last war could not be finished.");
    }
    if (game->winner == NOBODY)
        say(end, "It is a draw.");
    else
        say(end, "%s wins!", setup->names[game->winner].text);
}

void speak_end(FILE *out, const Setup *setup, const Game *game, const Round *last)
{
    Sentences end = {.gap = "\n"};
    if (game->result == RESULT_NONE) {
        say_stopped(&end, setup, game);
    } else {
        say(&end, "Game Over, after %s.", length_text(game).text);
        say_set_aside(&end, setup);
        say_result(&end, setup, game, last);
    }
    speak(out, &end);
}
