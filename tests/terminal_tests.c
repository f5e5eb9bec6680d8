/* Tests of war on a pseudo-terminal: a held key, a window that is resized, and watching. */
#include "tests/process.h"
#include "tests/screen.h"

#include <time.h>

static const Size SIZES[] = {{80, 24}, {24, 10}};

/* The game ends at the third press. The shell then says what the next line that it gets is. */
static void a_held_enter_stays_out_of_the_shell_and_the_ending_stays_in_sight(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(SIZES); i++) {
        const Text command =
            sized(SIZES[i], "./war -s 8 -g 50; printf '$ '; read line; printf \"got $line\"");
        Terminal terminal = terminal_open(&result, command.text);
        terminal_expect(&terminal, "> ");
        terminal_type(&terminal, "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n");
        terminal_expect(&terminal, "$ ");
        const Shot seen = replayed(SIZES[i], result.out);
        assert(strncmp(seen.text, "Round 53", strlen("Round 53")) == 0);
        assert(has(seen.text, "Computer wins!") && has(seen.text, "needed 4"));
        terminal_type(&terminal, "ls\n");
        terminal_close(&terminal);
        assert(has(result.out, "got ls"));
    }
}

static void in_words_the_ending_comes_after_the_held_enter(void)
{
    Run result = {0};
    Terminal terminal =
        terminal_open(&result, "./war -t -s 8 -g 52; printf '$ '; read line; echo \"got $line\"");
    terminal_expect(&terminal, "Next? ");
    terminal_type(&terminal, "\n\n\n\n\n\n");
    terminal_expect(&terminal, "Computer wins!\r\n$ ");
    terminal_type(&terminal, "ls\n");
    terminal_close(&terminal);
    assert(has(result.out, "got ls"));
}

static void what_is_typed_after_another_command_is_left_for_the_shell(void)
{
    Run result = {0};
    run_terminal(&result, "./war -s 8; read line; echo \"got $line\"", "> ", "a\nls\n");
    assert(has(result.out, "Game Over") && has(result.out, "got ls"));
}

static void a_script_that_never_stops_typing_does_not_hang(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, "./war -t -s 8 -g 52; echo ended; exec sleep 100");
    terminal_expect(&terminal, "Next? ");
    while (!strstr(result.out, "ended")) {
        terminal_type(&terminal, "\n");
        terminal_expect(&terminal, "\n"); /* its echo, at the least */
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    assert(has(result.out, "Computer wins!"));
    kill(terminal.child, SIGKILL);
    terminal_close(&terminal);
}

static void a_resize_draws_the_same_frame_again_at_once(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, sized(SIZES[0], "exec ./war -s 1 -r rounds=2").text);
    terminal_expect(&terminal, "> ");
    terminal_type(&terminal, "o\n");
    terminal_expect(&terminal, "> ");
    const char *after = result.out + terminal.read;
    terminal_resize(&terminal, SIZES[1]);
    terminal_expect(&terminal, "Enter, w, ? or q > ");
    const Shot seen = replayed(SIZES[1], after);
    assert(has(seen.text, "Round 0 of 2 Odds") && has(seen.text, "%"));
    terminal_type(&terminal, "q\n");
    terminal_close(&terminal);
    assert(has(result.out, " -g 0\r\n"));
}

/* Ctrl-S holds the output up, so that war is in the middle of that frame until Ctrl-Q. */
static void a_resize_during_the_first_frame_is_not_missed(void)
{
    Run result = {0};
    const Text command = sized(SIZES[0], "echo ready; read go; NO_COLOR=1 exec ./war -s 1");
    Terminal terminal = terminal_open(&result, command.text);
    terminal_expect(&terminal, "ready");
    terminal_type(&terminal, "\023\n");
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    terminal_resize(&terminal, SIZES[1]);
    terminal_type(&terminal, "\021");
    terminal_expect(&terminal, "Computer  --  26"); /* only the smallest table has this row */
    terminal_type(&terminal, "q\n");
    terminal_close(&terminal);
    assert(has(result.out, " -g 0\r\n"));
}

static void a_resize_does_not_hurry_a_watched_game(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, sized(SIZES[0], "exec ./war -s 1 -w 600000").text);
    terminal_expect(&terminal, "Ctrl-C stops. ");
    const char *after = result.out + terminal.read;
    terminal_resize(&terminal, SIZES[1]);
    terminal_expect(&terminal, "Ctrl-C stops. ");
    assert(has(replayed(SIZES[1], after).text, "Round 1 "));
    terminal_type(&terminal, "\003");
    terminal_close(&terminal);
    assert(has(result.out, " -g 1\r\n"));
}

/* Watching */

/* The number in the title of the last frame so far. */
static int round_shown(Size size, const char *output)
{
    const Shot seen = replayed(size, output);
    assert(in_case(seen.text, strncmp(seen.text, "Round ", strlen("Round ")) == 0));
    return (int)strtol(seen.text + strlen("Round "), NULL, 10);
}

