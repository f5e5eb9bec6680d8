/* Tests of Tic Tac Toe on a terminal: first on a replayed grid, and then on a pseudo-terminal. */
#include "tests/process.h"
#include "tests/screen.h"
#include "ttt/frame.h"

static const Size SMALLEST = {24, 10}, MIDDLING = {40, 20}, USUAL = {80, 24};
static const char START_OF_FRAME[] = "\033[H", END_OF_FRAME[] = "\033[J";

/* The replayed grid */

/* Prompts share the screen with the frames, as they do on a terminal. */
static Status with_one_output(int argc, char **argv, const Console *console)
{
    Console joined = *console;
    joined.err = joined.out;
    return tictactoe_main(argc, argv, &joined);
}

/* The screen at the prompt that follows these answers, and the screen that the end of input then
 * leaves. On the way nothing may wrap or scroll, and each prompt must leave room to type. */
typedef struct {
    Shot asking, left;
} Seen;

static Seen seen_after(Size size, const char *arguments, const char *answers)
{
    Screen screen;
    screen_open(&screen, size);
    Run *result = calloc(1, sizeof *result);
    assert(result);
    result->console = (Console){.in_terminal = true,
                                .out_terminal = true,
                                .err_terminal = true,
                                .unicode = true,
                                .redraws = true};
    run(result, with_one_output, arguments, answers);

    Seen seen = {0};
    const char *rest = screen_frame(&screen, result->out);
    assert(rest);
    while (strstr(rest, START_OF_FRAME)) {
        screen_play(&screen, (Span){rest, rest + strcspn(rest, "\n\033")});
        assert(screen.column > 0 && screen.column + text_width("perfect") <= size.columns);
        seen.asking = screen_text(&screen);
        screen_play(&screen, span_of("\n"));
        rest = screen_frame(&screen, strstr(rest, START_OF_FRAME));
    }
    assert(same(rest, "") && equal(screen.scrolled, 0));
    seen.left = screen_text(&screen);
    free(result);
    return seen;
}

static void the_smallest_frame_has_board_score_moves_and_hint(void)
{
    const Shot seen = seen_after(SMALLEST, "-i 🐱,🐶", "1\n5\n9\nhint\n").asking;
    assert(same(seen.text, " 🐱 │ 2  │ 3   🐱 won 0\n"
                           "────┼────┼──── 🐶 won 0\n"
                           " 4  │ 🐶 │ 6   drawn 0\n"
                           "────┼────┼──── 🐶 took 5\n"
                           " 7  │ 8  │>🐱< 🐱 took 9\n"
                           "Hint: 2, 4, 6, 8. With\n"
                           "best play you draw.\n"
                           "\n"
                           "🐶, your move:\n"
                           "\n"));
}

static void a_larger_frame_has_the_title_and_the_names(void)
{
    const Size sizes[] = {MIDDLING, USUAL};
    for (int i = 0; i < COUNT(sizes); i++) {
        const Shot seen = unwrapped(seen_after(sizes[i], "-c -s 1 -n Ann", "1\nhelp\n").asking);
        assert(has(seen.text, "Ann (X) against Computer") && has(seen.text, "seed 1."));
        assert(has(seen.text, "Ann (X) took 1") && has(seen.text, "Computer (O) took 5"));
        assert(has(seen.text, "Computer (O) won 0") && has(seen.text, "quit     stop playing"));
    }
}

/* Answers, and what must then be in sight, whole, with the board and the score. */
static const char *const MOMENTS[][2] = {
    {"", "Get three in a row"},
    {"", "easy, fair or perfect."},
    {"help\n", "During a game:"},
    {"help\n", "quit"},
    {"what\n", "To choose whom you play, type friend, computer, easy, fair or perfect."},
    {"easy\n", "Level: easy."},
    {"\neasy\n", "change whom you play after this game."},
    {"\n?\n", "quit"},
    {"\nhint\n", "Hint: 1, 2, 3, 4, 5, 6, 7, 8, 9. With best play you draw."},
    {"0\n", "That is off the board: squares run 1 to 9, rows and columns 1 to 3."},
    {"5\n5\n", "That square is taken; pick one that shows its number."},
    {"\nfive\n", "That is not a move; type a square from 1 to 9, or help."},
    {"5\nu\n", "takes back a move."},
    {"5\nd\n", "offers a draw."},
    {"5\nd\nn\n", "declines."},
    {"5\nd\ny\n", "Draw: both players agree."},
    {"5\nd\ny\ny\n", "starts."},
    {"1\n4\n2\n5\n3\n", "wins!"},
    {"1\n4\n2\n5\n3\n6\n", "wins!"},
    {"1\n4\n2\n5\n3\nhelp\n", "easy, fair or perfect."},
};

