/* Tests of Tic Tac Toe. */
#include "tests/process.h"
#include "ttt/grid.h"
#include "ttt/notation.h"

/* The rules, by walking the game tree */

static Board board_from(const char *text)
{
    Board board;
    Message error = {0};
    board_parse(&board, text, &error);
    assert(same(error.what.text, ""));
    return board;
}

static int key_of(const Board *board)
{
    int key = 0;
    for (int square = 0; square < SQUARES; square++)
        key = 3 * key + (int)board->squares[square];
    return key;
}

/* Games that go on from a position, by who wins them; MARK_NONE counts the draws. */
typedef struct {
    int games[MARK_NONE + 1];
    bool seen;
} Below;

typedef struct {
    Solver solver;
    Below below[POSITIONS];
    int positions, finals[MARK_NONE + 1];
} Tree;

/* Plays on past any early draw, without the solver, and checks the solver on the way back. */
static Below walk(Tree *tree, const Board *board)
{
    Below *below = &tree->below[key_of(board)];
    if (below->seen)
        return *below;
    below->seen = true;
    tree->positions++;
    const Mark last = opponent(board->turn), winner = board_lines(board, last) ? last : MARK_NONE;
    const bool final = winner != MARK_NONE || !board_marked(board, MARK_NONE);
    tree->finals[winner] += final;
    below->games[winner] += final;
    for (int square = 0; square < SQUARES && !final; square++) {
        Board next = *board;
        next.squares[square] = board->turn;
        next.turn = last;
        for (int i = 0; i <= MARK_NONE && board->squares[square] == MARK_NONE; i++)
            below->games[i] += walk(tree, &next).games[i];
    }
    const bool winnable = below->games[MARK_X] + below->games[MARK_O] > 0;
    const Move state = board_state(&tree->solver, board);
    assert(state == (winner != MARK_NONE ? MOVE_WIN : winnable ? MOVE_PLAY_ON : MOVE_DRAW));
    return *below;
}

static void tree_has_the_known_figures_and_exact_early_draws(void)
{
    Tree tree = {0};
    const Board empty = board_empty(MARK_X);
    const Below all = walk(&tree, &empty);
    assert(tree.positions == 5478);
    assert(tree.finals[MARK_X] == 626 && tree.finals[MARK_O] == 316 &&
           tree.finals[MARK_NONE] == 16);
    assert(all.games[MARK_X] == 131184 && all.games[MARK_O] == 77904 &&
           all.games[MARK_NONE] == 46080);

    for (int key = 0; key < POSITIONS; key++) { /* -b takes exactly the positions in the tree */
        Board board;
        for (int square = SQUARES - 1, rest = key; square >= 0; square--, rest /= 3)
            board.squares[square] = (Mark)(rest % 3);
        const bool accepted = board_set_turn(&board) == NULL;
        assert(accepted == tree.below[key].seen);
    }
}

/* Tries every move against every one of the computer's equal moves. Returns its losses. */
static int losses(Solver *solver, const Board *board, Mark computer, Level level)
{
    const Squares moves = board->turn == computer ? board_choices(solver, board, level)
                                                  : board_marked(board, MARK_NONE);
    assert(moves != 0);
    int lost = 0;
    for (int square = 0; square < SQUARES; square++) {
        if (!(moves >> square & 1))
            continue;
        Board next = *board;
        const Move move = board_play(solver, &next, square);
        assert(move != MOVE_REFUSED);
        lost += move == MOVE_PLAY_ON ? losses(solver, &next, computer, level)
                                     : move == MOVE_WIN && board->turn != computer;
    }
    return lost;
}

static void perfect_player_never_loses(void)
{
    Solver solver = {0};
    const Board empty = board_empty(MARK_X), fork = board_from("X...O...X");
    const int first = losses(&solver, &empty, MARK_X, LEVEL_PERFECT);
    const int second = losses(&solver, &empty, MARK_O, LEVEL_PERFECT);
    const int fair = losses(&solver, &fork, MARK_O, LEVEL_FAIR);
    assert(first == 0 && second == 0 && fair > 0);
}

