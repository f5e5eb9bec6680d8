/* The decks that house rules ask for, all built from the standard one. */
#ifndef DECKS_H
#define DECKS_H

#include "game.h"

enum { RANKS = DECK_SIZE / SUITS, MAX_DECKS = 2, MAX_JOKERS = 4 };
static_assert(MAX_DECKS * DECK_SIZE + MAX_JOKERS <= MAX_CARDS, "the largest deck must fit");

typedef struct {
    int ranks; /* from the ace down */
    int suits; /* from clubs up */
    int copies;
    int jokers;
} DeckRules;

#define STANDARD_DECK ((DeckRules){.ranks = RANKS, .suits = SUITS, .copies = 1})

/* standard_deal(), with another deck. */
Deal house_deal(const DeckRules *rules, int players);

#endif
