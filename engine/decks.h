/* The decks that house rules ask for, all built from the standard one. */
#ifndef DECKS_H
#define DECKS_H

#include "game.h"

enum { MAX_DECKS = 2, MAX_JOKERS = 4 };
static_assert(MAX_DECKS * DECK_SIZE + MAX_JOKERS <= MAX_CARDS, "the largest deck must fit");

/* The two halves of DECK_OF(). */
static inline int deck_ranks(int deck)
{
    return deck / SUITS;
}

static inline int deck_suits(int deck)
{
    return deck % SUITS + 1;
}

/* standard_deal(), with the deck, decks and jokers of these rules. */
Deal house_deal(const Rules *rules, int players);

#endif
