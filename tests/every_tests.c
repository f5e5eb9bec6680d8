/* Tests of warsim -e, which counts every deal. */
#include "sim/every.h"
#include "sim/fast/walk.h"
#include "sim/report.h"
#include "tests/games.h"
#include "tests/process.h"

static void every_deal_gives_the_published_counts(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -e -j -r deck=3x4,down=0,pickup=natural");
    assert(has(result.out, "{\"games\":34650,") && has(result.out, "\"loops\":720,") &&
           has(result.out, "\"max\":54}"));
    assert(lacks(result.out, "interval") && lacks(result.out, "seed") &&
           lacks(result.out, "\"se\""));
    run_shell(&result, "./warsim -e -r deck=3x4,down=0,pickup=natural | sed -n '/^# The "
                       "longest/,/^$/p' | ./war -q -d - -r down=0,pickup=natural");
    assert(has(result.out, " after 54 rounds") && occurrences(result.out, "\n") == 2);
    run_shell(&result, "./warsim -e -r deck=3x4,down=0,pickup=natural | sed -n '/^# The first "
                       "loop/,$p' | ./war -q -d - -r down=0,pickup=natural");
    assert(has(result.out, "repeats every 26 rounds"));
    run(&result, warsim_main, "-e -r deck=2x2,pickup=seat,down=0", "");
    assert(has(result.out, "6 games of War, one for every deal") && lacks(result.out, "interval") &&
           lacks(result.out, "error"));
    run(&result, warsim_main, "-e -r deck=4x1,pickup=seat", "");
    assert(has(result.out, "# The first loop with -r pickup=seat: it repeats every 4 rounds\n"));
    run(&result, warsim_main, "-ej -r deck=2x1,pickup=seat", "");
    assert(has(result.out, "\"longest_deal\":[\"KC\",\"AC\"],\"first_loop_deal\":null,"));
}

/* Of these 24 games, 12 take 2 rounds, 8 take 4 and 4 take 6. So the variance is 20/9 when it is
 * divided by n, and would be 2.32 by n-1. */
static void every_deal_has_the_deviation_of_a_whole_population(void)
{
    Run result = {0};
    run(&result, warsim_main, "-ej -r deck=4x1,pickup=natural", "");
    assert(has(result.out, "\"rounds\":{\"mean\":3.333333333,\"sd\":1.490711985,"));
}

/* Under one pickup that goes by the winner, one game serves for a deal and its mirror. These two
 * take a plain round alike, but not a war. The counts are those of game_round() alone. */
static void a_list_of_pickups_has_no_mirror(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -e -j -r deck=3x4,down=0,pickup=winner/natural");
    assert(has(result.out, "\"wins\":[14890,18921],"));
}

static void one_suit_has_its_published_loops(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -e -j -r deck=10x1,pickup=winner");
    assert(has(result.out, "{\"games\":3628800,") && has(result.out, "\"loops\":395940,") &&
           has(result.out, "\"max\":49}"));
    run_shell(&result, "./warsim -e -j -r deck=10x1,pickup=loser");
    assert(has(result.out, "\"loops\":322940,"));
}

/* A pot of these cards can begin with eight ties, and then looks the same as its mirror. The counts
 * are from playing every deal. */
static void a_pot_longer_than_its_word_is_counted_once(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -e -j -r deck=2x4,decks=2,jokers=4,down=0,pickup=natural");
    assert(has(result.out, "{\"games\":62355150,") &&
           has(result.out, "\"wins\":[31098109,31098109],\"draws\":158882,\"loops\":50,"));
}

/* A game that is back at an earlier position when the limit comes is a loop. */
static void a_round_limit_tells_loops_from_stopped_games(void)
{
    Run result = {0};
    run(&result, warsim_main, "-ej -r deck=4x1,pickup=seat,down=0,rounds=4", "");
    assert(has(result.out, "\"loops\":4,\"limited\":4,"));
}

