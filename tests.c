/* The test runner, and then examples of the deck and the rules. The other suites are in tests/.
 * Run it from the top folder, with a test's name to run only that one. */
#include "engine/decks.h"
#include "tests/games.h"
#include "tests/run.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* The runner */

/* Each test has a process of its own, so a failed assertion, a crash, a leak or a hang fails only
 * that test, and a process group, so that whatever it started ends with it. Valgrind does not
 * follow exec, which is how a bulk test goes on to its whole sample at native speed. */
static pid_t launch(const Test *test, const char *runner)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child != 0)
        return child;
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN); /* it may still write to the terminal */
    alarm(120);
    if (runner && setenv(WHOLE_SAMPLE, "1", 1) == 0)
        execl(runner, runner, test->name, (char *)NULL);
    else
        test->run();
    exit(runner != NULL);
}

static bool passed(pid_t child)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        return false;
    kill(-child, SIGKILL);
    return status == 0;
}

int main(int argc, char **argv)
{
    enum { MOST = 256, AT_ONCE = 8 };
    const Test *const lists[] = {EXAMPLES,     SHUFFLE_TESTS, PROPERTY_TESTS, BASE_TESTS,
                                 DEAL_TESTS,   WAR_TESTS,     TABLE_TESTS,    SIM_TESTS,
                                 SEARCH_TESTS, SIGNAL_TESTS,  TTT_TESTS};
    const Test *tests[MOST];
    int count = 0, failed = 0;
    for (int i = 0; i < COUNT(lists); i++)
        for (const Test *test = lists[i]; test->name; test++)
            if (argc == 1 || strcmp(argv[1], test->name) == 0) {
                assert(count < MOST);
                tests[count++] = test;
            }
    if (getenv(WHOLE_SAMPLE) && count == 1) {
        tests[0]->run();
        return 0;
    }

    if (count > 1 && passed(launch(&(Test)TEST(warm_up), NULL)))
        warm_up();

    pid_t small[MOST], whole[MOST];
    for (int done = 0, begun = 0; done < count; done++) {
        for (; begun < count && begun < done + AT_ONCE; begun++) {
            small[begun] = launch(tests[begun], NULL);
            whole[begun] = tests[begun]->bulk ? launch(tests[begun], argv[0]) : 0;
        }
        const bool ok = passed(small[done]), whole_ok = !tests[done]->bulk || passed(whole[done]);
        failed += !ok || !whole_ok;
        printf("%s %s\n", ok && whole_ok ? "ok  " : "FAIL", tests[done]->name);
    }
    printf("%d passed, %d failed\n", count - failed, failed);
    return failed > 0 || count == 0;
}

/* The deck */

static void deck_has_each_card_once(void)
{
    const Pile deck = standard_deal(2).hands[0];
    assert(
        same(spelled(&deck, deck.count).text,
             "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S "
             "9C 9D 9H 9S 10C 10D 10H 10S JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS"));
}

static void house_decks_come_from_the_standard_one(void)
{
    Pile deck = house_deal(&(Rules){.deck = DECK_OF(2, 3), .decks = 2, .jokers = 2}, 2).hands[0];
    assert(same(spelled(&deck, deck.count).text, "KC KD KH AC AD AH KC KD KH AC AD AH JK JK"));
    deck = house_deal(&(Rules){.deck = DECK_OF(9, 4), .decks = 1}, 2).hands[0];
    assert(deck.count == 36 && same(spelled(&deck, 5).text, "6C 6D 6H 6S 7C"));
}

static void pile_is_a_queue_round_the_ring(void)
{
    Pile pile = {0};
    for (int i = 0; i < 250; i++) {
        pile_add(&pile, (Card)i);
        if (pile.count == DECK_SIZE) {
            Card row[PILE_ROOM];
            pile_copy(&pile, row);
            assert(row[0] == i - 51 && row[51] == i && pile_at(&pile, 50) == i - 1);
            const Card top = pile_draw(&pile);
            assert(top == i - 51 && pile.count == 51);
        }
    }
}

/* The rules, on hand-made deals. tests/cases.h has more, round for round. */

static void deal_goes_round_and_sets_the_rest_aside(void)
{
    static const int EACH[] = {[2] = 26, 17, 13, 10, 8};
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        Deal deal = standard_deal(players);
        deal.mix = false;
        Game game;
        game_start(&game, &DEFAULT_RULES, &deal, 0);
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            assert(game.piles[seat].count == (seat < players ? EACH[players] : 0));
        assert(players != 6 || holds(&game, 1, "2D 3S 5D 6S 8D 9S JD QS"));
    }
}

static void fixed_pickups_order_the_pot(void)
{
    static const char *const ROWS[][2] = {
        {"pickup=seat", "9S 2S 3S 9D 4D KD 5C"},    {"pickup=winner", "9D 4D KD 9S 2S 3S 5C"},
        {"pickup=loser", "9S 2S 3S 5C 9D 4D KD"},   {"pickup=stack", "KD 3S 4D 2S 5C 9D 9S"},
        {"pickup=natural", "KD 3S 4D 2S 9D 9S 5C"}, {"pickup=sorted", "KD 9S 9D 5C 4D 3S 2S"},
        {"pickup=rows", "9S 9D 5C 2S 4D 3S KD"},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        Game game = dealt("9S 2S 3S\n9D 4D KD\n5C", ROWS[i][0], 0);
        game.rules.down = 1;
        play_pot(&game);
        assert(game.rounds == 2 && holds(&game, 1, ROWS[i][1]));
    }
}

