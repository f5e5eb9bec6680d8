/* Tests of warsim's searches: every deal, and a deal that never ends. */
#include "sim/every.h"
#include "tests/games.h"
#include "tests/process.h"

#include <stddef.h>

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

/* The naive way: fill each place with every value that is left, and let the referee play. */
static void play_all(const Setup *setup, Deal *deal, int left[JOKER + 1], Tally *tally)
{
    Pile *deck = &deal->hands[0];
    const int cards = setup->deal.hands[0].count;
    for (int value = 2; value <= JOKER; value++) {
        if (left[value] == 0)
            continue;
        left[value]--;
        pile_add(deck, card_of(value, CLUBS));
        play_all(setup, deal, left, tally);
        deck->count--;
        left[value]++;
        if (deck->count >= cards - cards % deal->players)
            return; /* the cards set aside need only one order */
    }
    if (deck->count < cards)
        return;
    Game game;
    game_start(&game, &setup->rules.play, deal, 0);
    Outcome outcome = {0};
    for (int i = 0; i < game.piles[0].count; i++)
        if (*rank_name(card_value(pile_at(&game.piles[0], i))) == 'A')
            outcome.aces++;
    LoopDetector detector = loop_detector_for(&game);
    while (game.result == RESULT_NONE) {
        const int ties = checked_round(&detector, &game).ties;
        if (ties && !game.at_war)
            count_chain(outcome.chains, ties);
    }
    outcome_set_end(&outcome, &game);
    tally_add(tally, &outcome, 1);
}

static void every_deal_agrees_with_a_naive_count(void)
{
    static const DeckRules DECKS[] = {{2, 4, 1, 0}, {3, 2, 1, 0}, {6, 1, 1, 0}, {2, 3, 1, 0}};
    for (int seed = sample(200); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Setup setup = {.rules = random_rules(&rng)};
        choose_fixed_pickups(&setup.rules.play, seed, &rng);
        setup.rules.deck = DECKS[seed % 4];
        setup.rules.deck.jokers = rng_coin(&rng) ? 1 : 0;
        if (seed % 3 != 0)
            setup.rules.play.limit = 0;
        setup.deal = whole_deal(&setup.rules.deck, seed % 5 ? 2 : 3 + seed % 2);
        int left[JOKER + 1] = {0};
        for (int i = 0; i < setup.deal.hands[0].count; i++)
            left[card_value(pile_at(&setup.deal.hands[0], i))]++;

        Tally *fast = calloc(2, sizeof *fast);
        assert(fast);
        Tally *slow = fast + 1;
        every_tally(&setup, (Workers){.threads = 2}, fast);
        play_all(&setup, &(Deal){.players = setup.deal.players, .whole_deck = true}, left, slow);
        tally_close(fast);
        tally_close(slow);
        assert(equal((int64_t)every_count(&setup), (int64_t)slow->games));
        const size_t counts_of_results = offsetof(Tally, first_loop);
        assert(memcmp(fast, slow, counts_of_results) == 0);
        assert(fast->wars == slow->wars && fast->most_tricks == slow->most_tricks &&
               tally_rounds(fast) == tally_rounds(slow));
        assert(memcmp(fast->chains, slow->chains, sizeof slow->chains) == 0);
        free(fast);
    }
}

/* The deal must be fair, be of the deck, and loop as its comment says under the rules it gives. */
static void assert_endless(const char *file, int players, int each)
{
    char rules[128] = "";
    char length[24] = "";
    const int read =
        sscanf(file, "# Never ends with -r %127[^:]: a loop of %23s rounds", rules, length);
    assert(in_case(file, read == 2));
    Run game = {0};
    run(&game, war_main, text_of("-q -d - -r %s -p %d", rules, players).text, file);
    assert(has(game.out, text_of("repeats every %s rounds", length).text) && same(game.err, ""));
    assert(occurrences(game.out, text_of(" (%d), ", each).text) == players);
}

