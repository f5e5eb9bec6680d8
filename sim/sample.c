#include "sim/sample.h"

#include "sim/fast/fast.h"

Sample sample_of(const Setup *setup)
{
    return (Sample){.first_seed = setup->seed,
                    .dealer = dealer_of(&setup->rules.play, &setup->deal),
                    .plan = plan_of(&setup->rules.play)};
}

bool sample_play(const Sample *sample, uint64_t index, Outcome *outcome)
{
    Game game;
    dealer_start(&sample->dealer, sample->first_seed + index, &game);
    outcome->index = index;
    outcome->alike = 1;
    outcome->mirrored = false;
    return fast_finish(&game, &sample->plan, outcome, signal_flag());
}

typedef struct {
    Sample sample;
    Tally *tally;
} Count;

static void play_games(const void *task, Chunk *chunk)
{
    const Count *count = task;
    Outcome outcomes[MAX_CHUNK];
    int played = 0;
    while (played < chunk->size &&
           sample_play(&count->sample, chunk->first + (uint64_t)played, &outcomes[played]))
        played++;
    chunk->cut_short = played < chunk->size;
    batch_submit(chunk, outcomes, played);
}

static bool collect_games(void *task, const void *outcomes, int played)
{
    const Count *count = task;
    tally_add(count->tally, outcomes, played);
    return true;
}

void sample_tally(const Setup *setup, uint64_t games, Workers workers, Tally *tally)
{
    Count count = {.sample = sample_of(setup), .tally = tally};
    const Batch batch = {.jobs = games,
                         .unit = "game",
                         .chunk_size = MAX_CHUNK,
                         .task = &count,
                         .play = play_games,
                         .collect = collect_games};
    batch_run(&batch, workers);
}
