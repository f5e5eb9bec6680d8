/* Tests of war -t, the game in words. */
#include "tests/process.h"

#include <ctype.h>

static void a_game_is_told_in_short_sentences(void)
{
    Run result = {0};
    run(&result, war_main, "-ta -s 1 -d - -r down=1", "Ann: KS 9S 2C JK\nBob: 4H 9D 3D");
    assert(has(result.out, "War, seed 1.\n"
                           "The highest card takes the round. A tie is a war.\n"
                           "Take every card to win.\n"
                           "House rules: down=1.\n"
                           "Ann starts with 4 cards.\nBob starts with 3 cards.\n"
                           "Ann's king beats Bob's 4. 5 to 2.\n"
                           "Ann's 9 and Bob's 9 tie.\n"
                           "War!\nBob needs 2 cards for the war and has 1.\n"
                           "Ann takes 4 cards.\nBob is out of cards.\nAnn has 7.\n"
                           "Game Over, after 2 rounds and 1 war.\n"
                           "The last war could not be finished.\nAnn wins!\n"));
}

static void every_turn_of_a_game_has_its_words(void)
{
    static const char *const ROWS[][3] = {
        {"down=1", "A: 9S 2C JK\nB: 9D 3D AD",
         "War!\nA lays 1 face down.\nB lays 1 face down.\n4 cards"},
        {"down=1", "A: 9S 2C JK\nB: 9D 3D AD",
         "A's joker beats B's ace.\nA takes 6 cards and wins the war.\n"},
        {"down=0", "A: 9S JC QC\nB: 9D JD 2D", "A's jack and B's jack tie.\nWar again!\n"},
        {"down=3", "A: 4S 2C\nB: QD 3D", "\nA's 4 loses to B's queen. 1 to 3.\n"},
        {"down=3", "A: 4S 2C\nB: QD 3D\nC: 5C 6C",
         "B's queen beats A's 4 and C's 5.\nB takes 3 cards.\nA has 1, B has 4, C has 1.\n"},
        {"down=0", "A: 9S 2C\nB: 5D 3D\nC: 9C 6C", "A's 9 and C's 9 tie, and beat B's 5.\nWar!\n"},
        {"down=3", "P1: 4S\nP2: QD\nC: 5C", "The queen from P2 beats the 4 from P1 and C's 5.\n"},
        {"upset=yes", "A: 6C\nB: AS", "The 6 beats the ace.\n"},
        {"upset=yes", "A: 6C\nB: AS", "An upset!\nA's 6 beats B's ace.\n"},
        {"down=3", "A: 7H\nB: 7S", "could not be finished.\nIt is a draw.\n"},
        {"down=3", "A: KH\nB: KS\nC: 5D 6D",
         "C takes 3 cards, as the only player with any left.\n"},
        {"pickup=seat", "2C 4C\n5D 3D", "The game never ends. It repeats every 4 rounds.\n"},
        {"rounds=1", "A: 2C 4C\nB: 5D 3D", "most cards wins.\nA has 1, B has 3.\nB wins!\n"},
        {"rounds=1", "2C 4C 5D 3D 6C", "1 card was set aside, for an even deal.\nRound 1 of 1.\n"},
        {"down=3 -o", "A: QC 4C\nB: 5D", "A holds the queen of clubs, the 4 of clubs.\n"},
        {"down=0 -g 1", "A: 4D 2C\nB: 4C 3C",
         "Skipped to round 1.\nA has 1, B has 1.\nA war is on.\n2 cards in the pot."},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, text_of("-ta -d - -r %s", ROWS[i][0]).text, ROWS[i][1]);
        assert(has(result.out, ROWS[i][2]));
    }
}

static void words_hold_no_art_and_no_face_down_card(void)
{
    Run result = {
        .console = {.out_terminal = true, .colour = true, .unicode = true, .redraws = true}};
    run(&result, war_main, "-ta -s 3 -p 6", "");
    assert(has(result.out, "Computer 4 wins!"));
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ,.!'\n";
    assert(same(result.out + strspn(result.out, PLAIN), ""));

    run(&result, war_main, "-ta -s 1 -r down=2 -d -", "A: 9S 7C JC KS\nB: 9H 7D JD 10H");
    assert(lacks(result.out, "7") && lacks(result.out, "jack") && has(result.out, "king"));
}

static void commands_are_explained_once_and_the_prompt_is_short(void)
{
    Run result = {.console.in_terminal = true};
    run(&result, war_main, "--t -s 18 -r rounds=4", "\n\n\no\nq\n");
    assert(occurrences(result.out, "Press Enter") == 1 && lacks(result.err, "Enter"));
    assert(has(result.err, "Next? Next? Next? Next? The odds go by who holds which cards"));
    assert(has(result.err, "Player wins 96 games in 100.\nComputer wins 4 games in 100.\n"));
    assert(
        has(result.out, "Stopped after 3 rounds and 1 war.\nPlayer was ahead, with 30 cards.\n"));
    run(&result, war_main, "-t", "help\nq\n");
    assert(has(result.err, "Next? Press Enter to play a round.\n"));
}

static void several_rounds_at_once_say_only_where_they_end(void)
{
    Run result = {0};
    run(&result, war_main, "-t -s 18", "1\n2\n\nall\n");
    assert(has(result.out, "quit.\nPlayer's 4 loses to Computer's 9. 25 to 27.\n"
                           "Skipped to round 3.\nPlayer has 30, Computer has 22.\nPlayer's "));
    assert(
        equal(occurrences(result.out, " to Computer's ") + occurrences(result.out, " beats "), 2));
    assert(has(
        result.out,
        ".\nGame Over, after 129 rounds and 5 wars.\nPlayer is out of cards.\nComputer wins!\n"));
    assert(equal(occurrences(result.out, "Skipped"), 1));
}

