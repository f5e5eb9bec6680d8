/* What an onlooker remembers of a game, in constant memory however long it runs. */
#ifndef HISTORY_H
#define HISTORY_H

#include "game.h"

enum { RECENT_ROUNDS = 6, TIES_KEPT = 4, CHART_POINTS = 128 };

/* What a player has staked on the war in the latest round. */
typedef struct {
    Card shown[TIES_KEPT]; /* the cards that were called to war, latest first, then NO_CARD */
    int down;              /* cards laid face down */
} Stake;

typedef struct {
    Round recent[RECENT_ROUNDS]; /* latest first */
    Stake stakes[MAX_PLAYERS];
    int cards; /* that were dealt */
    int biggest_pot;
    int leader; /* the last to hold more cards than anyone else with the pot empty, or NOBODY */
    uint64_t lead_changes;

    /* Everyone's count at every `step`th round. When the chart is full, the step doubles. */
    uint8_t chart[CHART_POINTS][MAX_PLAYERS];
    uint64_t step;
} History;

History history_of(const Game *dealt);

/* Call it after every round. */
void history_add(History *history, const Game *game, const Round *round);

/* A seat's count in this round of the game so far, or a little before it. */
int history_count(const History *history, const Game *game, int seat, uint64_t round);

#endif
