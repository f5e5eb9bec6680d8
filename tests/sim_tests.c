/* Tests of ./warsim. */
#include "sim/csv.h"
#include "sim/report.h"
#include "tests/games.h"
#include "tests/process.h"

#include <inttypes.h>

/* Figures */

static double figure(const char *json, const char *after)
{
    assert(has(json, after));
    return strtod(strstr(json, after) + strlen(after), NULL);
}

/* Tolerances are four standard errors of 20000 games, and the rounding of the known figure. */
static void figures_match_the_known_ones(void)
{
    static const char ROUNDS[] = "\"rounds\":{\"mean\":";
    static const char WARS[] = "\"wars\":{\"mean\":";
    Run result = {0};
    run_shell(&result, "./warsim -j -s 1 20000");
    assert(near(figure(result.out, ROUNDS), 250.1, 5.7) &&
           near(figure(result.out, WARS), 14.83, 0.35));
    assert(near(figure(result.out, "\"sd\":"), 200.8, 8));
    run_shell(&result, "./warsim -j -s 1 -r short=last,pickup=reshuffle 20000");
    assert(near(figure(result.out, ROUNDS) - figure(result.out, WARS), 267.4, 6.2));
    run_shell(&result, "./warsim -j -s 1 -r short=last,pickup=reshuffle,deck=32 20000");
    assert(near(figure(result.out, ROUNDS) - figure(result.out, WARS), 70.1, 1.7));
    run_shell(&result, "./warsim -j -s 1 -r short=last,pickup=reshuffle,decks=2 20000");
    assert(near(figure(result.out, ROUNDS) - figure(result.out, WARS), 941, 22));
    run_shell(&result, "./warsim -j -s 1 -r pickup=stack 20000");
    assert(near(figure(result.out, "\"loops\":") / 200, 10, 1.4));
    run_shell(&result, "./warsim -j -s 1 -r pickup=seat 20000");
    assert(near(figure(result.out, "\"loops\":") / 200, 36, 1.9));
}

/* The shares are from glesica/war. 0.8 points are four standard errors of the difference. */
static void short_even_has_its_known_lengths(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -c -s 1 -r short=even 100000 | awk -F , 'NR > 1 { "
                       "games[int(($4 - $5) / 100)]++ } END { for (i in games) print \" \" i "
                       "\"00:\", games[i] }'");
    assert(near(figure(result.out, " 000:") / 1000, 20.47, 0.8));
    assert(near(figure(result.out, " 100:") / 1000, 29.51, 0.8));
    assert(near(figure(result.out, " 200:") / 1000, 18.83, 0.8));
    assert(near(figure(result.out, " 300:") / 1000, 11.75, 0.8));
}

/* The shares are from cristal-smac/bataille. 1.5 points are four standard errors of the
 * difference. */
static void pickups_win_their_known_shares(void)
{
    static const struct {
        const char *rules;
        double percent;
    } ROWS[] = {{"natural/shuffle,deck=32", 53.5}, {"natural/shuffle", 52.4},
                {"natural/sorted,deck=32", 47.3},  {"natural/sorted", 48.8},
                {"shuffle/sorted,deck=32", 44.9},  {"shuffle/sorted", 47.1}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run_shell(&result,
                  text_of("./warsim -j -s 1 -r down=0,pickup=%s 20000", ROWS[i].rules).text);
        assert(near(figure(result.out, "\"wins\":[") / 200, ROWS[i].percent, 1.5));
    }
}

/* Out of order, as threads bring them. One length wraps round the table onto another's slot. */
enum { LONG = MAX_LENGTHS + 2 };
static const Outcome KNOWN_GAMES[] = {
    {.index = 7, .rounds = LONG, .wars = 3, .result = RESULT_LIMIT, .winner = NOBODY, .aces = 4},
    {.index = 6, .loop = 8, .result = RESULT_LOOP, .winner = NOBODY, .aces = 1},
    {.index = 5,
     .rounds = 2,
     .wars = 1,
     .chains = {1},
     .result = RESULT_DRAW,
     .winner = NOBODY,
     .aces = 1},
    {.index = 3, .rounds = 2, .wars = 2, .chains = {0, 1, 1}, .result = RESULT_WIN, .aces = 1},
    {.index = 4, .rounds = 2, .result = RESULT_WIN},
    {.index = 1,
     .rounds = LONG,
     .wars = 6,
     .chains = {1, 0, 0, 1},
     .result = RESULT_LIMIT,
     .winner = 1},
    {.index = 2,
     .rounds = 99,
     .wars = 9,
     .chains = {9},
     .loop = 4,
     .result = RESULT_LOOP,
     .winner = NOBODY,
     .aces = 1},
    {.index = 0, .rounds = 4, .result = RESULT_WIN, .aces = 4},
};