static void levels_choose_as_they_should(void)
{
    static const struct {
        const char *board;
        Level level;
        Squares choices; /* in octal, the first row is the last digit */
    } ROWS[] = {
        {"XX./OO./...", LEVEL_EASY, 0744},    {"XX./OO./...", LEVEL_FAIR, 0004},
        {"OO./XX./...", LEVEL_FAIR, 0040},    {"XX./O../...", LEVEL_FAIR, 0004},
        {"X../.O./..X", LEVEL_FAIR, 0356},    {"X../.O./..X", LEVEL_PERFECT, 0252},
        {".../.../...", LEVEL_PERFECT, 0777}, {"XO./XO./...", LEVEL_PERFECT, 0100},
        {"X.X/.O./..O", LEVEL_PERFECT, 0002}, {"XO./.X./..O", LEVEL_PERFECT, 0110},
        {"XOO/.X./...", LEVEL_PERFECT, 0400}, /* not a slower win */
    };
    Solver solver = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        const Board board = board_from(ROWS[i].board);
        const Squares choices = board_choices(&solver, &board, ROWS[i].level);
        assert(equal(choices, ROWS[i].choices));
    }
    Rng rng = rng_seeded(1);
    int picked[SQUARES] = {0};
    for (int i = 0; i < 900; i++)
        picked[pick_square(0421, &rng)]++;
    assert(near(picked[0], 300, 55) && near(picked[4], 300, 55) &&
           picked[0] + picked[4] + picked[8] == 900);
}

static void moves_report_what_happened(void)
{
    static const struct {
        const char *board;
        int square;
        Move move;
    } ROWS[] = {
        {".../.../...", -1, MOVE_REFUSED}, {".../.../...", 9, MOVE_REFUSED},
        {"X../.../...", 0, MOVE_REFUSED},  {"XXX/OO./...", 5, MOVE_REFUSED},
        {"XOX/XOO/OX.", 8, MOVE_REFUSED},  {"XOX/OOX/OX.", 8, MOVE_WIN},
        {"XOX/.O./OX.", 3, MOVE_DRAW},     {"X../.../...", 8, MOVE_PLAY_ON},
    };
    Solver solver = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        const Board before = board_from(ROWS[i].board);
        Board board = before;
        const Move move = board_play(&solver, &board, ROWS[i].square);
        assert(equal(move, ROWS[i].move));
        assert((move == MOVE_REFUSED) == (key_of(&board) == key_of(&before)));
        assert((move == MOVE_REFUSED) == (board.turn == before.turn));
    }
}

/* The program */

