/* Tests of ./war as its users meet it: logs, JSON, the prompt and the table. */
#include "io/log.h"
#include "io/table.h"
#include "tests/cases.h"
#include "tests/process.h"

#include <ctype.h>

/* Logs */

/* JSON Lines after the first, less their events, keys, quotes and braces. */
static void values_only(const char *json, char *values)
{
    for (json = strchr(json, '\n') + 1; *json; json++) {
        const char *quote = *json == '"' ? strchr(json + 1, '"') : NULL;
        if (*json == '{')
            json = strchr(json, ',');
        else if (quote && quote[1] == ':')
            json = quote + 1;
        else if (!strchr("\"}", *json))
            *values++ = (char)(*json == '\n' ? ' ' : *json);
    }
    *values = '\0';
}

static void every_case_plays_round_for_round(void)
{
    Run result = {0};
    for (int i = 0; i < COUNT(CASES); i++) {
        char arguments[64] = "", values[1024];
        APPEND(arguments, "-a -j -d - -r %s", CASES[i].rules);
        run(&result, war_main, arguments, CASES[i].deal);
        values_only(result.out, values);
        assert(same(values, CASES[i].events) || same(CASES[i].name, "a case that passes"));
    }
}

static void json_has_its_fields_and_escapes_names(void)
{
    Run result = {0};
    run(&result, war_main,
        "-aj -s 18446744073709551615 -d - -n \"é\\%s -r down=9 -r DOWN~=~0,~aces=Low",
        "9S AS\n9D 2D");
    assert(same(result.out, "{\"event\":\"start\",\"seed\":\"18446744073709551615\",\"players\":["
                            "\"\\\"é\\\\%s\",\"Computer\"],"
                            "\"rules\":{\"down\":0,\"pickup\":\"shuffle\",\"short\":\"lose\","
                            "\"join\":\"tied\",\"aces\":\"low\",\"rounds\":0},\"counts\":[2,2]}\n"
                            "{\"event\":\"round\",\"round\":1,\"cards\":[\"9S\",\"9D\"],\"war\":"
                            "true,\"winner\":null,\"pot\":2,\"counts\":[1,1]}\n"
                            "{\"event\":\"round\",\"round\":2,\"cards\":[\"AS\",\"2D\"],\"war\":"
                            "false,\"winner\":1,\"pot\":4,\"counts\":[0,4]}\n"
                            "{\"event\":\"end\",\"result\":\"win\",\"winner\":1,\"rounds\":2,"
                            "\"wars\":1,\"counts\":[0,4],\"loop\":null}\n"));
    run(&result, war_main, "-j -s 1 -r pickup=seat", "150\nq\n"); /* the scout has seen its loop */
    assert(has(result.out, "\"stopped\"") && has(result.out, "\"loop\":null}"));
    run(&result, war_main, "-j -s 1", "\nq\n");
    assert(
        has(result.out, "{\"event\":\"end\",\"result\":\"stopped\",\"winner\":null,\"rounds\":1,"));
}