static void find_samples_and_then_constructs(void)
{
    static const struct {
        const char *options;
        int players;
        int each;
    } ROWS[] = {{"-r pickup=seat", 2, 26},
                {"-r pickup=winner/loser", 2, 26},
                {"-p 3 -r pickup=loser,down=1,upset=yes,deck=32", 3, 10},
                {"-r down=0,pickup=natural,deck=11x4 1", 2, 22},
                {"-r down=0,pickup=natural,deck=12x4 1", 2, 24},
                {"-r down=0,pickup=sorted,deck=7x4 1", 2, 14}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, warsim_main, text_of("-f -s 1 -t 1 %s", ROWS[i].options).text, "");
        assert(result.status == 0);
        assert_endless(result.out, ROWS[i].players, ROWS[i].each);
    }
}

static void find_makes_a_full_deck_loop_whatever_the_threads(void)
{
    Run one = {0};
    Run many = {0};
    run_shell(&one, "./warsim -f -s 1 -t 1 -r down=0,pickup=natural 1");
    run_shell(&many, "./warsim -f -s 1 -t 3 -r down=0,pickup=natural 1");
    assert(same(many.out, one.out));
    assert_endless(one.out, 2, 26);
    run_shell(&many, "cat docs/endless.md");
    assert(has(many.out, one.out));
}

static void the_four_long_games_are_as_long_as_they_say(void)
{
    static const struct {
        const char *pickup;
        int cards, rounds, wars;
    } ROWS[] = {{"natural", 52, 6602, 466},
                {"sorted", 52, 5940, 436},
                {"natural", 32, 2768, 313},
                {"sorted", 32, 2174, 267}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        const int rounds = ROWS[i].rounds;
        const int wars = ROWS[i].wars;
        const int tricks = rounds - wars;
        const Text heading = text_of(
            "# %d cards, pickup=%s: %d,%03d tricks (%d,%03d rounds, %d wars)", ROWS[i].cards,
            ROWS[i].pickup, tricks / 1000, tricks % 1000, rounds / 1000, rounds % 1000, wars);
        const Text command = text_of("sed -n '/^%s$/{N;N;p;}' docs/endless.md | "
                                     "./war -q -d - -r down=0,pickup=%s 2>&1",
                                     heading.text, ROWS[i].pickup);
        run_shell(&result, command.text);
        const int half = ROWS[i].cards / 2;
        assert(has(result.out, text_of("Player (%d), Computer (%d)", half, half).text));
        assert(has(result.out, text_of("wins after %d rounds and %d wars", rounds, wars).text));
        assert(equal(occurrences(result.out, "\n"), 2)); /* no note of a card that occurs twice */
    }
}

/* The only game takes too long for the first pass, and nothing is constructed with a card down. */
static void find_goes_back_to_the_games_that_it_skipped(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -f -s 2401 -r pickup=seat,down=1 1");
    assert(has(result.out, "a loop of 98400 rounds") && result.status == 0);
}

static void find_says_what_it_tried(void)
{
    Run result = {0};
    run(&result, warsim_main, "-f -r pickup=natural,deck=1x4 50", "");
    assert(result.status == 3 && same(result.out, "") && has(result.err, "tried 50 random deals;"));
    run_shell(&result, "./warsim -f -r down=0,pickup=natural,deck=2x1 50");
    assert(result.status == 3 &&
           has(result.out, "up to 21 pots with at most one tie or 16 with two"));
    run_to_progress(&result, "exec ./warsim -t 1 -f -r down=0,pickup=sorted,deck=32 1000000000000",
                    "% done");
    assert(result.signal == SIGINT && has(result.out, "warsim: interrupted: tried "));
}

const Test SEARCH_TESTS[] = {
    TEST(every_deal_gives_the_published_counts),
    TEST(every_deal_has_the_deviation_of_a_whole_population),
    TEST(every_deal_agrees_with_a_naive_count),
    TEST(a_list_of_pickups_has_no_mirror),
    TEST(find_samples_and_then_constructs),
    TEST(find_makes_a_full_deck_loop_whatever_the_threads),
    TEST(the_four_long_games_are_as_long_as_they_say),
    TEST(find_goes_back_to_the_games_that_it_skipped),
    TEST(find_says_what_it_tried),
    {0},
};
