/* Plays a game quickly, when only its end matters. */
#ifndef FAST_H
#define FAST_H

#include "sim/fast/plan.h"
#include "sim/outcome.h"

#include <stdatomic.h>

/* Takes a game from its deal to the end that ./war would reach, and fills in the outcome's aces and
 * how it ended. Of a loop, only the length is exact. Returns false if it gave up on a very long
 * game, because `cancel` was set or the plan says so. */
bool fast_finish(Game *game, const Plan *plan, Outcome *outcome, const atomic_int *cancel);

#endif
