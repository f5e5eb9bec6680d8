/* The test runner, and the tests of deck.c and game.c. Each folder's tests sit beside its code.
 * Run it from the top folder, with a test's name to run only that one. */
#include "base/check.h"
#include "io/deal.h"
#include "io/random_game.h"
#include "io/rule_list.h"

#include <sys/wait.h>
#include <unistd.h>

/* The deck */

/* Cards as text. */
typedef struct {
    char text[4 * DECK_SIZE + 1];
} Spelled;

static Spelled spelled(const Pile *pile, int count)
{
    Spelled cards = {""};
    for (int i = 0; i < count; i++)
        APPEND(cards.text, "%s%s%c", i ? " " : "", card_rank(pile_at(pile, i)),
               card_letter(pile_at(pile, i)));
    return cards;
}

static void deck_has_each_card_once(void)
{
    const Pile deck = standard_deal(2).hands[0];
    assert(
        same(spelled(&deck, deck.count).text,
             "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S "
             "9C 9D 9H 9S 10C 10D 10H 10S JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS"));
}

static void pile_is_a_queue_round_the_ring(void)
{
    Pile pile = {0};
    for (int i = 0; i < 200; i++) {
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

/* Seeds 585 and 862 meet an unfair batch, and so shuffle twice. */
static void shuffle_matches_its_test_vectors(void)
{
    static const struct {
        uint64_t seed;
        const char *top;
    } VECTORS[] = {{42, "2C JH JS 10D KD 9S 9D 6S"},
                   {585, "5D 4D 3H 8C 2D 4C 4S 9H"},
                   {862, "6S 8C 3S 9S 2S JC 7C 8S"}};
    for (int i = 0; i < COUNT(VECTORS); i++) {
        Pile deck = standard_deal(2).hands[0];
        Rng rng = rng_seeded(VECTORS[i].seed);
        pile_shuffle(&deck, &rng);
        assert(same(spelled(&deck, 8).text, VECTORS[i].top));
    }
}

/* The state {0, 1} draws 2^17, whose low half leaves a rest of 2^17 * n!. With {0, 0x8000} the low
 * half is 0, which leaves 0: surplus for three cards (2^32 mod 6 is 4), but fair for two. */
static void shuffle_rejects_only_surplus_draws(void)
{
    static const struct {
        uint64_t state;
        int cards, draws;
    } ROWS[] = {{1, 3, 1}, {0x8000, 3, 2}, {0x8000, 2, 1}, {1, 1, 0}};
    for (int i = 0; i < COUNT(ROWS); i++) {
        Rng used = {.b = ROWS[i].state}, counted = used;
        shuffle((Card[3]){0}, ROWS[i].cards, &used);
        for (int draw = 0; draw < ROWS[i].draws; draw++)
            rng_next(&counted);
        assert(used.a == counted.a && used.b == counted.b);
    }
}

typedef void Shuffle(Card *cards, int count, Rng *rng);

static void swap_with_any_card(Card *cards, int count, Rng *rng)
{
    for (int i = 0; i < count; i++) {
        const uint64_t other = rng_below(rng, (uint64_t)count);
        const Card card = cards[i];
        cards[i] = cards[other];
        cards[other] = card;
    }
}

/* Over the cells that were hit: Pearson's statistic is the sum of observed^2 / expected, less n. */
static double chi_square(const int *observed, int size, int cells, double total)
{
    double sum = 0;
    for (int i = 0; i < size; i++)
        sum += (double)observed[i] * observed[i] * cells / total;
    return sum - total;
}

/* Over the 720 orders of six cards, which span two batches. Each seed is used once, as in play. */
static double chi_square_of_orders(Shuffle *method)
{
    enum { TRIALS = 72000 };
    int seen[6 * 6 * 6 * 6 * 6] = {0};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Card c[] = {0, 1, 2, 3, 4, 5};
        Rng rng = rng_seeded(seed);
        method(c, COUNT(c), &rng);
        seen[(((c[0] * 6 + c[1]) * 6 + c[2]) * 6 + c[3]) * 6 + c[4]]++;
    }
    return chi_square(seen, COUNT(seen), 720, TRIALS);
}

/* With 719 degrees of freedom the statistic is 719, with a deviation of 38. */
static void shuffle_gives_every_order_evenly(void)
{
    assert(near(chi_square_of_orders(shuffle), 719, 4 * 38));
    assert(chi_square_of_orders(swap_with_any_card) > 719 + 40 * 38);
}

/* Of 52 cards in 52 places, the statistic is 52 * 51, with a deviation of 74. */
static void shuffle_puts_every_card_everywhere(void)
{
    const int trials = 1000 + sample(200000);
    int seen[DECK_SIZE * DECK_SIZE] = {0};
    for (int seed = 0; seed < trials; seed++) {
        Card deck[DECK_SIZE];
        Rng rng = rng_seeded((uint64_t)seed);
        deck_fill(deck);
        shuffle(deck, DECK_SIZE, &rng);
        for (int place = 0; place < DECK_SIZE; place++)
            seen[(deck[place] - card_of(2, CLUBS)) * DECK_SIZE + place]++;
    }
    assert(near(chi_square(seen, COUNT(seen), COUNT(seen), trials * DECK_SIZE), 52 * 51, 4 * 74));
}

/* The rules, on hand-made deals. io/cases.h has more, round for round. */

static Game dealt(const char *hands, const char *rule_list, uint64_t seed)
{
    char text[256] = "";
    APPEND(text, "%s", hands);
    FILE *in = fmemopen(text, strlen(text), "r");
    DealFile file;
    Rules rules = DEFAULT_RULES;
    Message error = {0};
    const bool read =
        rules_parse(&rules, rule_list, &error) && deal_read(in, 0, rules.aces, &file, &error);
    assert(same(error.text, "") && read);
    fclose(in);
    Game game;
    game_start(&game, &rules, &file.deal, seed);
    return game;
}

static bool holds(const Game *game, int seat, const char *cards)
{
    return same(spelled(&game->piles[seat], game->piles[seat].count).text, cards);
}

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
        {"pickup=natural", "KD 3S 4D 2S 9D 9S 5C"},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        Game game = dealt("9S 2S 3S\n9D 4D KD\n5C", ROWS[i][0], 0);
        game.rules.down = 1;
        game_play_pot(&game);
        assert(game.rounds == 2 && holds(&game, 1, ROWS[i][1]));
    }
}

