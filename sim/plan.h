/* What the fast path knows of a set of rules. It is worked out once for a whole run. */
#ifndef PLAN_H
#define PLAN_H

#include "game.h"

/* How a pot is read: as a whole it is a column for each seat. */
typedef enum { BY_COLUMNS, LAST_ROW_FIRST, FIRST_ROW_FIRST, BY_VALUE } Sweep;

typedef struct {
    bool known; /* if not, every round is left to game_round() */
    Sweep sweep;
    /* Among so many players, with this one winning, whose cards are picked up in each place. */
    uint8_t order[MAX_PLAYERS + 1][MAX_PLAYERS][MAX_PLAYERS];
} Plan;

Plan plan_of(const Rules *rules);

/* Finished wars, by how many ties in a row they took: single, double, triple or deeper. */
enum { CHAINS = 4 };
static inline void count_chain(uint64_t chains[CHAINS], int ties)
{
    chains[(ties < CHAINS ? ties : CHAINS) - 1]++;
}

#endif