static void every_moment_fits_every_size(void)
{
    static const char *const PLAYERS[] = {
        "-i 🐱,🐶 -n Abcdefghijklmnopqrst,Bcdefghijklmnopqrstu", "-s 1",
        "-n 一二三四五六七八九十一二三四五六七八九十,二三四五六七八九十一二三四五六七八九十一"};
    static const int COLUMNS[] = {24, 39, 40, 60, 150};
    static const int ROWS[] = {10, 14, 24, 50};
    for (int i = 0; i < sample(COUNT(PLAYERS) * COUNT(COLUMNS) * COUNT(ROWS)); i++) {
        const Size size = {COLUMNS[i % COUNT(COLUMNS)], ROWS[i / COUNT(COLUMNS) % COUNT(ROWS)]};
        const char *players = PLAYERS[i / COUNT(COLUMNS) / COUNT(ROWS)];
        for (int moment = 0; moment < COUNT(MOMENTS); moment++) {
            const Shot seen = unwrapped(seen_after(size, players, MOMENTS[moment][0]).asking);
            assert(has(seen.text, MOMENTS[moment][1]) && has(seen.text, "drawn "));
            assert(equal(occurrences(seen.text, "┼"), 4) && lacks(seen.text, "Use -c"));
            assert(occurrences(seen.text, "Abc") == occurrences(seen.text, "Abcdefghijklmnopqrst"));
        }
    }
}

static void only_the_newest_mark_is_pointed_at(void)
{
    /* Options, answers, and the newest mark. */
    static const char *const ROWS[][3] = {{"-c -s 1", "1\n", ">O<"},
                                          {"-c -2 -s 1 -i 🐱,🐶", "\n", ">🐶<"},
                                          {"-s 1", "1\n2\nundo\nhint\n", ">X<"},
                                          {"-c -s 1 -b XX.OOOX..", "\ny\n", ">O<"},
                                          {"-c -s 1 -b X.XOO....", "9\n", ">O<"}};
    const Size sizes[] = {SMALLEST, MIDDLING, USUAL};
    for (int size = 0; size < COUNT(sizes); size++) {
        for (int i = 0; i < COUNT(ROWS); i++) {
            const Shot seen = seen_after(sizes[size], ROWS[i][0], ROWS[i][1]).asking;
            assert(has(seen.text, ROWS[i][2]) && equal(occurrences(seen.text, "<"), 1));
        }
        const Shot unplayed = seen_after(sizes[size], "-b XO.......", "\n").asking;
        assert(lacks(unplayed.text, "<"));
    }
    const Shot pasted = seen_after(SMALLEST, "-b ~X~|>O<|~3~/~4~|~5~|~6~/~7~|~8~|~9~", "").asking;
    assert(has(pasted.text, " X │ O │ 3 "));
}

static void an_answer_clears_the_caption_and_undo_clears_the_move(void)
{
    const Shot seen = seen_after(SMALLEST, "-s 1", "1\n2\nhint\n3\nu\nboard\n").asking;
    assert(has(seen.text, "X took 1\n") && has(seen.text, "O took 2\n\n\n\nX, your move:"));
    assert(lacks(seen.text, "took 3"));
}

static void the_result_and_the_score_stay_in_sight(void)
{
    const Shot won = seen_after(SMALLEST, "-b XX.OO....", "3\nhelp\n").left;
    assert(has(won.text, "[X]│[X]│>X< X won 1\n") && has(won.text, "\nX wins!\n"));
    const Shot stopped = seen_after(SMALLEST, "-b XX.OO....", "3\ny\n5\nq\n").left;
    assert(has(stopped.text, "X won 1") && has(stopped.text, "O took 5"));
    assert(has(stopped.text, "\nStopped.\n") && lacks(stopped.text, "wins"));
}

static void the_start_screen_shows_the_board_that_was_given(void)
{
    const Shot seen = seen_after(SMALLEST, "-b XO.......", "").asking;
    assert(has(seen.text, " X │ O │ 3 "));
}

static void the_start_screen_asks_for_enter_once(void)
{
    const Size sizes[] = {SMALLEST, USUAL};
    for (int i = 0; i < COUNT(sizes); i++) {
        const Shot move = seen_after(sizes[i], "-c -2", "5\n").asking;
        assert(has(unwrapped(move).text, "The computer moves first."));
        assert(equal(occurrences(move.text, "Enter"), 1));
        const Shot word = seen_after(sizes[i], "-c", "what\n").asking;
        assert(equal(occurrences(word.text, "Enter"), 1));
    }
}

