/* Tests of ./war as its users meet it: logs, JSON, the prompt, and coming back. */
#include "tests/cases.h"
#include "tests/process.h"
#include "view/log.h"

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
        assert(in_case(CASES[i].name, same(values, CASES[i].events)));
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
                            "\"join\":\"tied\",\"aces\":\"low\",\"rounds\":0},\"deal\":\"-\","
                            "\"mix\":false,\"counts\":[2,2]}\n"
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
        {"upset=yes", "A: 6C\nB: AS",
         "(0). Upset: the lowest rank (6) beats the highest (A). A takes 2"},
        {"down=rank", "A: 5C 2C\nB: 5S JK JK", "A needs 6 cards for the war and has 1."},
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
        const Setup setup = {.rules = DEFAULT_HOUSE_RULES, .deal = standard_deal(players)};
        for (int seed = sample(2000); seed > 0; seed--) {
            Game game;
            for (setup_game(&setup, (uint64_t)seed, &game); !game.result;) {
                const Game before = game;
                const Round round = game_round(&game);
                if (!before.pot && !round.called)
                    continue; /* no card is face down */
                rewind(out);
                log_round(out, &setup, &game, &round);
                if (game.result)
                    log_end(out, &setup, &game, &round);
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
        {"-n A,B,C,D,E,F,G", "too many names: -n has 7, and 6 can play"},
        {"-n A,B,C -p 2", "too many names at \"C\"; there are 2 players"},
        {"-t -j", "-t (words) and -j (JSON) cannot be used together"},
        {"-n Computer", "\"Computer\" is used twice"},
        {"-r down=26", "down must be a number from 0 to 25 or rank, not \"26\""},
        {"-r down", "down must be a number"},
        {"-r rounds=1000000001", "from 0 to 1000000000"},
        {"-r pickup=top", "pickup must be shuffle, reshuffle, seat, winner, loser, stack, natural, "
                          "sorted or rows, not \"top\""},
        {"-r pickup=seat/", "pickup must be shuffle, "},
        {"-r pickup=seat/seat/seat", "pickup lists 3 orders, but there are 2 players"},
        {"-p 3 -r pickup=seat/rows", "pickup lists 2 orders, but there are 3 players"},
        {"-r pickup=seat/seat/seat/seat/seat/seat/seat", "more than 6 orders"},
        {"-p 3 -r pickup=seat/rows/shuffle", "only for two players, not 3"},
        {"-r aces=2", "aces must be high or low, not \"2\""},
        {"-r down=1,wild=2",
         "unknown rule \"wild\"; the rules are down, pickup, short, join, aces, rounds,"},
        {"-r deck=14x4",
         "deck must be 52, 36, 32 or RxS, for 1 to 13 ranks in 1 to 4 suits, not \"14x4\""},
        {"-r deck=48", "deck must be"},
        {"-r deck=3x0", "deck must be"},
        {"-r decks=0", "decks must be a number from 1 to 2"},
        {"-r jokers=5", "jokers must be a number from 0 to 4"},
        {"-r upset=1", "upset must be no or yes"},
        {"-r deck=1x4 -p 5", "the deck has 4 cards for 5 players"},
        {"-r jokers=0 -r down=1 -d none", "-r jokers builds a deck, but -d"},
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
        {"w\nq\n", "Game Over", 0},
        {"99999999999999999999999\n", "Game Over", 0},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run(&result, war_main, "-s 1", ROWS[i].input);
        assert(result.status == 0 && has(result.out, ROWS[i].end));
        assert(occurrences(result.err, "Enter plays a round") == ROWS[i].explained);
        assert(occurrences(result.err, "To go on: ") == (*ROWS[i].end == 'S'));
        assert(occurrences(result.err, "\n") == ROWS[i].explained + (*ROWS[i].end == 'S'));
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
    run(&typed, war_main, "-s 1 -p 6", "\n\n40\n\nall\n");
    run(&automatic, war_main, "-s 1 -p 6 -a", "");
    assert(same(typed.out, automatic.out) && same(automatic.err, ""));
    assert(
        same(typed.err,
             "[Enter] 1 round  [5] 5 rounds  [w] watch  [a] all  [o] odds  [q] quit > Next? Next? "
             "Player is out: [w] watch  [a] all  [Enter] a round  [q] quit > Next? "));
}

/* The built program */

static void enter_and_auto_write_the_same_log_from_any_folder(void)
{
    Run by_hand = {0}, automatic = {0};
    run_shell(&by_hand, "cd docs && yes '' 2> /dev/null | LC_ALL=C.UTF-8 ../war -s 7");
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

/* The keys are typed only once the first line has come through the pipe. */
static void output_is_flushed_before_each_wait(void)
{
    Run result = {0};
    run_terminal(&result, "cat | ./war -s 1 | cat", "rounds=0", "q\n\004");
    assert(has(result.out, "Stopped after 0 rounds"));
}

/* Coming back, and looking in */

static void go_skips_just_those_rounds(void)
{
    Run whole = {0}, rest = {0};
    run(&whole, war_main, "-a -s 1 -r pickup=seat", "");
    run(&rest, war_main, "-s 1 -r pickup=seat --go 200", "a\n");
    const size_t first = strcspn(whole.out, "\n");
    assert(strncmp(rest.out, whole.out, first) == 0 &&
           same(rest.out + first, strstr(whole.out, "\nRound 201:")));
    run(&rest, war_main, "-aj -s 1 -g 461", "");
    assert(occurrences(rest.out, "\n") == 3 && has(rest.out, "\"round\":462,"));
    run(&rest, war_main, "-s 1 -w 3600000 -g 9999", "");
    assert(occurrences(rest.out, "\n") == 2 && has(rest.out, "\nGame Over: Player wins after 462"));
    run(&rest, war_main, "-s 1 -g 7", "2\nq\n");
    assert(same(rest.err, "To go on: program -s 1 -g 9\n"));
}

/* The path holds a new line, an escape, a byte that is not UTF-8, and a new line at its end. */
static void the_command_to_go_on_pastes_into_a_shell(void)
{
    Run result = {0};
    run_shell(
        &result,
        "war=$PWD/war; cd \"$(mktemp -d)\" && file=$(printf '%s\\n\\033\\377\\nx' '-a $(b)'\\') && "
        "file=${file%x} && echo '2 3 4 5 6 7 8 9 10 J Q K' > \"./$file\" && "
        "set -- -d \"$file\" -x -p 3 -r down=1 -n 'O'\\''Neil `x`,~$y; \"é\\!' -j && "
        "echo 2 | \"$war\" \"$@\" 2> err > first && sed -n '/^To go on: /,$p' err > line && "
        "echo a | eval \"$(sed 's/^To go on: //' line)\" 2> err > second && "
        "\"$war\" \"$@\" -a -s \"$(sed -n 's/.* -s \\([0-9]*\\) .*/\\1/p' line)\" 2> err | sed "
        "2,3d | cmp - second && "
        "cat line first; rm -r \"$PWD\"");
    assert(has(result.out, " -p 3 -r down=1 -d '-a $(b)'\\''"
                           "'\"$(printf '\\012\\033')\"''\"$(printf '\\377')\"'\n' -x -n "));
    assert(has(result.out, "\"deal\":\"-a $(b)'\\u000a\\u001b\\ufffd\\u000a\",\"mix\":true,"));
}

static void ctrl_c_stops_the_game_and_then_kills(void)
{
    Run result = {0};
    run_terminal(&result, "TERM=dumb COLUMNS=80 exec ./war -s 1 -g 5", "Next? ", "\003");
    assert(result.signal == SIGINT && has(result.out, "\nStopped after 5 rounds"));
    assert(has(result.out, "\nTo go on: ./war -s 1 -g 5\r\n"));
    run_terminal(&result, "exec ./war -q -s 3 -r pickup=stack,down=0", "rounds=0", "\003");
    assert(result.signal == SIGINT && has(result.out, "./war -s 3 -r down=0,pickup=stack -q -g "));
}

static void odds_match_the_known_answer_and_change_nothing(void)
{
    Run aces = {0};
    run_shell(&aces,
              "file=$(mktemp) && for suit in C D H S; do for rank in 2 3 4 5 6 7 8 9 10 J Q K; do "
              "rest=\"$rest $rank$suit\"; done; done && printf 'A: AC AD AH AS\\nB: %s' \"$rest\" "
              "> \"$file\" && "
              "echo o | ./war -s 1 -d \"$file\" > /dev/null; rm \"$file\"");
    assert(strncmp(aces.out, "Odds: A ", 8) == 0);
    assert(near(strtod(aces.out + 8, NULL), 65.5, 2.7)); /* four standard errors */

    Run asked = {0}, plain = {0};
    run_shell(&asked, "printf '2\\no\\nODDS\\na\\n' | ./war -s 18 2> /dev/null");
    run_shell(&plain, "./war -a -s 18");
    assert(same(asked.out, plain.out));
}

static void odds_come_even_where_games_never_end(void)
{
    Run result = {0};
    run_shell(&result, "echo o | ./war -s 3 -r pickup=stack,down=0 > /dev/null");
    assert(has(result.out, "Odds: Player ") && has(result.out, " play-outs, of which nobody won "));
    run(&result, war_main, "-s 1 -r pickup=seat,rounds=2", "o\n");
    assert(has(result.err, "%, Computer ") && has(result.err, "5000 play-outs") &&
           lacks(result.out, "%"));
}

static void listed_hands_play_on_as_the_game_does(void)
{
    Run hands = {0}, whole = {0}, rest = {0};
    run(&hands, war_main, "-l -s 42 -p 6", "");
    assert(has(hands.out, "Player: 2C 9D 8H 10H KC 7S 5D 3S\nComputer 1: JH 6S "));
    run(&hands, war_main, "-l -s 18 -g 2 -r pickup=natural", ""); /* round 3 settles a war */
    run(&whole, war_main, "-a -s 18 -g 3 -r pickup=natural", "");
    run(&rest, war_main, "-a -d - -r pickup=natural", hands.out);
    assert(has(rest.out, "Player (30), Computer (22)") && same(rest.err, ""));
    assert(occurrences(rest.out, "takes") == occurrences(whole.out, "takes"));
    run(&hands, war_main, "-l -g 1 -d -", "A: 2C\nB: 3C 4C\nC: 5C 6C");
    assert(has(hands.out, "B: 4C\nC: 6C ") && lacks(hands.out, "A:"));
    run(&hands, war_main, "-l -s 1 -g 462", "");
    assert_refused(&hands, "the game is over by then");
    run(&hands, war_main, "-l -g 240 -s 1 -r pickup=seat", ""); /* it loops at round 227 */
    assert_refused(&hands, "the game is over by then");
    run(&hands, war_main, "-l -g 6 -s 1 -r rounds=5", "");
    assert_refused(&hands, "the game is over by then");
    run(&hands, war_main, "-l -g 5 -s 1 -r rounds=5", "");
    assert(hands.status == 0 && has(hands.out, "Player: "));
    run(&hands, war_main, "-l -s 6 -r deck=13x1,upset=yes", "");
    assert(has(hands.out, "# The top or bottom rank was set aside"));
    run(&hands, war_main, "-l -j", "");
    assert_refused(&hands, "cannot be used together");
}

static void an_extra_rule_is_written_only_when_it_is_changed(void)
{
    Run result = {0};
    run(&result, war_main, "-s 1 -r deck=13X4,decks=1,jokers=0,upset=no", "");
    assert(has(result.out, "aces=high,rounds=0\n"));
    run(&result, war_main, "-s 1 -p 3 -r upset=yes,deck=9x4,decks=2,jokers=1", "");
    assert(has(result.out, "(24), 1 card set aside, ") &&
           has(result.out, ",rounds=0,deck=36,decks=2,jokers=1,upset=yes\n"));
    run(&result, war_main, "-j -s 1 -r down=rank,deck=5x2,jokers=4", "");
    assert(has(result.out, "{\"down\":\"rank\",") &&
           has(result.out, "\"rounds\":0,\"deck\":\"5x2\",\"jokers\":4},\"counts\":[7,7]"));
}

static void a_list_of_pickups_is_carried_along(void)
{
    Run listed = {0};
    run(&listed, war_main, "-s 1 -r pickup=Sorted~/~shuffle", "q\n");
    assert(has(listed.out, "rules down=3,pickup=sorted/shuffle,short="));
    assert(has(listed.err, " -r pickup=sorted/shuffle -g 0"));
    run(&listed, war_main, "-qj -s 1 -p 3 -r pickup=shuffle/reshuffle/shuffle", "");
    assert(has(listed.out, "\"pickup\":\"shuffle/reshuffle/shuffle\","));
    run(&listed, war_main, "-q -d - -r pickup=seat/rows", "2C 4C\n5D 3D");
    assert(has(listed.out, "repeats every 4 rounds"));

    Run single = {0};
    run(&single, war_main, "-a -s 7 -r pickup=reshuffle", "");
    run(&listed, war_main, "-a -s 7 -r pickup=reshuffle/reshuffle", "");
    assert(same(listed.out, single.out));
    run(&listed, war_main, "-a -s 7 -r pickup=seat/rows/seat -r pickup=reshuffle", "");
    assert(same(listed.out, single.out));
}

static void names_alone_seat_the_players(void)
{
    Run named = {0};
    Run numbered = {0};
    run(&named, war_main, "-a -s 1 -n Ann,Bob,Cy", "");
    run(&numbered, war_main, "-a -s 1 -n Ann,Bob,Cy -p 3", "");
    assert(same(named.out, numbered.out) && has(named.out, "Cy (17), 1 card set aside"));
    run(&named, war_main, "-q -s 1 -n Ann", "");
    assert(has(named.out, "Ann (26), Computer (26)"));
}

/* Outside quotes, two backslashes are one to fish and to a POSIX shell alike. */
static void a_backslash_is_written_outside_the_quotes(void)
{
    Run result = {0};
    run(&result, war_main, "-s 1 -t -o -n A\\,B\\", "q\n");
    assert(has(result.err, " -n 'A'\\\\',B'\\\\'' -t -o -g 0\n"));
}

/* Open hands */

static const char SHORT_GAME[] = "A: 9S 2C KH 3H\nB: 9D 2D 10H";

static void open_hands_follow_every_round(void)
{
    Run result = {0};
    run(&result, war_main, "-ao -d - -r down=1,pickup=seat", SHORT_GAME);
    assert(same(strchr(result.out, '\n'),
                "\n  A: 9S 2C KH 3H\n  B: 9D 2D 10H\n"
                "Round 1: A 9S (2), B 9D (1). I DECLARE WAR! 4 cards in the pot.\n"
                "  A: KH 3H\n  B: 10H\n  Pot: 9S 2C 9D 2D\n"
                "Round 2: A KH (7), B 10H (0). A takes 6 cards. B is out of cards.\n"
                "  A: 3H 9S 2C KH 9D 2D 10H\n  B:\n"
                "Game Over: A wins after 2 rounds and 1 war. B is out of cards.\n"));
    run(&result, war_main, "-q --o -d - -r down=1,pickup=seat", SHORT_GAME);
    assert(same(strchr(result.out, '\n'),
                "\n  A: 9S 2C KH 3H\n  B: 9D 2D 10H\n"
                "Game Over: A wins after 2 rounds and 1 war. B is out of cards.\n"
                "  A: 3H 9S 2C KH 9D 2D 10H\n  B:\n"));

    Run closed = {0};
    run_shell(&result, "./war -ao -s 5 -p 4 | grep -v '^  '");
    run_shell(&closed, "./war -a -s 5 -p 4");
    assert(same(result.out, closed.out));
}

static void open_hands_are_in_every_event(void)
{
    Run result = {0};
    run(&result, war_main, "-ajo -d - -r down=1,pickup=seat", SHORT_GAME);
    assert(has(result.out, "\"counts\":[4,3],\"piles\":[[\"9S\",\"2C\",\"KH\",\"3H\"],"
                           "[\"9D\",\"2D\",\"10H\"]]}\n"));
    assert(has(result.out, "\"counts\":[2,1],\"piles\":[[\"KH\",\"3H\"],[\"10H\"]]}\n"));
    assert(has(result.out, "\"loop\":null,\"piles\":[[\"3H\","));
    assert(occurrences(result.out, "],[]]}\n") == 2);
}

const Test WAR_TESTS[] = {
    TEST(every_case_plays_round_for_round),
    TEST(json_has_its_fields_and_escapes_names),
    TEST(log_tells_each_round_and_why_the_game_ended),
    TEST(seeds_are_pinned),
    TEST(no_face_down_card_is_printed),
    TEST(bad_war_options_say_what_is_accepted),
    TEST(prompt_plays_what_is_asked),
    TEST(a_line_of_any_length_is_one_command),
    TEST(prompt_is_for_a_person_and_stays_out_of_the_log),
    TEST(enter_and_auto_write_the_same_log_from_any_folder),
    TEST(play_starts_without_waiting_for_a_long_loop),
    TEST(output_is_flushed_before_each_wait),
    TEST(go_skips_just_those_rounds),
    TEST(the_command_to_go_on_pastes_into_a_shell),
    TEST(ctrl_c_stops_the_game_and_then_kills),
    TEST(odds_match_the_known_answer_and_change_nothing),
    TEST(odds_come_even_where_games_never_end),
    TEST(listed_hands_play_on_as_the_game_does),
    TEST(an_extra_rule_is_written_only_when_it_is_changed),
    TEST(a_list_of_pickups_is_carried_along),
    TEST(names_alone_seat_the_players),
    TEST(a_backslash_is_written_outside_the_quotes),
    TEST(open_hands_follow_every_round),
    TEST(open_hands_are_in_every_event),
    {0},
};
