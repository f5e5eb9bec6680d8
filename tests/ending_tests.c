/* Tests that the table's first and last frames tell the truth, down to the smallest size. */
#include "tests/games.h"
#include "tests/screen.h"
#include "view/sentences.h"
#include "view/table.h"

enum { ALL_FRAMES = 9999 };
static const Size USUAL = {80, 24};
static const Size SMALLEST = {24, 10};

static Shot last_frame(Size size, const char *arguments, const char *input)
{
    return unwrapped(shot(size, arguments, input, ALL_FRAMES));
}

static bool marks_no_card(const char *frame)
{
    return lacks(frame, "#===") && lacks(frame, "[");
}

static void an_unfinished_war_is_told_as_past_and_no_tied_card_is_marked(void)
{
    const Shot usual = last_frame(USUAL, "-s 8 -g 53", "");
    assert(has(usual.text, "* * Computer wins! * * The last war needed 4 cards. Player had 1."));
    assert(lacks(usual.text, DECLARE_WAR) && marks_no_card(usual.text));
    const Shot smallest = last_frame(SMALLEST, "-s 8 -g 53", "");
    assert(has(smallest.text, "The last war needed 4 cards. Player had 1."));
    assert(has(smallest.text, "Computer wins!") && marks_no_card(smallest.text));
}

/* The two kings run out, and the five takes the pot. */
static void a_bystander_who_takes_the_pot_has_no_winning_card(void)
{
    const Shot frame = last_frame(USUAL, "-w 0 -d -", "A: KH\nB: KS\nC: 5D 6D");
    assert(has(frame.text, "B had 0. C took the last 3 cards.") && marks_no_card(frame.text));
}

static void every_kind_of_ending_is_explained(void)
{
    static const struct {
        const char *rules, *deal, *usual, *smallest;
    } ROWS[] = {
        {"down=3", "A: KH\nB: 2C", "A wins! * * A took the last 2 cards.", "took the last 2"},
        {"down=0", "A: 5H KH\nB: 5C 2C", "A won the last war, and its 4 cards.",
         "won the last war"},
        {"down=3", "A: 7H 2C\nB: 7S 3C", "A draw. * * The last war needed 4 cards.",
         "A had 1. B had 1."},
        {"upset=yes", "Ann: 2C\nBob: AS\nCy: 5D", "The 2 beat the ace. Ann took",
         "The 2 beat the ace"},
        {"pickup=seat", "2C 4C\n5D 3D", "as they were 4 rounds ago, so it repeats for ever.",
         "4 rounds"},
        {"rounds=2", "A: KC 2C 3C\nB: 5D 9D",
         "A wins! * * That was the last round, and most cards wins: A (3), B (2).",
         "most cards wins: A (3), B (2)"},
        {"rounds=2", "A: KC 2C\nB: 5D 9D", "most cards wins, but the lead is shared: A (2), B (2).",
         "most cards"},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        const Text arguments = text_of("-w 0 -d - -r %s", ROWS[i].rules);
        assert(has(last_frame(USUAL, arguments.text, ROWS[i].deal).text, ROWS[i].usual));
        assert(has(last_frame(SMALLEST, arguments.text, ROWS[i].deal).text, ROWS[i].smallest));
    }
}

static void assert_ending_is_told(const char *frame, const Setup *setup, const Game *game,
                                  const Round *last)
{
    if (game->result == RESULT_LOOP)
        assert(has(frame, "It never ends.") && has(frame, "epeats"));
    else
        assert(has(frame, game->winner == NOBODY ? "A draw." : " wins!"));
    assert(lacks(frame, DECLARE_WAR));
    if (cards_set_aside(setup) > 0)
        assert(
            equal(occurrences(frame, "aside"), occurrences(frame, "set aside, for an even deal.")));
    if (game->result == RESULT_LIMIT) {
        assert(has(frame, "ost cards"));
    } else if (game->result != RESULT_LOOP && last->called != NO_SEATS) {
        const Text in_full = text_of("The last war needed %d card", cards_needed(game, last));
        assert(strstr(frame, in_full.text) || has(frame, "Too few cards for a war"));
        assert(marks_no_card(frame));
    }
}

