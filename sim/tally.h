/* Counts over many games. All are integers, so the order of the games makes no difference. None
 * can overflow, as none exceeds the rounds that were really played, times the deals that one game
 * counts for under -e, which are fewer than 2,000. */
#ifndef TALLY_H
#define TALLY_H

#include "sim/outcome.h"

#define MAX_GAMES UINT64_C(1000000000000) /* in one run */

/* How many games took so many rounds. */
typedef struct {
    uint64_t rounds;
    uint64_t games;
} Length;

/* Once a run has this many different lengths, a new one is counted as one of those. */
enum { MAX_LENGTHS = 1 << 18 };

typedef struct {
    uint64_t games;
    uint64_t wins;
} Share;

/* It starts as all zeros, but for where its lengths go. */
typedef struct {
    uint64_t games;
    uint64_t wins[MAX_PLAYERS];
    uint64_t draws;
    uint64_t loops;
    uint64_t limited;             /* games that the round limit stopped */
    Share by_aces[MAX_CARDS + 1]; /* the first seat's, for each number of aces dealt to it */
    Outcome first_loop;

    /* These leave loops out. */
    uint64_t ended; /* games */
    uint64_t wars;
    uint64_t chains[CHAINS];
    uint64_t most_tricks;
    Outcome shortest;
    Outcome longest;
    Length *lengths;  /* a hash table; after tally_close(), a sorted list */
    uint64_t slots;   /* in that table: a power of two */
    int length_count; /* the slots in use */
} Tally;

/* An empty tally with MAX_LENGTHS slots, or NULL. It is 4 MiB, of which little is ever touched. The
 * caller frees it. */
Tally *tally_new(void);

void tally_add(Tally *tally, const Outcome *outcomes, int count);

/* Adds all the games of another tally. */
void tally_merge(Tally *tally, const Tally *other);

/* Call it after the last games are added, and before any of the functions below. */
void tally_close(Tally *tally);

/* The rounds of all the games that ended. */
uint64_t tally_rounds(const Tally *tally);

/* The sum of the squares of those games' distances from their mean length. */
double tally_squares(const Tally *tally);

/* By nearest rank: 0 gives the minimum and 100 the maximum. 0 if no game has ended. */
uint64_t tally_percentile(const Tally *tally, uint64_t percent);

/* Games of at least `from` rounds and fewer than `to`. */
uint64_t tally_between(const Tally *tally, uint64_t from, uint64_t to);

#endif