/* Arguments, input, and a part of what must appear on standard output. */
static void sittings_go_as_they_should(void)
{
    static const char *const ROWS[][3] = {
        {"", "1\n4\n2\n5\n3\n", "  +-------+-------+-------+\nX wins!\nScore: X 1, O 0, drawn 0\n"},
        {"", "", "Tic Tac Toe: X against O. Use -c to play the computer.\n"},
        {"", "3 2\n", "X plays 8\n"},
        {"", " 2 , 3\r\n", "X plays 6\n"},
        {"-n Ann,Bob", "1\n4\n2\n5\n3\n\n1\n4\n2\n5\n3\nYES\ndraw\ny\n",
         "Score: Ann 1, Bob 1, drawn 1\n"},
        {"", "1\n4\n2\n5\n3\ny\n5\n", "New game: O starts.\n"},
        {"-b xox/o-o/xox", "5\n",
         "|  [X]  |   O   |  [X]  |\n  +-------+-------+-------+\n  |   O   |  [X]  |"},
        {"-b xox/o_o/xox", "5\n",
         "|  [X]  |   O   |  [X]  |\n  +-------+-------+-------+\nX wins!"},
        {"-b XX.OOOX.. -f", "", "O wins!\nScore: X 0, O 1, drawn 0\n"},
        {"-b XXXOO....", "y\n1\n", "O plays 1\n"},
        {"-b XOXXOOOXX", "", "Draw: the board is full.\n"},
        {"-b XOX.O.OX.", "4\n", "Draw: nobody can make a line any more.\n"},
        {"", "draw\n\n5\n", "X offers a draw.\nO declines.\nX plays 5\n"},
        {"", "DRAW\nyes\n", "Draw: both players agree.\n"},
        {"", "draw\nq\n5\n", "X offers a draw.\nStopped.\n"},
        {"", "draw\n", "X offers a draw.\nStopped.\n"},
        {"-c", "draw\n", "Computer agrees.\n"},
        {"-l easy -b XX..O.O.. -s 1", "draw\n", "Computer agrees.\n"},
        {"-l easy -b OXOXO..X. -s 1", "draw\n", "Computer declines.\n"},
        {"-b X...O...X", "hint\n", "Hint: 2, 4, 6, 8. With best play you draw.\n"},
        {"-b XO.XO....", "hint\n", "Hint: 7. With best play you win.\n"},
        {"-b XO..X....", "hint\n", "Hint: 9. With best play you lose.\n"},
        {"", "1\n2\nundo\n2\n", "O takes back a move.\n"},
        {"-b XXXOO....", "easy\nd\n", "Score: Player 0, Computer 0, drawn 1\n"},
        {"-c -b XXXOO....", "fair\nd\n", "Score: Player 0, Computer 0, drawn 1\n"},
        {"-c -b XXXOO....", "computer\nd\n", "Score: Player 1, Computer 0, drawn 1\n"},
        {"-c -n Ann -b XXXOO....", "friend\nd\ny\n", "Score: Ann 0, O 0, drawn 1\n"},
        {"", "1\nu\n", "X takes back a move.\n"},
        {"", "d\ny\n", "X offers a draw.\nO agrees.\n"},
        {"-c", "1\nundo\n",
         "Player takes back a move.\n\n  +-------+-------+-------+\n  |   1   |   2   |   3   |\n"
         "  +-------+-------+-------+\n  |   4   |   5   |"},
        {"-i 🐱,❤\uFE0F", "1\n2\n", "🐱 against ❤\uFE0F."},
        {"-i 🐱,❤\uFE0F -b XXXOO....", "",
         "|  [🐱] |  [🐱] |  [🐱] |\n  +-------+-------+-------+\n  |   ❤   |"},
        {"-i @,# -c -s 5", "",
         "Tic Tac Toe: Player (@) against Computer (#), level perfect, seed 5.\n"},
        {"-P", "q\nq\n\n7\n", "Tic Tac Toe: q against 🐶."},
        {"-P -c -s 5", "Computer\nAnn\n0\nab\nO\n", "Ann (O) against Computer (X)"},
        {"-P", "\n@\n@\nBob\n@\n\n", "Toe: @ against Bob (O)"},
        {"-P", "\nO\n\n\n", "Toe: O against X."},
        {"-P", "X\n@\n\nX\n#\n", "Toe: X (@) against #."},
        {"-a -l FAIR -s 5", "", "Tic Tac Toe: X against O, level fair, seed 5.\n"},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, tictactoe_main, ROWS[i][0], ROWS[i][1]);
        assert(has(result.out, ROWS[i][2]) && result.status == 0);
        assert(occurrences(result.out, " wins") + occurrences(result.out, "Draw") ==
               occurrences(result.out, "Score: "));
    }
}

static void bad_moves_get_their_own_message_and_cost_no_turn(void)
{
    char endless[5000] = "";
    APPEND(endless, "%04000d", 1);
    const char *const rows[][2] = {
        {"5", "taken"},           {"2,2", "taken"},        {"0", "off the board"},
        {"10", "off the board"},  {"-1", "off the board"}, {"4 1", "off the board"},
        {"2 0", "off the board"}, {"x", "not a move"},     {"", "not a move"},
        {"1 2 3", "not a move"},  {"1,", "not a move"},    {"-", "not a move"},
        {endless, "too long"},    {"?", "offer a draw"},   {"undo", "no move to take back"},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(rows); i++) {
        char input[5000] = "";
        APPEND(input, "%s\n1\nquit\n2\n", rows[i][0]);
        run(&result, tictactoe_main, "-b ....X....", input);
        assert(has(result.err, rows[i][1]) && has(result.out, "O plays 1\n"));
        assert(occurrences(result.out, " plays ") == 1);
    }
    run(&result, tictactoe_main, "-c -b ....X....", "undo\n");
    assert(has(result.err, "no move to take back"));
}

static void nothing_is_played_after_the_game_is_over(void)
{
    static const char *const INPUTS[] = {"6\nundo\nn\n\n", "6\nundo\nQuit\n\n", "6\nundo\n"};
    Run result = {0};
    for (int i = 0; i < COUNT(INPUTS); i++) {
        run(&result, tictactoe_main, "-b XXXOO....", INPUTS[i]);
        assert(occurrences(result.err, "The game is over") == 2);
        assert(lacks(result.out, " plays ") && lacks(result.out, "New game"));
    }
}