/* Whether a digit is followed by another number, or by an 's, which is not heard after one. */
static bool runs_on(const char *next)
{
    return isdigit((unsigned char)next[0]) &&
           (next[1] == '\'' || (next[1] == ' ' && isdigit((unsigned char)next[2])));
}

static void no_name_runs_into_a_number(void)
{
    static const char *const ARGUMENTS[] = {"-ta -s 1 -n R2,D2", "-ta -o -s 1 -p 4 -r rounds=40",
                                            "-t -s 2 -p 6 -r short=stand"};
    Run result = {0};
    for (int i = 0; i < COUNT(ARGUMENTS); i++) {
        run(&result, war_main, ARGUMENTS[i], "\n30\no\n\nq\n");
        APPEND(result.out, "%s", result.err);
        assert(has(result.out, "2 has "));
        for (const char *next = result.out; *next; next++)
            assert(in_case(next, !runs_on(next)));
    }
    run(&result, tictactoe_main, "-t -n R2,D2 -b XX.OO....", "3\n");
    assert(has(result.out, "Score: R2 won 1, D2 won 0, drawn 0\n"));
}

static void who_went_out_in_skipped_rounds_is_said_once(void)
{
    Run result = {0};
    run(&result, war_main, "-t -s 1 -p 4", "120\n2\nq\n");
    assert(has(result.out, "Skipped to round 120.\nPlayer is out of cards.\n"
                           "Computer 3 is out of cards.\nComputer 1 has 27, Computer 2 has 25.\n"));
    assert(has(result.out, "round 122.") && equal(occurrences(result.out, "is out"), 2));
    run(&result, war_main, "-t -s 1 -p 4 -r rounds=120", "all\n");
    assert(has(result.out, "5 wars.\nPlayer is out of cards.\nComputer 3 is out of cards.\n"));
    run(&result, war_main, "-t -s 1 -p 4", "all\n");
    assert(has(result.out, " wins!") && equal(occurrences(result.out, "is out"), 3));
}

static void a_short_game_says_its_round_now_and_then(void)
{
    Run result = {0};
    run(&result, war_main, "-ta -s 1 -r rounds=25", "");
    assert(equal(occurrences(result.out, "\nRound "), 3) && has(result.out, "\nRound 20 of 25.\n"));
}

/* A pause can run late but never early, so only its least length is asserted. */
static void a_watched_round_gets_the_time_to_be_spoken(void)
{
    static const char FIRST[] = "A's 3 loses to B's 5. 25 to 27.";
    static const char *const COMMANDS[] = {"./war -t -s 1 -n A,B -r rounds=2",
                                           "TERM=dumb ./war -s 1 -n A,B -r rounds=2"};
    Run result = {0};
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        const Deadline spoken = deadline_in(100 * (int64_t)strlen(FIRST));
        run_terminal(&result, COMMANDS[i], "Next? ", "w\n");
        assert(in_case(COMMANDS[i], deadline_in(0) >= spoken));
        assert(has(result.out, FIRST) && has(result.out, "Game Over"));
    }
}

static void how_to_pause_is_said_before_the_first_watched_round(void)
{
    Run result = {0};
    run_terminal(&result, "./war -t -s 1 -n A,B", "Next? ", "w\nq\n");
    assert(has(result.out, "Watching. Enter pauses.\r\nA's 3 loses to B's 5."));
}

/* Each answer waits for its prompt, so that its echo has one place in the output. */
static void play_a_round_and_the_rest(Run *result, const char *command)
{
    Terminal terminal = terminal_open(result, command);
    terminal_expect(&terminal, "Next? ");
    terminal_type(&terminal, "\n");
    terminal_expect(&terminal, "Next? ");
    terminal_type(&terminal, "a\n");
    terminal_close(&terminal);
}

static void a_dumb_terminal_gets_the_words_in_place_of_the_table(void)
{
    Run dumb = {0};
    Run asked = {0};
    play_a_round_and_the_rest(&dumb, "stty cols 24 rows 10; TERM=dumb-emacs-ansi ./war -s 8");
    play_a_round_and_the_rest(&asked, "TERM=xterm ./war -t -s 8");
    assert(same(dumb.out, asked.out) && has(dumb.out, "Player's ") && lacks(dumb.out, "\033"));
    run_terminal(&dumb, "TERM=dumb ./war -a -s 8", "", "");
    assert(has(dumb.out, "\nRound 53: "));
}

const Test SPEECH_TESTS[] = {
    TEST(a_game_is_told_in_short_sentences),
    TEST(every_turn_of_a_game_has_its_words),
    TEST(words_hold_no_art_and_no_face_down_card),
    TEST(commands_are_explained_once_and_the_prompt_is_short),
    TEST(several_rounds_at_once_say_only_where_they_end),
    TEST(no_name_runs_into_a_number),
    TEST(who_went_out_in_skipped_rounds_is_said_once),
    TEST(a_short_game_says_its_round_now_and_then),
    TEST(a_watched_round_gets_the_time_to_be_spoken),
    TEST(how_to_pause_is_said_before_the_first_watched_round),
    TEST(a_dumb_terminal_gets_the_words_in_place_of_the_table),
    {0},
};
