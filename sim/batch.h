/* Plays a run of games on several threads, with a progress line. */
#ifndef BATCH_H
#define BATCH_H

#include "io/setup.h"
#include "sim/tally.h"

#include <stdatomic.h>

enum { MAX_THREADS = 256 };

typedef struct {
    const Setup *setup;
    uint64_t games, threads;
    FILE *progress; /* a terminal, or NULL */
    const atomic_int *cancel;

    /* Gets each game, one at a time and, on one thread, in order. False stops the run. */
    bool (*take)(void *sink, const Outcome *outcome);
    void *sink;
} Batch;

/* Returns how many games were finished. */
uint64_t batch_play(const Batch *batch);

#endif