static void the_report_says_when_cards_are_set_aside(void)
{
    Run result = {0};
    run(&result, warsim_main, "-e -r deck=5x1,pickup=winner", "");
    assert(has(result.out, "one for every deal, 2 players, 1 card set aside,\nrules "));
    run(&result, warsim_main, "-s 1 -p 5 1", "");
    assert(has(result.out, "from seed 1, 5 players, 2 cards set aside,\nrules "));
    run(&result, warsim_main, "-e -r deck=4x1,pickup=winner", "");
    assert(has(result.out, "one for every deal, 2 players,\nrules "));
}

/* Against game.c */

/* The naive count: each place is filled with every value that is left, lowest first. */
typedef struct {
    const Setup *setup;
    Stock left;
    Deal deal;
    Tally *tally;
    Game longest;    /* as dealt */
    Game first_loop; /* the same */
} Naive;

static void play_by_the_rules(Naive *naive)
{
    Game start;
    game_start(&start, &naive->setup->rules.play, &naive->deal, 0);
    Outcome outcome = {.index = naive->tally->games, .alike = 1};
    for (int i = 0; i < start.piles[0].count; i++)
        if (*rank_name(card_value(pile_at(&start.piles[0], i))) == 'A')
            outcome.aces++;
    Game game = start;
    LoopDetector detector = loop_detector_for(&game);
    while (game.result == RESULT_NONE) {
        const int ties = checked_round(&detector, &game).ties;
        if (ties && !game.at_war)
            count_chain(outcome.chains, ties);
    }
    outcome_set_end(&outcome, &game);
    if (game.result == RESULT_LOOP && naive->tally->loops == 0)
        naive->first_loop = start;
    if (game.result != RESULT_LOOP && game.rounds > naive->tally->longest.rounds)
        naive->longest = start;
    tally_add(naive->tally, &outcome, 1);
}

static void play_all(Naive *naive)
{
    Pile *deck = &naive->deal.hands[0];
    if (deck->count == naive->left.cards)
        play_by_the_rules(naive);
    for (int value = LOW_ACE; value <= JOKER; value++) {
        if (naive->left.copies[value] == 0)
            continue;
        naive->left.copies[value]--;
        pile_add(deck, card_of(value, CLUBS));
        play_all(naive);
        deck->count--;
        naive->left.copies[value]++;
        if (deck->count >= naive->left.dealt)
            return; /* the cards set aside need only one order */
    }
}

static void assert_same_report(const Setup *setup, const Tally *fast, const Tally *slow)
{
    char texts[2][4096];
    const Tally *const tallies[] = {fast, slow};
    for (int i = 0; i < 2; i++) {
        FILE *out = fmemopen(texts[i], sizeof texts[i], "w");
        const uint64_t asked = (uint64_t)every_count(setup);
        report_json(out,
                    &(Report){.setup = setup, .tally = tallies[i], .asked = asked, .exact = true});
        fclose(out);
    }
    assert(same(texts[0], texts[1]) && has(texts[0], "\"interrupted\":false"));
}

static void compare_with_naive_count(const Setup *setup, uint64_t threads)
{
    Tally *fast = tally_new();
    Tally *slow = tally_new();
    assert(fast && slow);
    every_tally(setup, (Workers){.threads = threads}, fast);
    Naive naive = {.setup = setup,
                   .left = stock_of(setup),
                   .deal = {.players = setup->deal.players, .whole_deck = true},
                   .tally = slow};
    play_all(&naive);
    tally_close(fast);
    tally_close(slow);

    /* The two number their deals differently, so the records are compared by their cards. */
    const Game longest = every_game(setup, fast->longest.index);
    const Game first_loop = every_game(setup, fast->first_loop.index);
    assert(slow->ended == 0 || same_position(&longest, &naive.longest));
    assert(slow->loops == 0 || same_position(&first_loop, &naive.first_loop));
    assert(fast->first_loop.loop == slow->first_loop.loop);
    slow->longest.index = fast->longest.index;
    slow->first_loop.index = fast->first_loop.index;
    assert_same_report(setup, fast, slow);
    free(fast);
    free(slow);
}

