/* The proof that a game never ends: under a fixed pickup, it comes back to an earlier position.
 *
 * All of analysis/ works as this does: on copies of a Game, through game_round(), and without input
 * or output. odds.h plays copies to their end, and history.h remembers the rounds of a game for
 * those who show it. */
#ifndef LOOP_H
#define LOOP_H

#include "game.h"

/* Plays until the pot is empty or the game is over. */
void play_pot(Game *game);

/* Whether every pile is the same in both, suits aside. */
bool same_position(const Game *a, const Game *b);

/* Finding out whether a game loops */

/* Both begin as the game, with its pot empty. */
typedef struct {
    Game start;
    Game mark; /* an earlier position, which the game is compared with */
} LoopSearch;

/* Plays a pot or more, but never past the mark's position. Returns false to give up instead. */
typedef bool LoopStep(Game *game, const Game *mark, void *context);
LoopStep step_one_pot;

/* Plays on to the game's end or to round `until`, and ends a game that is seen to loop. Only the
 * loop's length is exact: it may have closed earlier. Returns false if a step gave up. */
bool loop_search(LoopSearch *search, Game *game, uint64_t until, LoopStep *step, void *context);

/* Ending a game in the very round that closes its loop */

typedef struct {
    Game ahead; /* a copy of the game, on which the search runs */
    LoopSearch search;
    uint64_t closing_round; /* it ends in the first repeated position; 0 until that is known */
} LoopDetector;

LoopDetector loop_detector_for(const Game *dealt);

/* Call it after every round. If that round closed a loop, the game ends with RESULT_LOOP. */
void end_if_looping(LoopDetector *detector, Game *game);

#endif