static void log_tells_each_round_and_why_the_game_ended(void)
{
    static const char *const ROWS[][3] = {
        {"down=1", "A: 9S 2C KH\nB: 9D 2D 10H",
         "Round 1: A 9S (1), B 9D (1). I DECLARE WAR! 4 cards in the pot.\n"
         "Round 2: A KH (6), B 10H (0). A takes 6 cards. B is out of cards.\n"
         "Game Over: A wins after 2 rounds and 1 war. B is out of cards.\n"},
        {"down=3", "A: 7H AC 2C 3C\nB: 7S 3D 4D 5D 6D",
         "Round 1: A 7H (0), B 7S (9). I DECLARE WAR! A needs 4 cards for the war and has 3. B "
         "takes 8 cards. A is out of cards.\n"
         "Game Over: B wins after 1 round and 1 war. A is out of cards after a war that could not "
         "be finished.\n"},
        {"short=stand", "A: 7H\nB: 7S 3D",
         "Round 1: A 7H (0), B 7S (1). I DECLARE WAR! A has no card left and stands on this one. 2 "
         "cards in the pot.\n"
         "Round 2: A 7H (3), B 3D (0). A takes 3 cards. B is out of cards.\n"
         "Game Over: A wins after 2 rounds and 1 war. B is out of cards.\n"},
        {"short=last", "A: KH\nB: KS\nC: 5D 6D\nD: 4C 9C",
         "Round 1: A KH (0), B KS (0), C 5D (1), D 4C (1). I DECLARE WAR! A needs 1 card for the "
         "war and has 0. "
         "B needs 1 card for the war and has 0. Nobody wins the war. 4 cards in the pot. A is out "
         "of cards. B is out of cards.\n"
         "Round 2: A -- (0), B -- (0), C 6D (0), D 9C (6). D takes 6 cards. C is out of cards.\n"
         "Game Over: D wins after 2 rounds and 1 war. Everyone else is out of cards.\n"},
        {"down=3", "A: 7H 2C 3C\nB: 7S AD",
         "has 2, which is the most. B needs 4 cards for the war and has 1. A takes 5"},
        {"down=3", "A: 7H\nB: 7S",
         "Game Over: a draw after 1 round and 1 war. Nobody has a card left to finish the war.\n"},
        {"pickup=seat", "2C 4C\n5D 3D",
         "Game Over: a loop after 6 rounds and 0 wars. The game never ends: it repeats every 4 "
         "rounds.\n"},
        {"rounds=1", "A: 2C 4C\nB: 5D 3D",
         "Game Over: B wins after 1 round and 0 wars. The round limit is reached: A "
         "(1), B (3).\n"},
        {"rounds=2", "A: 2C 4C\nB: 5D 3D",
         "Game Over: a draw after 2 rounds and 0 wars. The round limit is reached with the lead "
         "shared: A "
         "(2), B (2).\n"},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        char arguments[64] = "";
        APPEND(arguments, "-a -d - -r %s", ROWS[i][0]);
        run(&result, war_main, arguments, ROWS[i][1]);
        assert(result.status == 0 && has(result.out, ROWS[i][2]));
    }
}

/* The game that a seed gives is a contract. These must never change. */
static void seeds_are_pinned(void)
{
    static const char *const ROWS[][2] = {
        {"-q -s 0", "Computer wins after 609 rounds and 42 wars"},
        {"-q -s 1", "Player wins after 462 rounds and 24 wars"},
        {"-q -s 42", "Player wins after 438 rounds and 36 wars"},
        {"-q -s 18446744073709551615", "Computer wins after 173 rounds and 9 wars"},
        {"-q -s 3 -p 6", "Computer 4 wins after 132 rounds and 14 wars"},
        {"-q -s 7 -r short=last,pickup=reshuffle", "Player wins after 248 rounds and 16 wars"},
        {"-q -s 8 -p 3 -r pickup=reshuffle,join=all,aces=low",
         "Computer 1 wins after 170 rounds and 13 wars"},
        {"-q -s 9 -r down=0,pickup=natural", "Player wins after 148 rounds and 14 wars"},
        {"-q -s 1 -r pickup=seat", "a loop after 227 rounds and 4 wars"},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, ROWS[i][0], "");
        assert(has(result.out, ROWS[i][1]) && occurrences(result.out, "\n") == 2);
    }
}

/* Takes the next card that the text names, such as "10S", or returns false. */
static bool next_card(const char **text, Span *card)
{
    for (const char *at = *text; (at = strpbrk(at, "CDHS")); at++)
        if (!isalpha((unsigned char)at[1]) && strchr("0123456789JQKA", at[-1])) {
            *card = (Span){at - (at[-1] == '0' ? 2 : 1), at + 1};
            *text = at + 1;
            return true;
        }
    return false;
}

/* A round's line may name only each player's top card from before the round. */
static void assert_names_only_top_cards(const char *line, const Game *before)
{
    Span named;
    for (int seat = 0; seat < before->players; seat++) {
        if (!seats_have(before->at_war ? before->at_war : before->in, seat))
            continue;
        const Card top = pile_at(&before->piles[seat], 0);
        const bool found = next_card(&line, &named);
        assert(found && span_is(named, card_name(top).text));
    }
    const bool more = next_card(&line, &named);
    assert(!more);
}

