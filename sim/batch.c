#include "sim/batch.h"

#include "sim/fast.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <time.h>

enum { CHUNK = 256 }; /* games to a turn at the lock */

typedef struct {
    const Batch *batch;
    Plan plan;
    pthread_mutex_t lock; /* guards the rest, and the sink */
    pthread_cond_t ending;
    uint64_t claimed, finished;
    bool over; /* the workers have returned, or the sink wants no more */
} Shared;

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

enum { PROGRESS_WIDTH = 70 };

static void show_progress(const Shared *shared, uint64_t seconds)
{
    const double done = (double)shared->finished / (double)shared->batch->games;
    char line[128] = "0% done, time left unknown (Ctrl-C stops)";
    if (shared->finished > 0) {
        const uint64_t left = (uint64_t)((double)seconds * (1 - done) / done) + 1;
        snprintf(line, sizeof line,
                 "%d%% done, %" PRIu64 " game%s, %" PRIu64 ":%02d:%02d left (Ctrl-C stops)",
                 (int)(100 * done), shared->finished, plural(shared->finished), left / 3600,
                 (int)(left / 60 % 60), (int)(left % 60));
    }
    fprintf(shared->batch->progress, "\r%-*s", PROGRESS_WIDTH, line);
}

/* The progress line has a thread of its own, because one game can take many seconds. */
static void *tick(void *argument)
{
    Shared *shared = argument;
    struct timespec next = {0};
    clock_gettime(CLOCK_REALTIME, &next);
    uint64_t seconds = 0;
    pthread_mutex_lock(&shared->lock);
    for (next.tv_sec++; !shared->over;)
        if (pthread_cond_timedwait(&shared->ending, &shared->lock, &next) == ETIMEDOUT) {
            show_progress(shared, ++seconds);
            next.tv_sec++;
        }
    pthread_mutex_unlock(&shared->lock);
    if (seconds > 0)
        fprintf(shared->batch->progress, "\r%*s\r", PROGRESS_WIDTH + 2,
                ""); /* 2 for an echoed ^C */
    return NULL;
}

static int count_aces(const Game *game)
{
    const int ace = game->rules.aces == ACES_LOW ? LOW_ACE : ACE;
    int aces = 0;
    for (int i = 0; i < game->piles[0].count; i++)
        aces += card_value(pile_at(&game->piles[0], i)) == ace;
    return aces;
}

static bool play_one(const Shared *shared, uint64_t index, Outcome *outcome)
{
    const Batch *batch = shared->batch;
    Game game;
    setup_game(batch->setup, batch->setup->seed + index, &game);
    *outcome = (Outcome){.index = index, .aces = count_aces(&game)};
    const bool finished = fast_finish(&game, &shared->plan, outcome->chains, batch->cancel);
    outcome->rounds = game.rounds;
    outcome->wars = game.wars;
    outcome->loop = game.loop;
    outcome->result = game.result;
    outcome->winner = game.winner;
    return finished;
}

static void *work(void *argument)
{
    Shared *shared = argument;
    const Batch *batch = shared->batch;
    Outcome outcomes[CHUNK];
    pthread_mutex_lock(&shared->lock);
    while (shared->claimed < batch->games && !shared->over && !*batch->cancel) {
        /* Small chunks at either end, so that slow games show progress and are shared evenly. */
        const uint64_t first = shared->claimed, after = batch->games - 1 - first;
        const uint64_t size = least(CHUNK, 1 + least(first, after) / (4 * batch->threads));
        shared->claimed += size;

        pthread_mutex_unlock(&shared->lock);
        uint64_t played = 0;
        while (played < size && play_one(shared, first + played, &outcomes[played]))
            played++;
        pthread_mutex_lock(&shared->lock);

        for (uint64_t i = 0; i < played && !shared->over; i++)
            shared->over = !batch->take(batch->sink, &outcomes[i]);
        shared->finished += played;
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

uint64_t batch_play(const Batch *batch)
{
    Shared shared = {batch,
                     plan_of(&batch->setup->rules),
                     PTHREAD_MUTEX_INITIALIZER,
                     PTHREAD_COND_INITIALIZER,
                     0,
                     0,
                     false};
    pthread_t ticker, helpers[MAX_THREADS];
    const bool ticking = batch->progress && pthread_create(&ticker, NULL, tick, &shared) == 0;
    uint64_t count = 0;
    /* This thread works too, so the run goes on however few of the others start. */
    while (count + 1 < batch->threads && pthread_create(&helpers[count], NULL, work, &shared) == 0)
        count++;
    work(&shared);
    while (count > 0)
        pthread_join(helpers[--count], NULL);

    pthread_mutex_lock(&shared.lock);
    shared.over = true;
    pthread_cond_signal(&shared.ending);
    pthread_mutex_unlock(&shared.lock);
    if (ticking)
        pthread_join(ticker, NULL);
    return shared.finished;
}
