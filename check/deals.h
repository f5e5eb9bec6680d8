/* The deals that a program is tried on. Shuffles miss most of the ways to end a game, so stacked
 * deals come first. */
#ifndef DEALS_H
#define DEALS_H

#include "setup/setup.h"

enum { SEATS = 2, SHUFFLES = 48 };

/* For each loser: no tie, a tie with 0 to MOST_DOWN + 1 cards left, and a war that leaves both
 * short. Then there is the draw. */
enum { MOST_STACKED = SEATS * (1 + MOST_DOWN + 2 + 1) + 1 };

/* Each is a hand for each seat, which is all that the program is told. */
typedef struct {
    Deal list[MOST_STACKED + SHUFFLES];
    int count;
} Deals;

void deals_make(Deals *deals, const Setup *setup);

#endif
