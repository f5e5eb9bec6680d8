/* warsim -e: every different deal of a deck, suits aside, counted once. */
#ifndef EVERY_H
#define EVERY_H

#include "setup/setup.h"
#include "sim/batch.h"
#include "sim/tally.h"

/* How many deals there are. It is exact below 2^53. */
double every_count(const Setup *setup);

/* The rules must have a fixed pickup, and the deck MAX_GAMES deals at most. An outcome's index is
 * the number that sim/fast/walk.h gives its deal. */
void every_tally(const Setup *setup, Workers workers, Tally *tally);

/* The game with this index, as dealt. */
Game every_game(const Setup *setup, uint64_t index);

#endif
