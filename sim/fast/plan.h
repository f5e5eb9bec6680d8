/* What the fast path knows of a set of rules. It is worked out once for a whole run. */
#ifndef PLAN_H
#define PLAN_H

#include "game.h"
#include "sim/fast/vector.h"

/* How a pot is picked up. It lies on the table as a column for each seat. */
typedef enum { BY_COLUMNS, LAST_ROW_FIRST, FIRST_ROW_FIRST, BY_VALUE } Gathering;

/* Where chance comes in. Each is a bit, so that | gives the kinds of several seats. */
typedef enum { KIND_SHUFFLE = 1, KIND_RESHUFFLE = 2, KIND_FIXED = 4 } PickupKind;

/* How one seat picks up the pots that it wins. */
typedef struct {
    PickupKind kind;
    Gathering gathering;

    /* order[players][winner][place] is the player whose cards are picked up in that place. Only
     * those who are still in are counted, and they are numbered afresh from 0. */
    uint8_t order[MAX_PLAYERS + 1][MAX_PLAYERS][MAX_PLAYERS];
} SeatPlan;

typedef struct {
    bool known;       /* if the rules are not, every round is left to game_round() */
    uint64_t give_up; /* on a game that passes this round; 0 for never */
    SeatPlan seats[MAX_PLAYERS];

    bool vectors; /* whether this processor can run vector.h; it is always safe to clear this */
    VectorTables tables;
} Plan;

bool plan_knows(const Rules *rules);

Plan plan_of(const Rules *rules);

/* Of two players who share a pickup, the one whose cards are picked up first. */
static inline int first_of_two(const Plan *plan, int winner)
{
    return plan->seats[winner].order[2][winner][0];
}

#endif
