#include "sim/batch.h"

#include "base/signals.h"
#include "sim/progress.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_JOBS_CLAIMED = 16384, /* by all threads at a time, which bounds their memory */
    STACK_SIZE = 1024 * 1024  /* musl's default is too small for a search */
};

struct Pool {
    const Batch *batch;
    Workers workers;

    pthread_mutex_t lock; /* guards all that follows, and collect() */
    uint64_t chunks_claimed;
    uint64_t jobs_claimed;
    uint64_t jobs_finished;
    bool over;                         /* no more results are wanted */
    pthread_cond_t ended;              /* wakes the progress thread */
    pthread_cond_t turns[MAX_THREADS]; /* one for each chunk in play, so that only the next wakes */
};

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

uint64_t count_processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#if defined __linux__ && defined CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    if (count < 1)
        return 1;
    return smaller((uint64_t)count, MAX_THREADS);
}

/* The progress line has a thread of its own, because one game can take many seconds. It counts the
 * seconds that it has waited, so time spent suspended adds one at most. */
static void *show_progress(void *argument)
{
    Pool *pool = argument;
    const Batch *batch = pool->batch;
    const uint64_t *finished = batch->work_done ? batch->work_done : &pool->jobs_finished;
    Progress progress = {.terminal = pool->workers.progress,
                         .unit = batch->unit,
                         .jobs = batch->work_done ? batch->work : batch->jobs};
    pthread_mutex_lock(&pool->lock);
    while (!pool->over) {
        struct timespec deadline = {0};
        clock_gettime(CLOCK_REALTIME, &deadline);
        deadline.tv_sec++;
        if (pthread_cond_timedwait(&pool->ended, &pool->lock, &deadline) == ETIMEDOUT) {
            progress.seconds++;
            progress.finished = *finished;
            progress_draw(&progress);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    progress_erase(&progress);
    return NULL;
}

/* Chunks are small near the start of a run, so that slow jobs soon show progress, and near its
 * end, so that the threads finish together. */
static int next_chunk_size(const Pool *pool)
{
    const uint64_t threads = pool->workers.threads;
    const uint64_t jobs_before = pool->jobs_claimed;
    const uint64_t jobs_after = pool->batch->jobs - jobs_before - 1;
    const uint64_t size = 1 + smaller(jobs_before, jobs_after) / (4 * threads);
    const uint64_t largest = smaller((uint64_t)pool->batch->chunk_size, MAX_JOBS_CLAIMED / threads);
    return (int)smaller(size, largest);
}

bool batch_claim_next(Chunk *chunk)
{
    Pool *pool = chunk->pool;
    pthread_mutex_lock(&pool->lock);
    const bool more = pool->jobs_claimed < pool->batch->jobs && !pool->over && !signal_caught();
    if (more) {
        *chunk = (Chunk){.first = pool->jobs_claimed,
                         .size = next_chunk_size(pool),
                         .pool = pool,
                         .number = pool->chunks_claimed};
        pool->jobs_claimed += (uint64_t)chunk->size;
        pool->chunks_claimed++;
    }
    pthread_mutex_unlock(&pool->lock);
    return more;
}

void batch_submit(const Chunk *chunk, const void *results, int count)
{
    Pool *pool = chunk->pool;
    const Batch *batch = pool->batch;
    pthread_mutex_lock(&pool->lock);
    while (batch->ordered && pool->jobs_finished < chunk->first && !pool->over)
        pthread_cond_wait(&pool->turns[chunk->number % MAX_THREADS], &pool->lock);

    if (!pool->over) {
        const bool wants_more = batch->collect(batch->task, results, count);
        const bool leaves_a_gap = batch->ordered && chunk->cut_short;
        pool->over = !wants_more || leaves_a_gap;
    }
    pool->jobs_finished += (uint64_t)chunk->size;
    pthread_cond_signal(&pool->turns[(chunk->number + 1) % MAX_THREADS]);
    pthread_mutex_unlock(&pool->lock);
}

static void *work(void *argument)
{
    Pool *pool = argument;
    Chunk chunk = {.pool = pool};
    while (batch_claim_next(&chunk))
        pool->batch->play(pool->batch->task, &chunk);
    return NULL;
}

static bool start_thread(pthread_t *thread, void *(*function)(void *), Pool *pool)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const bool started = pthread_create(thread, &attributes, function, pool) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* The calling thread works too, so the jobs get done however few of the others start. */
static void work_on_all_threads(Pool *pool)
{
    pthread_t others[MAX_THREADS];
    uint64_t started = 0;
    while (started + 1 < pool->workers.threads && start_thread(&others[started], work, pool))
        started++;
    work(pool);
    for (uint64_t i = 0; i < started; i++)
        pthread_join(others[i], NULL);
}

void batch_run(const Batch *batch, Workers workers)
{
    Pool pool = {.batch = batch,
                 .workers = workers,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .ended = PTHREAD_COND_INITIALIZER};
    for (int i = 0; i < MAX_THREADS; i++)
        pthread_cond_init(&pool.turns[i], NULL);
    pthread_t progress_thread;
    const bool showing = workers.progress && start_thread(&progress_thread, show_progress, &pool);

    work_on_all_threads(&pool);

    pthread_mutex_lock(&pool.lock);
    pool.over = true;
    pthread_cond_signal(&pool.ended);
    pthread_mutex_unlock(&pool.lock);
    if (showing)
        pthread_join(progress_thread, NULL);
    for (int i = 0; i < MAX_THREADS; i++)
        pthread_cond_destroy(&pool.turns[i]);
}
