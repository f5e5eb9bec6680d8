/* Tests of warsim -f, the search for a deal that never ends. */
#include "tests/games.h"
#include "tests/process.h"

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

static void find_names_what_constructing_lacks(void)
{
    static const char *const ROWS[][2] = {
        {"-p 3 -r down=0,pickup=natural,deck=1x3", "needs two players)"},
        {"-r pickup=natural,deck=1x4", "needs down=0)"},
        {"-r down=0,pickup=natural/sorted,deck=2x2", "needs one pickup for both players)"}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, warsim_main, text_of("-f -t 1 %s 20", ROWS[i][0]).text, "");
        assert(result.status == 3 && has(result.err, ROWS[i][1]));
    }
}

const Test SEARCH_TESTS[] = {
    TEST(find_samples_and_then_constructs),
    TEST(find_makes_a_full_deck_loop_whatever_the_threads),
    TEST(the_four_long_games_are_as_long_as_they_say),
    TEST(find_goes_back_to_the_games_that_it_skipped),
    TEST(find_says_what_it_tried),
    TEST(find_names_what_constructing_lacks),
    {0},
};
