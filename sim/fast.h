/* Plays a game quickly, when only its end matters. */
#ifndef FAST_H
#define FAST_H

#include "sim/plan.h"

#include <stdatomic.h>

/* Takes a game from its deal to the end that referee_round() would reach, and adds its wars to
 * `chains`; of a loop, only the length is exact. Returns false if it gave up on a very long game
 * because `cancel` was set. */
bool fast_finish(Game *game, const Plan *plan, uint64_t chains[CHAINS], const atomic_int *cancel);

#endif