static void shuffled_pots_go_under_the_pile_in_any_order(void)
{
    int swapped = 0, king_first = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Game plain = dealt("KS 2S\n3D 4D", "down=0", seed),
             war = dealt("9S KS 2S\n9D 3D 4D", "down=0", seed);
        game_play_pot(&plain);
        game_play_pot(&war);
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
    game = played_out(&game, 100);
    assert(game.wars == 8 && game.rounds == 11);
    assert(memcmp(game.chains, (uint64_t[]){1, 1, 0, 1}, sizeof game.chains) == 0);
}

/* Properties */

/* How many of each card are in the piles and the pot. */
typedef struct {
    unsigned char of[PILE_ROOM];
} Census;

static Census census(const Game *game)
{
    Census found = {{0}};
    int pot = 0;
    for (int seat = 0; seat < game->players; seat++) {
        for (int i = 0; i < game->piles[seat].count; i++)
            found.of[pile_at(&game->piles[seat], i)]++;
        for (int i = 0; i < game->columns[seat].count; i++, pot++)
            found.of[pile_at(&game->columns[seat], i)]++;
    }
    assert(pot == game->pot);
    return found;
}

static void assert_ends_with_all_its_cards(const Game *start)
{
    const Census before = census(start);
    Foresight foresight = foresight_of(start);
    for (Game game = *start; !game.result;) {
        game_foresee(&game, &foresight);
        game_round(&game);
        assert(memcmp(census(&game).of, before.of, sizeof before.of) == 0);
        assert(game.rounds < 10000000);
    }
}

static void default_games_end_and_keep_every_card(void)
{
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++)
        for (int seed = sample(2000); seed > 0; seed--) {
            const Deal deal = standard_deal(players);
            Game game;
            game_start(&game, &DEFAULT_RULES, &deal, (uint64_t)seed);
            assert(!memchr(census(&game).of, 2, PILE_ROOM));
            assert_ends_with_all_its_cards(&game);
        }
}

static Game random_small_game(int seed)
{
    Rng rng = rng_seeded((uint64_t)seed);
    const Rules rules = random_rules(&rng);
    const Deal deal = random_small_deal(&rng);
    Game game;
    game_start(&game, &rules, &deal, (uint64_t)seed);
    return game;
}

