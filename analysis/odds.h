/* Each player's chance of winning, by playing the game out with the piles in random orders. */
#ifndef ODDS_H
#define ODDS_H

#include "game.h"

typedef struct {
    int games, wins[MAX_PLAYERS];
    int undecided; /* drawn, looping, or still going after very many rounds */
} Odds;

/* Takes a bounded time, and gives the same answer for the same game. */
Odds odds_of(const Game *game);

static inline double odds_percent(const Odds *odds, int seat)
{
    return 100.0 * odds->wins[seat] / odds->games;
}

#endif
