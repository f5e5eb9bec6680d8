/* Shares numbered jobs out among threads, with a progress line. A caught signal ends the run. */
#ifndef BATCH_H
#define BATCH_H

#include "sim/tally.h"

#include <stdio.h>

enum { MAX_THREADS = 256, CHUNK = 256, CHUNK_TEXT = CHUNK * sizeof(Outcome) };

/* The jobs that a thread takes in one go, and what came of them. */
typedef struct {
    uint64_t first, size;
    bool cut_short; /* by a signal */
    int count;      /* of the outcomes, or the bytes of text */
    union {
        Outcome outcomes[CHUNK];
        char text[CHUNK_TEXT];
    };
} Chunk;

typedef struct {
    uint64_t threads;
    FILE *progress; /* a terminal, or NULL */
} Crew;

typedef struct {
    uint64_t jobs;
    const char *unit; /* what to call them in the progress line, or NULL */
    uint64_t most;    /* in a chunk; CHUNK at most */
    bool ordered;     /* take() gets the chunks in order, and none after one that was cut short */
    void (*play)(const void *task, Chunk *chunk); /* on many threads at once */
    bool (*take)(void *task, const Chunk *chunk); /* on one at a time; false ends the run */
    void *task;
} Batch;

void batch_run(const Batch *batch, Crew crew);

/* How many processors this process may use, up to MAX_THREADS. */
uint64_t processors(void);

#endif