static void whole_games_end_with_a_reason_at_any_size(void)
{
    int unfinished_wars = 0;
    for (int seed = 5 + sample(2000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Setup setup = {.rules = DEFAULT_HOUSE_RULES, .deal = standard_deal(2 + seed % 5)};
        setup.rules.play.limit = seed % 7 == 0 ? 30 : 0;
        if (seed % 11 == 0)
            setup.rules.play = rules_of("pickup=seat,rounds=5000");
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            snprintf(setup.names[seat].text, sizeof(Name), "Computer %d", seat);
        const Size any = {24 + (int)rng_below(&rng, 80), 10 + (int)rng_below(&rng, 20)};
        Screen screen;
        screen_open(&screen, rng_coin(&rng) ? SMALLEST : any);

        char output[32 * 1024];
        const Console console = {.out = fmemopen(output, sizeof output, "w"), .redraws = true};
        Game game;
        setup_game(&setup, (uint64_t)seed, &game);
        Table table = table_for(&console, &setup, &game);
        LoopDetector detector = loop_detector_for(&game);
        Round round = {0};
        while (game.result == RESULT_NONE) {
            round = checked_round(&detector, &game);
            history_add(&table.history, &game, &round);
        }
        table_end(&table, &game, 0);
        fclose(console.out);
        screen_play(&screen, span_of(output));
        assert(screen.scrolled == 0);
        assert_ending_is_told(unwrapped(screen_text(&screen)).text, &setup, &game, &round);
        if (round.called != NO_SEATS)
            unfinished_wars++;
    }
    assert(unfinished_wars > sample(500) - 2);
}

static void the_end_has_the_games_figures_and_a_chart(void)
{
    static const char DEAL[] = "Ann: KS 2C 3C 9S AS\nBob: 4D 5D 6D 9H 7D";
    static const char ARGUMENTS[] = "-w 0 -r down=0,pickup=seat,rounds=5 -d -";
    assert(has(shot(USUAL, ARGUMENTS, DEAL, ALL_FRAMES).text,
               "\n1 war, biggest pot 4, 2 changes of lead.\nAnn's cards -=-,,=\n"));
    assert(
        has(last_frame(SMALLEST, ARGUMENTS, DEAL).text, "Ann wins! * * That was the last round"));
}

static void the_chart_follows_the_winner(void)
{
    static const char DEAL[] = "Bob: 4D 5D 6D 9H 7D\nAnn: KS 2C 3C 9S AS";
    assert(has(shot(USUAL, "-w 0 -r down=0,pickup=seat,rounds=5 -d -", DEAL, ALL_FRAMES).text,
               "\nAnn's cards -=-,,=\n"));
}

/* Cy holds the most only while Ann's and Bob's cards lie in the pot. */
static void the_lead_does_not_change_during_a_war(void)
{
    static const char DEAL[] = "Ann: 9S 2S 3S 4S KS 5S\nBob: 9D 2D 3D 4D QD\nCy: 2C 3C 4C 5C";
    assert(has(shot(USUAL, "-w 0 -r rounds=2 -d -", DEAL, ALL_FRAMES).text, " 0 changes of lead"));
}

static void a_short_game_says_how_it_is_won_and_how_far_it_is(void)
{
    const Shot first = unwrapped(shot(USUAL, "-s 1 -r rounds=30", "", 1));
    assert(has(first.text, "After 30 rounds, most cards wins.") && lacks(first.text, "every card"));
    assert(has(unwrapped(shot(USUAL, "-s 1", "", 1)).text, "Take every card to win."));
    assert(has(shot(SMALLEST, "-s 1 -p 6 -r rounds=30", "", 1).text, "\nMost cards wins"));
    assert(has(shot(USUAL, "-s 1 -r rounds=30", "10\n", 2).text, "Round 10 of 30 "));
    assert(has(shot(SMALLEST, "-s 1 -r rounds=30", "10\n", 2).text, "Round 10 of 30"));
    assert(has(last_frame(SMALLEST, "-s 18 -r rounds=2", "a\n").text, "Extra round 3 Game Over"));
}

static void a_stopped_game_says_who_was_ahead(void)
{
    assert(has(last_frame(USUAL, "-s 18", "3\nq\n").text, "Player was ahead, with 30 cards."));
    assert(has(last_frame(USUAL, "-s 18", "q\n").text, "Nobody was ahead."));
    assert(has(last_frame(SMALLEST, "-s 18", "3\nq\n").text, "Player was ahead"));
    assert(has(last_frame(SMALLEST, "-s 3 -p 6", "3\nq\n").text, "Stopped; Player ahead"));
}

static void cards_set_aside_are_told_in_words_or_not_at_all(void)
{
    assert(has(unwrapped(shot(USUAL, "-s 3 -p 6", "", 1)).text, "4 cards were set aside"));
    assert(has(last_frame(USUAL, "-s 3 -p 6", "a\n").text, "4 cards were set aside"));
    assert(has(last_frame(USUAL, "-s 3 -p 3", "a\n").text, "1 card was set aside"));
    assert(has(last_frame((Size){40, 20}, "-s 10197 -n Ann,Bob,Cy", "a\n").text,
               "Bob took the last 33 cards. 1 card was set aside, for an even deal."));
    assert(lacks(shot(SMALLEST, "-s 3 -p 6", "", 1).text, "aside"));
    assert(lacks(last_frame(SMALLEST, "-s 3 -p 6", "a\n").text, "aside"));
    assert(lacks(last_frame(USUAL, "-s 3 -p 4", "a\n").text, "aside"));
}

const Test ENDING_TESTS[] = {
    TEST(an_unfinished_war_is_told_as_past_and_no_tied_card_is_marked),
    TEST(a_bystander_who_takes_the_pot_has_no_winning_card),
    TEST(every_kind_of_ending_is_explained),
    TEST(whole_games_end_with_a_reason_at_any_size),
    TEST(the_end_has_the_games_figures_and_a_chart),
    TEST(the_chart_follows_the_winner),
    TEST(the_lead_does_not_change_during_a_war),
    TEST(a_short_game_says_how_it_is_won_and_how_far_it_is),
    TEST(a_stopped_game_says_who_was_ahead),
    TEST(cards_set_aside_are_told_in_words_or_not_at_all),
    {0},
};
