/* A tape is a pile laid out in a long array, in place of a ring. Cards are drawn from the front
 * and won cards are written at the end, so a pot can be copied and shuffled where it lies. The room
 * after the end may be written over freely. */
#ifndef TAPE_H
#define TAPE_H

#include "game.h"

#include <string.h>

/* A SPECIALISED function is compiled anew at each call. Its constant arguments, such as the kind
 * of pickup, then leave no tests in the inner loops. */
#ifdef __GNUC__
#define SPECIALISED static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 6")
#else
#define SPECIALISED static inline
#define UNROLLED
#endif

/* Starts a function on a cache line. Otherwise a change to any other file can move its loops, and
 * cost -e about 1%. */
#ifdef __GNUC__
#define ALIGNED __attribute__((aligned(64)))
#else
#define ALIGNED
#endif

static inline size_t fewer(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The rounds that may be played before the round limit, up to `most`. */
static inline size_t rounds_allowed(const Game *game, size_t most)
{
    if (game->rules.limit == 0)
        return most;
    return fewer(most, (size_t)((uint64_t)game->rules.limit - game->rounds));
}

/* Looking for a loop slows play, so it starts when most games of so many cards have ended: after
 * about 50 rounds for 10 cards, 200 for 16, and 1,500 for 32 or more. */
static inline size_t rounds_before_search(size_t cards)
{
    return fewer(1 + cards * cards * cards / 20, 1500);
}

static inline void tape_load(Card *tape, const Pile *pile)
{
    if (pile->top == 0) /* as it mostly is, and a copy of a fixed size is quicker */
        memcpy(tape, pile->cards, PILE_ROOM);
    else
        pile_copy(pile, tape);
}

/* Makes a seat's pile from a tape, which must have PILE_ROOM bytes from `top` on. */
static inline void tape_unload(Game *game, int seat, const Card *top, int count, int unplayed)
{
    memcpy(game->piles[seat].cards, top, PILE_ROOM);
    game->piles[seat].top = 0;
    game->piles[seat].count = count;
    game->unplayed[seat] = unplayed;
}

/* Copies part of a tape to the end of one. Most columns are short, and then one move of a fixed
 * size does it, with some bytes too many. */
static inline void put_column(Card *end, const Card *column, size_t cards)
{
    enum { SHORT_COLUMN = 8 };
    memmove(end, column, SHORT_COLUMN);
    if (cards > SHORT_COLUMN)
        memcpy(end, column, cards);
}

#endif
