/* A walk through the deals of a deck, in dictionary order. It skips most of the deals that must end
 * as an earlier one does, and stops at the others. walk.c explains which those are. */
#ifndef WALK_H
#define WALK_H

#include "sim/outcome.h"
#include "sim/stock.h"

/* A row is a card for each seat. A deck with more rows has more deals than -e plays. */
enum { MAX_DEAL_ROWS = 12 };

/* Which deals must end alike. Both are false unless there are two players. */
typedef struct {
    bool pots_swap; /* pots that different seats win can change places */
    bool mirrors;   /* swapping the two hands only swaps the winner */
} Symmetry;

/* What is worked out once for a whole run. Suits mean nothing, so every card is a club. */
typedef struct {
    Stock stock;
    Rules rules;
    int players;
    int rows;
    Symmetry symmetry;
    Card sorted[PILE_ROOM];                           /* the deck, lowest first */
    int winner[JOKER + 1][JOKER + 1];                 /* of two seats, when these values meet */
    int choose[MAX_DEAL_ROWS + 1][MAX_DEAL_ROWS + 1]; /* choose[n][k] is C(n, k) */

    /* A deal's number has a digit for each card: 0 for the deck's lowest value, 1 for the next, and
     * so on. So the numbers are in dictionary order, though with gaps. */
    uint64_t digit[JOKER + 1];
    uint64_t base;

    /* A job is all the deals that begin with the same few cards, and has those cards' number. */
    int job_cards;
    uint64_t jobs;
} Walk;

Walk walk_of(const Setup *setup, Symmetry symmetry);

/* A pot as a word, so that < is dictionary order. Each row is a byte of two values, and the first
 * row is the top byte. Eight rows are enough: of two pots in one deal, the shorter has six at most.
 */
typedef uint64_t PotWord;

/* What the first rows of a deal come to. */
typedef struct {
    uint64_t number;
    int first_aces;  /* dealt to the first seat */
    int second_aces; /* and to the second */

    PotWord on_table;
    PotWord place_value; /* of the next row in that word */
    int face_down;       /* the rows before the next that is turned up */

    int pots;       /* that have been won */
    int first_wins; /* how many of them by the first seat */
    int last_winner;
    PotWord first_pot;
    PotWord greatest_pot;
    bool mirrored; /* the deal stands for its mirror too */
} Prefix;

/* Where one thread is in the walk. */
typedef struct {
    const Walk *walk;
    Card deck[PILE_ROOM];               /* with the cards that are set aside last */
    Prefix prefixes[MAX_DEAL_ROWS + 1]; /* prefixes[n] is for the first n rows of that deck */
} Walker;

/* These two go to the first stop of a job, and to its next. They return false if there is none. */
bool walk_start(Walker *walker, const Walk *walk, uint64_t job);
bool walk_on(Walker *walker);

/* Fills in what the deal alone decides: the index, the aces, and the games that it counts for. */
void walk_describe(const Walker *walker, Outcome *outcome);

/* Puts the deck in the order that gives the deal with this number. */
void walk_to(const Walk *walk, uint64_t number, Card deck[PILE_ROOM]);

#endif