static void no_face_down_card_is_printed(void)
{
    char line[1024];
    FILE *out = fmemopen(line, sizeof line, "w");
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        const Setup setup = {.rules = DEFAULT_RULES, .deal = standard_deal(players)};
        for (int seed = sample(2000); seed > 0; seed--) {
            Game game;
            for (setup_game(&setup, (uint64_t)seed, &game); !game.result;) {
                const Game before = game;
                const Round round = game_round(&game);
                if (!before.pot && !round.called)
                    continue; /* no card is face down */
                rewind(out);
                log_round((Prose){out, 0, 0}, &setup, &game, &round);
                if (game.result)
                    log_end((Prose){out, 0, 0}, &setup, &game, &round);
                fputc('\0', out);
                fflush(out);
                assert_names_only_top_cards(line, &before);
            }
        }
    }
    fclose(out);
}

/* Options and the prompt */

static void bad_war_options_say_what_is_accepted(void)
{
    static const char *const ROWS[][2] = {
        {"-p 1", "players (-p) must be a number from 2 to 6, not \"1\""},
        {"-p 7", "from 2 to 6"},
        {"-w soon", "(-w) must be a number from 0 to 3600000"},
        {"-n Computer", "\"Computer\" is used twice"},
        {"-r down=26", "down must be a number from 0 to 25, not \"26\""},
        {"-r down", "down must be a number"},
        {"-r rounds=1000000001", "from 0 to 1000000000"},
        {"-r pickup=top",
         "pickup must be shuffle, reshuffle, seat, winner, loser, stack or natural, not \"top\""},
        {"-r aces=2", "aces must be high or low, not \"2\""},
        {"-r down=1,jokers=2",
         "unknown rule \"jokers\"; the rules are down, pickup, short, join, aces, rounds,"},
        {"-r down=1,", "unknown rule \"\""},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, ROWS[i][0], "");
        assert_refused(&result, ROWS[i][1]);
    }
}

static void prompt_plays_what_is_asked(void)
{
    static const struct {
        const char *input, *end;
        int explained;
    } ROWS[] = {
        {"\n\r\n  \nq\n\n", "Stopped after 3 rounds", 0},
        {" 12 \r\n1\n QUIT\r\n\n", "Stopped after 13 rounds", 0},
        {"2", "Stopped after 2 rounds", 0},
        {"h\n?\nqq\n0\n-1\n2x\n1 1\n",
         "Stopped after 0 rounds and 0 wars. Player (26), Computer (26).\n", 7},
        {"A\n", "Game Over", 0},
        {"99999999999999999999999\n", "Game Over", 0},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, "-s 1", ROWS[i].input);
        assert(result.status == 0 && has(result.out, ROWS[i].end));
        assert(occurrences(result.err, "Enter plays a round") == ROWS[i].explained);
        assert(occurrences(result.err, "\n") == ROWS[i].explained);
    }
    run(&result, war_main, "-s 3 -p 6", "\n");
    assert(has(result.out, "Computer 5 (4). 12 cards in the pot.\n"));
    run(&result, war_main, "", "");
    assert(has(result.out, "Stopped after 0") && has(result.err, "use -a") && result.status == 0);
}

static void a_line_of_any_length_is_one_command(void)
{
    char input[10000] = "";
    APPEND(input, "%2000s3%2000s\nq%2000sx\n%02000d\n", "", "", "", 1);
    Run result = {0};
    run(&result, war_main, "-s 1", input);
    assert(has(result.out, "Stopped after 3 rounds") &&
           occurrences(result.err, "Enter plays") == 2);
    run_bytes(&result, war_main, "-s 1", "\0\na\0\n", 5);
    assert(has(result.out, "Stopped after 0 rounds") &&
           occurrences(result.err, "Enter plays") == 2);
}

static void prompt_is_for_a_person_and_stays_out_of_the_log(void)
{
    Run typed = {.console.in_terminal = true}, automatic = {0};
    run(&typed, war_main, "-s 1 -p 6", "\n40\nall\n");
    run(&automatic, war_main, "-s 1 -p 6 -a", "");
    assert(same(typed.out, automatic.out) && same(automatic.err, ""));
    assert(occurrences(typed.err, "[q] quit > ") == 3 &&
           occurrences(typed.err, "Player is out: [a]") == 1);
}

/* The table */