/* A slow machine may play further rounds before it sees a key, so these ask where it stopped. */
static void enter_pauses_a_watched_game_and_q_stops_it(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(SIZES); i++) {
        Terminal terminal = terminal_open(&result, sized(SIZES[i], "exec ./war -s 1").text);
        terminal_expect(&terminal, "> ");
        terminal_type(&terminal, "w\n");
        terminal_expect(&terminal, "Round 2");
        terminal_expect(&terminal, "Enter pauses > ");
        terminal_type(&terminal, "\n");
        terminal_expect(&terminal, i == 0 ? "[q] quit > " : "? or q > ");
        const int paused_at = round_shown(SIZES[i], result.out);
        assert(equal(paused_at, occurrences(result.out, "Enter pauses > ")));

        terminal_type(&terminal, "WATCH\nq\n");
        terminal_close(&terminal);
        assert(has(result.out, text_of(" -g %d\r\n", paused_at + 1).text));
    }
}

static void a_watched_game_survives_a_resize_and_ctrl_z(void)
{
    Run result = {0};
    const Text command = sized(SIZES[0], "set -m; NO_COLOR=1 ./war -s 1; echo away; read line; fg");
    Terminal terminal = terminal_open(&result, command.text);
    terminal_expect(&terminal, "> ");
    terminal_type(&terminal, "w\n");
    terminal_expect(&terminal, "Enter pauses > ");
    terminal_resize(&terminal, SIZES[1]);
    terminal_expect(&terminal, "Computer  "); /* only the smallest table has it in a row */
    terminal_expect(&terminal, "Enter pauses > ");
    terminal_type(&terminal, "\032");
    terminal_expect(&terminal, "away");
    terminal_type(&terminal, "\n");
    const char *after = result.out + terminal.read;
    for (int frame = 0; frame < 3; frame++)
        terminal_expect(&terminal, "Enter pauses > ");
    const Shot seen = replayed(SIZES[1], strstr(after, "\033[H"));
    assert(has(seen.text, "\nEnter pauses >") &&
           round_shown(SIZES[1], strstr(after, "\033[H")) > 1);
    terminal_type(&terminal, "\003");
    terminal_expect(&terminal, "To go on: ./war -s 1 -g ");
    terminal_close(&terminal);
}

/* A pause can run late but never early, so only its least length is asserted. */
static void a_watched_game_lingers_on_a_war_and_plays_to_its_end(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, "./war -s 18 -r rounds=3 | cat");
    terminal_expect(&terminal, "quit > ");
    const Deadline after_a_round_and_a_war = deadline_in(500 + 1500);
    terminal_type(&terminal, "w\n");
    terminal_close(&terminal);
    assert(deadline_in(0) >= after_a_round_and_a_war);
    assert(has(result.out, "\nRound 2: Player KS") && has(result.out, "\nGame Over: Player wins"));
    assert(equal(occurrences(result.out, "Watching. Enter pauses."), 1));
}

static void a_half_typed_line_ends_with_the_watched_game(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(
        &result, "./war -s 1 -r rounds=2; printf '$ '; read line; echo \"got $line\"");
    terminal_expect(&terminal, "> ");
    terminal_type(&terminal, "w\nq");
    terminal_expect(&terminal, "$ ");
    terminal_type(&terminal, "ls\n");
    terminal_close(&terminal);
    assert(has(result.out, "Game Over") && has(result.out, "got ls"));
}

static void ctrl_d_after_some_text_counts_as_enter(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, sized(SIZES[0], "exec ./war -s 1").text);
    terminal_expect(&terminal, "quit > ");
    terminal_type(&terminal, "w\004");
    terminal_expect(&terminal, "Enter pauses > ");
    terminal_type(&terminal, "what\004");
    terminal_expect(&terminal, "quit > ");
    terminal_type(&terminal, "q\004");
    terminal_close(&terminal);
    assert(result.status == 0 && has(result.out, "To go on: "));
}

/* The pause gives war the time to read each key by itself. */
static void a_line_ends_only_at_enter_where_keys_come_one_by_one(void)
{
    Run result = {0};
    Terminal terminal = terminal_open(&result, "stty -icanon; exec ./war -t -s 1");
    terminal.first_mode.c_lflag &= ~(tcflag_t)ICANON;
    terminal_expect(&terminal, "Next? ");
    for (const char *key = "12\nquit\n"; *key; key++) {
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
        terminal_type(&terminal, text_of("%c", *key).text);
    }
    terminal_close(&terminal);
    assert(has(result.out, " -g 12\r\n"));
}

const Test TERMINAL_TESTS[] = {
    TEST(a_held_enter_stays_out_of_the_shell_and_the_ending_stays_in_sight),
    TEST(in_words_the_ending_comes_after_the_held_enter),
    TEST(what_is_typed_after_another_command_is_left_for_the_shell),
    TEST(a_script_that_never_stops_typing_does_not_hang),
    TEST(a_resize_draws_the_same_frame_again_at_once),
    TEST(a_resize_during_the_first_frame_is_not_missed),
    TEST(a_resize_does_not_hurry_a_watched_game),
    TEST(enter_pauses_a_watched_game_and_q_stops_it),
    TEST(a_watched_game_survives_a_resize_and_ctrl_z),
    TEST(a_watched_game_lingers_on_a_war_and_plays_to_its_end),
    TEST(a_half_typed_line_ends_with_the_watched_game),
    TEST(ctrl_d_after_some_text_counts_as_enter),
    TEST(a_line_ends_only_at_enter_where_keys_come_one_by_one),
    {0},
};
