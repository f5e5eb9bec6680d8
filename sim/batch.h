/* The thread pool. It shares out numbered jobs, and knows nothing of what they are. */
#ifndef BATCH_H
#define BATCH_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_THREADS = 256, MAX_CHUNK = 256 /* jobs */ };

typedef struct {
    uint64_t threads;
    FILE *progress; /* the terminal for the progress line, or NULL */
} Workers;

typedef struct Pool Pool;

/* The consecutive jobs that a thread takes in one go. */
typedef struct {
    uint64_t first;
    int size;
    bool cut_short; /* play() sets this if a signal kept it from finishing them */

    /* These are for the pool. */
    Pool *pool;
    uint64_t number; /* among the chunks, from 0 */
} Chunk;

typedef struct {
    uint64_t jobs;
    const char *unit; /* what the progress line calls a job, or NULL to leave out the count */
    int chunk_size;   /* at most; no more than MAX_CHUNK */
    bool ordered;     /* collect() gets the chunks in order, and none after one that is cut short */
    void *task;       /* for the two functions */

    /* For jobs of uneven size, the progress line can count something else, which collect() keeps up
     * to date. Otherwise work_done is NULL. */
    uint64_t work;
    const uint64_t *work_done;

    /* Does a chunk's jobs, and then calls batch_submit(). Many threads run it at a time. */
    void (*play)(const void *task, Chunk *chunk);

    /* Takes a chunk's results, on one thread at a time. Returns false to end the run. */
    bool (*collect)(void *task, const void *results, int count);
} Batch;

/* Returns when the jobs are done, collect() has ended the run, or a signal has been caught. */
void batch_run(const Batch *batch, Workers workers);

/* Waits for the chunk's turn, and passes its results to collect(). */
void batch_submit(const Chunk *chunk, const void *results, int count);

/* Makes the chunk another one, or returns false if there is no more work. With this, play() can
 * keep its results from chunk to chunk, and call batch_submit() whenever it likes. The batch must
 * not be ordered, and must count its own work_done. */
bool batch_claim_next(Chunk *chunk);

/* How many processors this process may use, up to MAX_THREADS. */
uint64_t count_processors(void);

#endif