/* The first games are added one by one. The others come from a small tally, as a thread's do. */
static Tally *tally_of_known_games(int added)
{
    Tally *tally = tally_new();
    assert(tally);
    Length lengths[4] = {{0}};
    Tally other = {.lengths = lengths, .slots = COUNT(lengths)};
    for (int i = 0; i < COUNT(KNOWN_GAMES); i++) {
        Outcome game = KNOWN_GAMES[i];
        game.alike = 1;
        tally_add(i < added ? tally : &other, &game, 1);
    }
    tally_merge(tally, &other);
    return tally;
}

static void assert_report_of_known_games(Tally *tally)
{
    tally_close(tally);
    HouseRules rules = DEFAULT_HOUSE_RULES;
    rules.play.limit = LONG;
    const Setup setup = {
        .seed = UINT64_MAX, .rules = rules, .deal.players = 2, .names = {{"花"}, {"Bob"}}};
    char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    report_json(out, &(Report){.setup = &setup, .tally = tally, .asked = 8});
    report_text(out, &(Report){.war = "war", .setup = &setup, .tally = tally, .asked = 9});
    fclose(out);
    free(tally);

    static const char *const PARTS[] = {
        "{\"games\":8,\"seed\":\"18446744073709551615\",",
        "\"wins\":[3,1],\"win_intervals\":[[0.13684",
        "\"draws\":2,\"loops\":2,\"limited\":2,\"by_aces\":[{\"aces\":0,\"games\":2,\"wins\":1},{"
        "\"aces\":1,\"games\":4,\"wins\":1},{\"aces\":4,\"games\":2,\"wins\":1}]",
        "\"rounds\":{\"mean\":87383.66667,\"se\":55264.70",
        "\"sd\":135370.3",
        "\"min\":2,\"median\":2,\"p90\":262146,\"p99\":262146,\"max\":262146}",
        "\"histogram\":[{\"from\":0,\"to\":49999,\"games\":4},{\"from\":50000,\"to\":99999,"
        "\"games\":0},",
        "\"wars\":{\"mean\":2,\"single\":2,\"double\":1,\"triple\":1,\"deeper\":1}",
        "\"shortest_seed\":\"2\",\"longest_seed\":\"0\",\"first_loop_seed\":\"1\",\"interrupted\":"
        "false}\n",
        "Interrupted: 8 of 9 games of War from seed 18446744073709551615, 2 players,\n",
        "花  wins  37.50% (95% interval 13.68 to 69.43), 3 games\nBob wins  12.50% (95% interval "
        "2.24 to 47.09), 1 game\n",
        "Draws 2 (25.00%), loops 2 (25.00%); of all games, 2 stopped by the limit\n",
        "First seat's wins with 0 aces: 50.0% (only 2 games), 1: 25.0% (only 4 games),\n  4: 50.0% "
        "(only 2 games)\n",
        "\nTricks (rounds minus wars): mean 87381.7, max 262143\n",
        "\"tricks\":{\"mean\":87381.66667,\"max\":262143}",
        "Rounds, loops left out: mean 87383.7 (standard error 55264.70), deviation 135370.3\nmin "
        "2, median 2, p90 262146,",
        "  250000 - 299999  33.3% #########################\n",
        "Wars per game, loops left out: 2.00\nOf all wars: single 40.00%, double 20.00%, triple "
        "20.00%, deeper 20.00%\n",
        "Seeds: shortest game 2, longest 0, first loop 1\n",
        "To replay the first loop:\n  war -s 1 -r rounds=262146\n",
        "To replay the longest game:\n  war -s 0 -r rounds=262146\n",
    };
    for (int i = 0; i < COUNT(PARTS); i++)
        assert(has(text, PARTS[i]));
}

static void report_of_known_outcomes_is_exact(void)
{
    for (int added = 0; added <= COUNT(KNOWN_GAMES); added++)
        assert_report_of_known_games(tally_of_known_games(added));
}

static void percentiles_are_by_nearest_rank(void)
{
    Tally *tally = tally_new();
    assert(tally);
    for (uint64_t rounds = 1; rounds <= 150; rounds++)
        tally_add(tally, &(Outcome){.rounds = rounds, .result = RESULT_WIN, .alike = 1}, 1);
    tally_close(tally);
    assert(tally_percentile(tally, 50) == 75 && tally_percentile(tally, 99) == 149);
    assert(tally_percentile(tally, 100) == 150 && tally_between(tally, 10, 20) == 10);
    free(tally);
}

