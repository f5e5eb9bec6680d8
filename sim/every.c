#include "sim/every.h"

#include "sim/fast/dealer.h"
#include "sim/fast/duel.h"
#include "sim/fast/fast.h"
#include "sim/fast/walk.h"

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

/* A job can take minutes, so its games are handed in as they come. */
static void play_job(const void *task, Chunk *chunk)
{
    const Every *every = task;
    Outcome outcomes[MAX_CHUNK];
    int count = 0;
    Walker walker;
    bool more = walk_start(&walker, &every->walk, chunk->first);
    while (more && play_deal(every, &walker, &outcomes[count])) {
        count++;
        if (count == MAX_CHUNK) {
            batch_submit_part(chunk, outcomes, count);
            count = 0;
            if (signal_caught())
                break;
        }
        more = walk_on(&walker);
    }
    batch_submit(chunk, outcomes, count);
}

static bool collect_games(void *task, const void *outcomes, int count)
{
    const Every *every = task;
    tally_add(every->tally, outcomes, count);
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
                         .play = play_job,
                         .collect = collect_games};
    batch_run(&batch, workers);
}
