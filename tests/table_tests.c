/* Tests of the table, as it appears on a screen. */
#include "tests/games.h"
#include "tests/process.h"
#include "tests/screen.h"
#include "view/sentences.h"
#include "view/table.h"

static const Size SIZES[] = {{24, 10}, {24, 40}, {31, 13}, {40, 20},  {60, 15},
                             {72, 19}, {80, 10}, {80, 24}, {120, 40}, {160, 50}};

/* Pictures */

static void every_picture_is_there_and_in_shape(void)
{
    static const Art *const ARTS[] = {&LARGE_CARDS, &SMALL_CARDS};
    for (int i = 0; i < COUNT(ARTS); i++)
        for (int value = LOW_ACE; value <= JOKER; value++) {
            const Card card = value == LOW_ACE ? NO_CARD : card_of(value, CLUBS);
            const char *const *rows = picture_rows(ARTS[i], card);
            int pips = 0;
            for (int row = 0; row < ARTS[i]->height; row++) {
                assert(equal(text_width(rows[row]), ARTS[i]->width));
                pips += occurrences(rows[row], "*");
            }
            assert(has(rows[1], card ? rank_name(card_value(card)) : "###"));
            assert(!card || value == JOKER ? pips == 0
                   : value <= 10 && i == 0 ? pips == value
                                           : pips > 0);
        }
}

static void a_broken_cards_file_is_refused_by_line(void)
{
    static const char *const ROWS[][2] = {
        {"d", "cards.txt:1: the file ends without a picture for [back]"},
        {"s/^.2.$/& /", "cards.txt:18: \"[2] \" is no heading"},
        {"s/^.2.$/[1]/", "cards.txt:18: \"[1]\" is no heading"},
        {"s/^.3.$/[2]/", "cards.txt:29: [2] is drawn twice"},
        {"20s/$/|/", "cards.txt:20: a row of [2] must be 11 characters wide, not 12"},
        {"20d", "cards.txt:27: [2] needs 9 rows, and has 8"},
        {"20p", "cards.txt:28: [2] has more than 9 rows"},
        {"20s/ /é/", "cards.txt:20: a picture is plain ASCII"},
        {"$d", "[small JK] needs 4 rows, and has 3"},
    };
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run_shell(
            &result,
            text_of("sed '%s' cards.txt | LC_ALL=C awk -f view/cards.awk > /dev/null", ROWS[i][0])
                .text);
        assert(has(result.out, ROWS[i][1]) && occurrences(result.out, "\n") == 1 &&
               result.status == 1);
    }
}

/* Whole games, frame by frame */

static const Name LONGEST[MAX_PLAYERS] = {{"花花花花花花花花花花花花花花花花花花花1"},
                                          {"Twenty-letters-long2"},
                                          {"🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱🐱3"},
                                          {"Zoe\u0308 and her friends4"},
                                          {"WWWWWWWWWWWWWWWWWWW5"},
                                          {"N6"}};
static const Name USUAL[MAX_PLAYERS] = {{"Player"},     {"Computer 1"}, {"Computer 2"},
                                        {"Computer 3"}, {"Computer 4"}, {"Computer 5"}};

/* Where a seat's name, card and count belong. */
static Shot place_of(const Screen *screen, const Layout *layout, int seat)
{
    if (!layout->art)
        return screen_part(screen, 1 + seat, 1 + seat, 0, screen->size.columns);
    const int width = layout->width / layout->across, left = seat % layout->across * width;
    const int top = 1 + seat / layout->across * (layout->art->height + 3);
    return screen_part(screen, top, top + layout->art->height + 2, left, left + width);
}

static void assert_shows_seat(const char *place, const Scene *scene, const Layout *layout, int seat)
{
    const Round *round = &scene->history->recent[0];
    const Card card = round->cards[seat];
    const Span name = span_of(scene->setup->names[seat].text), head = span_fit(name, 2);
    const char *named = strstr(place, text_of("%.*s", (int)span_size(head), head.start).text);
    assert(named && named < strchr(place, '\n'));
    assert(span_width(name) > 10 ? strchr(named, name.end[-1]) < strchr(place, '\n')
                                 : has(place, name.start));

    const Text count = text_of(layout->art ? " %d card" : "%3d", scene->game->piles[seat].count);
    assert(has(place, seats_have(scene->game->in, seat) ? count.text : "out"));
    const bool won = seat == round->winner && round->called == NO_SEATS;
    if (card && layout->art)
        assert(has(place, text_of("%s%s",
                                  scene->unicode ? won ? "║" : "│"
                                  : won          ? "#"
                                                 : "|",
                                  rank_name(card_value(card)))
                              .text));
    else if (card)
        assert(
            has(place, text_of(won ? "[%s]" : " %s ", card_label(card, scene->unicode).text).text));
    assert(won || lacks(place, !layout->art ? "[" : scene->unicode ? "╔" : "#==="));

    const Stake *stake = &scene->history->stakes[seat];
    assert(!stake->down || strstr(place, text_of("+ %d face", stake->down).text) ||
           has(place, text_of("+%d", stake->down).text));
    if (stake->shown[0] && (layout->art || stake->down < 10))
        assert(has(place, card_label(stake->shown[0], scene->unicode).text));
}