static void every_picture_is_there_and_in_shape(void)
{
    for (int value = LOW_ACE; value <= ACE; value++) {
        const char *name = value == LOW_ACE ? "back" : card_rank(card_of(value, CLUBS));
        int pips = 0;
        for (int row = 0; row < PICTURE_HEIGHT; row++) {
            assert(span_width(span_of(picture_row(name, row))) == PICTURE_WIDTH ||
                   same(name, "in shape"));
            pips += occurrences(picture_row(name, row), "*");
        }
        assert(same(picture_row(name, PICTURE_HEIGHT), ""));
        assert(value == LOW_ACE ? pips == 0 : value <= 10 ? pips == value : pips > 0);
    }
    assert(same(picture_row("joker", 0), ""));
}

/* A row of two pictures as the plain table draws it. */
static const char *side_by_side(char line[TABLE_WIDTH], const char *left, const char *right,
                                int row)
{
    snprintf(line, TABLE_WIDTH, "\n%18s%26s\n", picture_row(left, row), picture_row(right, row));
    for (char *pip = line; (pip = strchr(pip, '*'));)
        *pip = pip < line + 26 ? 'S' : 'H';
    return line;
}

static void table_shows_cards_backs_counts_and_a_bar(void)
{
    Run result = {.console.out_terminal = true};
    run(&result, war_main, "-w 0 -d - -r down=2", "Ann: 9S 2C 3C KS\nBob: 9H 2D 3D 10H");
    char line[TABLE_WIDTH];
    for (int row = 0; row < PICTURE_HEIGHT; row++) {
        assert(has(result.out, side_by_side(line, "9", "9", row)));
        assert(has(result.out, side_by_side(line, "K", "10", row)));
    }
    char backs[4 * TABLE_WIDTH] = "";
    for (int row = 0; row < 4; row++) /* the lower edges of two cards each */
        APPEND(backs, "%s", side_by_side(line, "back", "back", PICTURE_HEIGHT - 2 + row % 2) + 1);
    APPEND(backs, "         # 1 card");
    assert(has(result.out, backs));
    assert(has(result.out, "\n           Ann                       Bob\n"));
    assert(has(result.out,
               "\n        # 4 cards                 = 4 cards\n                      ####====\n"));
    assert(has(result.out, "#=......\nRound 1: I DECLARE WAR! 6 cards in the pot.\n"));
    assert(has(result.out, "# 8 cards                    out\n") && lacks(result.out, "\033"));
}

static void only_hearts_and_diamonds_are_red(void)
{
    Run result = {.console = {.out_terminal = true, .colour = true}};
    run(&result, war_main, "-w 0 -d -", "A: 2H\nB: 3D");
    assert(occurrences(result.out, "\033[31m") == 2 * PICTURE_HEIGHT);
    run(&result, war_main, "-w 3600000 -d -", "A: 2C\nB: 3S"); /* no pause after the last round */
    assert(lacks(result.out, "\033[31m"));
}

static void six_players_fit_the_screen(void)
{
    Run result = {.console = {.out_terminal = true, .unicode = true}};
    run(&result, war_main,
        "-w 0 -s 3 -p 6 -r down=5,join=all,rounds=6 -n "
        "花花花花花花花花花花花花花花花花花花花花,Twenty-letters-long!",
        "");
    int height = 0;
    for (Span rest = span_of(result.out), line; span_field(&rest, '\n', &line);) {
        height = span_size(line) ? height + 1 : 0;
        assert(span_width(line) <= 80 && height <= 23);
    }
    assert(has(result.out, "\n 花花花花花~ Twenty-lett~  Computer 2 ") &&
           has(result.out, "╭─────────╮"));
}

static void rounds_skipped_over_wrap_between_words(void)
{
    Run result = {.console.out_terminal = true};
    run(&result, war_main, "-s 3 -p 6", "a\n");
    for (Span rest = span_of(result.out), line; span_field(&rest, '\n', &line);)
        assert(span_size(line) <= 80);
    assert(has(result.out, "Computer 2 QS (7),\n  Computer 3 8D (7),"));
    assert(has(result.out, "\nRound 132: Computer 4 takes")); /* the last one has a table */
}

