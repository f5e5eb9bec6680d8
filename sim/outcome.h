/* How one game ended: all that warsim keeps of it. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "game.h"

/* A chain is the ties in a row that one pot took: single, double, triple or deeper. */
enum { CHAINS = 4 };

typedef struct {
    uint64_t index; /* of the game in its run, from 0 */
    uint64_t rounds;
    uint64_t wars;
    uint64_t chains[CHAINS]; /* how many there were of each depth */
    uint64_t loop;           /* its length in rounds, or 0 */
    Result result;
    int winner;
    int aces; /* dealt to the first seat */

    /* Under -e one game counts for many. Otherwise these are 1 and false. */
    uint64_t alike;  /* the games that end as this one does, itself included */
    bool mirrored;   /* it also counts for their mirrors: the games with the two hands swapped */
    int mirror_aces; /* dealt to the first seat in those */
} Outcome;

static inline void count_chain(uint64_t chains[CHAINS], int ties)
{
    const int depth = ties < CHAINS ? ties : CHAINS;
    chains[depth - 1]++;
}

/* Copies the figures of a game that has ended. */
static inline void outcome_set_end(Outcome *outcome, const Game *game)
{
    outcome->rounds = game->rounds;
    outcome->wars = game->wars;
    outcome->loop = game->loop;
    outcome->result = game->result;
    outcome->winner = game->winner;
}

#endif