static void histogram_has_one_bin_beyond_the_99th_percentile(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -j -s 1 -p 3 -r rounds=30 1000");
    assert(has(result.out, "\"p99\":31,") && has(result.out, "{\"from\":31,\"to\":31,"));
    run_shell(&result, "./warsim -j -s 1");
    assert(has(result.out, "\"p99\":982,\"max\":2353}") &&
           has(result.out, "{\"from\":1000,\"to\":2353,"));
}

static void figures_without_games_are_null(void)
{
    Run result = {0};
    run(&result, warsim_main, "-j -s 5 -d - -r pickup=seat 3", "2C 4C\n5D 3D");
    assert(has(result.out,
               "\"rounds\":{\"mean\":null,\"se\":null,\"sd\":null,\"min\":null,\"median\":null,"));
    assert(has(result.out, "\"wars\":{\"mean\":null,") &&
           has(result.out, "\"longest_seed\":null,\"first_loop_seed\":\"5\""));
    assert(has(result.out, "\"win_intervals\":[[0,0.56"));
    run(&result, warsim_main, "-s 5 -d - -r pickup=seat 3", "2C 4C\n5D 3D");
    assert(has(result.out, "\nDraws 0 (0.00%), loops 3 (100.00%)\n"));
    assert(has(result.out, "No game ended") && has(result.out, "Seeds: first loop 5\n"));
    assert(has(result.out, "  war -s 5 -r pickup=seat -d - -a\n") && lacks(result.out, "longest"));
    run(&result, warsim_main, "-j -d - -r aces=low 1", "AC AD\n2C 3C");
    assert(has(result.out, "\"mean\":2,\"se\":null,\"sd\":null,") &&
           has(result.out, "[{\"aces\":2,"));
    run(&result, warsim_main, "-d - 1", "AC AD\n2C 3C");
    assert(has(result.out, "mean 2.0\nmin 2") && lacks(result.out, "nan"));
}

/* The program */

static void every_row_replays_in_war(void)
{
    static const char *const OPTIONS[] = {"-p 3",
                                          "-r pickup=seat",
                                          "-r rounds=30",
                                          "-r pickup=sorted/shuffle",
                                          "-p 3 -r pickup=seat/natural/sorted",
                                          "-d - -x -r pickup=reshuffle"};
    static const char DEAL[] = "A K 2 2 5\n5 5 9 Q 3";
    Run rows = {0};
    Run game = {0};
    for (int i = 0; i < COUNT(OPTIONS); i++) {
        char arguments[96] = "";
        char expected[512] = CSV_HEADER "\n";
        for (uint64_t seed = UINT64_MAX - 1; seed != 3; seed++) {
            snprintf(arguments, sizeof arguments, "-qj -s %" PRIu64 " %s", seed, OPTIONS[i]);
            run(&game, war_main, arguments, DEAL);
            const char *end = strstr(game.out, "\"result\":\"") + strlen("\"result\":\"");
            APPEND(expected, "%" PRIu64 ",%.*s,", seed, (int)strcspn(end, "\""), end);
            if (!strstr(end, "\"winner\":null"))
                APPEND(expected, "%.0f", figure(end, "\"winner\":"));
            if (strstr(end, "\"loop\":null"))
                APPEND(expected, ",%.0f,%.0f,\n", figure(end, "\"rounds\":"),
                       figure(end, "\"wars\":"));
            else
                APPEND(expected, ",,,%.0f\n", figure(end, "\"loop\":"));
        }
        snprintf(arguments, sizeof arguments, "-c -t 4 -s %" PRIu64 " %s 5", UINT64_MAX - 1,
                 OPTIONS[i]);
        run(&rows, warsim_main, arguments, DEAL);
        assert(same(rows.out, expected));
    }
}

static void the_report_ends_with_commands_that_replay_its_games(void)
{
    static const char OPTIONS[] = "-s 1 -p 3 -r pickup=seat/rows/stack,deck=32 200";
    Run report = {0};
    Run games = {0};
    run_shell(&report, text_of("./warsim -j %s", OPTIONS).text);
    run_shell(&games, text_of("./warsim %s | sed -n 's/^  .*war .*/& -q/p' | sh", OPTIONS).text);
    const char *longest = strstr(games.out, "The game never ends");
    assert(in_case(games.out, longest != NULL));
    assert(has(longest, text_of("wins after %.0f rounds", figure(report.out, "\"max\":")).text));
}