static void only_rounds_played_by_hand_or_watched_show_the_table(void)
{
    Run result = {.console = {.out_terminal = true, .colour = true, .unicode = true}};
    run(&result, war_main, "-s 1", "3\n");
    assert(has(result.out, "\nRound 2: Player KC (26)") &&
           has(result.out, "\nRound 3: Player takes"));
    assert(has(result.out, "♦") && occurrences(result.out, "♠") == 9); /* QD and 9S */
    assert(occurrences(result.out, "\033[31m") == PICTURE_HEIGHT);
    static const char *const PLAIN_RUNS[] = {"-s 1 -a", "-s 1 -j", "-s 1 -q -w 0"};
    for (int i = 0; i < COUNT(PLAIN_RUNS); i++) {
        run(&result, war_main, PLAIN_RUNS[i], "\n");
        assert(lacks(result.out, "\033") && lacks(result.out, "╭"));
    }
}

/* The built program */

static void enter_and_auto_write_the_same_log_from_any_folder(void)
{
    Run by_hand = {0}, automatic = {0};
    run_shell(&by_hand, "cd io && yes '' 2> /dev/null | LC_ALL=C.UTF-8 ../war -s 7");
    run_shell(&automatic, "LC_ALL=C ./war -a -s 7");
    assert(same(by_hand.out, automatic.out) && has(automatic.out, "\nGame Over: "));
}

/* This deal loops only after many millions of rounds. */
static void play_starts_without_waiting_for_a_long_loop(void)
{
    Run result = {0};
    run(&result, war_main, "-r pickup=stack,down=0 -s 3", "50\n");
    assert(has(result.out, "Stopped after 50 rounds"));
}

static void terminal_gets_what_it_can_show(void)
{
    static const struct {
        const char *environment;
        bool colour, unicode;
    } ROWS[] = {{"TERM=xterm NO_COLOR= LC_ALL=C.UTF-8", true, true},
                {"TERM=xterm NO_COLOR=1 LC_ALL=C", false, false},
                {"TERM=dumb NO_COLOR= LC_ALL=POSIX", false, false}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        char command[128] = "";
        APPEND(command, "%s ./war -s 1", ROWS[i].environment);
        run_terminal(&result, command, "quit > ", "\n\004");
        assert(result.status == 0 && has(result.out, "> \r\nStopped after 1 round"));
        assert(!strchr(result.out, '\033') == !ROWS[i].colour);
        assert(!strstr(result.out, "♥") == !ROWS[i].unicode);
    }
}

/* The keys are typed only once the first line has come through the pipe. */
static void output_is_flushed_before_each_wait(void)
{
    Run result = {0};
    run_terminal(&result, "cat | ./war -s 1 | cat", "rounds=0", "q\n\004");
    assert(has(result.out, "Stopped after 0 rounds"));
}

static void interrupt_leaves_no_colour_on(void)
{
    Run result = {0};
    run_terminal(&result, "TERM=xterm NO_COLOR= exec ./war -w 60000 -s 1", "takes 2 cards.",
                 "\003");
    assert(result.status == 130 && lacks(result.out, "Round 2"));
    assert(occurrences(result.out, "\033[") == 2 * occurrences(result.out, "\033[0m"));
}

const Test WAR_TESTS[] = {
    TEST(every_case_plays_round_for_round),
    TEST(json_has_its_fields_and_escapes_names),
    TEST(log_tells_each_round_and_why_the_game_ended),
    TEST(seeds_are_pinned),
    BULK(no_face_down_card_is_printed),
    TEST(bad_war_options_say_what_is_accepted),
    TEST(prompt_plays_what_is_asked),
    TEST(a_line_of_any_length_is_one_command),
    TEST(prompt_is_for_a_person_and_stays_out_of_the_log),
    TEST(every_picture_is_there_and_in_shape),
    TEST(table_shows_cards_backs_counts_and_a_bar),
    TEST(only_hearts_and_diamonds_are_red),
    TEST(six_players_fit_the_screen),
    TEST(rounds_skipped_over_wrap_between_words),
    TEST(only_rounds_played_by_hand_or_watched_show_the_table),
    TEST(enter_and_auto_write_the_same_log_from_any_folder),
    TEST(play_starts_without_waiting_for_a_long_loop),
    TEST(terminal_gets_what_it_can_show),
    TEST(output_is_flushed_before_each_wait),
    TEST(interrupt_leaves_no_colour_on),
    {0},
};