static void a_person_gets_a_start_screen_and_prompts(void)
{
    Run result = {.console = {.in_terminal = true,
                              .out_terminal = true,
                              .colour = true,
                              .unicode = true,
                              .redraws = true}};
    run(&result, tictactoe_main, "-P -b XX.OO....", "Ann\n\n\n\n\n3\n");
    assert(has(result.err, "Player 1, your name? [X]   1) X") &&
           has(result.err, "8) 🚀\nAnn, your icon?"));
    assert(
        has(result.err,
            "Press Enter to start. Ann (X), your move (1-9, draw, help): Play again? [Y/n/help] "));
    assert(has(result.out, "│\033[1;7m  [X]  \033[0m│"));
    run(&result, tictactoe_main, "", "q\n1\n");
    assert(lacks(result.err, "your move"));
    run(&result, tictactoe_main, "-P", "Ann\n");
    assert(same(result.out, "") && result.status == 0);
    run(&result, tictactoe_main, "-a -P", "");
    assert(same(result.err, "") && has(result.out, "Draw") &&
           occurrences(result.out, "Score") == 1);
}

/* The game that a seed gives is a contract. This must never change. */
static void seeded_games_are_pinned(void)
{
    Run result = {0};
    run(&result, tictactoe_main, "-a -l easy -f -s 1", "");
    assert(has(result.out, "Coin flip: X starts.\nX plays 7\nO plays 8\nX plays 6\nO plays 4\n"));
    run(&result, tictactoe_main, "-a -s 2", "");
    assert(has(result.out, "X plays 2\nO plays 8\nX plays 5\nO plays 9\nX plays 7\n"));
    run(&result, tictactoe_main, "-f -s 42", "draw\ny\n\ndraw\ny\n\n"); /* flips 1, 1, 0 */
    assert(occurrences(result.out, "Coin flip: O starts.") == 2 &&
           occurrences(result.out, "Coin flip: X") == 1);
}

static void impossible_options_get_one_line(void)
{
    static const char *const ROWS[][2] = {
        {"-b XO", "a board is nine of"},
        {"-b XO........", "a board is nine of"},
        {"-b X/O.......", "a board is nine of"},
        {"-b /XO.......", "a board is nine of"},
        {"-b XO......Z", "a board is nine of"},
        {"-b O........", "X moves first"},
        {"-b XX.......", "X moves first"},
        {"-b XXXOOO...", "both players have a line"},
        {"-b XXXOO.O..", "O has moved after X made a line"},
        {"-b OOOXX.XX.", "X has moved after O made a line"},
        {"-i X", "needs two icons"},
        {"-i X,O,Z", "needs two icons"},
        {"-i X,", "one visible character"},
        {"-i XY,O", "one visible character"},
        {"-i X,7", "(no digit, flag or compound emoji), not \"7\""},
        {"-i X,\033", "one visible character"},
        {"-i X,\u3164", "one visible character"},
        {"-i X,\u0301", "one visible character"},
        {"-i ❤,❤\uFE0F", "is taken"},
        {"-n O", "used twice"},
        {"-n Ann -n Bob", "-n is given twice"},
        {"-b X........ -b .X.......", "-b is given twice"},
        {"-2 -f", "-2 (--second) and -f (--flip) both choose who starts"},
        {"--flip --second", "-2 (--second) and -f (--flip) both choose who starts"},
        {"-2 -b X........", "-2 (--second) and -b (--board) both choose who starts"},
        {"-b ......... -2", "-2 (--second) and -b (--board) both choose who starts"},
        {"-l hard", "easy, fair or perfect, not \"hard\""},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, tictactoe_main, ROWS[i][0], "");
        assert_refused(&result, ROWS[i][1]);
    }
}

