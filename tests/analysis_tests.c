/* Tests of analysis/, and of what holds for every game, tried on thousands. */
#include "tests/games.h"

static void house_decks_come_from_the_standard_one(void)
{
    Pile deck =
        house_deal(&(DeckRules){.ranks = 2, .suits = 3, .copies = 2, .jokers = 2}, 2).hands[0];
    assert(same(spelled(&deck, deck.count).text, "KC KD KH AC AD AH KC KD KH AC AD AH JK JK"));
    deck = house_deal(&(DeckRules){.ranks = 9, .suits = 4, .copies = 1}, 2).hands[0];
    assert(deck.count == 36 && same(spelled(&deck, 5).text, "6C 6D 6H 6S 7C"));
}

static void a_loop_is_called_in_the_round_that_closes_it(void)
{
    static const struct {
        const char *hands, *rules;
        Result result;
        int winner, rounds;
    } ROWS[] = {
        {"2C 4C\n5D 3D", "pickup=seat,rounds=5", RESULT_LIMIT, 0, 5},
        {"2C 4C\n5D 3D", "pickup=seat,rounds=6", RESULT_LOOP, NOBODY, 6},
        {"4C 2C\n3D 5D", "pickup=seat", RESULT_LOOP, NOBODY, 4},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        const Game start = dealt(ROWS[i].hands, ROWS[i].rules, 0);
        const Game end = played_out(&start, 100);
        assert(equal(end.result, ROWS[i].result) && equal(end.winner, ROWS[i].winner));
        assert(equal((int64_t)end.rounds, ROWS[i].rounds));
    }
}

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
    LoopDetector detector = loop_detector_for(start);
    for (Game game = *start; !game.result;) {
        checked_round(&detector, &game);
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
    Rules rules = random_rules(&rng).play;
    const Deal deal = random_small_deal(&rng);
    vary_pickups(&rules, deal.players, &rng);
    Game game;
    game_start(&game, &rules, &deal, (uint64_t)seed);
    return game;
}

static void random_games_end_and_keep_every_card(void)
{
    for (int seed = sample(20000); seed > 0; seed--) {
        Game game = random_small_game(seed);
        if (game.rules.down == 0 && pickup_is_fixed(&game.rules) && !game.rules.limit)
            game.rules.limit = 10000; /* some of these take minutes to repeat */
        assert_ends_with_all_its_cards(&game);
    }
}

static void house_decks_end_and_keep_every_card(void)
{
    for (int seed = sample(2000); seed > 0; seed--) {
        Rng rng = rng_seeded((uint64_t)seed);
        HouseRules rules = random_rules(&rng);
        vary_pickups(&rules.play, MIN_PLAYERS + seed % 5, &rng);
        if (pickup_is_fixed(&rules.play) && !rules.play.limit)
            rules.play.limit = 3000; /* some of these take minutes to repeat */
        const Deal deal = whole_deal(&rules.deck, MIN_PLAYERS + seed % 5);
        Game game;
        game_start(&game, &rules.play, &deal, (uint64_t)seed);
        assert_ends_with_all_its_cards(&game);
    }
}

/* The naive search: remember every position, as text, and stop at the first seen before. */
enum { MEMORY = 500 };
static Game played_remembering(Game game)
{
    char seen[MEMORY][MAX_CARDS + MAX_PLAYERS + 1];
    uint64_t when[MEMORY];
    for (int count = 0; count < MEMORY; count++, play_pot(&game)) {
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
    for (int seed = 600 + sample(26000); seed > 0; seed--) {
        Game game = random_small_game(seed);
        choose_fixed_pickups(&game.rules, seed, &game.rng);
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

const Test ANALYSIS_TESTS[] = {
    TEST(house_decks_come_from_the_standard_one),
    TEST(a_loop_is_called_in_the_round_that_closes_it),
    TEST(default_games_end_and_keep_every_card),
    TEST(random_games_end_and_keep_every_card),
    TEST(house_decks_end_and_keep_every_card),
    TEST(loop_finder_agrees_with_a_naive_search),
    {0},
};