static void assert_game_fits(const Setup *setup, Size size, bool unicode)
{
    char frame[32 * 1024];
    const Console console = {.out = fmemopen(frame, sizeof frame, "w"),
                             .colour = unicode,
                             .unicode = unicode,
                             .redraws = true};
    Screen screen;
    screen_open(&screen, size);
    Game game;
    setup_game(setup, setup->seed, &game);
    Table table = table_for(&console, setup, &game);
    const Scene scene = {setup, &game, &table.history, NULL, unicode};
    const Layout layout =
        layout_of(&scene, (Size){min_of(size.columns, CANVAS_COLUMNS), size.rows - 2});
    for (bool over = false; !over;) {
        over = game.result;
        rewind(console.out);
        if (over)
            table_end(&table, &game, 0);
        else
            table_draw(&table, &game, TOPIC_PLAY);
        fputc('\0', console.out);
        fflush(console.out);
        screen_play(&screen, span_of(frame));
        screen_play(&screen, span_of(over ? "$ " : "> \n"));
        assert(screen.scrolled == 0 && screen_find(&screen, round_title(&game).text) == 0);
        assert(!over || screen_find(&screen, "Game Over") == 0);
        for (int seat = 0; seat < game.players; seat++)
            assert_shows_seat(place_of(&screen, &layout, seat).text, &scene, &layout, seat);
        if (!over) {
            const Round round = game_round(&game);
            history_add(&table.history, &game, &round);
        }
    }
    fclose(console.out);
}