static void a_square_is_taken_by_the_name_that_it_is_spoken_by(void)
{
    Run result = {0};
    for (int square = 0; square < SQUARES; square++) {
        run(&result, tictactoe_main, "-t", square_name(square));
        assert(has(result.out, text_of("X plays %d, %s.", square + 1, square_name(square)).text));
    }
    run(&result, tictactoe_main, "-t", "upper left\n");
    assert(has(result.err, "a name like top middle"));
    run(&result, tictactoe_main, "", "Center\n TOP  left\ntop\ncentre\n3 3\n");
    assert(has(result.out, "X plays 5\n") && has(result.out, "O plays 1\n"));
    assert(has(result.err, "not a move") && has(result.err, "is taken"));
    assert(has(result.out, "X plays 9\n"));
}

static void middle_centre_and_center_are_one_word_and_a_hyphen_is_a_space(void)
{
    static const char *const ROWS[][2] = {
        {"middle", "5"},      {"middle centre", "5"}, {"top centre", "2"}, {"Bottom Center", "8"},
        {"centre left", "4"}, {"center-right", "6"},  {"top-left", "1"},   {"bottom - right", "9"}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, tictactoe_main, "", ROWS[i][0]);
        assert(in_case(ROWS[i][0], has(result.out, text_of("X plays %s\n", ROWS[i][1]).text)));
    }
    run(&result, tictactoe_main, "", "left\ntop-\n-\ntop bottom\ntop left right\n");
    assert(equal(occurrences(result.err, "not a move"), 5));
}

static void start_screen_chooses_the_opponent_or_takes_a_move(void)
{
    static const char *const ROWS[][3] = {
        {"-s 5", "EASY\n5\n",
         "Tic Tac Toe: Player (X) against Computer (O), level easy, seed 5.\n"},
        {"-n Ann", "c\n1\n", "Ann plays 1\nComputer plays 5\n"},
        {"-n Computer", "perfect\n1\n", "Computer plays 1\nO plays 5\n"},
        {"-l fair -i @,#", "friend\n1\n2\n", "# plays 2\n"},
        {"-c", "\n1\n", "Computer plays 5\n"},
        {"", "5\n", "X plays 5\n"},
        {"", "what\n3 1\n", "X plays 7\n"},
        {"", "0\n2\n", "X plays 2\n"},
    };
    Run result = {.console.in_terminal = true};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, tictactoe_main, ROWS[i][0], ROWS[i][1]);
        assert(has(result.out, ROWS[i][2]) && has(result.err, "easy, fair or perfect"));
    }
    assert(has(result.err, "off the board"));
    run(&result, tictactoe_main, "-c", "q\n");
    assert(has(result.err, "To play each other, type friend."));
    run(&result, tictactoe_main, "", "q\n");
    assert(has(result.err, "To play the computer") && lacks(result.err, "friend"));
    run(&result, tictactoe_main, "-b XXXOO....", "6\ny\n");
    assert(has(result.err, "over before the move") && lacks(result.out, " plays "));
}

static void the_second_player_can_start(void)
{
    Run result = {0};
    run(&result, tictactoe_main, "-t --second", "5\nd\ny\ny\n5\nd\ny\ny\n5\n");
    assert(has(result.out, "computer.\nO plays 5") && has(result.out, "X starts.\nX plays 5") &&
           has(result.out, "O starts.\nO plays 5"));
    run(&result, tictactoe_main, "-2 -a -s 2", "");
    assert(has(result.out, "seed 2.\nO plays 2\nX plays 8\n"));
}

static void undo_leaves_the_move_that_the_computer_opened_with(void)
{
    Run result = {0};
    run(&result, tictactoe_main, "-t -2 -c -s 2", "u\n5\nu\nu\nboard\n");
    assert(equal(occurrences(result.err, "no move to take back"), 2));
    assert(equal(occurrences(result.out, "Player takes back a move."), 1));
    assert(has(result.out, "Top row: 1, O, 3.\nMiddle row: 4, 5, 6.\nBottom row: 7, 8, 9.\n"));
}

static void no_move_is_taken_before_the_computer_has_opened(void)
{
    Run result = {.console.in_terminal = true};
    run(&result, tictactoe_main, "-t -2 -c -s 2", "5\n\n");
    assert(has(result.err, "The computer moves first."));
    assert(has(result.out, "seed 2.\nComputer plays 2, top middle.\nStopped.\n"));
    run(&result, tictactoe_main, "-2", "5\n");
    assert(has(result.out, "O plays 5\n"));
}