/* Of seeds 1 to 20, the first and nine others never end by themselves. */
static void an_endless_game_of_mixed_pickups_meets_a_limit(void)
{
    static const char DEAL[] = "printf '4 3 4 2 4\\n2 2 3 3' |";
    static const char OPTIONS[] = "-d - -s 1 -r upset=yes,pickup=shuffle/winner";
    Run result = {0};
    run_shell(&result, text_of("%s ./warsim -j %s 20", DEAL, OPTIONS).text);
    assert(has(result.out, "{\"games\":20,") && has(result.out, "\"limited\":10,"));
    run_shell(&result, text_of("%s ./war -q %s,rounds=0", DEAL, OPTIONS).text);
    assert(has(result.out, ",rounds=100000,upset=yes") && has(result.out, "limit is reached"));

    static const char *const LEFT_ALONE[][2] = {
        {"upset=yes,pickup=shuffle/winner,rounds=7", ",rounds=7,"},
        {"upset=yes,pickup=shuffle/reshuffle", ",rounds=0,"},
        {"upset=yes,pickup=seat/winner", ",rounds=0,"},
        {"pickup=shuffle/winner", ",rounds=0\n"}};
    for (int i = 0; i < COUNT(LEFT_ALONE); i++) {
        run(&result, war_main, text_of("-r %s", LEFT_ALONE[i][0]).text, "q\n");
        assert(has(result.out, LEFT_ALONE[i][1]));
    }
}

static void threads_do_not_change_the_report(void)
{
    Run one = {0};
    Run many = {0};
    run(&one, warsim_main, "-s 9 -r rounds=200,pickup=stack -t 1 700", "");
    run(&many, warsim_main, "-s 9 -r rounds=200,pickup=stack -t 5 700", "");
    assert(same(many.out, one.out) && has(one.out, "700 games of War") && one.status == 0);
    run_shell(&one, "./warsim -s 9 -c -t 1 15000");
    run_shell(&many, "./warsim -s 9 -c -t 8 15000");
    assert(same(many.out, one.out) && has(one.out, "\n15008,"));
    run_shell(&one, "./warsim -s 9 -j -t 1 30000");
    run_shell(&many, "./warsim -s 9 -j -t 256 30000");
    assert(same(many.out, one.out) && has(one.out, "{\"games\":30000,"));
}

static void report_fits_a_screen(void)
{
    Run result = {0};
    run_shell(&result, "./warsim -s 1 -p 6 5000");
    assert(occurrences(result.out, "\n") <= 33 && has(result.out, "Computer 5 wins"));
    for (Span rest = span_of(result.out), line; span_field(&rest, '\n', &line);)
        assert(span_size(line) <= 80);
}

static void bad_warsim_options_get_one_line(void)
{
    static const char *const ROWS[][2] = {
        {"0", "GAMES must be a number from 1 to 1000000000000, not \"0\""},
        {"1000000000001", "GAMES must be"},
        {"1,00",
         "a whole number from 1 to 1000000000000, like 25000, 25,000 or 2.5e4, not \"1,00\""},
        {"-t 0", "threads (-t) must be a number from 1 to 256"},
        {"-t 257", "threads (-t)"},
        {"-c -j", "cannot be used together"},
        {"-x", "needs -d"},
        {"-l", "needs -c"},
        {"-f", "-f needs a fixed pickup"},
        {"-e -r deck=2x2,pickup=reshuffle", "-e needs a fixed pickup"},
        {"-e -r pickup=seat,deck=6x4", "this deck has 3.2e+15 deals, and -e plays 1e+12 at most"},
        {"-e -r pickup=seat,decks=2,jokers=4", "-e plays 1e+12 at most"},
        {"-e -r pickup=seat,deck=2x2 9", "takes no number of games"},
        {"-e -r deck=2x2,pickup=seat/shuffle", "-e needs a fixed pickup"},
        {"-e -c", "-e and -c cannot"},
        {"-f -j", "-f and -j cannot"},
        {"-f -e", "-f and -e cannot"},
        {"-f -d -", "takes no -d"},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, warsim_main, ROWS[i][0], "");
        assert_refused(&result, ROWS[i][1]);
    }
}