static void shuffled_pots_go_under_the_pile_in_any_order(void)
{
    int swapped = 0, king_first = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Game plain = dealt("KS 2S\n3D 4D", "down=0", seed),
             war = dealt("9S KS 2S\n9D 3D 4D", "down=0", seed);
        play_pot(&plain);
        play_pot(&war);
        assert(card_value(pile_at(&plain.piles[0], 0)) == 2 &&
               card_value(pile_at(&war.piles[0], 0)) == 2);
        swapped += card_value(pile_at(&plain.piles[0], 1)) == 3;
        king_first += card_value(pile_at(&war.piles[0], 1)) == KING;
    }
    assert(near(swapped, 200, 40) && near(king_first, 100, 35));
}

static void reshuffle_waits_for_the_last_unplayed_card(void)
{
    int aces = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Game game = dealt("KS AS\n2D 3D 4D", "pickup=reshuffle", seed);
        game_round(&game);
        assert(holds(&game, 0, "AS KS 2D"));
        game_round(&game);
        assert(holds(&game, 0, "KS 2D AS 3D"));
        aces += card_value(game_round(&game).cards[0]) == ACE;
    }
    assert(near(aces, 100, 35));
}

static void down_rank_counts_pips(void)
{
    static const struct {
        const char *card, *rules;
        int down;
    } ROWS[] = {{"9", "", 9},  {"10", "", 10}, {"J", "", 10},        {"K", "", 10},
                {"A", "", 11}, {"JK", "", 11}, {"A", ",aces=low", 1}};
    for (int i = 0; i < COUNT(ROWS); i++) {
        const Message hand = text_of("%s 2 2 2 2 3 3 3 3 4 4 4 4\n", ROWS[i].card);
        Game game = dealt(text_of("%s%s", hand.text, hand.text).text,
                          text_of("down=rank%s", ROWS[i].rules).text, 0);
        assert(near(game_round(&game).laid[1], ROWS[i].down, 0));
    }
}

static void corners_end_as_the_rules_say(void)
{
    static const struct {
        const char *hands, *rules;
        Result result;
        int winner;
        uint64_t rounds;
    } ROWS[] = {
        {"7H 2C 3C 4C\n7S 2D 3D 4D", "down=3", RESULT_DRAW, NOBODY, 1},
        {"7H 2C 3C 4C\n7S 2D 3D 4D AD", "down=3", RESULT_WIN, 1, 1},
        {"7H\n7S", "short=stand", RESULT_DRAW, NOBODY, 1},
        {"7H\n7S 7D 8D", "short=stand,down=0", RESULT_WIN, 1, 3},
        {"7H\n7S\n5C 9C", "short=stand,join=all", RESULT_WIN, 2, 2},
        {"7H\n7S 2S\n7C 9C", "down=0", RESULT_WIN, 2, 2},
        {"KH 2C\nQS AD", "rounds=2", RESULT_LIMIT, NOBODY, 2},
        {"KH\nKS\n5D 6D 2D\n4C 9C 3C", "rounds=1", RESULT_LIMIT, 3, 2},
        {"KH\nQS", "rounds=1", RESULT_WIN, 0, 1},
        {"2C 4C\n5D 3D", "pickup=seat,rounds=5", RESULT_LIMIT, 0, 5},
        {"2C 4C\n5D 3D", "pickup=seat,rounds=6", RESULT_LOOP, NOBODY, 6},
        {"7H\n7S 2C\n2D", "upset=yes,rounds=1", RESULT_LIMIT, 2, 1},
        {"7H\n7S 7C", "upset=yes", RESULT_WIN, 1, 1},
        {"2H\nJK", "upset=yes", RESULT_WIN, 1, 1},
        {"4C 2C\n3D 5D", "pickup=seat", RESULT_LOOP, NOBODY, 4},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        const Game start = dealt(ROWS[i].hands, ROWS[i].rules, 0), end = played_out(&start, 100);
        assert(near(end.result, ROWS[i].result, 0) && near(end.winner, ROWS[i].winner, 0));
        assert(near((double)end.rounds, (double)ROWS[i].rounds, 0));
    }
}

static void wars_are_counted_by_depth(void)
{
    Game game =
        dealt("2S AS 3S 4S KS 5S 6S 7S 8S 9S QS\n2D 3C 3D 4D 4C 5D 6D 7D 8D 9D 5C", "down=0", 0);
    static const int TIES[] = {1, 1, 1, 2, 2, 1, 2, 3, 4, 5, 5};
    for (int i = 0; i < COUNT(TIES); i++)
        assert(near(game_round(&game).ties, TIES[i], 0));
    assert(game.wars == 8 && game.rounds == 11 && game.result);
}

const Test EXAMPLES[] = {
    TEST(deck_has_each_card_once),
    TEST(house_decks_come_from_the_standard_one),
    TEST(pile_is_a_queue_round_the_ring),
    TEST(deal_goes_round_and_sets_the_rest_aside),
    TEST(fixed_pickups_order_the_pot),
    TEST(shuffled_pots_go_under_the_pile_in_any_order),
    TEST(reshuffle_waits_for_the_last_unplayed_card),
    TEST(down_rank_counts_pips),
    TEST(corners_end_as_the_rules_say),
    TEST(wars_are_counted_by_depth),
    {0},
};