static void words_take_the_place_of_the_grid(void)
{
    Run result = {0};
    run(&result, tictactoe_main, "-t -n Ann", "5\n1\nu\n2\n2\nboard\n3\n4\n7\n");
    assert(same(result.out, "Tic Tac Toe: Ann (X) against O. Use -c to play the computer.\n"
                            "Ann plays 5, centre.\n"
                            "O plays 1, top left.\n"
                            "O takes back a move.\n"
                            "Free again: 1.\n"
                            "O plays 2, top middle.\n"
                            "Top row: 1, O, 3.\n"
                            "Middle row: 4, X, 6.\n"
                            "Bottom row: 7, 8, 9.\n"
                            "Ann plays 3, top right.\n"
                            "O plays 4, middle left.\n"
                            "Ann plays 7, bottom left.\n"
                            "Three in a row: 3, 5, 7.\n"
                            "Ann wins!\n"
                            "Score: Ann won 1, O won 0, drawn 0\n"));
    assert(has(result.err, "That square is taken; type board"));
    run(&result, tictactoe_main, "--text -b XO.......", "");
    assert(has(result.out, "\nTop row: X, O, 3.\n") && lacks(result.out, "|"));
    run(&result, tictactoe_main, "", "b\n");
    assert(equal(occurrences(result.out, "|   5   |"), 2));
}

static void boards_are_read_as_people_draw_them(void)
{
    static const char *const FORMS[] = {
        "XO / X /O  ",
        "XO  X O  ",
        "XO | X |O  ",
        "XO \n X \nO  ",
        "XO\r\n X\r\nO\r\n",
        "\nX O .\n. X .\nO . .\n",
        "X|O|_\n_|X|_\nO|_|_",
        "X|O| / |X| /O| | ",
        "X|O|-\n-|-|-\n-|X|-\n-|-|-\nO|-|-",
        " X | O |   \n---+---+---\n   | X |\n-----------\n O |   |",
        ("  +---+---+---+\n  |[X]| O | 3 |\n  +---+---+---+\n  | 4 | X | 6 |\n  +---+---+---+\n  | "
         "O | 8 | 9 |\n  +---+---+---+\n")};
    const Board expected = board_from("XO..X.O..");
    for (int i = 0; i < COUNT(FORMS); i++) {
        const Board board = board_from(FORMS[i]);
        assert(in_case(FORMS[i], key_of(&board) == key_of(&expected)));
    }
    const Board dashes = board_from("---\n-X-\n---"), blank = board_from("\n X\n");
    assert(board_marked(&dashes, MARK_X) == 0020 && board_marked(&blank, MARK_X) == 0020);

    static const char *const BAD[] = {"XO/.X./...",
                                      "XO.\n.X.",
                                      "XO..\n.X.\nO..",
                                      "X|O\n_|X|_\nO|_|_",
                                      "XO.\nXO.\n.X.\n---\nO..",
                                      "X|O|9\n_|X|_\nO|_|_",
                                      "X|OO|_\n_|X|_\nO|_|_",
                                      "||||||\n\n"};
    for (int i = 0; i < COUNT(BAD); i++) {
        Board board;
        Message error = {0};
        board_parse(&board, BAD[i], &error);
        assert(has(error.what.text, "a board is nine of"));
    }
}

const Test TTT_TESTS[] = {
    TEST(tree_has_the_known_figures_and_exact_early_draws),
    TEST(perfect_player_never_loses),
    TEST(levels_choose_as_they_should),
    TEST(moves_report_what_happened),
    TEST(sittings_go_as_they_should),
    TEST(bad_moves_get_their_own_message_and_cost_no_turn),
    TEST(nothing_is_played_after_the_game_is_over),
    TEST(a_person_gets_a_start_screen_and_prompts),
    TEST(seeded_games_are_pinned),
    TEST(impossible_options_get_one_line),
    TEST(a_square_is_taken_by_the_name_that_it_is_spoken_by),
    TEST(middle_centre_and_center_are_one_word_and_a_hyphen_is_a_space),
    TEST(start_screen_chooses_the_opponent_or_takes_a_move),
    TEST(the_second_player_can_start),
    TEST(undo_leaves_the_move_that_the_computer_opened_with),
    TEST(no_move_is_taken_before_the_computer_has_opened),
    TEST(words_take_the_place_of_the_grid),
    TEST(boards_are_read_as_people_draw_them),
    {0},
};
