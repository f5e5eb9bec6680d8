#include "sim/every.h"

#include "sim/fast/dealer.h"
#include "sim/fast/duel.h"
#include "sim/fast/fast.h"
#include "sim/fast/walk.h"

#include <string.h>

/* ways[n] is the number of different sequences of n cards that the values so far can make. One that
 * has `taken` cards of the next value is a shorter one and a choice of places for them. */
double every_count(const Setup *setup)
{
    const Stock stock = stock_of(setup);
    double ways[MAX_CARDS + 1] = {1};
    for (int value = LOW_ACE; value <= JOKER; value++) {
        for (int n = stock.dealt; n > 0; n--) {
            double choices = 1;
            for (int taken = 1; taken <= min_of(n, stock.copies[value]); taken++) {
                choices = choices * (n - taken + 1) / taken;
                ways[n] += ways[n - taken] * choices;
            }
        }
    }
    return ways[stock.dealt];
}

Game every_game(const Setup *setup, uint64_t index)
{
    const Walk walk = walk_of(setup, (Symmetry){0});
    Card deck[PILE_ROOM];
    walk_to(&walk, index, deck);
    Game game;
    stock_deal(setup, deck, &game);
    return game;
}

/* Playing them */

typedef struct {
    Walk walk;
    Dealer dealer;
    Plan plan;
    Tally *tally;
} Every;

/* Returns false if a signal cut the game short. */
static bool play_deal(const Every *every, const Walker *walker, Outcome *outcome)
{
    walk_describe(walker, outcome);
    if (duel_decide(&every->dealer.unshuffled, walker->deck, &every->plan, outcome))
        return true;
    Game game;
    dealer_start_from(&every->dealer, walker->deck, &game);
    return fast_finish(&game, &every->plan, outcome, signal_flag());
}

/* Games are so quick that a shared tally would keep the threads waiting for its lock. So each has
 * one of its own, which it hands in often enough for the progress line. It must be small, since
 * there may be MAX_THREADS of them. */
enum { MOST_WAITING = 128, OWN_SLOTS = 512, MILLISECONDS_BETWEEN_MERGES = 100 };
typedef struct {
    Outcome outcomes[MOST_WAITING]; /* not yet tallied, since that is quicker for many at a time */
    int count;
    unsigned times_tallied;
    Tally tally;
    Length lengths[OWN_SLOTS];
    Deadline next_merge;
} OwnTally;

static void start_afresh(OwnTally *own)
{
    own->count = 0;
    own->times_tallied = 0;
    memset(own->lengths, 0, sizeof own->lengths);
    own->tally = (Tally){.lengths = own->lengths, .slots = OWN_SLOTS};
    own->next_merge = deadline_in(MILLISECONDS_BETWEEN_MERGES);
}

static bool is_time_to_merge(const OwnTally *own)
{
    if (own->tally.length_count + MOST_WAITING > OWN_SLOTS)
        return true; /* the next outcomes might find no room */
    const bool looks_at_clock = own->times_tallied % 32 == 0; /* which costs as much as a game */
    return looks_at_clock && deadline_in(0) >= own->next_merge;
}

static void tally_outcomes(OwnTally *own, const Chunk *chunk)
{
    tally_add(&own->tally, own->outcomes, own->count);
    own->count = 0;
    own->times_tallied++;
    if (is_time_to_merge(own)) {
        batch_submit(chunk, &own->tally, 1);
        start_afresh(own);
    }
}

static void play_job(const Every *every, const Chunk *chunk, OwnTally *own)
{
    Walker walker;
    bool more = walk_start(&walker, &every->walk, chunk->first);
    while (more && play_deal(every, &walker, &own->outcomes[own->count])) {
        own->count++;
        if (own->count == MOST_WAITING) {
            tally_outcomes(own, chunk);
            if (signal_caught()) /* a job can take minutes */
                return;
        }
        more = walk_on(&walker);
    }
}

static void play_jobs(const void *task, Chunk *chunk)
{
    OwnTally own;
    start_afresh(&own);
    do {
        play_job(task, chunk, &own);
    } while (batch_claim_next(chunk));
    tally_add(&own.tally, own.outcomes, own.count);
    batch_submit(chunk, &own.tally, 1);
}

static bool collect_tallies(void *task, const void *results, int count)
{
    const Every *every = task;
    const Tally *tallies = results;
    for (int i = 0; i < count; i++)
        tally_merge(every->tally, &tallies[i]);
    return true;
}

static Symmetry symmetry_of(const Setup *setup, const Plan *plan)
{
    const Rules *rules = &setup->rules.play;
    if (setup->deal.players != 2 || !plan->known)
        return (Symmetry){.pots_swap = false, .mirrors = false};
    /* Under a limit the early positions count too, and those differ from deal to deal. */
    const bool pots_swap = rules->limit == 0;
    const bool winner_sets_the_order = first_of_two(plan, 0) != first_of_two(plan, 1);
    return (Symmetry){.pots_swap = pots_swap,
                      .mirrors = pickup_is_shared(rules) && winner_sets_the_order};
}

void every_tally(const Setup *setup, Workers workers, Tally *tally)
{
    Every every = {.dealer = dealer_of(&setup->rules.play, &setup->deal),
                   .plan = plan_of(&setup->rules.play),
                   .tally = tally};
    every.walk = walk_of(setup, symmetry_of(setup, &every.plan));
    const Batch batch = {.jobs = every.walk.jobs,
                         .work = (uint64_t)every_count(setup),
                         .work_done = &tally->games,
                         .chunk_size = 1,
                         .task = &every,
                         .play = play_jobs,
                         .collect = collect_tallies};
    batch_run(&batch, workers);
}