static void a_score_is_never_cut_short(void)
{
    Screen screen;
    screen_open(&screen, SMALLEST);
    const Players players = {.names = {{"🐱"}, {"🐶"}}, .icons = {{"🐱"}, {"🐶"}}};
    const GameSoFar game = {.boards = {board_empty(MARK_X)}};
    const uint64_t score[] = {100, 99, 100};
    Frame frame = {.players = &players, .game = &game, .score = score};
    char drawn[1024] = "";
    const Console console = {.out = fmemopen(drawn, sizeof drawn, "w"), .redraws = true};
    assert(console.out);
    frame_draw(&frame, &console);
    fclose(console.out);
    assert(has(drawn, "🐱 100") && has(drawn, "🐶 won 99") && has(drawn, "drawn 100"));
}

static void with_nobody_to_answer_the_moves_scroll_by(void)
{
    Screen screen;
    screen_open(&screen, USUAL);
    Run result = {.console = {.out_terminal = true, .redraws = true}};
    run(&result, tictactoe_main, "-s 1", "5\nhint\n");
    assert(has(result.out, "X plays 5\n") && has(result.out, "Hint: 1, 3, 7, 9."));
    assert(lacks(result.out, "\033"));
    result.console.in_terminal = true;
    run(&result, tictactoe_main, "-a -s 2", "");
    assert(has(result.out, "X plays 2\nO plays 8\n") && has(result.out, "+-------+"));
    screen_open(&screen, SMALLEST);
    run(&result, tictactoe_main, "-a -s 2", "");
    assert(has(result.out, "X plays 2, top middle.") && lacks(result.out, "+-------+"));
}

/* The pseudo-terminal */

/* What is typed to reach each prompt, a part of that prompt, and what is in sight there. */
static const char *const PROMPTS[][3] = {{"", "Enter", "Get three in a row"},
                                         {"5\n", "your move", "X took 5"},
                                         {"d\n", "agree?", "O offers a draw."},
                                         {"y\n", "gain?", "Draw: both players"}};

static void expect_prompt(Terminal *terminal, int prompt)
{
    terminal_expect(terminal, PROMPTS[prompt][2]);
    terminal_expect(terminal, END_OF_FRAME);
    terminal_expect(terminal, PROMPTS[prompt][1]);
}

static void a_resize_draws_the_frame_again_at_every_prompt(void)
{
    const Size sizes[] = {SMALLEST, USUAL};
    Run result = {0};
    Terminal terminal = terminal_open(&result, sized(USUAL, "exec ./tictactoe").text);
    for (int prompt = 0; prompt < COUNT(PROMPTS); prompt++) {
        terminal_type(&terminal, PROMPTS[prompt][0]);
        expect_prompt(&terminal, prompt);
        for (int i = 0; i < COUNT(sizes); i++) {
            const char *after = result.out + terminal.read;
            terminal_resize(&terminal, sizes[i]);
            expect_prompt(&terminal, prompt);
            const Shot seen = replayed(sizes[i], strstr(after, START_OF_FRAME));
            assert(has(seen.text, PROMPTS[prompt][2]) && has(seen.text, "---+---"));
        }
    }
    terminal_type(&terminal, "n\n");
    terminal_close(&terminal);
    assert(result.status == 0);
}

static void the_frame_comes_back_after_ctrl_z_at_every_prompt(void)
{
    Run result = {0};
    const Text command =
        sized(SMALLEST, "set -m; ./tictactoe; for i in 1 2 3 4; do echo away; fg >/dev/null; done");
    Terminal terminal = terminal_open(&result, command.text);
    for (int prompt = 0; prompt < COUNT(PROMPTS); prompt++) {
        terminal_type(&terminal, PROMPTS[prompt][0]);
        expect_prompt(&terminal, prompt);
        terminal_type(&terminal, "\032");
        terminal_expect(&terminal, "away");
        const char *after = result.out + terminal.read;
        expect_prompt(&terminal, prompt);
        const Shot seen = replayed(SMALLEST, after);
        assert(has(seen.text, PROMPTS[prompt][2]) && has(seen.text, "---+---"));
    }
    terminal_type(&terminal, "n\n");
    terminal_close(&terminal);
    assert(result.status == 0);
}

