/* The proof that a game never ends: under a fixed pickup, it comes back to an earlier position. */
#ifndef LOOP_H
#define LOOP_H

#include "game.h"

static inline bool pickup_is_fixed(Pickup pickup)
{
    return pickup >= PICKUP_SEAT;
}

/* Plays until the pot is empty or the game is over. */
void play_pot(Game *game);

/* Whether every pile is the same in both, suits aside. */
bool same_position(const Game *a, const Game *b);

/* Where a search started, and the position that it hopes to meet again. Both begin as the game. */
typedef struct {
    Game start, mark;
} LoopSearch;

/* Plays a pot or more, but never past the mark's position. Returns false to give up instead. */
typedef bool Stride(Game *game, const Game *mark, void *context);
Stride stride_one_pot;

/* Plays on to the game's end or to round `until`, and ends a game that is seen to loop. Only the
 * loop's length is exact: it may have closed earlier. Returns false if the stride gave up. */
bool loop_search(LoopSearch *search, Game *game, uint64_t until, Stride *stride, void *context);

/* Follows a game from its deal, with a scout that plays ahead of it. */
typedef struct {
    Game scout;
    LoopSearch search;
    uint64_t closes; /* the round that ends in the first repeated position, once that is known */
} Referee;

static inline Referee referee_of(const Game *dealt)
{
    return (Referee){*dealt, {*dealt, *dealt}, 0};
}

/* game_round(), which here also calls a loop in the round that closes it. */
Round referee_round(Referee *referee, Game *game);

#endif
