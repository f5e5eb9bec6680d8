/* The search has three stages, and stops at the first loop. It samples random deals, skipping very
 * long games; it constructs deals; and last it samples again without skipping.
 *
 * To construct a deal, construct.c chooses a pattern: who wins each pot, for ever. pattern.c works
 * out what that asks of the cards, and ranking.c gives them values to suit. construct.c then takes
 * pots back until the hands are equal, and has the real rules judge the deal. */
#include "sim/endless/find.h"

#include "analysis/loop.h"
#include "deal/hands.h"
#include "setup/rule_list.h"
#include "sim/endless/construct.h"
#include "sim/endless/pattern.h"
#include "sim/fast/dealer.h"

#include <inttypes.h>

/* A short loop is worth more than one that war takes minutes to show, so long games come last. */
enum {
    SKIP_AFTER_ROUNDS = 100000,
    MAX_SKIPPED = 500 /* games; so many end the first stage */
};

/* The longest patterns to try, unless more games are asked for. */
enum { POTS_WITH_TWO_TIES = 16, MORE_POTS_WITH_FEWER_TIES = 5 };

typedef enum { JOBS_SEEDS, JOBS_PATTERNS, JOBS_PATTERNS_WITH_TWO_TIES } JobKind;

typedef struct {
    const Setup *setup;
    Workers workers;
    Dealer dealer;
    Plan plan;
    JobKind kind;
    uint64_t sampled; /* games */
    uint64_t skipped; /* of those */
    uint64_t loop;    /* its length; 0 until one is found */
    Game found;
} Search;

/* What a chunk of jobs came to. It ends at its first loop. */
typedef struct {
    uint64_t loops[MAX_CHUNK]; /* as loop_length() gives them */
    Game last_deal;
} Attempts;

static bool is_loop(uint64_t length)
{
    return length != 0 && length != UNDECIDED;
}

/* Returns what loop_length() does. If that is a loop, then *game is its deal. */
static uint64_t try_job(const Search *search, uint64_t job, Game *game)
{
    if (search->kind == JOBS_SEEDS) {
        dealer_start(&search->dealer, search->setup->seed + job, game);
        return loop_length(game, &search->plan);
    }
    const bool two_ties = search->kind == JOBS_PATTERNS_WITH_TWO_TIES;
    return construct_loop(search->setup, &search->plan, job, two_ties, game);
}

static void play_jobs(const void *task, Chunk *chunk)
{
    Attempts attempts;
    int count = 0;
    while (count < chunk->size) {
        if (signal_caught()) {
            chunk->cut_short = true;
            break;
        }
        const uint64_t loop = try_job(task, chunk->first + (uint64_t)count, &attempts.last_deal);
        attempts.loops[count++] = loop;
        if (is_loop(loop))
            break;
    }
    batch_submit(chunk, &attempts, count);
}

static bool collect_attempts(void *task, const void *results, int count)
{
    Search *search = task;
    const Attempts *attempts = results;
    for (int i = 0; i < count; i++) {
        if (search->kind == JOBS_SEEDS)
            search->sampled++;
        if (is_loop(attempts->loops[i])) {
            search->loop = attempts->loops[i];
            search->found = attempts->last_deal;
            return false;
        }
        if (attempts->loops[i] == UNDECIDED) {
            search->skipped++;
            if (search->skipped == MAX_SKIPPED)
                return false;
        }
    }
    return true;
}

/* The jobs are collected in order, so the deal that is found does not depend on the threads. */
static void run_jobs(Search *search, JobKind kind, uint64_t jobs)
{
    if (search->loop > 0)
        return;
    search->kind = kind;
    const bool skips_long_games = search->plan.give_up > 0;
    const Batch batch = {.jobs = jobs,
                         .unit = kind == JOBS_SEEDS ? "game" : "pattern",
                         .chunk_size = skips_long_games ? MAX_CHUNK : 1,
                         .ordered = true,
                         .task = search,
                         .play = play_jobs,
                         .collect = collect_attempts};
    batch_run(&batch, search->workers);
}

/* What constructing needs that this game lacks, or NULL. */
static const char *lack_for_constructing(const Setup *setup)
{
    if (setup->deal.players != 2)
        return "two players";
    if (setup->rules.play.down != 0)
        return "down=0";
    if (!pickup_is_shared(&setup->rules.play))
        return "one pickup for both players";
    return NULL;
}

/* The most pots in a pattern with two ties. It rises by one each time that the games double. */
static int longest_pattern(uint64_t games)
{
    int pots = POTS_WITH_TWO_TIES;
    while (games >= count_pattern_codes(pots) && pots + MORE_POTS_WITH_FEWER_TIES < MAX_POTS)
        pots++;
    return pots;
}

static void run_stages(Search *search, uint64_t games)
{
    search->plan.give_up = SKIP_AFTER_ROUNDS;
    run_jobs(search, JOBS_SEEDS, games);

    if (lack_for_constructing(search->setup) == NULL) {
        const int pots = longest_pattern(games);
        run_jobs(search, JOBS_PATTERNS, count_pattern_codes(pots + MORE_POTS_WITH_FEWER_TIES));
        run_jobs(search, JOBS_PATTERNS_WITH_TWO_TIES, count_pattern_codes(pots));
    }

    if (search->skipped > 0 && !signal_caught()) {
        search->plan.give_up = 0;
        search->sampled = 0;
        search->skipped = 0;
        run_jobs(search, JOBS_SEEDS, games);
    }
}

static void write_deal(FILE *out, const void *context)
{
    const Search *search = context;
    fprintf(out, "# Never ends with -r %s: a loop of %" PRIu64 " rounds\n",
            rules_text(&search->setup->rules, RULES_OF_PLAY).text, search->loop);
    hands_print(out, search->setup->names, &search->found);
}

static Text what_was_tried(const Search *search, uint64_t games)
{
    const Text deals = counted((int64_t)search->sampled, "random deal");
    if (signal_caught())
        return text_of("interrupted: tried %s", deals.text);

    Text text = text_of("found no endless deal: tried %s", deals.text);
    const char *lack = lack_for_constructing(search->setup);
    if (!lack) {
        const int pots = longest_pattern(games);
        text_add(&text, ", and every pattern of up to %d pots with at most one tie or %d with two",
                 pots + MORE_POTS_WITH_FEWER_TIES, pots);
    }
    text_add(&text, "; a larger GAMES searches further");
    if (lack)
        text_add(&text, " (constructing needs %s)", lack);
    return text;
}

Status find_endless(const Setup *setup, uint64_t games, Workers workers, const Console *console)
{
    Search search = {.setup = setup,
                     .workers = workers,
                     .dealer = dealer_of(&setup->rules.play, &setup->deal),
                     .plan = plan_of(&setup->rules.play)};
    run_stages(&search, games);
    if (search.loop == 0) {
        const Message message = {.what = what_was_tried(&search, games)};
        message_print(&message, "warsim", console->err);
        return STATUS_NOT_FOUND;
    }
    console_deliver(console, write_deal, &search);
    return STATUS_OK;
}