static void what_came_before_scrolls_away_and_the_result_stays(void)
{
    static const char *const ENDINGS[] = {"q\n", "\004", "\003"};
    Run result = {0};
    for (int i = 0; i < COUNT(ENDINGS); i++) {
        const Text command = sized(SMALLEST, "echo before; exec ./tictactoe -b XX.OO....");
        Terminal terminal = terminal_open(&result, command.text);
        terminal_expect(&terminal, "Enter");
        terminal_type(&terminal, "3\n");
        terminal_expect(&terminal, "Again?");
        terminal_type(&terminal, ENDINGS[i]);
        terminal_close(&terminal);

        Screen screen;
        screen_open(&screen, SMALLEST);
        screen_play(&screen, span_of(result.out));
        assert(equal(screen.scrolled, 1)); /* the line of "before", and no more */
        assert(equal(screen_find(&screen, "X won 1"), 0) && screen_find(&screen, "X wins!") > 0);
    }
}

static void the_profile_fits_the_smallest_screen(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, sized(SMALLEST, "exec ./tictactoe -P -c").text);
    terminal_expect(&terminal, "[Player] ");
    terminal_type(&terminal, "Ann\n");
    terminal_expect(&terminal, "Your icon? [X] ");
    terminal_type(&terminal, "3\n");
    terminal_expect(&terminal, "Enter");
    assert(has(replayed(SMALLEST, result.out).text, "@ won 0"));
    terminal_type(&terminal, "q\n");
    terminal_close(&terminal);
}

static void a_terminal_gets_words_if_asked_or_dumb(void)
{
    static const char *const COMMANDS[] = {"TERM=xterm ./tictactoe -t", "TERM=dumb ./tictactoe"};
    Run result = {0};
    for (int i = 0; i < COUNT(COMMANDS); i++) {
        run_terminal(&result, COMMANDS[i], "Press Enter", "\nhelp\n5\nboard\nd\ny\nn\n");
        assert(equal(occurrences(result.out, "Type board to hear the rows"), 1));
        assert(has(result.out, "X, your move: ") && has(result.out, "X plays 5, centre.") &&
               has(result.out, "Middle row: 4, X, 6.") &&
               has(result.out, "Play again? Yes or no:"));
        assert(lacks(result.out, "\033") && lacks(result.out, "|") && lacks(result.out, "│"));

        *strstr(result.out, "Press Enter") = '\0';
        assert(equal(occurrences(result.out, "\n"), 5) && lacks(result.out, "-c"));
    }
}

static void a_pipe_gets_lines_though_a_person_types(void)
{
    Run result = {0};
    run_terminal(&result, "./tictactoe | cat", "Press Enter", "5\nq\n");
    assert(has(result.out, "Use -c to play the computer.") && has(result.out, "X plays 5\r\n"));
    assert(has(result.out, "|   4   |   X   |   6   |") && lacks(result.out, "\033"));
}

static void a_loser_can_ask_for_an_easier_game(void)
{
    Run result = {0};
    run_terminal(&result, sized(SMALLEST, "./tictactoe -c -s 1 -b XX.OOOX..").text, "Enter",
                 "\neasy\nd\nfriend\nq\n");
    assert(has(result.out, "Computer wins!") && has(result.out, "Level: easy."));
    assert(has(result.out, "Draw: both players") && result.status == 0);
}

const Test TTT_SCREEN_TESTS[] = {
    TEST(the_smallest_frame_has_board_score_moves_and_hint),
    TEST(a_larger_frame_has_the_title_and_the_names),
    TEST(every_moment_fits_every_size),
    TEST(only_the_newest_mark_is_pointed_at),
    TEST(an_answer_clears_the_caption_and_undo_clears_the_move),
    TEST(the_result_and_the_score_stay_in_sight),
    TEST(the_start_screen_shows_the_board_that_was_given),
    TEST(the_start_screen_asks_for_enter_once),
    TEST(a_score_is_never_cut_short),
    TEST(with_nobody_to_answer_the_moves_scroll_by),
    TEST(a_resize_draws_the_frame_again_at_every_prompt),
    TEST(the_frame_comes_back_after_ctrl_z_at_every_prompt),
    TEST(what_came_before_scrolls_away_and_the_result_stays),
    TEST(the_profile_fits_the_smallest_screen),
    TEST(a_terminal_gets_words_if_asked_or_dumb),
    TEST(a_pipe_gets_lines_though_a_person_types),
    TEST(a_loser_can_ask_for_an_easier_game),
    {0},
};
