/* Runs of games from consecutive seeds. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "setup/setup.h"
#include "sim/batch.h"
#include "sim/fast/dealer.h"
#include "sim/fast/plan.h"
#include "sim/tally.h"

typedef struct {
    uint64_t first_seed;
    Dealer dealer;
    Plan plan;
} Sample;

Sample sample_of(const Setup *setup);

/* Plays the game of first_seed + index. Returns false if a signal cut it short. */
bool sample_play(const Sample *sample, uint64_t index, Outcome *outcome);

/* Adds the games to a tally. */
void sample_tally(const Setup *setup, uint64_t games, Workers workers, Tally *tally);

#endif