static void games_may_have_commas_or_an_exponent(void)
{
    static const char *const GOOD[][2] = {{"1,002", "1002"}, {"1e2", "100"},   {"2.5E1", "25"},
                                          {"1.2e+2", "120"}, {"0.300e1", "3"}, {"7e0", "7"}};
    static const char *const BAD[] = {"1e-1",
                                      "2.55e1",
                                      "1.000",
                                      "0e5",
                                      "1e13",
                                      "1e99",
                                      "1e",
                                      "e6",
                                      "1.2.3e4",
                                      "1e2e3",
                                      "1,0000",
                                      ",100",
                                      "100,",
                                      "1000,000",
                                      "0,500",
                                      "1,000e2",
                                      "many",
                                      "1,000,000,000,001",
                                      "18,446,744,073,709,551,617"};
    Run result = {0};
    for (int i = 0; i < COUNT(GOOD); i++) {
        run(&result, warsim_main, text_of("-j -t 1 -r deck=2x1 %s", GOOD[i][0]).text, "");
        assert(has(result.out, text_of("{\"games\":%s,", GOOD[i][1]).text));
    }
    for (int i = 0; i < COUNT(BAD); i++) {
        run(&result, warsim_main, BAD[i], "");
        assert_refused(&result, "GAMES must be a whole number");
    }
    run_shell(&result, "./warsim -r deck=2x1 1e6 && ./warsim -r deck=2x1 1,000,000");
    assert(equal(occurrences(result.out, "1000000 games of War"), 2));
}

static void interrupt_reports_the_games_so_far(void)
{
    Run result = {0};
    run_to_progress(&result, "exec ./warsim -t 2 -r deck=1x2 1000000000000",
                    " left (Ctrl-C stops)");
    assert(result.status == 130 && has(result.out, "\r0% done, "));
    assert(has(result.out, "Rounds: mean 1.0") && has(result.out, "Wars per game: 1.00"));
    assert(figure(result.out, "\rInterrupted: ") ==
           figure(result.out, "warsim: interrupted after "));
}

/* The first game is a loop of half a billion rounds. */
static void progress_shows_during_a_long_game(void)
{
    Run result = {0};
    run_to_progress(&result, "exec ./warsim -t 1 -s 29 -r down=0,pickup=stack", "0% done");
    assert(result.status == 130 && has(result.out, "time left unknown") &&
           has(result.out, "\rInterrupted: 0 of"));
    result.console.err_terminal = true;
    run(&result, warsim_main, "1", "");
    assert(has(result.out, "1 game of War") && lacks(result.out, "\r"));
}

static void rows_can_list_the_hands(void)
{
    Run result = {0};
    run(&result, warsim_main, "-c -l -s 1 -d - -r pickup=seat 1", "AC 2C JK\nAD 10H\n3C");
    assert(
        has(result.out, "seed,result,winner,rounds,wars,loop,aces,weight,hand0,hand1,hand2\n1,"));
    assert(has(result.out, ",1,7,AC 2C JK,AD 10H,3C\n"));
    run(&result, warsim_main, "-cl -s 1 -d - -r aces=low 1", "AC AD KC\n2C");
    assert(has(result.out, ",2,-9,AC AD KC,2C\n"));
    Run plain = {0};
    run_shell(&result, "./warsim -cl -t 5 -s 1 -r decks=2,jokers=4 900 | cut -d , -f 1-6");
    run_shell(&plain, "./warsim -c -t 1 -s 1 -r decks=2,jokers=4 900");
    assert(same(result.out, plain.out) && has(plain.out, "\n900,"));
}

/* A ten has the longest name, and a long seed fills the rest of the row. */
static void rows_have_room_for_the_longest_hands(void)
{
    Run result = {0};
    run_shell(&result, "yes 10 | head -n 108 | ./warsim -c -l -t 1 -s 10000000000000000000 -d - "
                       "10000 2> /dev/null | grep -c -E '^1[0-9]{19},draw,.*([ ,]10[CDHS]){108}$'");
    assert(same(result.out, "10000\n"));
}

const Test SIM_TESTS[] = {
    TEST(figures_match_the_known_ones),
    TEST(short_even_has_its_known_lengths),
    TEST(pickups_win_their_known_shares),
    TEST(report_of_known_outcomes_is_exact),
    TEST(percentiles_are_by_nearest_rank),
    TEST(histogram_has_one_bin_beyond_the_99th_percentile),
    TEST(figures_without_games_are_null),
    TEST(every_row_replays_in_war),
    TEST(the_report_ends_with_commands_that_replay_its_games),
    TEST(an_endless_game_of_mixed_pickups_meets_a_limit),
    TEST(threads_do_not_change_the_report),
    TEST(report_fits_a_screen),
    TEST(bad_warsim_options_get_one_line),
    TEST(games_may_have_commas_or_an_exponent),
    TEST(interrupt_reports_the_games_so_far),
    TEST(progress_shows_during_a_long_game),
    TEST(rows_can_list_the_hands),
    TEST(rows_have_room_for_the_longest_hands),
    {0},
};
