#include "view/speech.h"

#include "view/sentences.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* "the king of spades", "the 9 of clubs" or "a joker". */
static Text card_words(Card card)
{
    static const char *const SUIT_WORDS[SUITS] = {"clubs", "diamonds", "hearts", "spades"};
    if (card_value(card) == JOKER)
        return text_of("a joker");
    return text_of("the %s of %s", rank_word(card_value(card)), SUIT_WORDS[card_suit(card)]);
}

/* Returns their length, in columns. */
static int speak(FILE *out, const Sentences *sentences)
{
    fprintf(out, "%s\n", sentences->all.text);
    return text_width(sentences->all.text);
}

/* "Ann has 27, Bob has 25." Without each verb, "Computer 1 12" would be heard as 112. Those who are
 * out are not mentioned again. */
static void say_counts(Sentences *sentences, const Setup *setup, const Game *game)
{
    Text counts = {""};
    for (int seat = 0; seat < game->players; seat++)
        if (seats_have(game->in, seat))
            text_add(&counts, "%s%s has %d", counts.text[0] ? ", " : "", setup->names[seat].text,
                     game->piles[seat].count);
    if (game->in != NO_SEATS)
        say(sentences, "%s.", counts.text);
}

void speak_start(FILE *out, const Setup *setup, const Game *game)
{
    Sentences start = {.gap = "\n"};
    say(&start, "War, seed %" PRIu64 ".", setup->seed);
    say(&start, "The highest card takes the round. A tie is a war.");
    if (has_upsets(game))
        say(&start, "%s.", upset_text(game, "beats").text);
    say_goal(&start, &game->rules);
    const Text rules = rules_text(&setup->rules, RULES_CHANGED);
    if (rules.text[0] != '\0')
        say(&start, "House rules: %s.", rules.text);
    for (int seat = 0; seat < game->players; seat++)
        say(&start, "%s starts with %s.", setup->names[seat].text,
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

/* A round */

/* "Ann's king". Suits decide nothing, so they are not worth the time that they take to say.
 * espeak-ng drops the 's after a digit, so "Computer 1's 7" would be heard as "one seven". */
static Text played(const Setup *setup, const Round *round, int seat, bool starts_sentence)
{
    const char *name = setup->names[seat].text;
    const char *rank = rank_word(card_value(round->cards[seat]));
    if (isdigit((unsigned char)name[strlen(name) - 1]))
        return text_of("%s %s from %s", starts_sentence ? "The" : "the", rank, name);
    return text_of("%s's %s", name, rank);
}

/* Whether two play, and one just took the other's card. Nearly every round is such a one. */
static bool is_ordinary(const Game *game, const Round *round)
{
    return game->players == 2 && round->ties == 0 && !round->upset && round->out == NO_SEATS;
}

/* The first seat is always named first, so the counts need no names. */
static void say_ordinary_round(Sentences *said, const Setup *setup, const Game *game,
                               const Round *round)
{
    say(said, "%s %s %s. %d to %d.", played(setup, round, 0, true).text,
        round->winner == 0 ? "beats" : "loses to", played(setup, round, 1, false).text,
        game->piles[0].count, game->piles[1].count);
}

/* "Ann's 9 and Bob's 9": the best cards of the round, or else all the others. */
static Text list_cards(const Setup *setup, const Round *round, bool best)
{
    Text list = {""};
    for (int seat = 0; seat < setup->deal.players; seat++) {
        const Card card = round->cards[seat];
        const bool is_best = card_value(card) == round->best;
        if (card == NO_CARD || is_best != best)
            continue;
        const bool first = list.text[0] == '\0';
        const bool starts_sentence = first && best;
        text_add(&list, "%s%s", first ? "" : " and ",
                 played(setup, round, seat, starts_sentence).text);
    }
    return list;
}

static void say_cards(Sentences *said, const Setup *setup, const Round *round)
{
    const Text best = list_cards(setup, round, true);
    const Text others = list_cards(setup, round, false);
    if (round->upset)
        say(said, "An upset!");
    if (round->called == NO_SEATS)
        say(said, "%s beats %s.", best.text, others.text);
    else if (others.text[0] == '\0')
        say(said, "%s tie.", best.text);
    else
        say(said, "%s tie, and beat %s.", best.text, others.text);
}

static void say_war(Sentences *said, const Setup *setup, const Game *game, const Round *round)
{
    say(said, round->ties > 1 ? "War again!" : "War!");
    for (int seat = 0; seat < game->players; seat++)
        if (round->laid[seat] > 0 && seats_have(game->at_war, seat))
            say(said, "%s lays %d face down.", setup->names[seat].text, round->laid[seat]);
}

/* Under a limit, the round's number is said every ten rounds and at the end. */
static bool number_is_worth_saying(const Game *game)
{
    const uint64_t limit = (uint64_t)game->rules.limit;
    return limit > 0 && (game->rounds % 10 == 0 || game->rounds >= limit);
}

int speak_round(FILE *out, const Setup *setup, const Game *game, const Round *round)
{
    Sentences said = {.gap = "\n"};
    if (number_is_worth_saying(game))
        say(&said, "%s.", round_title(game).text);
    if (is_ordinary(game, round)) {
        say_ordinary_round(&said, setup, game, round);
        return speak(out, &said);
    }
    say_cards(&said, setup, round);
    if (round->called != NO_SEATS)
        say_war(&said, setup, game, round);

    /* With six long names, one Text would not hold it all. */
    Sentences outcome = {.gap = "\n"};
    say_outcome(&outcome, setup, game, round, prize_text(round).text);
    say_counts(&outcome, setup, game);
    const int length = speak(out, &said);
    return length + speak(out, &outcome);
}

/* Between the rounds */

void speak_position(FILE *out, const Setup *setup, const Game *game, Seats gone)
{
    Sentences position = {.gap = "\n"};
    say(&position, "Skipped to round %" PRIu64 ".", game->rounds);
    say_out(&position, setup, gone);
    say_counts(&position, setup, game);
    if (game->at_war != NO_SEATS)
        say(&position, "A war is on.");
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

/* The end */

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

void speak_end(FILE *out, const Setup *setup, const Game *game, const Round *last, Seats gone)
{
    Sentences end = {.gap = "\n"};
    if (game->result == RESULT_NONE) {
        say_stopped(&end, setup, game);
    } else {
        say(&end, "Game Over, after %s.", length_text(game).text);
        say_set_aside(&end, setup);
        say_out(&end, setup, gone);
        say_result(&end, setup, game, last);
    }
    speak(out, &end);
}