static void every_frame_fits_and_shows_every_seat(void)
{
    for (int seed = sample(1000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        Setup setup = {.seed = UINT64_MAX - (uint64_t)seed, .rules = random_rules(&rng)};
        setup.rules.play.limit = 12;
        setup.deal = seed / 200 % 2 ? random_small_deal(&rng)
                                    : whole_deal(&setup.rules.deck, MIN_PLAYERS + seed / 10 % 5);
        memcpy(setup.names, seed / 100 % 2 ? LONGEST : USUAL, sizeof setup.names);
        const Size any = {24 + (int)rng_below(&rng, 110), 10 + (int)rng_below(&rng, 32)};
        assert_game_fits(&setup, seed <= 800 ? SIZES[seed % COUNT(SIZES)] : any, seed / 50 % 2);
    }
}

/* Single frames */

static void each_size_gets_the_largest_cards_that_fit(void)
{
    static const struct {
        Size size;
        const char *players, *part;
    } ROWS[] = {
        {{80, 24},
         "6",
         "|#########|  |#########|  |#########|  |#########|  |#########|  |#########|\n"},
        {{40, 20}, "2", "|#########|         |#########|\n"},
        {{60, 15}, "4", "|###|          |###|          |###|          |###|\n"},
        {{40, 20},
         "6",
         " Computer 3   Computer 4   Computer 5\n    ,---.        ,---.        ,---.\n"},
        {{24, 10}, "6", "\nComputer 4  --   8\nComputer 5  --   8\nHigh card wins the round\n"}};
    for (int i = 0; i < COUNT(ROWS); i++)
        assert(has(shot(ROWS[i].size, text_of("-p %s", ROWS[i].players).text, "", 1).text,
                   ROWS[i].part));
}

static void first_frame_teaches_and_names_only_changed_rules(void)
{
    const Shot usual = shot((Size){80, 24}, "-s 1", "", 1);
    assert(has(usual.text, "the highest takes them all. A tie is a war") &&
           lacks(usual.text, "down="));
    assert(lacks(usual.text, "rules"));
    const Shot changed =
        shot((Size){80, 24}, "-w 0 -r down=3,short=last -d -", "My \033deal\nKH 2C\n3C 4C", 1);
    assert(has(changed.text,
               "\nHouse rules: short=last\nDeal file: skipped the title \"My ?deal\".\n"));
    assert(has(shot((Size){24, 10}, "-p 6 -r down=1", "", 1).text, "Round 0  down=1"));
}

static const char DOUBLE_WAR[] = "Ann: 9S 2C 3C 5S 4C 6C KS 2S\nBob: 9H 2D 3D 5H 4D 6D 10H 3H";

static void a_war_builds_up_on_the_table(void)
{
    static const char *const FRAMES[] = {
        "Round 1                       WAR!                        seed 1\n"
        "              Ann                             Bob\n"
        "             ,---.-.-.                       ,---.-.-.\n"
        "             |9  |#|#|                       |9  |#|#|\n"
        "             | S |#|#|                       | H |#|#|\n"
        "             `---'-'-'                       `---'-'-'\n"
        "        9S + 2 face down                9H + 2 face down\n"
        "           # 5 cards                       = 5 cards\n"
        "                        #####=====......\n"
        "                         Pot: 6 ]]]]]]\n"
        "I DECLARE WAR! 6 cards in the pot.\n",
        "Round 2                   DOUBLE WAR!                     seed 1\n"
        "              Ann                             Bob\n"
        "          ,--,---.-.-.-.-.                ,--,---.-.-.-.-.\n"
        "          |9 |5  |#|#|#|#|                |9 |5  |#|#|#|#|\n"
        "          |S | S |#|#|#|#|                |H | H |#|#|#|#|\n"
        "          `--`---'-'-'-'-'                `--`---'-'-'-'-'\n"
        "      9S 5S + 4 face down             9H 5H + 4 face down\n"
        "           # 2 cards                       = 2 cards\n"
        "                        ##==............\n"
        "                      Pot: 12 ]]]]]]]]]]]]\n"
        "I DECLARE WAR! A double war! 12 cards in the pot.\n\n\n"
        "1  9S  9H  war, pot 6\n",
        "Round 3                 DOUBLE WAR WON!                   seed 1\n"
        "              Ann                             Bob\n"
        "       ,--,--#===#-.-.-.-.             ,--,--,---.-.-.-.-.\n"
        "       |9 |5 #K  ##|#|#|#|             |9 |5 |10 |#|#|#|#|\n"
        "       |S |S # S ##|#|#|#|             |H |H | H |#|#|#|#|\n"
        "       `--`--#===#-'-'-'-'             `--`--`---'-'-'-'-'\n"
        "      9S 5S + 4 face down             9H 5H + 4 face down\n"
        "           # 15 cards                       = 1 card\n"
        "                        ###############=\n\n"
        "Ann takes 14 cards and wins the double war.\n\n\n"
        "2  5S  5H  double war, pot 12\n"
        "1  9S  9H  war, pot 6\n",
        "Round 4                                                   seed 1\n"
        "              Ann                             Bob\n"
        "             ,---.                           #===#\n"};
    for (int i = 0; i < COUNT(FRAMES); i++)
        assert(has(shot((Size){64, 17}, "-s 1 -w 0 -r down=2 -d -", DOUBLE_WAR, 2 + i).text,
                   FRAMES[i]));
}

/* The only sevens and jacks in the deal go face down. */
static void no_frame_names_a_face_down_card(void)
{
    for (int i = 0; i < COUNT(SIZES); i++)
        for (int frames = 2; frames <= 4; frames++) {
            const Shot seen = shot(SIZES[i], "-s 1 -w 0 -r down=2 -d -",
                                   "Ann: 9S 7C JC 5S 7S JS KS\nBob: 9H 7D JD 5H 7H JH 10H", frames);
            assert(lacks(seen.text, "7") && lacks(seen.text, "J"));
        }
}

static void a_long_story_keeps_its_shape(void)
{
    const Deal deal = standard_deal(2);
    Game game;
    game_start(&game, &DEFAULT_RULES, &deal, 0);
    History history = history_of(&game);
    int counts[1000] = {26};
    while (!game.result) {
        const Round round = game_round(&game);
        history_add(&history, &game, &round);
        counts[game.rounds] = game.piles[1].count;
    }
    assert(game.rounds == 609 && history.step == 8 && history_count(&history, &game, 1, 609) == 52);
    for (uint64_t round = 0; round < game.rounds; round++)
        assert(history_count(&history, &game, 1, round) == counts[round / 8 * 8]);
}

static void odds_and_help_appear_in_the_frame(void)
{
    const Shot odds = shot((Size){24, 10}, "-s 3 -p 6 -r rounds=1", "o\n", 2);
    assert(occurrences(odds.text, "%") == 6 && has(odds.text, "By who holds which cards"));
    const Shot large = shot((Size){80, 24}, "-s 3 -r rounds=1", "o\n", 2);
    assert(occurrences(large.text, "% to win") == 2);
    assert(has(large.text, "The odds go by who holds which cards, not just how many"));
    assert(has(shot((Size){80, 24}, "-s 3", "x\n", 2).text, "\n[Enter] plays a round, and a"));
    const Shot resumed = shot((Size){80, 24}, "-s 1 -g 30", "", 1);
    assert(has(resumed.text, "Round 30 ") && has(resumed.text, "\n29 "));
}

/* Colour, and terminals of other kinds */

static void only_hearts_and_diamonds_are_red(void)
{
    Run result = {.console = {.out_terminal = true, .colour = true, .redraws = true}};
    run(&result, war_main, "-w 0 -d -", "A: 2H\nB: 3D");
    assert(occurrences(result.out, "\033[31m") == 2 * LARGE_CARDS.height);
    run(&result, war_main, "-w 3600000 -d -", "A: 2C\nB: 3S"); /* no pause after the last round */
    assert(lacks(result.out, "\033[31m") && has(result.out, "\033[1;7mB\033[0m"));
    run(&result, war_main, "-s 3 -p 6", "\n\n");
    assert(lacks(result.out, "[32m") && lacks(result.out, "[33m") && lacks(result.out, "[36m"));
}

static void only_rounds_played_by_hand_or_watched_show_the_table(void)
{
    Run result = {
        .console = {.out_terminal = true, .colour = true, .unicode = true, .redraws = true}};
    run(&result, war_main, "-s 1", "3\n");
    assert(lacks(result.out, "Round 2") && has(result.out, "\nPlayer takes"));
    assert(has(result.out, "♦") && has(result.out, "♠"));                  /* QD and 9S */
    assert(occurrences(result.out, "\033[31m") == 2 * LARGE_CARDS.height); /* again once stopped */
    static const char *const PLAIN_RUNS[] = {"-s 1 -a", "-s 1 -j", "-s 1 -q -w 0",
                                             "-l",      "-s 1 -o", "-s 1 -t"};
    for (int i = 0; i < COUNT(PLAIN_RUNS); i++) {
        run(&result, war_main, PLAIN_RUNS[i], "\n");
        assert(lacks(result.out, "\033") && lacks(result.out, "╭"));
    }
}

static void terminal_gets_what_it_can_show(void)
{
    static const struct {
        const char *environment;
        bool colour, unicode, redraws;
    } ROWS[] = {
        {"TERM=xterm NO_COLOR= LC_ALL=$(locale -a | grep -i -E '^(C|en_US).UTF-?8$' | head -n 1)",
         true, true, true},
        {"TERM=xterm NO_COLOR=1 LC_ALL=C", false, false, true},
        {"TERM=dumb NO_COLOR= LC_ALL=POSIX", false, false, false},
        {"TERM=dumb-emacs-ansi NO_COLOR= LC_ALL=C.UTF-8", false, false, false}};
    Run result = {0};
    for (int i = 0; i < COUNT(ROWS); i++) {
        run_terminal(&result,
                     text_of("LINES=24 COLUMNS=80 %s ./war -s 1", ROWS[i].environment).text,
                     ROWS[i].redraws ? "quit > " : "Next? ", "\n\004");
        assert(result.status == 0 && has(result.out, "\nStopped after 1 round"));
        assert(!strstr(result.out, "\033[0m") == !ROWS[i].colour);
        assert(!strchr(result.out, '\033') == !ROWS[i].redraws);
        assert(!strstr(result.out, "♥") == !ROWS[i].unicode);
    }
}

/* The terminal's own size counts, at every frame, and what was on the screen moves up unerased. */
static void the_table_follows_the_terminal_and_keeps_the_scrollback(void)
{
    Run result = {0};
    run_terminal(
        &result,
        "export TERM=xterm LC_ALL=C COLUMNS=80 LINES=24; stty rows 10 cols 24; echo 1; echo 2; "
        "{ read go; stty rows 24 cols 80; echo; } | ./war -s 1 2> /dev/null",
        "\033[J", "\n");
    Screen screen;
    screen_open(&screen, (Size){24, 10});
    const char *rest = screen_frame(&screen, result.out);
    assert(screen.scrolled == 2 && screen_find(&screen, "Computer  --  26") == 2);
    screen.size = (Size){80, 24};
    screen_frame(&screen, rest);
    assert(screen_find(&screen, "Round 1") == 0 && screen_find(&screen, "#=========#") == 2);
}

static void the_prompt_fits_a_narrow_terminal(void)
{
    for (int columns = 24; columns < 90; columns += 5) {
        Screen screen;
        screen_open(&screen, (Size){columns, 10});
        Run result = {.console.in_terminal = true};
        run(&result, war_main, "-s 1", "q\n");
        assert(has(result.err, "Enter") && has(result.err, "w"));
        assert(strchr(result.err, '>') + 5 < result.err + columns);
    }
}

static void interrupt_leaves_no_colour_on(void)
{
    Run result = {0};
    run_terminal(&result, "TERM=xterm NO_COLOR= LINES=24 COLUMNS=80 exec ./war -w 60000 -s 1",
                 "takes 2 cards.", "\003");
    assert(result.signal == SIGINT && lacks(result.out, "Round 2"));
    assert(has(result.out, "Stopped after 1 round") &&
           has(result.out, "To go on: ./war -s 1 -w 60000 -g 1\r\n"));
    const int moves = occurrences(result.out, "\033[H") + occurrences(result.out, "\033[K") +
                      occurrences(result.out, "\033[J");
    assert(occurrences(result.out, "\033[") - moves == 2 * occurrences(result.out, "\033[0m"));
}

static void an_upset_is_explained_at_every_size(void)
{
    for (int i = 0; i < COUNT(SIZES); i++) {
        const Shot seen = unwrapped(shot(SIZES[i], "-w 0 -r upset=yes -d -",
                                         "6C 7C\nAS 8S\n9C 9D\n9H 9S\n8C 8D\n7D 7H", 2));
        assert(has(seen.text, "UPSET!") && has(seen.text, "The 6 beats the ace"));
    }
    const Size usual = {80, 24};
    assert(has(shot(SIZES[0], "-r deck=36,upset=yes", "", 1).text, "The 6 beats the ace"));
    assert(has(unwrapped(shot(usual, "-r deck=36,upset=yes", "", 1)).text, "The 6 beats the ace."));
    assert(has(unwrapped(shot(usual, "-r aces=low,upset=yes", "", 1)).text,
               "The ace beats the king."));
    assert(lacks(shot(usual, "-r deck=1x4,upset=yes", "", 1).text, "beats"));
}

static void a_stopped_game_leaves_room_for_the_way_on(void)
{
    Screen screen;
    screen_open(&screen, (Size){40, 20});
    Run result = {.console = {.out_terminal = true, .redraws = true}};
    run(&result, war_main,
        "-s 3 -p 6 -n Bartholomew-Maximill,Bartholomew-Maximus -r "
        "jokers=4,decks=2,upset=yes,down=rank",
        "q\n");
    screen_play(&screen, span_of(result.out));
    assert(screen.row + (text_width(result.err) + 39) / 40 < 20 &&
           screen_find(&screen, "Computer 5") > 0);
    assert(screen_find(&screen, "Stopped") == 0 && screen_find(&screen, "ahead") > 0);
}

static void a_terminal_below_the_smallest_size_still_plays(void)
{
    Run result = {.console = {.out_terminal = true, .redraws = true, .unicode = true}};
    for (int size = 1; size < 24; size += 4) {
        Screen screen;
        screen_open(&screen, (Size){size, 1 + size / 4});
        run(&result, war_main, "-s 3 -p 6", "\n\nx\na\n");
        assert(has(result.out, "Computer 4 wins!"));
    }
}

const Test TABLE_TESTS[] = {
    TEST(every_picture_is_there_and_in_shape),
    TEST(a_broken_cards_file_is_refused_by_line),
    TEST(every_frame_fits_and_shows_every_seat),
    TEST(each_size_gets_the_largest_cards_that_fit),
    TEST(first_frame_teaches_and_names_only_changed_rules),
    TEST(a_war_builds_up_on_the_table),
    TEST(no_frame_names_a_face_down_card),
    TEST(a_long_story_keeps_its_shape),
    TEST(odds_and_help_appear_in_the_frame),
    TEST(only_hearts_and_diamonds_are_red),
    TEST(only_rounds_played_by_hand_or_watched_show_the_table),
    TEST(terminal_gets_what_it_can_show),
    TEST(the_table_follows_the_terminal_and_keeps_the_scrollback),
    TEST(the_prompt_fits_a_narrow_terminal),
    TEST(interrupt_leaves_no_colour_on),
    TEST(an_upset_is_explained_at_every_size),
    TEST(a_stopped_game_leaves_room_for_the_way_on),
    TEST(a_terminal_below_the_smallest_size_still_plays),
    {0},
};