/* Any rules with fixed pickups, and any deck that has so many deals at most. */
static Setup random_small_setup(int seed, double most_deals)
{
    Rng rng = rng_seeded((uint64_t)seed);
    for (;;) {
        Setup setup = {.rules = random_rules(&rng)};
        choose_fixed_pickups(&setup.rules.play, seed, &rng);
        setup.rules.deck.ranks = 1 + (int)rng_below(&rng, 7);
        const int players = seed % 5 == 0 ? 3 + seed / 5 % 4 : 2;
        setup.deal = house_deal(&setup.rules.deck, players);
        if (setup.rules.play.limit > 0)
            setup.rules.play.limit = 1 + (int)rng_below(&rng, seed % 2 == 0 ? 10 : 100);
        const double deals = every_count(&setup);
        if (setup.deal.hands[0].count >= players && deals <= most_deals)
            return setup;
    }
}

static void every_deal_agrees_with_a_naive_count(void)
{
    for (int seed = 1; seed <= 12; seed++) {
        const Setup setup = random_small_setup(seed, 40);
        compare_with_naive_count(&setup, 2);
    }
    for (int seed = sample(500); seed > 0; seed--) {
        const Setup setup = random_small_setup(seed + 12, seed == 1 ? 200 : 15000);
        compare_with_naive_count(&setup, 1 + (uint64_t)seed % 3);
    }
}

/* The walk has room for so many rows, and numbers the deals in 64 bits. */
static void assert_walk_has_room(const DeckRules *deck, int players)
{
    const Setup setup = {.rules = {.deck = *deck}, .deal = house_deal(deck, players)};
    const Stock stock = stock_of(&setup);
    if (every_count(&setup) > (double)MAX_GAMES)
        return;
    assert(stock.dealt / players <= MAX_DEAL_ROWS);
    const uint64_t values = (uint64_t)deck->ranks + (deck->jokers > 0 ? 1 : 0);
    uint64_t room = UINT64_MAX;
    for (int i = 0; i < stock.dealt; i++)
        room /= values;
    assert(room > 0);
}

static void every_deck_within_the_limit_can_be_walked(void)
{
    for (int ranks = 1; ranks <= 13; ranks++)
        for (int suits = 1; suits <= SUITS; suits++)
            for (int copies = 1; copies <= 2; copies++)
                for (int jokers = 0; jokers <= 4; jokers++)
                    for (int players = 2; players <= MAX_PLAYERS; players++)
                        assert_walk_has_room(&(DeckRules){ranks, suits, copies, jokers}, players);
}

/* One job of this deck takes a minute or so, and the progress line must not wait for it. */
static void an_interrupt_reports_the_deals_so_far(void)
{
    Run result = {0};
    run_to_progress(&result, "exec ./warsim -e -t 2 -p 3 -r deck=5x4,pickup=seat",
                    " left (Ctrl-C stops)");
    assert(result.status == 130 && has(result.out, "\r0% done, "));
    assert(has(result.out, "\rInterrupted: ") && has(result.out, "# The longest game"));
}

const Test EVERY_TESTS[] = {
    TEST(every_deal_gives_the_published_counts),
    TEST(every_deal_has_the_deviation_of_a_whole_population),
    TEST(a_list_of_pickups_has_no_mirror),
    TEST(one_suit_has_its_published_loops),
    TEST(a_pot_longer_than_its_word_is_counted_once),
    TEST(a_round_limit_tells_loops_from_stopped_games),
    TEST(the_report_says_when_cards_are_set_aside),
    TEST(every_deal_agrees_with_a_naive_count),
    TEST(every_deck_within_the_limit_can_be_walked),
    TEST(an_interrupt_reports_the_deals_so_far),
    {0},
};
