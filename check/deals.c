#include "check/deals.h"

#include <limits.h>

/* Highest first. If there is an odd card, the first is set aside. */
static Pile sorted_deck(const Setup *setup)
{
    Pile deck = setup->deal.hands[0];
    if (setup->rules.play.aces == ACES_LOW)
        lower_aces(deck.cards, deck.count);
    sort_cards(deck.cards, deck.count);
    if (cards_set_aside(setup) > 0)
        pile_draw(&deck);
    return deck;
}

static Card remove_card(Pile *deck, int depth)
{
    const Card card = pile_at(deck, depth);
    for (int i = depth; i + 1 < deck->count; i++)
        deck->cards[pile_place(deck, i)] = pile_at(deck, i + 1);
    deck->count--;
    return card;
}

/* How many cards lie above the first two of one value. */
enum { NO_PAIR = -1 };
static int find_pair(const Pile *deck)
{
    for (int i = 0; i + 1 < deck->count; i++)
        if (card_value(pile_at(deck, i)) == card_value(pile_at(deck, i + 1)))
            return i;
    return NO_PAIR;
}

/* Puts a pair in the two hands, with `left` cards under it. If that tie would come after round
 * `by_round`, a chain of wars leads up to it, with a pair for each. The highest pairs are used,
 * since they ask for the most cards under down=rank. */
static void place_ties(Deal *deal, Pile *deck, const Rules *rules, int left, int by_round)
{
    int depth = deal->hands[0].count - 1 - left;
    int pair = find_pair(deck);
    while (depth >= 0 && pair != NO_PAIR) {
        for (int seat = 0; seat < SEATS; seat++)
            deal->hands[seat].cards[depth] = remove_card(deck, pair);
        pair = find_pair(deck);
        if (depth < by_round || pair == NO_PAIR)
            return;
        depth -= cards_down(rules, card_value(pile_at(deck, pair))) + 1;
    }
}

static void fill_with_lowest(Pile *hand, Pile *deck)
{
    for (int i = 0; i < hand->count; i++)
        if (hand->cards[i] == NO_CARD)
            hand->cards[i] = remove_card(deck, deck->count - 1);
}

enum { NO_TIE = -1 }; /* in place of the cards left */

/* The loser gets the low cards, and so loses every round before the ties. No card that was won is
 * turned up so early, so the pickup makes no difference. */
static Deal stacked_deal(const Setup *setup, int loser, int left, int by_round)
{
    Pile deck = sorted_deck(setup);
    Deal deal = {.players = SEATS};
    for (int seat = 0; seat < SEATS; seat++)
        deal.hands[seat].count = deck.count / SEATS;
    if (left != NO_TIE)
        place_ties(&deal, &deck, &setup->rules.play, left, by_round);
    fill_with_lowest(&deal.hands[loser], &deck);
    fill_with_lowest(&deal.hands[1 - loser], &deck);
    return deal;
}

static Deal dealt_out(const Setup *setup, const Deal *deck, uint64_t seed)
{
    Game game;
    game_start(&game, &setup->rules.play, deck, seed);
    return (Deal){.hands = {game.piles[0], game.piles[1]}, .players = SEATS};
}

static void add_deal(Deals *deals, Deal deal)
{
    assert(deals->count < COUNT(deals->list));
    deals->list[deals->count] = deal;
    deals->count++;
}

void deals_make(Deals *deals, const Setup *setup)
{
    const Rules *rules = &setup->rules.play;
    const int hand = setup->deal.hands[0].count / SEATS;
    const int for_a_war = cards_down(rules, ACE) + 1; /* the most cards that one can ask for */
    const int last_round = rules->limit > 0 ? rules->limit : INT_MAX; /* a war may pass it */
    assert(for_a_war > 0);
    deals->count = 0;

    /* One player runs short. */
    for (int loser = 0; loser < SEATS; loser++) {
        add_deal(deals, stacked_deal(setup, loser, NO_TIE, last_round));
        for (int left = 0; left <= for_a_war; left++)
            add_deal(deals, stacked_deal(setup, loser, left, last_round));
    }

    /* Both do. Dealt in order, the deck gives two equal hands, and one war takes them whole. */
    const Deal in_order = {.hands = {sorted_deck(setup)}, .players = SEATS, .whole_deck = true};
    add_deal(deals, dealt_out(setup, &in_order, 0));

    /* If such a war begins in the second round, the winner of the first is ahead. The loser comes
     * to the last tie with what is left over after each earlier one has had its cards. */
    const int first_tie = 2; /* a round */
    const int left_over = max_of(hand - first_tie, 0) % for_a_war;
    for (int loser = 0; loser < SEATS; loser++)
        add_deal(deals, stacked_deal(setup, loser, left_over, first_tie));

    for (uint64_t seed = 1; seed <= SHUFFLES; seed++)
        add_deal(deals, dealt_out(setup, &setup->deal, seed));
}