static void random_games_end_and_keep_every_card(void)
{
    for (int seed = sample(20000); seed > 0; seed--) {
        Game game = random_small_game(seed);
        if (game.rules.down == 0 && pickup_is_fixed(game.rules.pickup) && !game.rules.limit)
            game.rules.limit = 10000; /* some of these take minutes to repeat */
        assert_ends_with_all_its_cards(&game);
    }
}

/* The naive search: remember every position, as text, and stop at the first seen before. */
enum { MEMORY = 500 };
static Game played_remembering(Game game)
{
    char seen[MEMORY][DECK_SIZE + MAX_PLAYERS + 1];
    uint64_t when[MEMORY];
    for (int count = 0; count < MEMORY; count++, game_play_pot(&game)) {
        char *next = seen[count];
        for (int seat = 0; seat < game.players; seat++, *next++ = '/')
            for (int i = 0; i < game.piles[seat].count; i++)
                *next++ = (char)('a' + card_value(pile_at(&game.piles[seat], i)));
        *next = '\0';
        when[count] = game.rounds;
        for (int i = 0; i < count; i++)
            if (strcmp(seen[i], seen[count]) == 0) {
                game.result = RESULT_LOOP;
                game.loop = game.rounds - when[i];
            }
        if (game.result)
            return game;
    }
    return (Game){.result = RESULT_NONE};
}

static void loop_finder_agrees_with_a_naive_search(void)
{
    int loops = 0;
    for (int seed = 200 + sample(20000); seed > 0; seed--) {
        Game game = random_small_game(seed);
        game.rules.pickup = (Pickup)(PICKUP_SEAT + seed % 5);
        const Game expected = played_remembering(game);
        if (!expected.result)
            continue;
        game = played_out(&game, expected.rounds);
        assert(game.result == expected.result && game.rounds == expected.rounds);
        assert(game.loop == expected.loop);
        loops += game.loop > 0;
    }
    assert(loops > sample(500));
}

static const Test GAME_TESTS[] = {
    TEST(deck_has_each_card_once),
    TEST(pile_is_a_queue_round_the_ring),
    TEST(shuffle_matches_its_test_vectors),
    TEST(shuffle_rejects_only_surplus_draws),
    TEST(shuffle_gives_every_order_evenly),
    BULK(shuffle_puts_every_card_everywhere),
    TEST(deal_goes_round_and_sets_the_rest_aside),
    TEST(fixed_pickups_order_the_pot),
    TEST(shuffled_pots_go_under_the_pile_in_any_order),
    TEST(reshuffle_waits_for_the_last_unplayed_card),
    TEST(corners_end_as_the_rules_say),
    TEST(wars_are_counted_by_depth),
    BULK(default_games_end_and_keep_every_card),
    BULK(random_games_end_and_keep_every_card),
    BULK(loop_finder_agrees_with_a_naive_search),
    {0},
};

/* The runner */

/* Each test has a process of its own, so a failed assertion, a crash, a leak or a hang fails only
 * that test. Valgrind does not follow exec, which is how a whole sample runs at native speed. */
static bool passes(const Test *test, const char *runner, bool whole_sample)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(120);
        if (whole_sample && setenv(WHOLE_SAMPLE, "1", 1) == 0)
            execl(runner, runner, test->name, (char *)NULL);
        else
            test->run();
        exit(whole_sample);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(int argc, char **argv)
{
    const Test *const lists[] = {GAME_TESTS, BASE_TESTS, DEAL_TESTS,
                                 WAR_TESTS,  SIM_TESTS,  TTT_TESTS};
    const bool rerun = getenv(WHOLE_SAMPLE) != NULL;
    int passed = 0, failed = 0;
    for (int i = 0; i < COUNT(lists); i++)
        for (const Test *test = lists[i]; test->name; test++) {
            if (argc > 1 && strcmp(argv[1], test->name) != 0)
                continue;
            const bool ok = passes(test, argv[0], false) &&
                            (rerun || !test->bulk || passes(test, argv[0], true));
            passed += ok;
            failed += !ok;
            if (!rerun)
                printf("%s %s\n", ok ? "ok  " : "FAIL", test->name);
        }
    if (!rerun)
        printf("%d passed, %d failed\n", passed, failed);
    return failed > 0 || passed == 0;
}
