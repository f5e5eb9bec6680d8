/* Starts many games of one deal. What game_start() does alike for every seed is done only once. */
#ifndef DEALER_H
#define DEALER_H

#include "game.h"

typedef struct {
    Deal deal;
    bool known;           /* if the rules are not, every deal is left to game_start() */
    Game unshuffled;      /* each game starts as a copy of this */
    Card deck[PILE_ROOM]; /* of a whole deck, with any low aces lowered */
} Dealer;

Dealer dealer_of(const Rules *rules, const Deal *deal);

/* Gives the game that game_start() gives for this seed. */
void dealer_start(const Dealer *dealer, uint64_t seed, Game *game);

/* For a whole deck: deals it in this order, without a shuffle. */
void dealer_start_from(const Dealer *dealer, const Card deck[PILE_ROOM], Game *game);

#endif
