/* The shortcut for two players. */
#ifndef DUEL_H
#define DUEL_H

#include "sim/fast/plan.h"
#include "sim/outcome.h"

/* Plays pots between the two seats that are left, for as long as it can, which may be not at all.
 * It stops at any position that could be the mark's, if there is a mark. Without one,
 * it stops at a short loop and sets game->loop. It moves cards and counts rounds and wars, and
 * leaves it to the caller to give the result. */
void duel_play(Game *game, const int seats[2], const Plan *plan, const Game *mark,
               uint64_t chains[CHAINS]);

/* For the short games of a fixed pickup, which take less time to play than a Game takes to set up.
 * Plays the game that is like `model` but dealt from this deck, and fills in how it ended. Returns
 * false if the game needs fast_finish(). */
bool duel_decide(const Game *model, const Card *deck, const Plan *plan, Outcome *outcome);

#endif
