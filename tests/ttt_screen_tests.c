/* Tests of Tic Tac Toe on a terminal. */
#include "tests/process.h"

static void a_terminal_gets_words_if_asked_or_dumb(void)
{
    static const char *const COMMANDS[] = {"TERM=xterm ./tictactoe -t", "TERM=dumb ./tictactoe"};
    Run result = {0};
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        run_terminal(&result, COMMANDS[i], "Press Enter", "\n5\nboard\nd\ny\nn\n");
        assert(equal(occurrences(result.out, "Type board to hear the rows"), 1));
        assert(has(result.out, "X, your move: X plays 5, centre.") &&
               has(result.out, "Middle row: 4, X, 6.") &&
               has(result.out, "Play again? Yes or no:"));
        assert(lacks(result.out, "\033") && lacks(result.out, "|") && lacks(result.out, "│"));
    }
}

static void a_loser_can_ask_for_an_easier_game(void)
{
    Run result = {0};
    run_terminal(&result, "stty rows 10 cols 24; ./tictactoe -c -s 1 -b XX.OOOX..", "Press Enter",
                 "\neasy\n5\nu\nd\nfriend\nq\n");
    assert(has(result.out, "Computer wins!") && has(result.out, "level easy, seed 1."));
    assert(has(result.out, "Player offers a draw.") && result.status == 0);
}

const Test TTT_SCREEN_TESTS[] = {
    TEST(a_terminal_gets_words_if_asked_or_dumb),
    TEST(a_loser_can_ask_for_an_easier_game),
    {0},
};
